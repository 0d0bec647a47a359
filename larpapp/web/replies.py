"""Answering a move with an update of the page that its form is on: one tap, one round trip.

Once the move's request has ended, that page is asked for as any poll would ask for it.
"""

from contextlib import suppress
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from flask import Flask, Response, request

from larpapp.web.pages import HAVE_HEADER, NOTICE, update

_PAGE = "larpapp.page_to_show"


def with_own_page(notice: str) -> Response:
    """As it stands, it is the reply if the move has closed that page to this viewer."""
    request.environ[NOTICE] = notice
    with suppress(ValueError):
        request.environ[_PAGE] = urlsplit(request.headers.get("HX-Current-URL", ""))
    return update(())


def follow_moves_with_their_pages(app: Flask) -> None:
    inner: Any = app.wsgi_app

    def answer(environ: dict[str, Any], start_response: Any) -> Any:
        if environ["REQUEST_METHOD"] != "POST":
            return inner(environ, start_response)
        reply = _whole(inner, environ)
        if url := environ.pop(_PAGE, None):
            asked = {
                "REQUEST_METHOD": "GET",
                "PATH_INFO": unquote_to_bytes(url.path).decode("latin-1"),
                "QUERY_STRING": url.query,
                "CONTENT_LENGTH": "0",
                "HTTP_LARP_HAVE": environ.get("HTTP_LARP_HAVE", ""),
            }
            page = _whole(inner, environ | asked)
            if page.status_code == 200 and HAVE_HEADER in page.headers:
                reply.headers.remove("Content-Encoding")
                reply.headers.update(page.headers)
                reply.response = page.response
        start_response(reply.status, reply.headers.to_wsgi_list())
        return reply.response

    app.wsgi_app = answer  # type: ignore[method-assign]


def _whole(inner: Any, environ: dict[str, Any]) -> Response:
    started: list[Any] = []
    body = inner(environ, lambda *status_and_headers: started.extend(status_and_headers))
    return Response(body, started[0], started[1])

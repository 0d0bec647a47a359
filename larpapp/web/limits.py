"""What a route may declare beside itself: that it is slow, or that it takes a file."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, abort, current_app, request
from werkzeug.exceptions import HTTPException

View = TypeVar("View", bound=Callable[..., object])
LARGEST_FORM = 256 * 1024
LARGEST_FILE = 8 * 1024 * 1024


def slow(view: View) -> View:
    """It can take a second or more, so taps and updates should not queue behind it."""
    view.__dict__["is_slow"] = True
    return view


def takes_a_file(view: View) -> View:
    view.__dict__["largest_body"] = LARGEST_FILE
    return view


def is_slow(view: object) -> bool:
    return getattr(view, "is_slow", False)


def largest_body(view: object) -> int:
    return getattr(view, "largest_body", LARGEST_FORM)


def view_at(app: Flask, method: str, path: str) -> object:
    """For the server, which must know a route's limits before it reads the body."""
    try:
        return app.view_functions[app.url_map.bind("").match(path, method)[0]]
    except HTTPException:
        return None


def limit_requests(app: Flask) -> None:
    app.config.update(MAX_FORM_MEMORY_SIZE=None, MAX_FORM_PARTS=20_000)
    app.before_request(_refuse_the_unreasonable)


def _refuse_the_unreasonable() -> None:
    if "\0" in request.path or b"%00" in request.query_string:
        abort(400)  # PostgreSQL's text cannot hold it
    largest = largest_body(current_app.view_functions.get(request.endpoint or ""))
    # Werkzeug cuts a chunked body off at its limit without a word, so let one byte more in.
    request.max_content_length = largest + 1
    if (request.content_length or len(request.get_data())) > largest:
        size = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} KB"
        abort(413, f"That is more than the {size} that this form accepts, so nothing was done.")

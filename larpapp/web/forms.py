"""Turning a form into one move, and the move's answer into a reply."""

import hashlib
import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import unquote_to_bytes, urlsplit

from flask import Response, current_app, flash, g, request
from werkzeug.exceptions import HTTPException

from larpapp.moves.transaction import Move, Once, gate, run
from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.web.access import admit, device, has_viewer, viewer
from larpapp.web.pages import HAVE_HEADER, home_url, update

Arguments = ParamSpec("Arguments")
Choice = TypeVar("Choice", bound=str)
_COUNT = re.compile(r"[0-9]{1,18}")
_INCOMPLETE = "This form is incomplete; reload the page and try again."


def line(field: str, what: str, longest: int = text.LONGEST_LINE, *, required: bool = False) -> str:
    return text.line(request.form.get(field, ""), what, longest, required=required)


def prose(field: str, what: str) -> str:
    return text.prose(request.form.get(field, ""), what)


def name(field: str = "name", what: str = "The name") -> str:
    return text.name(request.form.get(field, ""), what)


def word(field: str) -> str:
    """A value that the page supplied, such as an id."""
    return line(field, "A hidden field")


def words(field: str) -> list[str]:
    typed = (text.line(value, "A choice") for value in request.form.getlist(field))
    return [value for value in typed if value]


def number(field: str, what: str, lowest: int, highest: int, default: int | None = None) -> int:
    typed = request.form.get(field, "")
    if default is not None and not typed.strip():
        return default
    return text.number(typed, what, lowest, highest)


def count(field: str) -> int:
    """A number that the page supplied, such as a revision."""
    if not _COUNT.fullmatch(request.form.get(field, "")):
        raise Refusal(_INCOMPLETE)
    return int(request.form[field])


def counts(field: str) -> list[int]:
    return [int(each) for each in _COUNT.findall(request.form.get(field, ""))]


def was() -> dict[str, Any] | None:
    """What an editing form showed, to tell its person's changes by. An old page does not say."""
    return as_json("was")


def as_json(field: str) -> dict[str, Any] | None:
    if field not in request.form:
        return None
    with suppress(ValueError, RecursionError):
        if isinstance(shown := json.loads(request.form[field]), dict):
            return shown
    raise Refusal(_INCOMPLETE)


def asked_number(name: str) -> int:
    """From the address, or 0."""
    return int(request.args[name]) if _COUNT.fullmatch(request.args.get(name, "")) else 0


def ticked(field: str) -> bool:
    return bool(request.form.get(field))


def choice(field: str, what: str, choices: Collection[Choice]) -> Choice:
    for each in choices:
        if each == request.form.get(field):
            return each
    raise Refusal(f"Choose {what}.")


def once() -> Once:
    key = request.form.get("key", "")
    if not 8 <= len(key) <= 100:
        raise Refusal("This form has lost its one-time key; reload the page and try again.")
    sent = sorted(pair for pair in request.form.items(multi=True) if pair[0] != "key")
    return Once(stored_key(key), _short_hash(repr((request.path, sent))))


def stored_key(key: str) -> str:
    return _short_hash(device() + key)


def _short_hash(value: str) -> str:
    return hashlib.blake2b(value.encode(errors="replace"), digest_size=12).hexdigest()


def perform(
    action: Callable[Concatenate[Move, Arguments], str | None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> str:
    """Make the viewer's move, once, and give its answer."""
    seated = viewer() if has_viewer() else None

    def act(move: Move) -> str | None:
        move.agreed, move.device = words("anyway"), device()
        return action(move, *args, **kwargs)

    answer = run(
        act,
        game_id=seated.game.id if seated else None,
        seat_id=seated.seat.id if seated else None,
        actor_id=seated.actor.id if seated else None,
        once=once(),
    )
    if seated:  # or what the move has just timed would seem to its reply to be in the future
        g.viewer = replace(seated, now=gate().clock())
    return answer


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def stay(notice: str = "") -> Response:
    """Reply with what changed on the page that the form is on: one tap, one round trip."""
    if not is_htmx():
        return go(home_url(viewer().seat) if has_viewer() else "/", notice)
    g.notice = notice
    try:
        url = urlsplit(request.headers.get("HX-Current-URL", ""))
    except ValueError:
        return update(())
    environ = request.environ | {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": unquote_to_bytes(url.path).decode("latin-1"),
        "QUERY_STRING": url.query,
        "HTTP_LARP_HAVE": request.headers.get(HAVE_HEADER, ""),
    }
    handed_on = {name: g.get(name) for name in g}  # the viewer, the notice and the session
    with current_app.request_context(environ):
        for name, value in handed_on.items():
            g.setdefault(name, value)
        with suppress(HTTPException, Refusal):  # the move may have closed that page to them
            admit()
            response = current_app.make_response(current_app.dispatch_request())
            if HAVE_HEADER in response.headers:
                return response
        return update(())


def go(url: str, notice: str = "") -> Response:
    if notice:
        flash(notice)
    if is_htmx():
        return Response(headers={"HX-Redirect": url})
    return Response(status=303, headers={"Location": url})

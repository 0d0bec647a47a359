"""Noticing that a phone has reached the server, and the page that the host's test code opens."""

import time
from pathlib import Path

from flask import Flask, Response, current_app, request

from larpapp.store import machine
from larpapp.web.access import public_blueprint
from larpapp.web.limits import slow
from larpapp.web.pages import page

_SECONDS_BETWEEN_NOTES = 10

blueprint = public_blueprint("arrival")


@blueprint.get("/hello")
@slow
def hello() -> Response:
    # Through a tunnel, a phone seems to come from this machine.
    is_a_phone = "Mobi" in request.user_agent.string or _is_from_another_device()
    if is_a_phone:
        _note_visit()
    return page("larpapp", template="host/hello.html", is_a_phone=is_a_phone)


def note_visits(app: Flask) -> None:
    app.before_request(_note_now_and_then)


def _note_now_and_then() -> None:
    own: set[str] = current_app.extensions.setdefault("own_addresses", set())
    visitor, now = request.remote_addr or "", time.monotonic()
    if visitor in own or now < current_app.extensions.get("next_visit_note", 0):
        return
    if _is_from_another_device():
        current_app.extensions["next_visit_note"] = now + _SECONDS_BETWEEN_NOTES
        _note_visit()
    else:
        own.add(visitor)


def _is_from_another_device() -> bool:
    return machine.is_another_device(request.remote_addr or "")


def _note_visit() -> None:
    address = current_app.config["PUBLIC_URL"] or request.host_url.rstrip("/")
    machine.note_visit(Path(current_app.instance_path), address)

"""Who may open what. An endpoint is closed unless its blueprint was made here."""

import hashlib
import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, g, request
from werkzeug.exceptions import Forbidden, Unauthorized

from larpapp.moves.transaction import gate
from larpapp.rules.roles import CHARACTERS, LEADERS, STAFF, Role
from larpapp.screens.people import can_sign_in
from larpapp.screens.viewer import Viewer
from larpapp.store import seats
from larpapp.store.tables import Seat, Status

DEVICE_COOKIE = "larpapp_device"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True)
class Door:
    """Who may use a blueprint: anyone, the host, or seats with these roles."""

    is_public: bool = False
    roles: Collection[str] = ()
    mode: str | None = None


DOORS: dict[str, Door] = {}


def public_blueprint(name: str) -> Blueprint:
    DOORS[name] = Door(is_public=True)
    return Blueprint(name, __name__)


def host_blueprint(name: str) -> Blueprint:
    DOORS[name] = Door()
    return Blueprint(name, __name__, url_prefix="/host")


def seat_blueprint(name: str, roles: Collection[str], mode: str | None = None) -> Blueprint:
    """The seat is in the URL, so that each tab of one browser can hold a different seat."""
    DOORS[name] = Door(roles=roles, mode=mode)
    blueprint = Blueprint(name, __name__, url_prefix="/s/<seat_id>")
    blueprint.url_defaults(_default_to_own_seat)
    return blueprint


def _default_to_own_seat(_endpoint: str, values: dict[str, Any]) -> None:
    if "seat_id" not in values:
        values["seat_id"] = viewer().seat.id


def guard(app: Flask) -> None:
    app.before_request(_refuse_other_sites)
    app.before_request(admit)
    app.after_request(_send_new_cookie)


def viewer() -> Viewer:
    found: Viewer = g.viewer
    return found


def has_viewer() -> bool:
    return "viewer" in g


def device() -> str:
    """This browser's name in the database. A browser without one is given one."""
    token = request.cookies.get(DEVICE_COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = g.setdefault("new_token", secrets.token_urlsafe(32))
    return hashlib.sha256(token.encode()).hexdigest()


def renew_cookie() -> None:
    device()
    g.setdefault("new_token", request.cookies.get(DEVICE_COOKIE))


def is_host() -> bool:
    return None in seats.seat_ids_of_device(device())


def seats_in_reach() -> list[Seat]:
    """This device's own seats, newest first. A host with none may use the demo's."""
    if own := seats.seats_of_device(device()):
        return list(own)
    demos = [game for game in seats.all_games() if game.is_demo] if is_host() else []
    return [seat for game in demos for seat in seats.seats_of(game)]


def admit() -> None:
    if request.routing_exception:
        return
    door = DOORS.get(request.blueprint or "")
    if door is None:
        raise Forbidden("That page is closed.")
    if door.roles and request.view_args:
        _seat_viewer(request.view_args.pop("seat_id"))
        if viewer().seat.role not in door.roles or door.mode not in (None, viewer().game.mode):
            raise Forbidden(f"That page is not for a {viewer().seat.role} of this game.")
    elif not door.is_public and not is_host():
        raise Unauthorized("That page is for the host; use the host’s link that the server prints.")


def _seat_viewer(seat_id: str) -> None:
    if has_viewer() and viewer().seat.id == seat_id:
        return  # a move's reply, which shows the page that the move came from
    g.pop("viewer", None)
    seat, is_own, is_hosts = seats.seat_and_rights(seat_id, device())
    if not seat:
        raise Unauthorized("That seat is not on this server; its game may have been deleted.")
    actor = seat if is_own else _stand_in(seat, is_hosts=is_hosts)
    if not actor:
        raise Unauthorized("This device is not signed in to that seat.")
    g.viewer = Viewer(seat, actor, gate().clock(), is_hosts, device())


def _stand_in(seat: Seat, *, is_hosts: bool) -> Seat | None:
    """Staff may act for their game's characters, and the host may be anyone in a demo."""
    if seat.role in CHARACTERS and seat.status != Status.ERASED:
        for mine in seats.seats_of_device(device()):
            if mine.game_id == seat.game_id and mine.role in STAFF:
                return mine
    if not (seat.game.is_demo and is_hosts and (can_sign_in(seat) or seat.role == Role.NPC)):
        return None
    return seats.seats_of(seat.game, LEADERS)[0] if seat.role == Role.NPC else seat


def _refuse_other_sites() -> None:
    """Browsers name the sending site on every POST, so no token is needed and none can expire."""
    origin = request.headers.get("Origin")
    if request.method not in ("GET", "HEAD") and origin and urlsplit(origin).netloc != request.host:
        raise Forbidden("That form came from another site, so nothing was done.")


def _send_new_cookie(response: Response) -> Response:
    if token := g.get("new_token"):
        response.set_cookie(
            DEVICE_COOKIE,
            token,
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure,
        )
    return response

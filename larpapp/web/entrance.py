"""Getting in: the front page, sign-in links, join links and typed codes."""

import hmac
import re

from flask import Response, request

from larpapp.moves import seats as seat_moves
from larpapp.moves.transaction import Move, run
from larpapp.rules import codes
from larpapp.rules.refusal import Refusal, UnknownCode
from larpapp.screens.people import can_sign_in, expects_sheets, person
from larpapp.store import seats, site
from larpapp.store.tables import Game, Seat
from larpapp.web import forms, qr
from larpapp.web.access import device, is_host, public_blueprint, renew_cookie
from larpapp.web.modes import mode_of
from larpapp.web.pages import home_url, page
from larpapp.web.wrong_codes import counting_wrong_codes

blueprint = public_blueprint("entrance")

# The only places that signing in carries on to, so it can never lead off the site.
_SCANNED_LINK = re.compile(rf"({qr.PAIRING_PATH}|{qr.PROP_PATH})[A-Z0-9]{{1,20}}")
_KINDS_OF_DEVICE = ("iPhone", "iPad", "Android", "Windows", "Macintosh", "Linux")


@blueprint.get("/")
def front() -> Response:
    if mine := seats.seats_of_device(device()):
        return forms.go(home_url(mine[0]))
    return forms.go("/host/") if is_host() else code_page()


@blueprint.get("/code")
def code_page() -> Response:
    return page("larpapp", template="entrance/code.html")


@blueprint.post("/code")
def typed_code() -> Response:
    code = codes.read_code(forms.line("code", "The code", required=True))
    if len(code) == codes.JOIN_LENGTH:
        return forms.go(qr.JOIN_PATH + _game_to_join(code).join_code)
    if kind := {codes.PAIRING_LENGTH: "pairing", codes.PROP_LENGTH: "prop’s"}.get(len(code)):
        raise Refusal(
            f"That is a {kind} code, which signs nobody in; use your longer, private one."
        )
    return sign_in(code)


@blueprint.get(f"{qr.SIGN_IN_PATH}<code>")
def sign_in_page(code: str) -> Response:
    """Only asks, because link previews and scanners open links too."""
    seat = _seat_to_sign_in(code)
    if seat is None and "opened" in request.args and is_host():  # by larpapp, at every start
        return forms.go("/host/")
    device()
    return page("Sign in", template="entrance/sign_in.html", who=seat and person(seat))


@blueprint.post(f"{qr.SIGN_IN_PATH}<code>")
def sign_in(code: str) -> Response:
    seat = _seat_to_sign_in(code)
    seat_id, game_id = (seat.id, seat.game_id) if seat else (None, None)
    run(lambda move: sign_in_here(move, seat_id), game_id=game_id)
    if _SCANNED_LINK.fullmatch(onward := forms.word("next")):
        return forms.go(onward)
    return forms.go(home_url(seat) if seat else "/host/")


@blueprint.get(f"{qr.JOIN_PATH}<code>")
def join_page(code: str) -> Response:
    game = _game_to_join(code)
    mine = [seat for seat in seats.seats_of_device(device()) if seat.game_id == game.id]
    return page(
        game.name,
        template="entrance/join.html",
        mode=mode_of(game),
        joining_open=game.joining_open,
        expects_sheets=not mine and expects_sheets(game),
        mine=[(seat.name, home_url(seat)) for seat in mine],
    )


@blueprint.post(f"{qr.JOIN_PATH}<code>")
def join(code: str) -> Response:
    game, name = _game_to_join(code), forms.name()
    if (mine := seats.seat_named(game, name)) and mine.id in seats.seat_ids_of_device(device()):
        return forms.go(home_url(mine))

    def take_a_seat(move: Move) -> str:
        seat_moves.require_open_door(move, name)
        seat = mode_of(game).join(move, name)
        sign_in_here(move, seat.id)
        return seat.id

    seat_id = run(take_a_seat, game_id=game.id, once=forms.once())
    return forms.go(home_url(seats.seat_in(game, seat_id)))


def sign_in_here(move: Move, seat_id: str | None) -> None:
    agent = request.user_agent.string
    label = next((kind for kind in _KINDS_OF_DEVICE if kind in agent), "A browser")
    seat_moves.sign_in(move, seat_id, device(), label)
    renew_cookie()


@counting_wrong_codes()
def _seat_to_sign_in(typed: str) -> Seat | None:
    """None is the host."""
    code = codes.read_code(typed)
    if hmac.compare_digest(code.encode(), site.read(site.HOST_CODE).encode()):
        return None
    if len(code) != codes.SIGN_IN_LENGTH:
        length = codes.SIGN_IN_LENGTH
        raise UnknownCode(f"A sign-in code has {length} characters, and that has {len(code)}.")
    seat = seats.seat_by_sign_in_code(code)
    if seat is None or not can_sign_in(seat):
        raise UnknownCode("That sign-in code is unknown or replaced; check it, or ask staff.")
    return seat


@counting_wrong_codes()
def _game_to_join(typed: str) -> Game:
    game = seats.game_by_join_code(codes.read_code(typed))
    if game is None:
        raise UnknownCode("No game here has that join code; check it against the one on show.")
    return game

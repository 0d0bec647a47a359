"""Making games and seats, and getting into them."""

import secrets

from larpapp.moves.transaction import Move
from larpapp.rules import codes
from larpapp.rules.names import require_visible, twin_of
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import LEADERS, Audience, Role
from larpapp.rules.text import fold
from larpapp.store import seats, site
from larpapp.store.database import db, new_id
from larpapp.store.tables import Game, Seat, SignIn

MOST_SEATS = 5_000


def secret_code(length: int) -> str:
    """Never from the move's chance, which a test may script."""
    return codes.new_code(length, secrets.SystemRandom())


def ensure_host_code(move: Move) -> None:
    if not site.read(site.HOST_CODE):
        site.write(site.HOST_CODE, secret_code(codes.SIGN_IN_LENGTH))


def note_site_value(move: Move, name: str, value: str) -> None:
    site.write(name, value)


def add_game(move: Move, mode: str, name: str, *, is_demo: bool = False) -> Game:
    if not is_demo:
        require_free_game_name(name)
    join_code = secret_code(codes.JOIN_LENGTH)
    move.game = Game(
        mode=mode, name=name, created_at=move.now, join_code=join_code, is_demo=is_demo
    )
    db.session.add(move.game)
    db.session.flush()
    return move.game


def require_free_game_name(name: str, except_id: str = "") -> None:
    require_visible(name)
    if taken := twin_of(name, (game.name for game in seats.all_games() if game.id != except_id)):
        raise Refusal(f"There is already a game called {taken}; give this one another name.")


def new_seat(move: Move, role: Role, name: str) -> Seat:
    """A seat that is neither checked nor saved yet, for those who add many at once."""
    return Seat(
        id=new_id(),
        game=move.game,
        role=role,
        name=name,
        name_key=fold(name),
        sign_in_code=secret_code(codes.SIGN_IN_LENGTH),
        created_at=move.now,
    )


def require_room(game: Game, newcomers: int = 1) -> None:
    if seats.count_seats(game) + newcomers > MOST_SEATS:
        raise Refusal(f"A game holds at most {MOST_SEATS:,} seats.")


def add_seat(move: Move, role: Role, name: str) -> Seat:
    require_free_name(move.game, name)
    require_room(move.game)
    seat = new_seat(move, role, name)
    db.session.add(seat)
    db.session.flush()
    move.wake_audience(Audience.STAFF)
    return seat


def rename_seat(move: Move, seat: Seat, name: str) -> None:
    require_free_name(move.game, name, seat)
    seat.name, seat.name_key = name, fold(name)


def require_free_name(game: Game, name: str, seat: Seat | None = None) -> None:
    """A seat may keep the name that it has, though an earlier release let in its twin."""
    if seat and fold(name) == seat.name_key:
        return
    require_visible(name)
    if taken := name_taken(game, name, seat):
        raise Refusal(f"{taken} is already in this game; choose another name.")


def name_taken(game: Game, name: str, seat: Seat | None = None) -> str | None:
    """The name of another seat, if this one could be taken for it."""
    return twin_of(name, seats.names_in_use(game, except_id=seat.id if seat else ""))


def require_open_door(move: Move, name: str) -> None:
    leader = seats.seats_of(move.game, LEADERS)[0].role.title()
    require_visible(name)
    if taken := name_taken(move.game, name):
        raise Refusal(
            f"{taken} is already in this game; if that is you, use your sign-in code or ask "
            f"the {leader} for your seat back."
        )
    if not move.game.joining_open:
        raise Refusal(f"Joining is closed; ask the {leader} to open it.")


def require_active(seat: Seat) -> None:
    if seat.why_inactive:
        raise Refusal(seat.why_inactive)


def sign_in(move: Move, seat_id: str | None, device: str, label: str) -> None:
    """A seat of None is the host's."""
    sign_out(move, seat_id, device)
    db.session.add(SignIn(device=device, seat_id=seat_id, label=label, at=move.now))
    move.wake_audience(Audience.STAFF)


def sign_out(move: Move, seat_id: str | None, device: str) -> None:
    for each in seats.sign_ins_of(seat_id):
        if each.device == device:
            db.session.delete(each)
    move.wake(seat_id)


def set_joining(move: Move, *, is_open: bool) -> str:
    move.game.joining_open = is_open
    move.wake_audience(Audience.STAFF)
    return "Joining is open." if is_open else "Joining is closed."


def revoke_device(move: Move, seat: Seat, sign_in_id: str) -> str:
    is_hosts = False
    for each in seats.sign_ins_of(seat.id):
        if each.id == sign_in_id:
            is_hosts = None in seats.seat_ids_of_device(each.device)
            db.session.delete(each)
    # Everyone, because a member of staff may have other seats' pages open.
    move.wake_audience(Audience.EVERYONE)
    if is_hosts and seat.role in LEADERS:
        return "That device is signed out, but can come back until the host’s link is replaced."
    return "That device is signed out."


def replace_sign_in_code(move: Move, seat: Seat, keep_device: str = "") -> str:
    seat.sign_in_code = secret_code(codes.SIGN_IN_LENGTH)
    for each in seats.sign_ins_of(seat.id):
        if each.device != keep_device:
            db.session.delete(each)
    move.wake_audience(Audience.EVERYONE)
    return f"{seat.name} has a new sign-in code. The old one no longer works anywhere."


def replace_host_code(move: Move, keep_device: str) -> str:
    site.write(site.HOST_CODE, secret_code(codes.SIGN_IN_LENGTH))
    # Out of their seats too, because a host's device can open any game as its leader.
    others = {each.device for each in seats.sign_ins_of(None)} - {keep_device}
    for each in seats.sign_ins_on(others):
        db.session.delete(each)
    return "The host’s link is new, and every other host device is signed out, of its seats too."


def sign_out_as_host(move: Move, device: str) -> str:
    """Its seats stay, so that a host can hand a tablet to a Storyteller."""
    sign_out(move, None, device)
    held = ", and as ".join(f"{e.name} in {e.game.name}" for e in seats.seats_of_device(device))
    still = f" It is still signed in as {held}." if held else ""
    return f"This device is no longer the host’s.{still}"

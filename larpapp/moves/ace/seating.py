"""Starting a Narrative, and the changes to it that also change a seat."""

from larpapp.moves import seats as seat_moves
from larpapp.moves.ace.play import changing, direct_for_good, require_director
from larpapp.moves.transaction import Move
from larpapp.rules.ace import company
from larpapp.rules.roles import Role
from larpapp.store import seats
from larpapp.store.tables import Seat, Status

TABLE_SCREEN = "Table screen"


def set_up(move: Move, name: str) -> Seat:
    seat_moves.add_seat(move, Role.TABLE, TABLE_SCREEN)
    director = seat_moves.add_seat(move, Role.DIRECTOR, name)
    move.game.state = company.begin(director.id, name).to_json()
    return director


def join(move: Move, name: str) -> Seat:
    seat = seat_moves.add_seat(move, Role.PLAYER, name)
    with changing(move) as story:
        company.join(story, seat.id, name)
    return seat


def add_player(move: Move, name: str) -> None:
    require_director(move)
    join(move, name)


def rename(move: Move, person_id: str, name: str) -> None:
    require_director(move)
    with changing(move) as story:
        company.rename(story, person_id, name)
    seat_moves.rename_seat(move, seats.seat_in(move.game, person_id), name)


def remove(move: Move, person_id: str) -> str:
    direct_for_good(move, lambda story: company.remove(story, person_id))
    seat = seats.seat_in(move.game, person_id)
    seat.status = Status.RETIRED
    seat_moves.replace_sign_in_code(move, seat)
    return f"{seat.name} is removed, and signed out."


def let_back_in(move: Move, person_id: str) -> str:
    direct_for_good(move, lambda story: company.let_back_in(story, person_id))
    seat = seats.seat_in(move.game, person_id)
    seat.status = Status.ACTIVE
    return f"{seat.name} is back. Their new sign-in code is under Invite."


def hand_on(move: Move, person_id: str) -> None:
    direct_for_good(move, lambda story: company.hand_on(story, person_id))
    move.seat.role = Role.PLAYER
    seats.seat_in(move.game, person_id).role = Role.DIRECTOR

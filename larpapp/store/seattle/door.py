"""Who has come tonight. The door asks these after every scan, so none loads the whole cast."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from larpapp.rules.roles import Role
from larpapp.rules.seattle.events.chronicle import CheckedIn
from larpapp.store.prepared import direct, lister
from larpapp.store.seattle.characters import characters_in_play
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Entry, Game, Seat, Status

_IS_A_PLAYER = (
    Seat.game_id == bindparam("game_id"),
    Seat.role == Role.PLAYER,
    Seat.status == Status.ACTIVE,
)
_count = direct(
    select(func.count().filter(Character.present_night == bindparam("night")), func.count())
    .join_from(Character, Seat)
    .where(*_IS_A_PLAYER)
)
_guests = direct(
    select(Seat.id, Seat.name, Character.present_night)
    .join_from(Seat, Character)
    .where(*_IS_A_PLAYER)
    .order_by(Seat.name_key)
    .limit(bindparam("most"))
)
_latest = lister(
    select(Entry)
    .where(Entry.game_id == bindparam("game_id"), Entry.kind == CheckedIn.kind)
    .order_by(Entry.id.desc())
    .limit(8)
)


class Guest(NamedTuple):
    seat_id: str
    name: str
    is_present: bool


def head_count(game: Game) -> tuple[int, int]:
    """How many players are checked in, and how many there are."""
    [(present, players)] = _count(game_id=game.id, night=game.night)
    return present, players


def guests(game: Game, most: int) -> list[Guest]:
    found = _guests(game_id=game.id, most=most)
    return [Guest(seat_id, name, night == game.night) for seat_id, name, night in found]


def latest_at_the_door(game: Game) -> Sequence[Entry]:
    return [each for each in _latest(game_id=game.id) if each.night == game.night]


def players_in_play(game: Game) -> list[Character]:
    return [each for each in characters_in_play(game) if each.seat.role == Role.PLAYER]


def every_player(game: Game) -> list[Character]:
    """Once anyone has been checked in, only those who have."""
    players = players_in_play(game)
    return [each for each in players if each.present_night == game.night] or players

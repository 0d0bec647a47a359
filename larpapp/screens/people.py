"""Games, their seats, and the codes that let people in."""

from collections.abc import Iterable
from dataclasses import dataclass

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import LEADERS, Role
from larpapp.screens.viewer import Viewer
from larpapp.store import seats, site
from larpapp.store.handing_out import has_unclaimed_players
from larpapp.store.tables import Game, Seat, Status


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    role: str
    game: str


@dataclass(frozen=True)
class HostedGame:
    id: str
    name: str
    mode: str
    is_demo: bool
    leader: Person
    demo_seats: tuple[Person, ...]


@dataclass(frozen=True)
class HostScreen:
    games: tuple[HostedGame, ...]
    host_code: str


@dataclass(frozen=True)
class PeopleScreen:
    mode: str
    join_code: str
    joining_open: bool
    is_leader: bool
    people: tuple[tuple[Person, bool], ...]  # and whether each has signed in


@dataclass(frozen=True)
class Device:
    id: str
    label: str
    since: float


@dataclass(frozen=True)
class AccessScreen:
    person: Person
    sign_in_code: str
    devices: tuple[Device, ...]


@dataclass(frozen=True)
class MenuScreen:
    person: Person
    sign_in_code: str  # empty when acting for someone else
    other_seats: tuple[Person, ...]
    is_host: bool


def person(seat: Seat) -> Person:
    return Person(seat.id, seat.name, seat.role, seat.game.name)


def people(found: Iterable[Seat]) -> tuple[Person, ...]:
    return tuple(map(person, found))


def can_sign_in(seat: Seat) -> bool:
    if seat.role == Role.NARRATOR:
        return seat.status == Status.ACTIVE
    return seat.role != Role.NPC and seat.status != Status.ERASED


def expects_sheets(game: Game) -> bool:
    """Whether someone who comes to join may well have a seat already, on paper."""
    return game.mode == "seattle" and has_unclaimed_players(game)


def host_screen() -> HostScreen:
    games = tuple(
        HostedGame(
            game.id,
            game.name,
            game.mode,
            game.is_demo,
            person(seats.seats_of(game, LEADERS)[0]),
            people(filter(can_sign_in, seats.seats_of(game))) if game.is_demo else (),
        )
        for game in seats.all_games()
    )
    return HostScreen(games, site.read(site.HOST_CODE))


def _manages(viewer: Viewer, seat: Seat) -> bool:
    """A Narrator must not learn a code that would show them the Storyteller's reports."""
    return can_sign_in(seat) and (viewer.is_leader or seat.role == Role.PLAYER)


def managed_seat(viewer: Viewer, seat_id: str) -> Seat:
    seat = seats.seat_in(viewer.game, seat_id)
    if not _manages(viewer, seat):
        raise NotFound("That seat’s code is not yours to see.")
    return seat


def people_screen(viewer: Viewer) -> PeopleScreen:
    game = viewer.game
    signed_in = seats.seat_ids_with_a_device(game)
    managed = [seat for seat in seats.seats_of(game) if _manages(viewer, seat)]
    managed.sort(key=lambda seat: (seat.role == Role.PLAYER, seat.name_key))
    listed = tuple((person(seat), seat.id in signed_in) for seat in managed)
    return PeopleScreen(game.mode, game.join_code, game.joining_open, viewer.is_leader, listed)


def access_screen(viewer: Viewer, seat_id: str) -> AccessScreen:
    seat = managed_seat(viewer, seat_id)
    devices = tuple(Device(each.id, each.label, each.at) for each in seats.sign_ins_of(seat.id))
    return AccessScreen(person(seat), seat.sign_in_code, devices)


def menu_screen(viewer: Viewer, device: str) -> MenuScreen:
    own = seats.seats_of_device(device)
    return MenuScreen(
        person(viewer.seat),
        viewer.seat.sign_in_code if viewer.seat in own else "",
        people(seat for seat in own if seat is not viewer.seat),
        viewer.is_host,
    )

"""Games, their seats, and the codes that let people in."""

from collections.abc import Iterable
from dataclasses import dataclass

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import CHARACTERS, LEADERS, Role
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
    demos: tuple[HostedGame, ...]
    code: str


@dataclass(frozen=True)
class GameSummary:
    id: str
    name: str
    is_demo: bool
    connected: int
    players: int


@dataclass(frozen=True)
class Invited:
    person: Person
    status: str
    has_a_device: bool


@dataclass(frozen=True)
class PeopleScreen:
    mode: str
    join_code: str
    joining_open: bool
    is_leader: bool
    people: tuple[Invited, ...]


@dataclass(frozen=True)
class Device:
    id: str
    label: str
    since: float


@dataclass(frozen=True)
class AccessScreen:
    person: Person
    status: str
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
    real = tuple(game for game in games if not game.is_demo)
    demos = tuple(game for game in games if game.is_demo)
    return HostScreen(real, demos, site.read(site.HOST_CODE))


def game_summary(game: Game, now: float) -> GameSummary:
    return GameSummary(game.id, game.name, game.is_demo, *seats.count_present(game, now))


def _oversees(viewer: Viewer, seat: Seat) -> bool:
    """A Narrator must not learn a code that would show them the Storyteller's reports."""
    return viewer.is_leader or seat.role in CHARACTERS


def _manages(viewer: Viewer, seat: Seat) -> bool:
    return can_sign_in(seat) and _oversees(viewer, seat)


def without_a_code(viewer: Viewer, seat_id: str) -> Person | None:
    """Their page may still be open, or one step back, when they are removed or made an NPC."""
    seat = seats.seat_in(viewer.game, seat_id)
    return person(seat) if _oversees(viewer, seat) and not can_sign_in(seat) else None


def _status(seat: Seat) -> str:
    """In the word that its game uses, or nothing for one that is in play."""
    if seat.status == Status.RETIRED and seat.game.mode == "ace":
        return "removed"
    return "" if seat.status == Status.ACTIVE else seat.status


def managed_seat(viewer: Viewer, seat_id: str) -> Seat:
    seat = seats.seat_in(viewer.game, seat_id)
    if not _manages(viewer, seat):
        raise NotFound("That seat’s code is not yours to see.")
    return seat


def people_screen(viewer: Viewer) -> PeopleScreen:
    game = viewer.game
    signed_in = seats.seat_ids_with_a_device(game)
    managed = [seat for seat in seats.seats_of(game) if _manages(viewer, seat)]
    managed.sort(key=lambda e: (e.status == Status.RETIRED, e.role == Role.PLAYER, e.name_key))
    listed = tuple(Invited(person(seat), _status(seat), seat.id in signed_in) for seat in managed)
    return PeopleScreen(game.mode, game.join_code, game.joining_open, viewer.is_leader, listed)


def access_screen(viewer: Viewer, seat_id: str) -> AccessScreen:
    seat = managed_seat(viewer, seat_id)
    devices = tuple(Device(each.id, each.label, each.at) for each in seats.sign_ins_of(seat.id))
    return AccessScreen(person(seat), _status(seat), seat.sign_in_code, devices)


def menu_screen(viewer: Viewer, device: str) -> MenuScreen:
    own = seats.seats_of_device(device)
    return MenuScreen(
        person(viewer.seat),
        viewer.seat.sign_in_code if viewer.seat in own else "",
        people(seat for seat in own if seat is not viewer.seat),
        viewer.is_host,
    )

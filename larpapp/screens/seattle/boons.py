"""A character's own boons, the Harpy's ledger, and the public list of offices and Status."""

from dataclasses import dataclass

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import Role
from larpapp.rules.text import alphabetical
from larpapp.screens.people import Person, people
from larpapp.screens.seattle.belongings import takers
from larpapp.screens.seattle.challenge import face_name
from larpapp.screens.seattle.play import Opponent
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in, seats_in_role
from larpapp.store.seattle import boons
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.chronicle_tables import Boon
from larpapp.store.seattle.tables import Face
from larpapp.store.tables import Status

MOST_LISTED = 100


@dataclass(frozen=True)
class Line:
    id: str
    debtor: str
    holder: str
    size: str
    reason: str
    standing: str
    ruling: str
    night: int
    revision: int
    i_owe: bool
    i_hold: bool
    my_disguise: str  # that it is in the name of


@dataclass(frozen=True)
class OwnBoons:
    lines: tuple[Line, ...]
    takers: tuple[Opponent, ...]
    is_harpy: bool


@dataclass(frozen=True)
class Ledger:
    lines: tuple[Line, ...]
    more: int
    is_searched: bool
    faces: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Keepers:
    is_on: bool
    harpies: tuple[Person, ...]
    players: tuple[Person, ...]  # for the Storyteller to choose from
    for_storyteller: bool


@dataclass(frozen=True)
class Courtier:
    face_id: str
    name: str
    office: str
    status: int
    may_change: bool


@dataclass(frozen=True)
class Court:
    listed: tuple[Courtier, ...]
    others: tuple[tuple[str, str], ...]  # who could be put on the list
    grants_offices: bool


def _require_boons(viewer: Viewer) -> None:
    if not settings_of(viewer.game).boons:
        raise NotFound("This game does not keep boons or Status.")


def _name(face: Face, viewer: Viewer) -> str:
    has_left = seat_in(viewer.game, face.seat_id).status == Status.RETIRED
    is_told = has_left and (viewer.is_staff or not face.is_disguise)  # or it would unmask them
    return face_name(face, viewer) + " (retired)" * is_told


def _line(boon: Boon, viewer: Viewer) -> Line:
    mine = [each for each in (boon.debtor, boon.holder) if each.seat_id == viewer.seat.id]
    return Line(
        boon.id,
        _name(boon.debtor, viewer),
        _name(boon.holder, viewer),
        boon.size,
        boon.reason,
        boon.standing,
        boon.ruling,
        boon.night,
        boon.revision,
        i_owe=boon.debtor in mine,
        i_hold=boon.holder in mine,
        my_disguise=next((each.name for each in mine if each.is_disguise), ""),
    )


def own_boons(viewer: Viewer) -> OwnBoons:
    _require_boons(viewer)
    lines = tuple(_line(each, viewer) for each in boons.boons_of(viewer.seat.id))
    return OwnBoons(lines, takers(viewer), character_of(viewer.seat.id).is_harpy)


def _others(viewer: Viewer) -> list[Face]:
    return [e for e in boons.faces_known_to(viewer.seat) if e.seat_id != viewer.seat.id]


def ledger(viewer: Viewer, search: str) -> Ledger | None:
    """None for staff while the game keeps no boons."""
    if viewer.is_staff and not settings_of(viewer.game).boons:
        return None
    _require_boons(viewer)
    if not boons.keeps_the_ledger(viewer.seat):
        raise NotFound("Only the Harpy and staff read the whole ledger.")
    words = alphabetical(search).split()[:8]
    lines = [
        line
        for line in (_line(each, viewer) for each in boons.boons_in(viewer.game))
        if (whole := f"{line.debtor} {line.holder} {line.size} {line.reason} {line.standing}")
        and all(word in alphabetical(whole) for word in words)
    ]
    faces = tuple((each.id, _name(each, viewer)) for each in _others(viewer))
    return Ledger(tuple(lines[:MOST_LISTED]), len(lines[MOST_LISTED:]), bool(words), faces)


def keepers(viewer: Viewer) -> Keepers:
    game, harpies = viewer.game, boons.harpies(viewer.game)
    players = seats_in_role(game, Role.PLAYER) if viewer.is_leader else ()
    others = (each for each in players if each.status == Status.ACTIVE and each not in harpies)
    by_name = sorted(others, key=lambda each: alphabetical(each.name))
    return Keepers(settings_of(game).boons, people(harpies), people(by_name), viewer.is_leader)


def court(viewer: Viewer) -> Court:
    _require_boons(viewer)
    listed, grants = boons.court_of(viewer.game), boons.grants_status(viewer.seat)
    others = [each for each in _others(viewer) if each not in listed] if grants else []
    return Court(
        tuple(
            Courtier(
                e.id if grants else "",
                _name(e, viewer),
                e.office,
                e.city_status,
                grants and e.seat_id != viewer.seat.id,
            )
            for e in listed
        ),
        tuple((each.id, _name(each, viewer)) for each in others),
        boons.keeps_the_ledger(viewer.seat),
    )

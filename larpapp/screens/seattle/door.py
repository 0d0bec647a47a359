"""The door: who has come, and who is still expected."""

from dataclasses import dataclass

from larpapp.rules.seattle.settings import Settings
from larpapp.rules.text import alphabetical
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in
from larpapp.store.seattle import door
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.door import Guest, players_in_play

MOST_LISTED = 100
_MOST_JUST_IN = 4


@dataclass(frozen=True)
class Arrival:
    seat_id: str
    name: str
    at: float
    words: str


@dataclass(frozen=True)
class Arrivals:
    night: int
    present: int
    players: int
    just_in: tuple[Arrival, ...]


@dataclass(frozen=True)
class GuestList:
    guests: tuple[Guest, ...]  # each keeps its place, checked in or not
    is_searched: bool
    unlisted: int


@dataclass(frozen=True)
class DoorRules:
    settings: Settings
    for_storyteller: bool


@dataclass(frozen=True)
class AtTheDoor:
    """One character's, for staff."""

    is_present: bool
    notes: tuple[str, ...]


def arrivals_screen(viewer: Viewer) -> Arrivals:
    game = viewer.game
    latest = {each.seat_id or "": each for each in reversed(door.latest_at_the_door(game))}
    just_in = [
        Arrival(seat_id, seat_in(game, seat_id).name, each.at, each.facts["text"])
        for seat_id, each in sorted(latest.items(), key=lambda pair: -pair[1].id)
        if each.facts["present"]
    ]
    return Arrivals(game.night, *door.head_count(game), tuple(just_in[:_MOST_JUST_IN]))


def guest_list(viewer: Viewer, search: str, players: int) -> GuestList:
    if words := alphabetical(search).split()[:8]:
        found = _found(viewer, words)
        return GuestList(tuple(found[:MOST_LISTED]), True, len(found[MOST_LISTED:]))
    guests = tuple(
        sorted(door.guests(viewer.game, MOST_LISTED), key=lambda e: alphabetical(e.name))
    )
    return GuestList(guests, False, players - len(guests))


def _found(viewer: Viewer, words: list[str]) -> list[Guest]:
    """By a character's name, or their player's."""
    return [
        Guest(each.seat_id, each.seat.name, each.present_night == viewer.game.night)
        for each in players_in_play(viewer.game)
        if (names := alphabetical(f"{each.seat.name} {each.stored_sheet['player']}"))
        and all(word in names for word in words)
    ]


def door_rules(viewer: Viewer) -> DoorRules:
    return DoorRules(settings_of(viewer.game), viewer.is_leader)


def at_the_door(viewer: Viewer, seat_id: str) -> AtTheDoor:
    character = character_of(seat_id)
    return AtTheDoor(character.present_night == viewer.game.night, tuple(character.door_notes))

"""Where a character may be copied to."""

from dataclasses import dataclass

from larpapp.rules.roles import STAFF
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import all_games, seats_of_device
from larpapp.store.seattle.mentions import Mentions
from larpapp.store.seattle.tables import Character


@dataclass(frozen=True)
class Destination:
    game_id: str
    name: str
    staff_id: str | None  # this device's seat there; the host needs none


def destinations(viewer: Viewer, device: str) -> tuple[Destination, ...]:
    held = {seat.game_id: seat.id for seat in seats_of_device(device) if seat.role in STAFF}
    return tuple(
        Destination(game.id, game.name, held.get(game.id))
        for game in all_games()
        if game.mode == viewer.game.mode and game.id != viewer.game.id
        if viewer.is_host or game.id in held
    )


@dataclass(frozen=True)
class Erasure:
    seat_id: str
    name: str
    names: tuple[str, ...]
    texts: tuple[tuple[str, str], ...]  # others' words, as they are and as they would be
    left_alone: tuple[tuple[str, str], ...]  # a character, and a trait or item of theirs


def erasure(viewer: Viewer, character: Character) -> Erasure:
    found = Mentions(viewer.game, character)
    return Erasure(
        character.seat_id,
        character.seat.name,
        tuple(found.names),
        tuple(found.texts.items()),
        tuple(found.sheets_left_alone()),
    )

"""A combat as staff run it: the order, each fighter's tracks, and who could be brought in."""

from dataclasses import dataclass

from larpapp.screens.seattle.cast import Member, cast
from larpapp.screens.seattle.combat import CombatScreen, combat_screen
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import character_of
from larpapp.store.tables import Status


@dataclass(frozen=True)
class CombatDesk:
    combat: CombatScreen | None
    fighting: dict[str, Member]
    tracks: dict[str, Tracks]
    bystanders: tuple[Member, ...]

    @property
    def due_at(self) -> float | None:
        return min((each.undo.until for each in self.tracks.values() if each.undo), default=None)


def combat_desk(viewer: Viewer) -> CombatDesk:
    combat, members = combat_screen(viewer), cast(viewer)
    fighting = [place.seat_id for place in combat.order] if combat else []
    return CombatDesk(
        combat,
        {each.seat_id: each for each in members if each.seat_id in fighting},
        {seat_id: tracks(character_of(seat_id), viewer) for seat_id in fighting},
        tuple(e for e in members if e.seat_id not in fighting and e.status == Status.ACTIVE),
    )

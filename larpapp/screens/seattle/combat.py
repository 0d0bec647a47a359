"""The order of a combat, for those in it and for staff."""

from dataclasses import dataclass

from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import combat_in


@dataclass(frozen=True)
class Place:
    name: str
    initiative: int | None  # None until drawn
    is_acting: bool
    is_me: bool
    seat_id: str  # for staff alone
    is_hidden: bool = False


@dataclass(frozen=True)
class CombatScreen:
    round: int
    turn: int
    order: tuple[Place, ...]
    acting: Place | None


def combat_screen(viewer: Viewer) -> CombatScreen | None:
    combat = combat_in(viewer.game)
    if combat is None:
        return None
    current = combat.current
    order = tuple(
        Place(
            fighter.name,
            fighter.rank[0] if fighter.cards else None,
            is_acting=fighter is current,
            is_me=fighter.seat_id == viewer.seat.id,
            seat_id=fighter.seat_id if viewer.is_staff else "",
            is_hidden=fighter.is_hidden,
        )
        for fighter in combat.order
        if viewer.is_staff or fighter.seat_id == viewer.seat.id or not fighter.is_hidden
    )
    if not viewer.is_staff and not any(place.is_me for place in order):
        return None
    acting = next((place for place in order if place.is_acting), None)
    if current and not acting:
        acting = Place("The Narrator", None, is_acting=True, is_me=False, seat_id="")
    return CombatScreen(combat.round, combat.turn, order, acting)

"""Every character, for staff."""

from dataclasses import dataclass

from larpapp.rules.roles import Role
from larpapp.rules.text import alphabetical
from larpapp.screens.seattle.combat import CombatScreen, combat_screen
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_ids_with_a_device
from larpapp.store.seattle.characters import characters_of
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Status


@dataclass(frozen=True)
class Member:
    seat_id: str
    name: str
    about: str
    is_npc: bool
    status: str
    has_phone: bool
    is_present: bool
    disguise: str
    wounds: str  # in words
    card_tricks: bool


@dataclass(frozen=True)
class CombatDesk:
    combat: CombatScreen | None
    fighting: dict[str, Member]
    bystanders: tuple[Member, ...]


def cast(viewer: Viewer) -> tuple[Member, ...]:
    with_device = seat_ids_with_a_device(viewer.game)
    members = []
    for character in characters_of(viewer.game):
        seat, sheet = character.seat, character.stored_sheet
        if seat.status == Status.ERASED:
            continue
        members.append(
            Member(
                seat_id=seat.id,
                name=seat.name,
                about=" · ".join(filter(None, (sheet["player"], sheet["clan"]))),
                is_npc=seat.role == Role.NPC,
                status=seat.status,
                has_phone=seat.id in with_device or seat.is_present(viewer.now),
                is_present=seat.is_present(viewer.now),
                disguise=character.face.name if character.face.is_disguise else "",
                wounds=_wounds(character) if character.wounds else "",
                card_tricks=sheet["card_tricks"],
            )
        )
    return tuple(members)


def _wounds(character: Character) -> str:
    health = character.sheet.derived("Health")
    full = ": track full" if len(character.wounds) >= health else ""
    return f"{character.wounds} ({len(character.wounds)} of {health}{full})"


def searched(viewer: Viewer, search: str) -> tuple[tuple[Member, ...], bool]:
    """Those who fit, and whether the search has left anyone out."""
    everyone, wanted = cast(viewer), alphabetical(search.strip())
    found = tuple(e for e in everyone if wanted in alphabetical(f"{e.name} {e.about} {e.disguise}"))
    return found, len(found) < len(everyone)


def in_play(viewer: Viewer) -> tuple[Member, ...]:
    return tuple(member for member in cast(viewer) if member.status == Status.ACTIVE)


def combat_desk(viewer: Viewer) -> CombatDesk:
    combat, members = combat_screen(viewer), cast(viewer)
    fighting = {place.seat_id for place in combat.order} if combat else set()
    return CombatDesk(
        combat,
        {each.seat_id: each for each in members if each.seat_id in fighting},
        tuple(e for e in members if e.seat_id not in fighting and e.status == Status.ACTIVE),
    )

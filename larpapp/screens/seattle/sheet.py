"""A character's sheet, for its player or for staff."""

from collections import Counter
from dataclasses import dataclass

from larpapp.rules.names import key
from larpapp.rules.refusal import NotFound
from larpapp.rules.seattle.props import Item
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.seattle.traits import Category
from larpapp.screens.seattle.actions import ActionButton, Repertoire
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle import characters
from larpapp.store.seattle.tables import Character

_MOST_FIELDS_OFFERED = 12


@dataclass(frozen=True)
class SheetScreen:
    seat_id: str
    role: str
    status: str
    sheet: Sheet
    skills: dict[str, tuple[str, ...]]  # the game's, by Category
    derived: dict[str, int]
    tracks: Tracks
    saved: tuple[ActionButton, ...]
    gear: dict[str, str]  # what the rulebook says that each item is
    known_gear: tuple[str, ...]
    items: tuple[Item, ...]
    disguise: str
    pairing_code: str
    waiting: tuple[str, ...]  # changes that staff have yet to approve
    needs_approval: bool
    for_staff: bool
    for_storyteller: bool


def visible_character(viewer: Viewer, seat_id: str) -> Character:
    if not viewer.is_staff and seat_id != viewer.seat.id:
        raise NotFound("That sheet is not yours.")
    return characters.character_in(viewer.game, seat_id)


def sheet_screen(viewer: Viewer, seat_id: str, *, with_proposal: bool = False) -> SheetScreen:
    """`with_proposal` lets a player carry on from an edit that is still waiting."""
    character = visible_character(viewer, seat_id)
    settings = characters.settings_of(viewer.game)
    sheet, proposal = character.sheet, character.proposal
    shown = proposal if proposal and with_proposal and not viewer.is_staff else sheet
    body = characters.body_of(viewer.game, character)
    book = body.rulebook
    return SheetScreen(
        seat_id=seat_id,
        role=character.seat.role,
        status=character.seat.status,
        sheet=shown if viewer.is_staff else shown.for_its_player(),
        skills={
            category: tuple(name for name, kind in settings.skills().items() if kind is category)
            for category in Category
        },
        derived={trait: body.derived(trait) for trait in DERIVED},
        tracks=tracks(character, body, viewer),
        saved=tuple(Repertoire(body).saved),
        gear={item: _what_it_is(item, book) for item in sheet.equipment},
        known_gear=(
            *(e.name for e in book.weapons.values()),
            *(e.name for e in book.armour.values()),
        ),
        items=body.items,
        disguise=character.face.name if character.face.is_disguise else "",
        pairing_code=character.face.pairing_code,
        waiting=tuple(changes(sheet, proposal)) if proposal else (),
        needs_approval=settings.sheets_locked and viewer.actor.role == character.seat.role,
        for_staff=viewer.is_staff,
        for_storyteller=viewer.is_leader,
    )


def fields_to_offer(viewer: Viewer, sheet: Sheet) -> dict[str, bool]:
    """For a sheet that has none, the troupe's commonest, and whether players see each."""
    if not viewer.is_staff or sheet.fields or sheet.staff_fields:
        return {}
    used = Counter(
        (name, part == "fields")
        for each in characters.characters_of(viewer.game)
        for part in ("fields", "staff_fields")
        for name in each.stored_sheet.get(part, ())
    )
    commonest = [field for field, _count in used.most_common(_MOST_FIELDS_OFFERED)]
    return {name: (name, False) not in used for name, _is_public in commonest}


def _what_it_is(item: str, book: Rulebook) -> str:
    if weapon := book.weapons.get(key(item)):
        return f"{weapon.kind}, {weapon.wound}"
    armour = book.armour.get(key(item))
    return f"armour {armour.general}/{armour.ballistic}" if armour else ""

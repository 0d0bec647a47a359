"""What staff can call for, and from whom."""

from dataclasses import dataclass

from larpapp.rules.names import key
from larpapp.rules.text import alphabetical
from larpapp.screens.seattle.cast import Member, in_play
from larpapp.screens.seattle.settings import nameable_traits
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import character_of, rulebook_of


@dataclass(frozen=True)
class CallScreen:
    members: tuple[Member, ...]
    traits: tuple[str, ...]
    actions: tuple[str, ...]


def call_screen(viewer: Viewer) -> CallScreen:
    """Those that staff call for most come first. A power is listed once someone has it."""
    members, book = in_play(viewer), rulebook_of(viewer.game)
    sheets = [character_of(each.seat_id).sheet for each in members]
    rated = {name for sheet in sheets for name in (*sheet.disciplines, *sheet.merits)}
    traits = {key(name): name for name in (*nameable_traits(viewer.game), *sorted(rated))}
    had = {*map(key, rated), "", "vitae"}
    actions = [e for e in book.actions.values() if key(e.owner.trait) in had and not e.owner.weapon]
    first = [each.name for each in actions if each.owner.is_called or each.failure]
    weapons = {item for sheet in sheets for item in sheet.equipment if key(item) in book.weapons}
    weapons |= {e["Name"] for m in members for e in character_of(m.seat_id).items if "Weapon" in e}
    rest = sorted({*weapons, *(each.name for each in actions)} - {*first}, key=alphabetical)
    return CallScreen(members, tuple(traits.values()), (*first, *rest))

"""A prop is a printed card: an item or a clue. A form and a spreadsheet hold the same row."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from larpapp.rules import text
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.clues import LAYERS, read_clue
from larpapp.rules.seattle.gear import Armour, Weapon
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.rulebook.other_rows import read_armour, read_weapon
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.rulebook.words import cell, one_of, size
from larpapp.rules.seattle.sheet import Sheet

MOST_PROPS = 2_000
LONGEST_TEXT = 2_000
STAFF_NOTES = "Staff notes"


class PropKind(StrEnum):
    ITEM = "item"
    CLUE = "clue"


_OF_A_WEAPON, _OF_ARMOUR = ("Weapon", "Wound", "Also"), ("Armour", "Ballistic", "Defense")
_OF_A_CLUE = ("Action", *(column for layer in LAYERS for column in layer), "Holds", "Holds needs")
_OF_AN_ITEM = ("Bonus", *_OF_A_WEAPON, *_OF_ARMOUR)
_PROSE = ("Text", STAFF_NOTES, *(reveals for _, reveals in LAYERS))
COLUMNS = ("Kind", "Name", "Text", *_OF_AN_ITEM, *_OF_A_CLUE, STAFF_NOTES)


@dataclass(frozen=True)
class Item:
    name: str
    bonus: int
    gear: Weapon | Armour | None

    @property
    def does(self) -> str:
        if isinstance(self.gear, Weapon):
            again = f", {self.gear.again}-again" * (self.gear.again != 10)
            return f"{self.gear.kind} {text.signed(self.bonus)}, {self.gear.wound}{again}"
        words = [f"{text.signed(self.bonus)} to a pool"] * bool(self.bonus)
        if armour := self.gear:
            words.append(f"armour {armour.general}/{armour.ballistic}")
            words += [f"Defense {text.signed(armour.defense)}"] * bool(armour.defense)
        return ", ".join(words)


def tidy_prop(cells: Mapping[str, str]) -> Row:
    """Refuses a row that cannot be read. Empty cells are left out."""
    filled = {
        column: written
        for column in COLUMNS[2:]
        if (written := _tidy(column, cells.get(column, "")))
    }
    with cell(cells, "Kind") as written:
        likely = PropKind.ITEM if filled.keys().isdisjoint(_OF_A_CLUE) else PropKind.CLUE
        kind = one_of(written.lower().removesuffix("s"), PropKind) if written.strip() else likely
    row = {"Kind": kind.value, "Name": text.name(cells.get("Name", "")), **filled}
    for column in _OF_A_CLUE if kind is PropKind.ITEM else _OF_AN_ITEM:
        if column in filled:
            raise Refusal(f"{column}: A row of the kind “{kind}” has no use for it; clear it.")
    read_clue(row) if kind is PropKind.CLUE else read_item(row, Rulebook(has_stock=False))
    return row


def _tidy(column: str, written: str) -> str:
    if column in _PROSE:
        return text.prose(written, column, LONGEST_TEXT)
    return text.line(written, column)


def read_item(row: Row, rulebook: Rulebook) -> Item:
    """One that does not say what it is may be a weapon or armour of the rulebook, by its name."""
    is_weapon, is_armour = (not row.keys().isdisjoint(e) for e in (_OF_A_WEAPON, _OF_ARMOUR))
    if is_weapon and is_armour:
        raise Refusal("An item is a weapon or armour, and not both; clear one of them.")
    listed = rulebook.weapons.get(key(row["Name"])) or rulebook.armour.get(key(row["Name"]))
    gear = read_weapon(row) if is_weapon else read_armour(row) if is_armour else listed
    with cell(row, "Bonus") as written:
        bonus = size(written) or (gear.bonus if isinstance(gear, Weapon) else 0)
    return Item(row["Name"], bonus, gear)


def as_carried(rows: Iterable[Row], sheet: Sheet, rulebook: Rulebook) -> tuple[Item, ...]:
    """None hides the sheet's own equipment of the same name."""
    own, items = set(map(key, sheet.equipment)), (read_item(row, rulebook) for row in rows)
    return tuple(replace(e, name=f"{e.name} (prop)") if key(e.name) in own else e for e in items)


def with_prose(row: Row, change: Callable[[str], str]) -> Row:
    return {column: change(each) if column in _PROSE else each for column, each in row.items()}

"""A row of the rulebook, as a spreadsheet and a form both hold it."""

from collections.abc import Mapping
from enum import StrEnum

from larpapp.rules.names import key

Row = Mapping[str, str]


class Shelf(StrEnum):
    ACTION = "action"
    CONDITION = "condition"
    WEAPON = "weapon"
    ARMOUR = "armour"
    TEXT = "text"
    PRICE = "price"
    CLAN = "clan"


FIELDS = {
    Shelf.ACTION: (
        *("Who has it", "Pool", "Opposition", "Targets", "Cost"),
        *("On success", "On failure", "Also", "Text"),
    ),
    Shelf.CONDITION: ("Lasts", "Modifiers", "Who has it", "Text"),
    Shelf.WEAPON: ("Weapon", "Bonus", "Wound", "Also"),
    Shelf.ARMOUR: ("Armour", "Ballistic", "Defense"),
    Shelf.TEXT: ("Text",),
    Shelf.PRICE: ("Experience",),
    Shelf.CLAN: ("Disciplines",),
}
COLUMNS = ("Kind", "Name", "On", *dict.fromkeys(each for row in FIELDS.values() for each in row))
OFF = "no"


def key_of(row: Row) -> str:
    return f"{row['Kind']}:{key(row['Name'])}"


def is_on(row: Row) -> bool:
    return row.get("On") != OFF

"""The few ways in which a rulebook's cells are written."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from larpapp.rules import text
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.sheet import DERIVED, LARGEST_BONUS
from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS, Category

Choice = TypeVar("Choice", bound=str)
_KNOWN = (*ATTRIBUTES, *SKILLS, *DERIVED, *Category, "Blood Potency", "Humanity", ARMOUR, BALLISTIC)
_SPELLINGS = {key(each): str(each) for each in _KNOWN} | {
    "bp": "Blood Potency",
    "defence": "Defense",
    "armor": ARMOUR,
    "ballisticarmor": BALLISTIC,
}


@contextmanager
def cell(row: Row, column: str) -> Iterator[str]:
    """Its text with plain signs. A refusal names the column."""
    try:
        yield re.sub("[−–]", "-", row.get(column, ""))
    except Refusal as refusal:
        raise Refusal(f"{column}: {refusal}") from refusal


def match(pattern: str, written: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, written.strip(), re.IGNORECASE)


def split(written: str, by: str) -> list[str]:
    return [each.strip() for each in re.split(by, written) if each.strip()]


def trait(written: str) -> str:
    return _SPELLINGS.get(key(written), written.strip())


def one_of(written: str, choices: Iterable[Choice]) -> Choice:
    listed = list(choices)
    for each in listed:
        if key(each) == key(written):
            return each
    raise unreadable(written, f"{', '.join(listed[:-1])} or {listed[-1]}")


def size(written: str, lowest: int = -LARGEST_BONUS, highest: int = LARGEST_BONUS) -> int:
    return text.number(written.replace(" ", "") or "0", "The number", lowest, highest)


def unreadable(written: str, examples: str) -> Refusal:
    cause = f"“{written[:60]}” cannot be read" if written else "It is empty"
    return Refusal(f"{cause}; write {examples}.")

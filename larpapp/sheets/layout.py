"""Finding a table's headings, which may run across or down, below a title or beside a margin."""

import re
from typing import NamedTuple

from larpapp.sheets.headings import NAME, RATED, Heading, Kind, Vocabulary
from larpapp.sheets.ratings import rating

DEEPEST_HEADING = 200
_WIDEST_MARGIN = 5
_WIDEST_TABLE = 2_500
_MAY_BE_NAME = re.compile(r"(?i)(?!(?:dots|rating|value|score|level)$)[^\W\d]")
_ENOUGH_TRAITS = 5  # to be sure of a table that has no Name heading


class Layout(NamedTuple):
    known: int  # how many headings are understood
    across: bool  # the headings are a row, and so is each character
    place: int  # of that row, or of the column that holds them


def column_meanings(label: str, words: Vocabulary) -> list[Heading]:
    """Also reads “Wits (1-5)”, “Skill: Occult” and “Discipline 2”."""
    meanings = words.meanings(label)
    if not meanings and len(label) < 80:
        if framed := re.fullmatch(r"(.+?)\s*(?:\([^()]*\)|\[.*\]|dots|rating)", label, re.I):
            meanings = words.meanings(framed[1])
        elif prefixed := re.fullmatch(r"(?i)(?:skill|attribute|discipline)s?\W+(\D+)", label):
            meanings = words.meanings(prefixed[1])
        elif numbered := re.fullmatch(r"(\D+)\d", label):
            meanings = [each for each in words.meanings(numbered[1]) if each.kind is Kind.LIST]
    return [each for each in meanings if each.kind is not Kind.UNKEPT]


def find_layout(rows: list[list[str]], words: Vocabulary) -> Layout | None:
    rows = [row[:_WIDEST_TABLE] for row in rows[:DEEPEST_HEADING]]
    layouts = [
        *(Layout(_known_across(row, words), True, index) for index, row in enumerate(rows)),
        *(Layout(_known_down(rows, index, words), False, index) for index in range(_WIDEST_MARGIN)),
    ]
    best = max(layouts, key=lambda layout: layout.known)
    return best if best.known else None


def _known_across(row: list[str], words: Vocabulary) -> int:
    cells = [cell for cell in row if cell]
    numbers = 0
    for cell in cells:
        numbers += len(cell) < 30 and rating(cell) is not None
        if numbers > len(cells) // 5:
            return 0
    known = {meanings[0] for cell in cells if (meanings := column_meanings(cell, words))}
    traits = sum(heading.kind in RATED for heading in known)
    # “Name, Mara, Clan, Daeva” is a line of a stat block.
    all_labels = len(known) * 2 > len(cells) and len({cell[-1] == ":" for cell in cells}) == 1
    named = NAME in known and len(known) > 1 and (traits or all_labels)
    return len(known) if named or traits >= _ENOUGH_TRAITS else 0


def _known_down(rows: list[list[str]], index: int, words: Vocabulary) -> int:
    known: list[Heading] = []
    has_names = False
    for row in rows:
        label, *values = row[index:] or [""]
        if not (meanings := column_meanings(label, words)):
            # Names may stand above the first heading, with nothing or “Trait” in the corner.
            has_names |= not known and any(map(_MAY_BE_NAME.match, values[:3]))
        elif any(values):
            known.append(meanings[0])
            has_names |= meanings[0] == NAME
            beside = (each for value in values[:6] for each in words.meanings(value)[:1])
            if meanings[0].kind in RATED and any(each.kind in RATED for each in beside):
                return 0  # a stat block set in columns
    stacked = known.count(NAME) > 1 or len(known) - len(set(known)) >= _ENOUGH_TRAITS
    has_traits = any(heading.kind in RATED for heading in known)
    return len(set(known)) if has_names and has_traits and len(known) > 1 and not stacked else 0

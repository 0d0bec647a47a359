"""Finding a table's headings, which may run across or down, below a title or beside a margin."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from larpapp.sheets.headings import NAME, RATED, Heading, Kind, Vocabulary
from larpapp.sheets.items import traits_in
from larpapp.sheets.ratings import rating
from larpapp.sheets.workbook import Rows, letters

DEEPEST_HEADING = 200
_WIDEST_MARGIN = 5
_WIDEST_TABLE = 2_500
_MAY_BE_NAME = re.compile(r"(?i)(?!(?:dots|rating|value|score|level)$)[^\W\d]")
_ENOUGH_TRAITS = 5  # to be sure of a table that has no Name heading


class Layout(NamedTuple):
    known: int  # how many headings are understood
    across: bool  # the headings are a row, and so is each character
    place: int  # of that row, or of the column that holds them


@dataclass(frozen=True)
class Table:
    rows: Rows
    layout: Layout
    worksheet: str = ""  # what starts each place, in a workbook that has several
    separator: str = ""
    ends_abruptly: bool = False

    def record(self, index: int) -> str:
        """The place of a character."""
        return self._place(index, is_row=self.layout.across)

    def field(self, index: int) -> str:
        """The place of a heading."""
        return self._place(index, is_row=not self.layout.across)

    def _place(self, index: int, *, is_row: bool) -> str:
        return self.worksheet + (f"row {index + 1}" if is_row else f"column {letters(index)}")


def column_meanings(label: str, words: Vocabulary) -> list[Heading]:
    """Also reads “Wits (1-5)”, “Skill: Occult”, “Discipline 2” and “Virtue (public field)”."""
    if marked := re.fullmatch(r"(?i)(.{1,80}) \((public|staff) field\)", label):
        return [Heading(Kind[marked[2].upper()], marked[1])]
    meanings = words.meanings(label)
    if not meanings and len(label) < 80:
        if framed := re.fullmatch(r"(.+?)\s*(\((?!\d\))[^()]*\)|\[.*\]|dots|rating)", label, re.I):
            # Brackets may hold a scale, but “Notes (secret)” and “XP (spent)” are other things.
            is_scale = re.search(r"(?i)\d|dots|rating", framed[2])
            meanings = [
                each
                for each in words.meanings(framed[1])
                if is_scale or each.kind in RATED or each == NAME
            ]
        elif prefixed := re.fullmatch(r"(?i)(?:skill|attribute|discipline)s?\W+(\D+)", label):
            meanings = words.meanings(prefixed[1])
        elif numbered := re.fullmatch(r"(\D+)\d", label):
            meanings = [each for each in words.meanings(numbered[1]) if each.kind is Kind.LIST]
    if not meanings and (section := words.section(label)) and section.kind is Kind.LIST:
        meanings = [section]
    return [each for each in meanings if each.kind not in (Kind.FIELD, Kind.ELSEWHERE)]


def find_layout(rows: Rows, words: Vocabulary) -> Layout | None:
    rows = [row[:_WIDEST_TABLE] for row in rows[:DEEPEST_HEADING]]
    across = [Layout(_known_across(rows, at, words), True, at) for at in range(len(rows))]
    down = [Layout(_known_down(rows, at, words), False, at) for at in range(_WIDEST_MARGIN)]
    if any(each.known for each in down):
        # A line of a stat block holds a trait and its rating in one cell.
        firsts = (traits_in(next(filter(None, row), "")[:200], words) for row in rows)
        if sum(any(each.meanings and each.rating for each in found) for found in firsts) > 1:
            down = []
    return max((e for e in across + down if e.known), key=lambda each: each.known, default=None)


def _known_across(rows: Rows, index: int, words: Vocabulary) -> int:
    cells = [cell for cell in rows[index] if cell]
    if len(cells) < 2 or sum(map(_is_rating, cells)) > len(cells) // 5:
        return 0
    known = {meanings[0] for cell in cells if (meanings := column_meanings(cell, words))}
    traits = sum(heading.kind in RATED for heading in known)
    # “Name, Mara, Clan, Daeva” is a line of a stat block.
    all_labels = len(known) * 2 > len(cells) and len({cell[-1] == ":" for cell in cells}) == 1
    if NAME in known and len(known) > 1 and (traits or all_labels):
        return len(known)
    if traits < _ENOUGH_TRAITS or any(map(_is_rating, cells)):
        return 0
    # With no Name heading, ratings must follow; and if only they do, it is part of a stat block.
    below = ([_is_rating(cell) for cell in row if cell] for row in rows[index + 1 : index + 5])
    first = next((row for row in below if sum(row) >= _ENOUGH_TRAITS - 2), [])
    return len(known) if first and not (all(first) and any(map(any, rows[:index]))) else 0


def _is_rating(cell: str) -> bool:
    return len(cell) < 30 and rating(cell) is not None


def _known_down(rows: Rows, index: int, words: Vocabulary) -> int:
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

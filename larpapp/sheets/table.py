"""Characters from a table, one to a row or one to a column."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import HIGHEST_RATING
from larpapp.rules.text import LONGEST_NAME
from larpapp.rules.text import line as tidy_line
from larpapp.sheets import headings
from larpapp.sheets.cast import SPLIT_IT, Findings, check_count, quoted
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import DOUBTFUL, NAME, Heading, Kind, Vocabulary, key
from larpapp.sheets.layout import Layout, column_meanings
from larpapp.sheets.ratings import rating
from larpapp.sheets.workbook import UNCALCULATED, Rows

_MOST_CELLS = 2_000_000
_RULE = re.compile(r"[-=:_ ]*")
_SECTIONS = {headings.DISCIPLINES: Kind.DISCIPLINE, headings.MERITS: Kind.MERIT}
_SUMS = ("total", "totals", "sum", "average")
_NUMBERING = ("", "n", "no", "nr", "num", "number", "id", "row")  # the key of “#” is empty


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
        return self.worksheet + (f"row {index + 1}" if is_row else f"column {_letters(index)}")


def read_table(table: Table, words: Vocabulary, findings: Findings) -> list[Draft]:
    if len(table.rows) * max(map(len, table.rows)) > _MOST_CELLS:
        raise Refusal(f"The table has more than {_MOST_CELLS:,} cells; {SPLIT_IT}")
    records, start = table.rows, table.layout.place
    if not table.layout.across:
        records = [list(column) for column in zip_longest(*records, fillvalue="")]
    labels = records[start]
    for index, title in enumerate(records[:start]):
        if any(title):
            shown = quoted(" ".join(title).replace(UNCALCULATED, ""))
            findings.remark(table.record(index), f"{shown} was taken for a title, and left out.")
    body = {
        index: cells
        for index, cells in enumerate(records)
        if index > start and cells != labels and not _RULE.fullmatch("".join(cells))
    }
    columns = _columns(table, labels, list(body.values()), words, findings)
    characters = {
        index: cells
        for index, cells in body.items()
        if _is_character(cells, columns, table.record(index), findings)
    }
    check_count(len(characters))
    _check_lengths(table, characters, findings)
    return [
        _draft(Draft(table.record(index), words, findings), cells, columns)
        for index, cells in characters.items()
    ]


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _columns(
    table: Table, labels: list[str], body: Rows, words: Vocabulary, findings: Findings
) -> dict[int, Heading]:
    meanings = [column_meanings(label, words) for label in labels]
    taken = {each[0] for each in meanings if len(each) == 1}
    has_attributes = sum(each[0].kind is Kind.ATTRIBUTE for each in meanings if each) > 3
    columns: dict[int, Heading] = {}
    for index, (label, options) in enumerate(zip(labels, meanings, strict=True)):
        if not options:
            continue
        heading = next((each for each in options if each not in taken), options[0])
        plain = len(options) == 1 or (heading.kind is Kind.ATTRIBUTE and has_attributes)
        if not plain or key(label) in DOUBTFUL:
            findings.remark(table.field(index), f"{quoted(label)} was read as {heading.name}.")
        if heading in columns.values() and heading.kind is not Kind.LIST:
            findings.remark(
                table.field(index), f"{heading.name} is a heading twice; both are read."
            )
        columns[index] = heading
        taken.add(heading)
    filled = {index for cells in body for index, cell in enumerate(cells) if cell}
    if NAME not in taken:
        index = _names_without_heading(table, columns, body, filled)
        findings.remark(table.field(index), "No heading says Name, so these were taken as names.")
        columns[index] = NAME
    if not table.layout.across:
        columns = _with_sections(columns, labels, filled)
    for index in sorted({*filled, *range(len(labels))} - set(columns)):
        if index < len(labels) and labels[index]:
            cells_below = (cells[index] for cells in body if index < len(cells))
            _leave_out(labels[index], cells_below, table.field(index), words, findings)
        elif index in filled:
            findings.remark(table.field(index), "Cells with no heading were left out.")
    return columns


def _leave_out(
    label: str, cells: Iterable[str], where: str, words: Vocabulary, findings: Findings
) -> None:
    shown = quoted(label).replace(UNCALCULATED, "a formula")
    message = f"{shown} is not a heading or a Skill here, and was left out."
    may_be_a_trait = key(label) not in _NUMBERING and not words.full(label)
    if may_be_a_trait and any(0 < (rating(cell) or 0) <= HIGHEST_RATING for cell in cells):
        findings.loss(where, message, words.likely(label))
    elif likely := words.likely(label):
        findings.remark(where, f"{message} Did you mean {likely}?")
    else:
        findings.remark(where, message)


def _with_sections(
    columns: dict[int, Heading], labels: list[str], filled: set[int]
) -> dict[int, Heading]:
    """An empty “Merits” or “Disciplines” may head a run of headings that name one each."""
    found = dict(columns)
    kind = None
    for index, label in enumerate(labels):
        heading = columns.get(index)
        if heading and heading.kind is not Kind.DISCIPLINE:
            kind = None if index in filled else _SECTIONS.get(heading)
        elif not heading and kind and 0 < len(label) <= LONGEST_NAME and index in filled:
            found[index] = Heading(kind, tidy_line(label, "A heading"))
    return found


def _names_without_heading(
    table: Table, columns: dict[int, Heading], body: Rows, filled: set[int]
) -> int:
    first = min(index for index, heading in columns.items() if heading.kind is not Kind.LIST)
    for index in range(first) if table.layout.across else reversed(range(first)):
        if index in filled and any(re.search(r"[^\W\d]", "".join(row[index:][:1])) for row in body):
            return index
    raise Refusal("The table has no Name heading; add one for the characters’ names.")


def _is_character(
    cells: list[str], columns: dict[int, Heading], where: str, findings: Findings
) -> bool:
    """Not a subtitle, a footnote or a row of totals."""
    filled = [cell for cell in cells if cell]
    given = [columns[index] for index, cell in enumerate(cells) if cell and index in columns]
    has_attributes = any(heading.kind is Kind.ATTRIBUTE for heading in columns.values())
    is_sum = key(filled[0]) in _SUMS and not any(
        cell != UNCALCULATED and re.search(r"[^\W\d]", cell) for cell in filled[1:]
    )
    if given and not is_sum and not (given == [NAME] and has_attributes):
        return True
    shown = quoted(filled[0].replace(UNCALCULATED, "a formula"))
    findings.remark(where, f"{shown} has no traits of its own, and was left out.")
    return False


def _check_lengths(table: Table, characters: dict[int, list[str]], findings: Findings) -> None:
    """Too many cells mean that values have slid under the wrong headings; too few, a cut file."""
    if not table.separator:
        return
    width = len(table.rows[table.layout.place if table.layout.across else 0])
    if table.layout.across:
        for index, cells in characters.items():
            if any(cells[width:]) or (table.separator == " " and len(cells) < width):
                advice = f"put quotation marks around any cell that holds {table.separator!r}"
                if table.separator == " ":
                    advice = "put two spaces between cells, and a dash in each empty one"
                message = f"This row has {len(cells)} cells under {width} headings; {advice}."
                findings.problem(table.record(index), message)
    *earlier, last = [row for row in table.rows if row]
    if table.ends_abruptly and earlier and len(last) < min(width, len(earlier[-1])):
        message = (
            f"The last row stops after {len(last)} of {width} cells, so the file may be cut short; "
            "save it again, or fill in the row."
        )
        findings.problem(f"row {len(table.rows)}", message)


def _draft(draft: Draft, cells: list[str], columns: dict[int, Heading]) -> Draft:
    for index, heading in columns.items():
        cell = cells[index] if index < len(cells) else ""
        if cell == UNCALCULATED:
            advice = "open the workbook in a spreadsheet program and save it again"
            draft.refuse(heading.name, draft.where, f"This formula has no saved result; {advice}.")
        elif heading.kind in _SECTIONS.values() and cell == "0":  # a column for everyone's use
            draft.cleared.add(heading)
        else:
            draft.give(heading, cell, draft.where)
        if heading.kind is Kind.LIST:
            draft.cleared.add(heading)
    if headings.SKILL_LIST in draft.cleared and draft.specialties:
        draft.cleared.add(headings.SPECIALTIES)
    return draft

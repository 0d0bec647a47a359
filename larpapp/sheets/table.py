"""Characters from a table, one to a row or one to a column."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import zip_longest

from larpapp.rules.refusal import Refusal
from larpapp.sheets import concealed, headings
from larpapp.sheets.cast import MOST_CELLS, SPLIT_IT, Finding, Findings, check_count, quoted
from larpapp.sheets.choices import Column
from larpapp.sheets.columns import read_columns
from larpapp.sheets.corrections import RowCells
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import FIELDS, HOLDS, NAME, Heading, Kind, Vocabulary, key
from larpapp.sheets.layout import Table, column_meanings
from larpapp.sheets.ratings import rating
from larpapp.sheets.workbook import UNCALCULATED, ErrorCell, Rows, Withheld

_RULE = re.compile(r"[-=:_ ]*")
_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)")
_SUMS = ("total", "totals", "sum", "average")
_MOST_FILLED = 250_000
_MOST_HEADINGS = 500


def read_table(
    table: Table, words: Vocabulary, findings: Findings, corrections: Mapping[str, str]
) -> list[Draft]:
    if len(table.rows) * max(map(len, table.rows)) > MOST_CELLS:
        raise Refusal(f"The table has more than {MOST_CELLS:,} cells; {SPLIT_IT}")
    records, start = table.rows, table.layout.place
    if not table.layout.across:
        records = [list(column) for column in zip_longest(*records, fillvalue="")]
    filled = {at: cells for at, cells in enumerate(records) if not _RULE.fullmatch("".join(cells))}
    body = {at: cells for at, cells in filled.items() if at > start and cells != records[start]}
    check_count(len(body) // 5)  # at once, if there are far too many to be mostly subtitles
    width = max(max(at for at, cell in enumerate(row) if cell) for row in filled.values()) + 1
    if width > _MOST_HEADINGS or sum(len(e) - e.count("") for e in body.values()) > _MOST_FILLED:
        most = f"{_MOST_HEADINGS} headings or {_MOST_FILLED:,} filled cells"
        raise Refusal(f"The table has more than {most}; {SPLIT_IT}")
    labels = (records[start] + [""] * width)[:width]
    for index in (at for at in filled if at < start):
        findings.leave_out(table.record(index), _shown(records[index]), "was taken for a title")
    if not _has_names(labels, words):
        _find_names(table, labels, list(body.values()), words, findings)
    columns = read_columns(table, labels, list(body.values()), words, findings)
    drafts, owners = {}, _owners(table, body, columns)
    for index, cells in body.items():
        if _is_character(cells, columns):
            row = RowCells(owners[index], corrections)
            drafts[index] = Draft(table.record(index), words, findings, is_row=True, cells=row)
        else:
            findings.leave_out(table.record(index), _shown(cells), "has no traits of its own")
    check_count(len(drafts))
    _check_lengths(table, drafts)
    return [_filled_in(draft, body[index], columns) for index, draft in drafts.items()]


def _owners(
    table: Table, body: dict[int, list[str]], columns: dict[int, Heading]
) -> dict[int, str]:
    """Each row's name. Failing that its place, with enough of it not to fit a stranger there."""
    named = [at for at, each in columns.items() if each == NAME]
    telling = [at for at, each in columns.items() if each.kind in (Kind.ATTRIBUTE, Kind.LINE)]

    def cells(row: list[str], places: list[int]) -> list[str]:
        return [row[at] for at in places if at < len(row)]

    names = {index: " ".join(cells(row, named)) for index, row in body.items()}
    counts = Counter(names.values())
    return {
        at: name if name and counts[name] == 1 else f"{table.record(at)} {cells(body[at], telling)}"
        for at, name in names.items()
    }


def _shown(cells: list[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, cells))).replace(UNCALCULATED, "a formula")


def _has_names(labels: list[str], words: Vocabulary) -> bool:
    return any(NAME in column_meanings(label, words) for label in labels)


def _find_names(
    table: Table, labels: list[str], body: Rows, words: Vocabulary, findings: Findings
) -> None:
    """Words before the first known heading are names, unless someone has said otherwise."""
    known = (at for at, label in enumerate(labels) if column_meanings(label, words))
    first = next(known, 0)
    for index in range(first) if table.layout.across else reversed(range(first)):
        cells = [row[index] for row in body if index < len(row)]
        if any(re.search(r"[^\W\d]", cell) for cell in cells):
            where, label = table.field(index), labels[index]
            findings.remark(where, "No heading says Name, so these were taken as names.")
            seen = Column(key(label) or label or str(index), label, where, headings.taken_as(NAME))
            findings.column(seen, cells)
            labels[index] = label if words.chosen(seen.key, label) else NAME.name
            return


def _is_character(cells: list[str], columns: dict[int, Heading]) -> bool:
    """Not a subtitle, a footnote or a row of totals."""
    filled = [cell for cell in cells if cell]
    unkept = (Kind.NOTHING, *FIELDS)
    given = [
        each for at, each in columns.items() if any(cells[at : at + 1]) and each.kind not in unkept
    ]
    has_attributes = any(heading.kind is Kind.ATTRIBUTE for heading in columns.values())
    is_sum = key(filled[0]) in _SUMS and not any(
        cell != UNCALCULATED and re.search(r"[^\W\d]", cell) for cell in filled[1:]
    )
    is_merged = len(filled) > 2 and len(set(filled)) == 1 and rating(filled[0]) is None
    return bool(given) and not (is_sum or is_merged or (given == [NAME] and has_attributes))


def _check_lengths(table: Table, drafts: dict[int, Draft]) -> None:
    """Too many cells mean that values have slid under the wrong headings; too few, a cut file."""
    if not table.separator or not drafts:
        return
    width = len(table.rows[table.layout.place if table.layout.across else 0])
    for index, draft in drafts.items() if table.layout.across else ():
        cells = table.rows[index]
        if any(cells[width:]) or (table.separator == " " and len(cells) < width):
            advice = f"put quotation marks around any cell that holds {table.separator!r}"
            if table.separator == " ":
                advice = "put two spaces between cells, and a dash in each empty one"
            message = f"This row has {len(cells)} cells under {width} headings; {advice}."
            draft.problems.append(("", Finding(draft.where, message)))
    *earlier, last = [row for row in table.rows if row]
    if table.ends_abruptly and earlier and len(last) < min(width, len(earlier[-1])):
        message = (
            f"The last row stops after {len(last)} of {width} cells, so the file may be cut short; "
            "save it again, or fill in the row."
        )
        drafts[max(drafts)].problems.append(("", Finding(f"row {len(table.rows)}", message)))


def _filled_in(draft: Draft, cells: list[str], columns: dict[int, Heading]) -> Draft:
    for index, heading in columns.items():
        cell = cells[index] if index < len(cells) else ""
        if isinstance(cell, ErrorCell) and _ERROR.fullmatch(cell.words):
            cell = cell.words
        elif isinstance(cell, Withheld):
            continue
        if heading == NAME:  # which is corrected in a field of its own
            _give(draft, heading, cell)
            continue
        known, unused = len(draft.said), len(draft.unused)
        _give(draft, heading, _corrected(draft, heading, cell))
        if heading.kind is Kind.LIST:
            listed = [each.name for each in list(draft.said)[known:]]
            draft.cells.note_listed(heading.name, listed)
        if draft.unused[unused:] and heading.kind not in (*FIELDS, Kind.NOTHING):
            draft.cells.offer(heading.name)
    if Kind.SKILL in draft.cleared and draft.has(Kind.SPECIALTY):
        draft.cleared.add(Kind.SPECIALTY)
    if not draft.said.get(headings.STAMP):  # an export's notes are what its players already see
        _keep_secret_notes(draft)
    return draft


def _give(draft: Draft, heading: Heading, cell: str) -> None:
    if _ERROR.fullmatch(cell) or (cell == UNCALCULATED and heading.kind in (*FIELDS, Kind.NOTHING)):
        draft.leave_out(_shown([cell]), f"{draft.where}, {heading.name}", "is no value")
        return
    if cell == UNCALCULATED:
        advice = "open the workbook in a spreadsheet program and save it again"
        draft.refuse(heading.name, draft.where, f"This formula has no saved result; {advice}.")
    elif heading.kind in (Kind.DISCIPLINE, Kind.MERIT) and rating(cell) == 0:
        draft.cleared.add(heading)  # a column for everyone's use
    else:
        draft.give(heading, cell, draft.where)
    if heading in HOLDS and (heading == headings.EQUIPMENT or heading not in headings.GEAR):
        draft.cleared.add(HOLDS[heading])
    elif heading in headings.GEAR:
        draft.cleared.add(heading)


def _corrected(draft: Draft, heading: Heading, cell: str) -> str:
    corrected = draft.cells.read(heading.name, cell)
    if corrected != cell:
        change = f"{quoted(_shown([cell]))} in the file, and was corrected to {quoted(corrected)}"
        draft.findings.remark(draft.where, f"{heading.name} is {change}.")
    return corrected


def _keep_secret_notes(draft: Draft) -> None:
    """From the start of the line that says so, as “kill him off (ST only)” ends with the words."""
    notes = draft.said.get(headings.NOTES, "")
    if found := concealed.SOUNDS_SECRET.search(notes):
        start = notes.rfind("\n", 0, found.start()) + 1
        draft.said[headings.NOTES] = notes[:start].strip()
        draft.give(headings.STAFF_NOTES, notes[start:], draft.where)
        draft.findings.remark(draft.where, f"Notes: {concealed.KEPT_FOR_STAFF}")

"""A rulebook as a spreadsheet: a row for each action, condition, weapon, armour or text."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass, field

from larpapp.rules.cells import original_cell, safe_cell
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.checking import tidy_row
from larpapp.rules.seattle.rulebook.rows import COLUMNS, Row, key_of
from larpapp.sheets.cast import MEGABYTE, Findings, quoted
from larpapp.sheets.decoding import decode
from larpapp.sheets.workbook import UNCALCULATED, Rows, is_zip, worksheets

LARGEST_RULEBOOK = 2 * MEGABYTE
MOST_ROWS = 1_000
_COLUMN_OF = {key(each): each for each in COLUMNS} | {"armor": "Armour", "defence": "Defense"}
_NO_HEADINGS = (
    "No row has the headings Kind and Name; export the rulebook for a file to start from."
)


@dataclass
class RulebookFile:
    rows: dict[str, Row] = field(default_factory=dict)  # by place, such as “Row 7,”
    problems: list[str] = field(default_factory=list)  # any one blocks the whole import
    remarks: list[str] = field(default_factory=list)


def write_rulebook(rows: Iterable[Row]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in rows:
        cells = {"On": "yes", **row}
        writer.writerow(_cell(cells.get(column, "")) for column in COLUMNS)
    return file.getvalue().encode("utf-8-sig")


def _cell(written: str) -> str:
    return written if written.removeprefix("-").isdigit() else safe_cell(written)


def read_rulebook_file(data: bytes, encoding: str = "") -> RulebookFile:
    """Reads CSV, TSV or .xlsx. It never raises: a refused file is a problem too."""
    found, findings = RulebookFile(), Findings()
    try:
        if len(data) > LARGEST_RULEBOOK:
            raise Refusal(f"The file is larger than {LARGEST_RULEBOOK // MEGABYTE} MB.")
        sheets = (
            worksheets(data, findings) if is_zip(data) else {"": _cells(data, findings, encoding)}
        )
        tables = {title: rows for title, rows in sheets.items() if _heading_row(rows) is not None}
        if not tables:
            raise Refusal(_NO_HEADINGS)
        for title, rows in tables.items():
            _read_table(rows, f"{title}, row" if len(tables) > 1 else "Row", found)
        if not found.rows and not found.problems:
            raise Refusal("The file has no rows under its headings.")
        found.remarks += [f"The sheet {quoted(e)} was not read." for e in sheets if e not in tables]
    except Refusal as refusal:
        found.problems.append(str(refusal))
    found.remarks += [each.message for each in findings.remarks()]
    return found


def _cells(data: bytes, findings: Findings, encoding: str) -> Rows:
    text = decode(data, findings, encoding)
    for separator in ",;\t":
        head = csv.reader(text[:5000].split("\n")[:10], delimiter=separator, skipinitialspace=True)
        if _heading_row(list(head)) is None:
            continue
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            rows = [[original_cell(each.strip()) for each in row] for row in reader]
        except csv.Error as error:
            cause = "its quotation marks do not pair up, or the file is cut short"
            raise Refusal(f"Line {reader.line_num} cannot be read: {cause}.") from error
        if not text.endswith("\n") and len(rows[-1]) < max(map(len, rows)) and separator != "\t":
            raise Refusal(f"Row {len(rows)} stops short, so the file may have been cut.")
        return rows
    raise Refusal(_NO_HEADINGS)


def _heading_row(rows: Rows) -> int | None:
    is_heading = ({"kind", "name"} <= {key(each) for each in row} for row in rows[:10])
    return next((place for place, is_so in enumerate(is_heading) if is_so), None)


def _read_table(rows: Rows, called: str, found: RulebookFile) -> None:
    top = _heading_row(rows) or 0
    headings = [_COLUMN_OF.get(key(each), each) for each in rows[top]]
    if twice := [each for each in COLUMNS if headings.count(each) > 1]:
        raise Refusal(f"Two columns are headed {twice[0]}.")
    filled = [(at, row) for at, row in enumerate(rows[top + 1 :], top + 2) if any(row)]
    if len(filled) > MOST_ROWS:
        raise Refusal(f"The file holds more than {MOST_ROWS:,} rows.")
    places = {key_of(row): place for place, row in found.rows.items()}
    for number, row in filled:
        place = f"{called} {number},"
        cells = dict(zip(headings, row, strict=False))
        try:
            _require_known_columns(headings, row)
            read = tidy_row(cells)
            if (first := places.setdefault(key_of(read), place)) != place:
                raise Refusal(f"It is already in {first.lower().rstrip(',')}.")
            found.rows[place] = read
        except Refusal as refusal:
            found.problems.append(
                f"{place} {cells.get('Name', '')[:80] or 'with no name'}: {refusal}"
            )


def _require_known_columns(headings: list[str], row: list[str]) -> None:
    for place, written in enumerate(row):
        heading = headings[place] if place < len(headings) else ""
        if written == UNCALCULATED:
            raise Refusal(f"{heading}: It is a formula with no result; type the words in.")
        if written and heading not in COLUMNS:
            column = f"the column {quoted(heading)}" if heading else "a column with no heading"
            raise Refusal(f"The rulebook has no place for {column}; clear or rename it.")

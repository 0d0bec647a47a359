"""A spreadsheet with fixed columns and a named thing in each row: a rulebook, or props."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from larpapp.rules.cells import original_cell, safe_cell
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.sheets.cast import MEGABYTE, Findings, quoted
from larpapp.sheets.decoding import decode
from larpapp.sheets.workbook import UNCALCULATED, Rows, is_zip, worksheets

LARGEST_FILE_OF_ROWS = 2 * MEGABYTE
_WHOLE_DECIMAL = re.compile(r"([+-]?\d+)[.,]0+")


@dataclass(frozen=True)
class Form:
    called: str
    columns: Sequence[str]
    aliases: Mapping[str, str]  # by key
    beside_name: Sequence[str]  # the heading row has Name and one of these
    tidy: Callable[[Row], Row]
    key_of: Callable[[Row], str]
    most_rows: int

    def column(self, heading: str) -> str:
        known = {key(each): each for each in self.columns}
        return known.get(key(heading)) or self.aliases.get(key(heading), heading)

    def heading_row(self, rows: Rows) -> int | None:
        for place, row in enumerate(rows[:10]):
            headings = {self.column(each) for each in row[:100]}
            if "Name" in headings and not headings.isdisjoint(self.beside_name):
                return place
        return None

    @property
    def no_headings(self) -> Refusal:
        return Refusal(
            f"No row has the headings {self.beside_name[0]} and Name; export {self.called} for a "
            "file to start from."
        )


@dataclass
class RowsFile:
    rows: dict[str, Row] = field(default_factory=dict)  # by place, such as “Row 7,”
    problems: list[str] = field(default_factory=list)  # any one blocks the whole import
    remarks: list[str] = field(default_factory=list)


def write_rows(form: Form, rows: Iterable[Row]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(form.columns)
    writer.writerows([_cell(row.get(column, "")) for column in form.columns] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _cell(written: str) -> str:
    return written if written.removeprefix("-").isdigit() else safe_cell(written)


def read_rows(form: Form, data: bytes, encoding: str = "") -> RowsFile:
    """Reads CSV, TSV or .xlsx. It never raises: a refused file is a problem too."""
    found, findings = RowsFile(), Findings()
    try:
        if len(data) > LARGEST_FILE_OF_ROWS:
            raise Refusal(f"The file is larger than {LARGEST_FILE_OF_ROWS // MEGABYTE} MB.")
        if is_zip(data):
            sheets = worksheets(data, findings)
        else:
            sheets = {"": _cells(form, decode(data, findings, encoding))}
        tables = {name: e for name, e in sheets.items() if form.heading_row(e) is not None}
        if not tables:
            raise form.no_headings
        for title, rows in tables.items():
            _read_table(form, rows, f"{title}, row" if len(tables) > 1 else "Row", found)
        if not found.rows and not found.problems:
            raise Refusal("The file has no rows under its headings.")
        found.remarks += [f"The sheet {quoted(e)} was not read." for e in sheets if e not in tables]
    except Refusal as refusal:
        found.problems.append(str(refusal))
    found.remarks += [each.message for each in findings.remarks()]
    return found


def _cells(form: Form, text: str) -> Rows:
    for separator in ",;\t":
        head = csv.reader(text[:5000].split("\n")[:10], delimiter=separator, skipinitialspace=True)
        if form.heading_row(list(head)) is None:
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
    raise form.no_headings


def _read_table(form: Form, rows: Rows, called: str, found: RowsFile) -> None:
    top = form.heading_row(rows) or 0
    headings = [form.column(each) for each in rows[top]]
    if twice := [each for each in form.columns if headings.count(each) > 1]:
        raise Refusal(f"Two columns are headed {twice[0]}, or by words that mean it.")
    filled = [(at, row) for at, row in enumerate(rows[top + 1 :], top + 2) if any(row)]
    if len(filled) > form.most_rows:
        raise Refusal(f"The file holds more than {form.most_rows:,} rows.")
    _require_known_columns(form, headings, [row for _, row in filled])
    places = {form.key_of(row): place for place, row in found.rows.items()}
    for number, row in filled:
        place = f"{called} {number},"
        cells = dict(zip_longest(headings, map(_as_typed, row[: len(headings)]), fillvalue=""))
        try:
            _require_results(cells)
            read = form.tidy(cells)
            if (first := places.setdefault(form.key_of(read), place)) != place:
                raise Refusal(f"It is already in {first.lower().rstrip(',')}.")
            found.rows[place] = read
        except Refusal as refusal:
            found.problems.append(
                f"{place} {cells.get('Name', '')[:80] or 'with no name'}: {refusal}"
            )


def _as_typed(cell: str) -> str:
    """A spreadsheet may save 2 as 2.00."""
    return found[1] if (found := _WHOLE_DECIMAL.fullmatch(cell)) else cell


def _require_known_columns(form: Form, headings: list[str], rows: Rows) -> None:
    used = {heading for row in rows for heading, cell in zip_longest(headings, row) if cell}
    if unknown := sorted(each or "" for each in used if each not in form.columns):
        named = ", ".join(quoted(each) if each else "one with no heading" for each in unknown[:8])
        raise Refusal(
            f"There is no place for the column {named} in {form.called}; clear it, or give it one "
            f"of these headings: {', '.join(form.columns)}."
        )


def _require_results(cells: Row) -> None:
    for heading, written in cells.items():
        if written == UNCALCULATED:
            raise Refusal(f"{heading}: It is a formula with no result; type the words in.")

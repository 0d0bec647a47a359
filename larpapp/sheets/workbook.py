"""The cells of an .xlsx file, as text."""

import io
import warnings
import zipfile
from contextlib import closing
from typing import Any

from larpapp.rules.refusal import Refusal
from larpapp.sheets.cast import MEGABYTE, SPLIT_IT, Findings, quoted
from larpapp.sheets.decoding import USE_INSTEAD

LARGEST_UNPACKED = 25 * MEGABYTE
MOST_FILLED_CELLS = 200_000
_MOST_CELLS = 3_000_000  # with the empty ones between them
UNCALCULATED = "\x00formula"  # no cell can hold this text

Rows = list[list[str]]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def worksheets(data: bytes, findings: Findings) -> dict[str, Rows]:
    """The rows of each worksheet that shows and is not empty, by its title."""
    try:
        _check_package(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and such, which we skip
            return _read(data, findings)
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it raise
        raise Refusal("This workbook is damaged or cut short; save it again, or as CSV.") from error


def _check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        names = package.namelist()
        if "word/document.xml" in names:
            raise Refusal("This is a Word document; copy its text and paste it instead.")
        if not any(name.startswith("xl/workbook") and name.endswith(".xml") for name in names):
            raise Refusal(f"This is a ZIP, .ods or other file that is not .xlsx; {USE_INSTEAD}")
        # zipfile never unpacks more than the size that a part declares.
        if sum(part.file_size for part in package.infolist()) > LARGEST_UNPACKED:
            most = LARGEST_UNPACKED // MEGABYTE
            raise Refusal(f"This workbook unpacks to more than {most} MB; save the cast as CSV.")
        parts = (
            package.read(part) for part in package.infolist() if part.filename.endswith(".xml")
        )
        if sum(part.count(b"</c>") for part in parts) > MOST_FILLED_CELLS:
            raise Refusal(f"This workbook fills more than {MOST_FILLED_CELLS:,} cells; {SPLIT_IT}")


def _read(data: bytes, findings: Findings) -> dict[str, Rows]:
    cells, hidden = _cells(data, results=False)
    for title in hidden:
        findings.remark(f"worksheet {quoted(title)}", "A hidden worksheet was left out.")
    sheets = {
        title: [[_text(cell) for cell in row] for row in rows] for title, rows in cells.items()
    }
    formulas = [
        (title, down, across)
        for title, rows in cells.items()
        for down, row in enumerate(rows)
        for across, cell in enumerate(row)
        if cell.data_type == "f"
    ]
    results = _cells(data, results=True)[0] if formulas else {}
    for title, down, across in formulas:
        cell = results[title][down][across]
        missing = cell.value is None and cell.data_type == "n"
        sheets[title][down][across] = UNCALCULATED if missing else _text(cell)
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}


def _cells(data: bytes, *, results: bool) -> tuple[dict[str, list[Any]], list[str]]:
    """The rows of cells in each worksheet that shows, and the titles of the hidden ones."""
    from openpyxl import load_workbook  # it parses with defusedxml, which is installed for that

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    cells: dict[str, list[Any]] = {}
    count = 0
    with closing(book):
        sheets: list[Any] = book.worksheets
        for sheet in sheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs declare them wrongly
            rows = cells[sheet.title] = []
            for row in sheet.iter_rows():
                count += len(row) + 10
                if count > _MOST_CELLS:
                    raise Refusal(
                        f"Worksheet {quoted(sheet.title)} reaches too far down or across; "
                        "copy the cast into a new workbook."
                    )
                rows.append(row)
        return cells, [sheet.title for sheet in sheets if sheet.title not in cells]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and round(value, 9).is_integer():
        value = round(value)
    return "" if value is None else str(value).replace("_x000D_", "").strip()

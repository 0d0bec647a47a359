"""The cells of an .xlsx file as its owner sees them, as text.

openpyxl tells of merged and hidden cells only after building every cell, and skips Strict files.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, iterparse

from larpapp.rules.refusal import Refusal
from larpapp.sheets.cast import MEGABYTE, MOST_CELLS, SPLIT_IT, Findings, quoted
from larpapp.sheets.cell_styles import Styles, is_partly_withheld
from larpapp.sheets.decoding import USE_INSTEAD

LARGEST_UNPACKED = 25 * MEGABYTE
MOST_STORED_CELLS = 200_000  # an empty cell is stored if it has a colour or a border
_MOST_ELEMENTS = 600_000
UNCALCULATED = "\x00formula"  # no cell can hold this text
_PARTLY = "\x00A cell that is partly struck through or white"
_YES = ("1", "true")

Rows = list[list[str]]


class Withheld(str):
    """A hidden or struck cell, or an error. It is empty, but unlike a blank it clears nothing."""


class ErrorCell(Withheld):
    """One that a person may want to correct."""

    words = ""  # such as #REF!


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def letters(index: int) -> str:
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def worksheets(data: bytes, findings: Findings) -> dict[str, Rows]:
    """The rows of each worksheet that shows and is not empty, by its title."""
    try:
        return dict(_Workbook(_parts(data), findings).worksheets())
    except Refusal:
        raise
    except Exception as error:  # zipfile and the XML parser raise many kinds for a damaged part
        raise Refusal("This workbook is damaged or cut short; save it again, or as CSV.") from error


def _parts(data: bytes) -> dict[str, bytes]:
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
        parts = {name: package.read(name) for name in names if name.endswith((".xml", ".rels"))}
    whole = b"".join(parts.values()).replace(b"\0", b"")  # which makes UTF-16 searchable
    if b"<!DOCTYPE" in whole:  # its entities could expand without end
        raise ValueError("No workbook declares a document type.")
    cells = sum(
        whole.count(start + b"c" + end) for start in (b"<", b":") for end in (b" ", b"/", b">")
    )
    if cells > MOST_STORED_CELLS or whole.count(b"<") - whole.count(b"</") > _MOST_ELEMENTS:
        raise Refusal(
            f"This workbook has more than {MOST_STORED_CELLS:,} cells, empty ones with a format "
            f"counted; save the cast as CSV, or {SPLIT_IT}"
        )
    return parts


class _Workbook:
    def __init__(self, parts: dict[str, bytes], findings: Findings) -> None:
        self.parts, self.findings, self.room = parts, findings, MOST_CELLS
        self.main = min(name for name in parts if name.startswith("xl/workbook"))
        self.paths = self._linked_from(self.main)
        self.strings = [_text(e) for _, e in self._each(self.paths.get("sharedStrings"), "si")]
        styles = self._each(self.paths.get("styles"), "numFmts", "fonts", "fills", "cellXfs")
        self.styles = Styles(styles, any(name.startswith("xl/tables/") for name in parts))

    def _each(self, path: str | None, *tags: str) -> Iterator[tuple[str, Element]]:
        """Namespaces are ignored, as they are all that sets a Strict file apart."""
        for _, element in iterparse(io.BytesIO(self.parts[path])) if path else ():
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, element
                element.clear()

    def _linked_from(self, part: str) -> dict[str, str]:
        """Paths by id, and by kind."""
        folder, name = posixpath.split(part)
        links, paths = f"{folder}/_rels/{name}.rels", {}
        for _, link in self._each(links if links in self.parts else None, "Relationship"):
            path = posixpath.normpath(posixpath.join(f"/{folder}", link.attrib["Target"]))[1:]
            paths[link.attrib["Id"]] = paths[link.attrib["Type"].split("/")[-1]] = path
        return paths

    def worksheets(self) -> Iterator[tuple[str, Rows]]:
        listed = [dict(each.attrib) for _, each in self._each(self.main, "sheet")]
        for sheet in listed:
            place = f"worksheet {quoted(sheet['name'])}"
            path = next(self.paths[sheet[name]] for name in sheet if name.endswith("}id"))
            prefix = f"{place}, " * (len(listed) > 1)
            if sheet.get("state", "visible") != "visible":
                self.findings.remark(place, "A hidden worksheet was left out.")
            elif any(map(any, rows := self._rows(path, prefix))):
                self._tell_of_comments(path, prefix)
                yield sheet["name"], rows
            self.parts[path] = b"<read/>"  # one part may be listed many times

    def _tell_of_comments(self, worksheet: str, prefix: str) -> None:
        if (path := self._linked_from(worksheet).get("comments", "")) not in self.parts:
            return
        for _, comment in self._each(path, "comment"):
            down, across = _position(comment.attrib["ref"])
            where = f"{prefix}row {down + 1}, column {letters(across)}"
            text = "".join(each.text or "" for each in comment.iterfind(".//{*}t"))
            self.findings.leave_out(where, text, "is a comment on a cell")
        self.parts[path] = b"<read/>"

    def _rows(self, path: str, prefix: str) -> Rows:
        cells: dict[tuple[int, int], str] = {}
        hidden_rows, hidden_columns, merged = set[int](), list[range](), list[str]()
        causes: dict[tuple[int, int], str] = {}
        down = across = 0
        for tag, each in self._each(path, "c", "row", "col", "mergeCell"):
            is_hidden = tag != "c" and (
                each.get("hidden") in _YES or each.get("ht", each.get("width")) == "0"
            )
            if tag == "c":
                down, across = _position(each.attrib["r"]) if each.get("r") else (down, across)
                if len(each) and (text := self._value(each)) is not None:
                    cells[down, across] = text
                    style = each.get("s", "0")
                    if what := _PARTLY[1:] if text == _PARTLY else self.styles.withheld.get(style):
                        cells[down, across], causes[down, across] = Withheld(), what
                across += 1
            elif tag == "row":
                down, across = int(each.get("r", down + 1)), 0
                hidden_rows |= {down - 1} if is_hidden else set()
            elif tag == "mergeCell":
                merged.append(each.attrib["ref"])
            elif is_hidden:
                hidden_columns.append(range(int(each.attrib["min"]) - 1, int(each.attrib["max"])))
        height, width = (max((at[axis] + 1 for at in cells), default=0) for axis in (0, 1))
        self._take_room(height * (width + 10) + len(hidden_columns) * width)
        rows = [[""] * width for _ in range(height)]
        for (down, across), text in cells.items():
            rows[down][across] = text
        for span in merged:
            (top, left), (bottom, right) = (_position(span.split(":")[e]) for e in (0, -1))
            for row in rows[top : bottom + 1] if (top, left) in cells else ():
                self._take_room(10 + (count := len(row[left : right + 1])))
                row[left : right + 1] = [cells[top, left]] * count
        columns = {each for span in hidden_columns for each in span[:width]}
        for down, row in enumerate(rows):
            for across in (at for at, text in enumerate(row) if text or isinstance(text, Withheld)):
                if across in columns:
                    where, what = f"column {letters(across)}", "A hidden column"
                elif down in hidden_rows:
                    where, what = f"row {down + 1}", "A hidden row"
                elif row[across]:
                    continue
                else:
                    where = f"row {down + 1}, column {letters(across)}"
                    what = causes.get((down, across), "")
                if what:  # an error stays as it is, to be corrected
                    row[across] = Withheld()
                remark = f"{what or 'A cell with an error'} was left out."
                self.findings.remark(prefix + where, remark)
        return rows

    def _take_room(self, cells: int) -> None:
        self.room -= cells
        if self.room < 0:
            raise Refusal("A worksheet reaches too far down or across; copy the cast to a new one.")

    def _value(self, cell: Element) -> str | None:
        kind, saved = cell.get("t", "n"), cell.findtext(cell.tag[:-1] + "v") or ""
        if kind == "e":
            error = ErrorCell()
            error.words = saved
            return error
        if kind == "s" and saved:
            return self.strings[int(saved)] or None
        if kind == "inlineStr":
            return _text(cell[-1]) or None
        if kind == "b":
            return str(saved in _YES)
        if kind != "n":
            return saved.strip() or None
        if not saved:
            return None if cell.find("{*}f") is None else UNCALCULATED
        number = round(float(saved), 9)
        if cell.get("s", "0") in self.styles.dates and 0 < number < 1e6:
            from openpyxl.utils.datetime import from_excel  # slow to load, and seldom needed

            return str(from_excel(number)).removesuffix(" 00:00:00")
        return str(int(number) if number.is_integer() else number)


def _text(string: Element) -> str:
    if len(string) > 1 and is_partly_withheld(string):
        return _PARTLY
    runs = [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]
    return "".join(run.text or "" for run in runs).replace("_x000D_", "").strip()


def _position(reference: str) -> tuple[int, int]:
    column = reference.rstrip("0123456789")
    if (row := int(reference[len(column) :])) < 1:
        raise ValueError("Rows count from 1.")
    return row - 1, _columns()[column]


@cache
def _columns() -> dict[str, int]:
    return {letters(index): index for index in range(16_384)}

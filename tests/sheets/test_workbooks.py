"""Workbooks as their owner sees them, and those past the limits."""

import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import read_cast

SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows, merged=(), retype=lambda name, part: part):
    book, saved, file = Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for span in merged:
        book.active.merge_cells(span)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, retype(name, old.read(name)))
    return file.getvalue()


def with_replaced(old, new):
    rows = [["Name", "Wits"], ["Mara", 3]]
    return workbook(
        rows, retype=lambda name, part: part.replace(old, new) if name == SHEET else part
    )


def test_merged_titles_headings_and_subtitles_are_no_characters():
    rows = [["Court"], ["Name", "Mental", None, "Notes"], [None, "Wits", "Resolve"], ["Elders"]]
    merged = ["A1:E1", "A2:A3", "B2:C2", "D2:E3", "A4:E4", "B5:C5", "D5:E5"]
    cast = read_cast(workbook([*rows, ["Mara", 3, None, "Old"]], merged))
    (mara,) = cast.characters
    assert (mara.attributes["Resolve"], mara.notes, cast.problems) == (3, "Old", [])


@pytest.mark.parametrize("save", [workbook, lambda rows: "\n".join(map(",".join, rows)).encode()])
def test_an_error_is_left_out_and_clears_nothing(save):
    data = save([["Name", "Wits", "Clan"], ["Mara", "3", "#N/A"], ["#REF!", "2", "Daeva"]])
    cast = read_cast(data, existing={"mara": Sheet("Mara", clan="Mekhet")})
    assert [(each.name, each.clan) for each in cast.characters] == [("Mara", "Mekhet")]
    assert cast.problems == [("row 3, Name", "This character has no name.")]
    assert any(where.startswith("row 2, ") for where, _ in cast.remarks)


def test_strict_open_xml():
    def strict(_name, part):
        part = part.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        )
        return part.replace(
            b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
        )

    cast = read_cast(workbook([["Name", "Wits"], ["Mara", 3]], retype=strict))
    assert [each.attributes["Wits"] for each in cast.characters] == [3]


def test_a_date_is_no_number():
    day = datetime.date(1920, 3, 5)
    (mara,) = read_cast(workbook([["Name", "Wits", "Embrace"], ["Mara", 3, day]])).characters
    assert mara.staff_fields == {"Embrace": "1920-03-05"}


PAST_THE_LIMITS = {
    "empty ones": (b"</sheetData>", b"<row>" + b"<c/>" * 300_000 + b"</row></sheetData>"),
    "cells, empty": (b"</sheetData>", b"<row/>" * 700_000 + b"</sheetData>"),
    "too far": (b'r="B2"', b'r="XFD1048576"'),
    "damaged": (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
}


@pytest.mark.parametrize("words", PAST_THE_LIMITS)
def test_a_workbook_past_the_limits_is_refused(words):
    (problem,) = read_cast(with_replaced(*PAST_THE_LIMITS[words])).problems
    assert words in problem.message


def test_a_merged_range_fills_no_further_than_the_cells_reach():
    merge = b'</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    assert len(read_cast(with_replaced(b"</sheetData>", merge)).characters) == 1


@pytest.mark.parametrize(
    ("style", "is_read"),
    [
        ({"font": Font(strike=True)}, False),
        ({"font": Font(color="FFFFFF")}, False),
        ({"fill": PatternFill("solid", fgColor="000000")}, False),
        ({"number_format": ";;;"}, False),
        ({"font": Font(color="FFFFFF"), "fill": PatternFill("solid", fgColor="000000")}, True),
        ({"fill": PatternFill("solid", fgColor="FFFF00")}, True),
    ],
)
def test_text_that_is_struck_through_or_cannot_be_seen_is_left_out(style, is_read):
    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "Wits", "Notes"], ["Mara", 3, "A spy"]):
        book.active.append(row)
    for name, value in style.items():
        setattr(book.active["C2"], name, value)
    book.save(file)
    cast = read_cast(file.getvalue())
    assert cast.characters[0].notes == ("A spy" if is_read else "")
    assert ("row 2, column C" in dict(cast.remarks)) != is_read


def test_a_cell_that_is_partly_struck_through_is_left_out_whole():
    struck = TextBlock(InlineFont(strike=True), "Dominate 3")
    rows = [["Name", "Wits", "Disciplines"], ["Mara", 3, CellRichText("Auspex 2, ", struck)]]
    cast = read_cast(workbook(rows))
    assert cast.characters[0].disciplines == {}
    assert "partly struck through" in dict(cast.remarks)["row 2, column C"]


def test_a_comment_on_a_cell_is_quoted_as_left_out():
    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "Wits"], ["Mara", 3]):
        book.active.append(row)
    book.active["A2"].comment = Comment("Blood bound to Felix", "Sam")
    book.save(file)
    cast = read_cast(file.getvalue())
    assert ("row 2, column A", "Blood bound to Felix") in cast.unused
    assert "is a comment on a cell" in dict(cast.remarks)["row 2, column A"]

"""From a file's bytes to what it says of each character."""

from collections.abc import Container, Mapping
from itertools import groupby

from larpapp.rules.refusal import Refusal
from larpapp.sheets.blocks import read_blocks
from larpapp.sheets.cast import (
    LARGEST_FILE,
    MEGABYTE,
    MOST_LINES,
    SPLIT_IT,
    Findings,
    check_count,
    quoted,
)
from larpapp.sheets.decoding import decode
from larpapp.sheets.delimited import delimited_table
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import Vocabulary
from larpapp.sheets.layout import Table, find_layout
from larpapp.sheets.table import read_table
from larpapp.sheets.workbook import UNCALCULATED, is_zip, worksheets


def read_drafts(
    data: bytes,
    words: Vocabulary,
    known: Container[str],
    findings: Findings,
    encoding: str,
    corrections: Mapping[str, str],
) -> list[Draft]:
    """`known` holds the `bare` names of the game's characters."""
    if len(data) > LARGEST_FILE:
        raise Refusal(f"The file is larger than {LARGEST_FILE // MEGABYTE} MB; {SPLIT_IT}")
    if is_zip(data):
        return _from_workbook(data, words, known, findings, corrections)
    text = decode(data, findings, encoding)
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"The file has more than {MOST_LINES:,} lines; {SPLIT_IT}")
    if table := delimited_table(text, words):
        return read_table(table, words, findings, corrections)
    return read_blocks(text, words, known, findings)


def _from_workbook(
    data: bytes,
    words: Vocabulary,
    known: Container[str],
    findings: Findings,
    corrections: Mapping[str, str],
) -> list[Draft]:
    sheets = worksheets(data, findings)
    drafts: list[Draft] = []
    for title, rows in sheets.items():
        place = f"worksheet {quoted(title)}"
        prefix = f"{place}, " if len(sheets) > 1 else ""
        if layout := find_layout(rows, words):
            found = read_table(Table(rows, layout, prefix), words, findings, corrections)
        else:
            text = "\n".join(map(_as_a_line, rows)).replace(UNCALCULATED, "=formula")
            found = read_blocks(text, words, known, findings, prefix)
        if not found:
            findings.remark(place, "No characters were found in this worksheet.")
        drafts += found
        check_count(len(drafts))
    return drafts


def _as_a_line(row: list[str]) -> str:
    """Words that are merged across cells count once."""
    runs = ([cell] if len(cell) > 1 else same for cell, same in groupby(row) if cell)
    return "\t".join(cell for run in runs for cell in run).replace("\n", " ")

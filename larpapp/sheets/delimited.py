"""The cells of CSV and its kin, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from larpapp.rules.cells import original_cell
from larpapp.rules.refusal import Refusal
from larpapp.sheets.cast import MOST_CELLS, SPLIT_IT
from larpapp.sheets.headings import NAME, Vocabulary
from larpapp.sheets.layout import DEEPEST_HEADING, Table, find_layout

_END = "\x01"  # a last row of our own, which only an unclosed quote can swallow


def delimited_table(text: str, words: Vocabulary) -> Table | None:
    """None if no separator makes a table of the text."""
    separators = ",;\t|"
    if declared := re.match(r'(?i)"?sep=([^\w"\n ])"?[,;\t ]*\n', text):
        separators, text = declared[1] + separators, text[declared.end() :]
    if max(map(text.count, separators)) > MOST_CELLS:
        raise Refusal(f"The table has more than {MOST_CELLS:,} cells; {SPLIT_IT}")
    tried = {
        separator: layout
        for separator in separators
        if separator in text and (layout := find_layout(_head(text, separator), words))
    }
    if not tried:
        return _aligned_table(text, words)
    separator = max(tried, key=lambda each: tried[each].known)
    rows: list[list[str]] = []
    try:
        for row in _reader(f"{text}\n{_END}", separator):
            rows.append([_plain(cell) if cell else "" for cell in row])
        closed = rows[-1] == [_END]
    except csv.Error:  # a cell longer than any that a spreadsheet holds
        rows.append([])
        closed = False
    if not closed:
        raise Refusal(
            f"A cell in row {len(rows)} never ends: its closing quotation mark is missing, "
            "or the file is cut short."
        )
    if separator == "|":  # Markdown
        rows = [[re.sub(r"^\*\*(\w.*)\*\*$", r"\1", cell) for cell in row] for row in rows]
    # Pasting trims the tabs of a last row's empty cells, so there a short row shows nothing.
    ends_abruptly = separator != "\t" and not text.endswith("\n")
    return Table(rows[:-1], tried[separator], separator=separator, ends_abruptly=ends_abruptly)


def _aligned_table(text: str, words: Vocabulary) -> Table | None:
    """Columns lined up with spaces, as copied from a PDF or typed in a forum."""

    def cells(lines: list[str]) -> list[list[str]]:
        return [re.split(r"\s{2,}", line.strip()) for line in lines]

    lines = text.split("\n")
    layout = find_layout(head := cells(lines[:DEEPEST_HEADING]), words)
    if not layout or not layout.across or words.full(head[layout.place][0]) != NAME:
        return None
    return Table(cells(lines), layout, separator=" ")


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _head(text: str, separator: str) -> list[list[str]]:
    rows = []
    try:
        for row in islice(_reader(text, separator), DEEPEST_HEADING):
            rows.append([cell.strip() for cell in row])
    except csv.Error:
        pass  # if the rows before it make a table, reading that will report it
    return rows


def _plain(cell: str) -> str:
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):  # how some programs force a cell to be text
        return cell[2:-1]
    return original_cell(cell)

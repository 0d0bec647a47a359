"""From a file's bytes to its cast."""

from collections.abc import Iterable, Mapping

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.text import fold
from larpapp.sheets.blocks import read_blocks
from larpapp.sheets.cast import (
    LARGEST_FILE,
    MEGABYTE,
    MOST_LINES,
    SPLIT_IT,
    WHOLE_FILE,
    Cast,
    Finding,
    Findings,
    check_count,
    quoted,
)
from larpapp.sheets.decoding import decode
from larpapp.sheets.delimited import delimited_table
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import Vocabulary
from larpapp.sheets.layout import find_layout
from larpapp.sheets.merging import finish
from larpapp.sheets.table import Table, read_table
from larpapp.sheets.workbook import UNCALCULATED, is_zip, worksheets
from larpapp.sheets.writing import skills_of


def read_cast(
    data: bytes,
    *,
    house_skills: Iterable[str] = (),
    existing: Mapping[str, Sheet] | None = None,
    reserved: Mapping[str, str] | None = None,
    encoding: str = "",
) -> Cast:
    """Reads CSV, TSV, .xlsx or stat blocks. It never raises: a refused file is a problem too.

    `existing` holds the game's sheets by `fold(name)`. What the file gives is laid over the sheet
    of that name, or over the defaults, and it is the result that must obey the rules. `reserved`
    says, also by `fold(name)`, who has each name that no character may take. Without an
    `encoding`, that of a text file is guessed.
    """
    existing = existing or {}
    words = Vocabulary([*house_skills, *skills_of(existing.values())])
    findings = Findings()
    try:
        if len(data) > LARGEST_FILE:
            raise Refusal(f"The file is larger than {LARGEST_FILE // MEGABYTE} MB; {SPLIT_IT}")
        if is_zip(data):
            drafts = _from_workbook(data, words, existing, findings)
        else:
            drafts = _from_text(decode(data, findings, encoding), words, existing, findings)
        if not drafts:
            raise Refusal(
                "No characters were found; fill in rows under headings such as Name and Wits, "
                "or give each name with lines such as “Wits 3” below it."
            )
        characters = finish(drafts, existing, reserved or {})
    except Refusal as refusal:
        return Cast([], [*findings.problems, Finding(WHOLE_FILE, str(refusal))], findings.remarks())
    given = {fold(each.texts.get("Name", "")): each.experience for each in drafts}
    experience = {s.name: xp for s in characters if (xp := given[fold(s.name)]) is not None}
    return Cast(characters, findings.in_order(), findings.remarks(), findings.losses(), experience)


def _from_text(
    text: str, words: Vocabulary, existing: Mapping[str, Sheet], findings: Findings
) -> list[Draft]:
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"The file has more than {MOST_LINES:,} lines; {SPLIT_IT}")
    if table := delimited_table(text, words):
        return read_table(table, words, findings)
    return read_blocks(text, words, existing, findings)


def _from_workbook(
    data: bytes, words: Vocabulary, existing: Mapping[str, Sheet], findings: Findings
) -> list[Draft]:
    sheets = worksheets(data, findings)
    drafts: list[Draft] = []
    for title, rows in sheets.items():
        place = f"worksheet {quoted(title)}"
        prefix = f"{place}, " if len(sheets) > 1 else ""
        if layout := find_layout(rows, words):
            found = read_table(Table(rows, layout, prefix), words, findings)
        else:
            lines = ("\t".join(filter(None, row)).replace("\n", " ") for row in rows)
            text = "\n".join(lines).replace(UNCALCULATED, "=formula")
            found = read_blocks(text, words, existing, findings, prefix)
        if not found:
            findings.remark(place, "No characters were found in this worksheet.")
        drafts += found
        check_count(len(drafts))
    return drafts

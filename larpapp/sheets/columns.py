"""What each column of a table is taken as."""

from collections import Counter

from larpapp.sheets import headings
from larpapp.sheets.cast import Findings, quoted
from larpapp.sheets.choices import Column, Taken, Use
from larpapp.sheets.concealed import SOUNDS_SECRET
from larpapp.sheets.headings import DOUBTFUL, Heading, Kind, Vocabulary, key
from larpapp.sheets.layout import Table, column_meanings
from larpapp.sheets.ratings import is_nothing, rating
from larpapp.sheets.workbook import UNCALCULATED, Rows

_SECTIONS = {headings.DISCIPLINES: Kind.DISCIPLINE, headings.MERITS: Kind.MERIT}
_NUMBERING = ("", "n", "no", "nr", "num", "number", "row")  # the key of “#” is empty


def read_columns(
    table: Table, labels: list[str], body: Rows, words: Vocabulary, findings: Findings
) -> dict[int, Heading]:
    meanings = [column_meanings(label, words) for label in labels]
    taken = {each[0] for each in meanings if len(each) == 1}
    has_attributes = sum(each[0].kind is Kind.ATTRIBUTE for each in meanings if each) > 3
    columns: dict[int, Heading] = {}
    counts, section = Counter[str](), None
    for index, (label, options) in enumerate(zip(labels, meanings, strict=True)):
        cells = [row[index] for row in body if index < len(row) and not is_nothing(row[index])]
        where, word = table.field(index), key(label)
        label = " ".join(label.replace(UNCALCULATED, "A formula").split())
        if not (label or cells):
            continue
        counts[word] += 1
        column = (
            f"{word or label or index}{f' {counts[word]}' if word and counts[word] > 1 else ''}"
        )
        free = [each for each in options if each not in taken] or options
        beside = [
            each[0].kind for each in meanings[max(index - 1, 0) : index + 2] if len(each) == 1
        ]
        heading = _sure(free, word, cells, beside.count(Kind.SKILL) > 1)
        is_plain = len(options) == 1 or (
            has_attributes and heading and heading.kind is Kind.ATTRIBUTE
        )
        chosen = words.chosen(column, label or where)
        is_settled = heading and is_plain and word not in DOUBTFUL and not chosen
        if heading == headings.NOTES and any(map(SOUNDS_SECRET.search, cells)):
            is_settled = False  # so that all of the column can be kept for staff
        if not heading and section and label:
            heading, is_settled = Heading(section, label[:80]), not chosen
        unknown = Kind.NOTHING if word in _NUMBERING else Kind.FIELD
        heading = chosen or heading or Heading(unknown, label.rstrip(":")[:80] or where)
        if heading.kind is Kind.NOTHING:
            findings.remark(
                where, f"The cells under {quoted(label or 'no heading')} were left out."
            )
        if not is_settled:
            offer(column, label, where, heading, cells, words, findings)
        if heading in columns.values() and heading.kind not in (Kind.LIST, Kind.NOTHING):
            findings.remark(where, f"{heading.name} is a heading twice; both are read.")
        # An empty “Merits” or “Disciplines” may head a run of rows that name one each.
        if heading.kind is not section and not table.layout.across:
            section = None if cells else _SECTIONS.get(heading)
        columns[index] = heading
        taken.add(heading)
    return columns


def _sure(options: list[Heading], word: str, cells: list[str], by_a_skill: bool) -> Heading | None:
    if not options or (options[0].kind is not Kind.ATTRIBUTE and options[1:]):
        return None  # “Anim” is as much Animalism as Animal Ken
    needs_dots = options[0].kind is Kind.MERIT or word in ("status", "per", "inv", "exp")
    if needs_dots and not all(rating(cell) in range(6) for cell in cells):
        return None
    return None if word == "exp" and not by_a_skill else options[0]


def offer(
    column: str,
    label: str,
    where: str,
    heading: Heading,
    cells: list[str],
    words: Vocabulary,
    findings: Findings,
) -> None:
    """Lists a column or a label for a person to settle, and says so if nobody has."""
    options = [each.name for each in column_meanings(label, words)]
    likely = tuple(options or filter(None, [words.likely(label)]))
    taken = headings.taken_as(heading)
    if taken.use in (Use.MERIT, Use.DISCIPLINE) and key(heading.name) != key(label):
        taken = Taken(Use.TRAIT, heading.name) if heading.name in words.offered else taken
    findings.column(Column(column, label, where, taken, (), likely), cells)
    if words.chosen(column, label) or heading.kind is Kind.NOTHING or heading == headings.NOTES:
        return
    if heading.kind is not Kind.FIELD:
        findings.remark(where, f"{quoted(label)} was read as {heading.name}.")
    else:
        message = f"{quoted(label)} is not a heading or a Skill here, and was kept for staff only."
        guess = " or ".join(likely) if not words.full(label) else ""
        highest = max((rating(each) or 0 for each in cells), default=0)
        if not words.full(label) and highest > 0 and (guess or highest <= 10):
            findings.loss(where, message, guess)
        else:
            findings.remark(where, f"{message} Did you mean {guess}?" if guess else message)

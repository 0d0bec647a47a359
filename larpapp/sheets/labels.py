"""A line of a stat block, split into what its labels say."""

import re
from itertools import islice
from typing import NamedTuple

from larpapp.sheets.headings import FIELDS, MERITS, RATED, STATUS, Heading, Kind, Vocabulary
from larpapp.sheets.items import names_in
from larpapp.sheets.ratings import FILLED, RATING

LONGEST_TRAIT_LINE = 2_000
UNKNOWN_LABEL = Heading(Kind.FIELD, "")
_MOST_LABELS = 30  # in one line
_LABEL_END = re.compile(
    rf"(?::(?!//)|[=\t|]| ?[-–—]+ |(?<=[sS]) ?(?:[-–—]|\.{{2,}}|…)|  +| (?=[\d{FILLED}]))"
    r"(?![^()\[\]]{0,80}[)\]])"  # but not within brackets
)
_LAST_WORDS = re.compile(r"(?:[^\W\d][\w'’]*[ /-]){0,2}[^\W\d][\w'’]*(?: ?\([^()]*\))? ?$")
ONE_VALUE = (Kind.LINE, Kind.COUNT, Kind.FLAG, Kind.NOTHING, *FIELDS)


class Segment(NamedTuple):
    heading: Heading | None  # None for what no label introduces
    text: str
    label: str = ""  # as written


def segments(line: str, words: Vocabulary) -> list[Segment]:
    """Splits “Clan: Daeva  Skills: Occult 2” at its labels. Traits stay with their list."""
    if alone := words.section(line):
        if alone.kind in RATED:
            return [Segment(None, line)]
        rated = re.search(rf"\((.*[^\W\d] ?[\d{FILLED}].*)\)", line)  # “Merits (Haven 2)”
        return [Segment(alone, rated[1] if rated else "", line)]
    found: list[Segment] = []
    heading, label, start = None, "", 0
    opening = re.match(r"(?i)(skills|disciplines|merits|attributes) (?=\w)", line)
    if opening and ":" not in line and RATING.search(line):  # “Disciplines Auspex 2”
        heading, label, start = words.full(opening[1]), opening[1], opening.end()
    for end in islice(_LABEL_END.finditer(line, start, LONGEST_TRAIT_LINE), _MOST_LABELS):
        if heading and heading.kind is Kind.PROSE:
            break
        if end[0] == " " and heading and heading.kind is Kind.LIST:
            continue  # only a rating follows
        if following := _label_ending(
            line[start : max(start, end.start())], end[0], heading, words
        ):
            at = end.start() - len(following.label)
            value = line[start:at].strip(" \t,;:|")
            if heading and heading.kind in (Kind.LINE, *FIELDS):  # then a last dot is a bullet
                value = re.sub(r" +[•·]$", "", value)
            found.append(Segment(heading, value, label))
            heading, label = following.heading, following.label.strip()
            start = end.end() if heading else at
    found.append(Segment(heading, line[start:].strip(" \t|"), label))
    return [each for each in found if each.heading or each.text] or [Segment(None, line)]


def _label_ending(text: str, end: str, within: Heading | None, words: Vocabulary) -> Segment | None:
    """The label that the text ends with. A trait's ends the value before it, and heads nothing."""
    if not within and len(text) < 60 and not RATING.search(re.sub(r"\(.*\)", "", text)):
        heading = words.section(text)
        if heading and heading.kind not in RATED:
            return Segment(heading, "", text) if end != " " or heading.kind is Kind.COUNT else None
        if end == ":" and _LAST_WORDS.fullmatch(text) and not heading:
            is_trait = names_in(text, words)[0] or words.meanings(text.rpartition(" ")[2])
            return None if is_trait else Segment(UNKNOWN_LABEL, "", text)
        return None  # “Her clan: unknown” is a sentence
    found = _LAST_WORDS.search(text[-60:])
    label = found[0] if found else ""
    in_value = within is not None and within.kind in ONE_VALUE
    while label:
        before = text[: -len(label)]
        is_apart = bool(re.search(r"(?:[\t|]|  |[,;/] ) ?$", before[-4:]) and before.strip(" \t|"))
        heading = words.section(label)
        if heading == STATUS and within == MERITS:
            return None
        if heading and heading.kind is Kind.COUNT and re.search(r"[^\W\d] $", before[-2:]):
            return None  # “Spent XP” is no balance
        if heading and heading.kind in RATED:
            is_own = within != UNKNOWN_LABEL and (is_apart or end == ":")
            return Segment(None, "", label) if in_value and is_own else None
        is_label = end == ":" or (
            is_apart and end != " " and heading and heading.kind is not Kind.FIELD
        )
        if heading and is_label and (is_apart or words.full(label.partition("(")[0])):
            is_word = label[0].islower() and not text.islower() and not is_apart
            return None if is_word else Segment(heading, "", label)
        is_last = " " not in label.strip() and within and within.kind is Kind.LINE
        if end == ":" and in_value and before.strip() and (is_apart or is_last):
            return Segment(UNKNOWN_LABEL, "", label)
        label = label.partition(" ")[2]
    return None

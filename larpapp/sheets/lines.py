"""Typed or copied text as clean lines, each split into what its labels say."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from larpapp.sheets import headings
from larpapp.sheets.draft import trait_meanings
from larpapp.sheets.headings import RATED, Heading, Kind, Vocabulary
from larpapp.sheets.lists import without_typesetting
from larpapp.sheets.ratings import EMPTY, FILLED, RATING, items

LONGEST_TRAIT_LINE = 2_000
_TAGS = (
    "b|i|u|s|em|strong|size|colou?r|font|center|centre|left|right|indent|list|li|ul|ol|quote|"
    r"code|spoiler|url|table|tr|td|th|h[1-6r]|p|br|span|\*"
)
_TAG = re.compile(rf"(?i)\[/?(?:{_TAGS})(?:=[^\]\n]{{0,300}})?\]|</?(?:{_TAGS}) ?/?>")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\W_]|[●•○])(.{1,200}?)(?<=\S)\1(?!\w)")
_BULLET = re.compile(
    rf"(?:[#>|]+\s*|[-–—+‣►▸{FILLED}{EMPTY}]\s*(?=[^\W\d])|\d{{1,3}}[.)]\s+(?=\w))+"
)
# A paper sheet names its three rows of Attributes.
_ROW_LABEL = re.compile(r"(?i)^(?:power(?=\W+int)|finesse(?=\W+wit)|resistance(?=\W+res))\W+")
# A sheet laid out as a form and saved as CSV.
_FORM_CELL = re.compile(r"(?i)(?:^|[,;]{1,9})(name|player|clan|covenant):?[,;](?! )")
_MOST_LABELS = 30  # in one line
_ORNAMENT = "-=_~#–—─━═│|+ \t"
_LABEL_END = re.compile(r"[:=\t|]| [-–—] |  +")
_LAST_WORDS = re.compile(r"(?:[\w'’]+[ /-]){0,2}[\w'’]+(?: ?\([^()]*\))? ?$")
_DOT_OR_DIGIT = re.compile(rf"[\d{FILLED}{EMPTY}]")


class Segment(NamedTuple):
    heading: Heading | None  # None for what no label introduces
    text: str


@dataclass
class Line:
    number: int
    text: str
    after_gap: bool  # a blank line or a rule stands above it
    after_rule: bool

    @property
    def where(self) -> str:
        return f"line {self.number}"


def clean_lines(text: str, words: Vocabulary) -> Iterator[Line]:
    """Without decoration and blank lines, and with wrapped lines joined again."""
    above: Line | None = None
    gap = rule = True
    text = re.sub(r"\xad *\n", "-\n", text).replace("\f", " ")
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    for number, raw in enumerate(without_typesetting(text).split("\n"), 1):
        line = _undecorated(raw)
        if not line:
            gap, rule = True, rule or len(_TAG.sub("", raw).strip()) > 2
            continue
        if above and not rule and (joined := _joined(above.text, line, gap, words)):
            above.text = joined
        else:
            if above:
                yield above
            above = Line(number, line, gap, rule)
        gap = rule = False
    if above:
        yield above


def _undecorated(raw: str) -> str:
    line = _TAG.sub("", re.sub(r"(?i)\[/t[dh]\]", "\t", raw)).strip()
    if re.fullmatch(r"[-=_~#–—─━═│|+:.\s`]*|(?:\* ){2,}\*|\*{6,}", line) or line == "***":
        return ""
    if len(line) > LONGEST_TRAIT_LINE:
        return line
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    line = _ROW_LABEL.sub("", line)
    if _FORM_CELL.search(line):
        line = _FORM_CELL.sub(r"  \1: ", line).rstrip(",;")
    if framed := re.fullmatch(r"\[([^\[\]\d]+)\]|\*+ ([^*]+) \*+", line):
        line = framed[1] or framed[2]
    # One hyphen at the end may be half a word's.
    return line.lstrip(_ORNAMENT) if re.search(r"\w-$", line) else line.strip(_ORNAMENT)


def _joined(above: str, line: str, gap: bool, words: Vocabulary) -> str | None:
    if len(above) > LONGEST_TRAIT_LINE:
        return None
    first = RATING.match(line)
    if first and (line[first.end() :][:1] in ",;" or len(first[0]) > 1 or line[0].isdigit()):
        last = items(above)[-1:]
        label = last[0].label.rpartition(": ")[2] if last and not last[0].rating else ""
        if label and (
            trait_meanings(label, words)[0] or _DOT_OR_DIGIT.search(above) or ":" in above
        ):
            return f"{above} {line}"  # the rating of the trait that ends the line above
    lone = words.full(above)
    if lone and lone.kind is Kind.LINE and not re.search(r"[:\d]", line) and not words.full(line):
        return f"{above.rstrip(':')}: {line}"
    if gap:
        return None
    tail, head = re.split(r"[\s,:]", above)[-1], re.split(r"[\s,:]", line)[0]
    if re.search(r"[^\W\d]-$", tail):
        return (above[:-1] if line[0].islower() else above) + line
    if above.count("(") > above.count(")") and ")" in line:
        return f"{above} {line}"
    if tail.isalpha() and head.isalpha() and words.full(tail + head):  # “Animal”, then “Ken 2”
        return f"{above} {line}"
    listing = _DOT_OR_DIGIT.search(above) or ":" in above
    if not listing or _is_prose(above, words) or segments(line, words)[0].heading:
        return None
    unfinished = re.search(r"[,:] *[^\W\d][^\d,:]*$", above) and not RATING.search(tail)
    if line[0] in "(," or above.endswith(","):
        return f"{above} {line}" if _DOT_OR_DIGIT.search(line) or "(" in line else None
    if unfinished and segments(above, words)[-1].heading in (headings.MERITS, headings.DISCIPLINES):
        rated = [item for item in items(line)[:1] if item.rating]
        if rated and not trait_meanings(rated[0].label, words)[0]:
            return f"{above} {line}"
    return None


def _is_prose(line: str, words: Vocabulary) -> bool:
    heading = segments(line, words)[-1].heading
    return heading is not None and heading.kind is Kind.PROSE


def segments(line: str, words: Vocabulary) -> list[Segment]:
    """Splits “Clan: Daeva  Skills: Occult 2” at its labels. Traits stay with their list."""
    if alone := words.full(re.sub(r"\([^()]*\)|:", "", line)):
        if alone.kind not in RATED:
            return [Segment(alone, "")]
        return [Segment(None, line)]
    found: list[Segment] = []
    heading, start = _opening_list(line, words)
    for end in islice(_LABEL_END.finditer(line, 0, LONGEST_TRAIT_LINE), _MOST_LABELS):
        if heading and heading.kind is Kind.PROSE:
            break
        before = line[max(start, end.start() - 60) : max(start, end.start())]
        label, length = _label_ending(before, words)
        opens = not line[start : end.start() - length].strip(" \t|")
        if not label or (end[0] != ":" and heading and (opens or label.kind is not Kind.LINE)):
            continue
        if label.kind in RATED:
            if not heading or heading.kind not in (Kind.LINE, Kind.UNKEPT) or opens:
                continue
            label = None
        elif not (opens or heading or RATING.search(line, start, end.start())):
            continue  # “Her clan: unknown” is a sentence
        found.append(Segment(heading, line[start : end.start() - length]))
        heading, start = label, end.end() if label else end.start() - length
    found.append(Segment(heading, line[start:]))
    trimmed = (
        Segment(each.heading, each.text.lstrip(" \t:|").rstrip(" \t,;|•·")) for each in found[:-1]
    )
    last = Segment(heading, found[-1].text.strip(" \t|"))
    return [each for each in (*trimmed, last) if each.heading or each.text] or [Segment(None, line)]


def _opening_list(line: str, words: Vocabulary) -> tuple[Heading | None, int]:
    """The heading of “Disciplines Auspex 2”, which has no colon, and where it ends."""
    opening = re.match(r"(\w+) (?=\w)", line)
    heading = words.full(opening[1]) if opening and ":" not in line else None
    if opening and heading and heading.kind is Kind.LIST and _DOT_OR_DIGIT.search(line):
        is_proper = heading.name.lower() == opening[1].lower()
        if is_proper or trait_meanings(items(line[opening.end() :] + " _x")[0].label, words)[0]:
            return heading, opening.end()
    return None, 0


def _label_ending(text: str, words: Vocabulary) -> tuple[Heading | None, int]:
    """The heading that the text ends with, and its length."""
    found = _LAST_WORDS.search(text)
    label = found[0] if found else ""
    while label:
        if heading := words.full(label.partition("(")[0]):
            return heading, len(label)
        label = label.partition(" ")[2]
    return None, 0

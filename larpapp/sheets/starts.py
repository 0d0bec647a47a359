"""Where each character of a text begins. A new one needs real evidence."""

import re
from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

from larpapp.rules.names import bare
from larpapp.sheets.cast import check_count
from larpapp.sheets.headings import FORM, NAME, REMARK, Heading, Kind
from larpapp.sheets.labels import UNKNOWN_LABEL
from larpapp.sheets.parsed import Parsed, is_title

_NO_PERSON = re.compile(
    r"(?i)\b(?:cast|roster|characters?|sheets?|chronicle|posted|posts|page|requiem|npcs?|exported|"
    r"court|wiki|contents|navigation|clan|covenant|virtue|vice|concept|bloodline|mask|dirge|"
    r'daeva|gangrel|mekhet|nosferatu|ventrue|invictus|carthian|lancea|dracul|crone)\b|^["“].*["”]$'
)
_OF_A_THING = re.compile(r"(?i)(?:size|damage|range|dice pool|level)\b")
_LISTED = (Kind.SKILL, Kind.DISCIPLINE, Kind.MERIT)
_ENOUGH_ATTRIBUTES = 4  # an animal or another form gives one row of three


class Start(NamedTuple):
    at: int
    name: str = ""  # unless a label gives it
    rival: str = ""  # other words that could be the name


def find_starts(lines: list[Parsed], known: Container[str]) -> list[Start]:
    starts: list[Start] = []
    seen: dict[Heading, int] = {}  # the last line of each trait in this block
    for index, line in enumerate(lines):
        start, attributes = None, [each for each in seen if each.kind is Kind.ATTRIBUTE]
        again = (line.attributes if attributes else line.traits.keys()) & seen.keys()
        if NAME in line.labels:
            if not attributes or _is_a_character(lines[index : index + 200], known):
                start = Start(_first_of_header(lines, index, starts))
        elif line.traits and not starts:
            start = _named(lines, 0, index, known) or Start(_first_of_header(lines, index, starts))
        elif again:
            run = takewhile(
                lambda e: not (e.is_title or NAME in e.labels), lines[index : index + 40]
            )
            count = len({each for below in run for each in below.attributes})
            is_form = any(FORM in each.labels for each in lines[max(index - 2, 0) : index])
            if count >= min(len(attributes), _ENOUGH_ATTRIBUTES) and not is_form:
                start = _named(lines, max(seen[e] for e in (*again, *attributes)) + 1, index, known)
                start = start or (Start(index) if count == 9 else None)
        elif seen and line.name and line.after_gap and (below := lines[index + 1 : index + 2]):
            is_parted = line.after_rule and attributes and below[0].attributes - seen.keys()
            if below[0].traits and (is_parted or bare(line.name) in known):
                start = Start(index, line.name)
        if start:
            starts.append(start)
            check_count(len(starts))
            seen = {trait: at for trait, at in seen.items() if at >= start.at}
        seen |= dict.fromkeys(line.traits, index)
    return starts


def _is_a_character(lines: list[Parsed], known: Container[str]) -> bool:
    """Powers and weapons have a `Name:` too, and a weapon has a Strength."""
    for line in [lines[0], *takewhile(lambda each: NAME not in each.labels, lines[1:])]:
        names = {each.name for each in line.traits if each.kind in (Kind.ATTRIBUTE, Kind.SKILL)}
        if names - {"Strength"} or any(
            heading and heading.kind is Kind.LINE and (heading != NAME or bare(text) in known)
            for heading, text, _ in line.segments
        ):
            return True
        if REMARK in line.labels or _OF_A_THING.match(line.text):
            break
    return False


def _first_of_header(lines: list[Parsed], index: int, starts: list[Start]) -> int:
    """`Player:` may stand above `Name:`, if it does so in the first block."""
    opening = lines[starts[0].at].labels[:1] if starts else None
    start = index
    while start > (starts[-1].at + 1 if starts else 0):
        label = lines[start - 1].segments[0].heading
        if not label or label.kind not in (Kind.LINE, Kind.FIELD) or label == NAME:
            break
        start -= 1
        if [label] == opening:
            return start
    return index if starts else start


def _named(lines: list[Parsed], first: int, end: int, known: Container[str]) -> Start | None:
    """The likeliest name above the traits at `end`."""
    opening = next(line for line in lines if line.traits)
    has_lists_first = any(each.kind in _LISTED for each in opening.traits)
    above: list[int] = []
    for index in reversed(range(max(first, end - 200), end)):
        is_list = any(each.kind in _LISTED for each in lines[index].traits)
        if is_list and (not has_lists_first or any(lines[each].name for each in above)):
            break
        above.append(index)
    # The only character of a page is named at its top, unless a title stands there.
    is_only = not first and sum(len(each.attributes) for each in lines) < 13

    def likelihood(index: int) -> tuple[int, ...]:
        line, below = lines[index], lines[index + 1]
        is_person = line.is_title and not _NO_PERSON.search(line.name)
        is_over_one = below.is_title and below.after_gap and not _NO_PERSON.search(below.name)
        top = -index if is_only and not is_over_one else -end
        signs = (bare(line.name) in known, is_person, line.is_title, line.after_gap)
        return *signs, not line.name[-1].isdigit(), top, index

    found = sorted((each for each in above if lines[each].name), key=likelihood, reverse=True)
    if not found:
        return next(filter(None, (_around_a_colon(lines[at], at) for at in above[::-1])), None)
    rivals = [lines[e].name for e in found[1:] if likelihood(e)[:2] == likelihood(found[0])[:2]]
    return Start(found[0], lines[found[0]].name, rivals[0] if rivals else "")


def _around_a_colon(line: Parsed, index: int) -> Start | None:
    """Such as “Magpie: Delphine Arrieta”, where no line is a name by itself."""
    heading, text, label = line.segments[0]
    name, rival = (label, text) if " " in label and not label.startswith("The ") else (text, label)
    is_name = heading == UNKNOWN_LABEL and line.after_gap and is_title(name)
    return Start(index, name, rival) if is_name and len(line.segments) == 1 else None

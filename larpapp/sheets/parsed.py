"""What each line of a text would be by itself: labels, rated traits, or a name."""

import re
from functools import cache
from typing import NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.text import LONGEST_NAME
from larpapp.sheets import headings
from larpapp.sheets.gear import DAMAGE, STATISTIC
from larpapp.sheets.headings import OPEN_LISTS, TRAIT_LISTS, Heading, Kind, Vocabulary
from larpapp.sheets.items import items, traits_in
from larpapp.sheets.labels import LONGEST_TRAIT_LINE, UNKNOWN_LABEL, Segment, segments
from larpapp.sheets.lines import clean_lines
from larpapp.sheets.ratings import EMPTY, FILLED, rating

_LONGEST_DIGRESSION = 1_000
_NOT_A_NAME = re.compile(rf"[{FILLED}{EMPTY}+]|: |[:!?,]$|[a-z]{{3}}\.\W?$|^\(|^[\W\d]*$")
_NICKNAME = re.compile(r"""^["“'‘].+["”'’] ?(?::| [-–—]) +|: ["“'‘].+["”'’]$""")
_PARTICLES = ("the", "of", "de", "van", "von", "der", "la", "le", "di", "da", "du", "al", "bin")


class Parsed(NamedTuple):
    number: int
    text: str
    after_gap: bool  # a blank line or a rule stands above it
    after_rule: bool
    segments: list[Segment]
    labels: list[Heading]
    traits: dict[Heading, int | None]  # those that it rates, unless it is prose
    attributes: set[Heading]
    name: str  # what it would be as one
    is_title: bool  # it is set like a name or a heading


def parsed_lines(text: str, words: Vocabulary) -> list[Parsed]:
    @cache
    def parse(line: str) -> Parsed:
        found = segments(line, words)
        found = _unknown(found, line, words) if found[0].heading == UNKNOWN_LABEL else found
        labels = [each.heading for each in found if each.heading]
        traits = {k: v for e in found for k, v in _rated_in(e.text, e.heading, words).items()}
        attributes = {each for each in traits if each.kind is Kind.ATTRIBUTE}
        name = _NICKNAME.sub("", line) if len(line) <= LONGEST_NAME * 2 else ""
        if traits or (labels and name == line) or words.full(name) or _NOT_A_NAME.search(name):
            name = ""
        return Parsed(
            0, line, False, False, found, labels, traits, attributes, name, is_title(name)
        )

    lines: list[Parsed] = []
    last_trait = 0
    for number, line, gap, rule in clean_lines(text, words):
        lines.append(parse(line)._replace(number=number, after_gap=gap, after_rule=rule))
        if lines[-1].traits:
            last_trait = len(lines)
        elif len(lines) - last_trait > _LONGEST_DIGRESSION:
            raise Refusal(
                f"No trait is given in the {_LONGEST_DIGRESSION:,} lines before line {number}; "
                "import only stat blocks, or a table with headings such as Name and Wits."
            )
    return lines


def _unknown(found: list[Segment], line: str, words: Vocabulary) -> list[Segment]:
    """An unknown label names one of the troupe's own fields, unless ratings follow it."""
    _, value, label = found[0]
    rated, (first, *others) = _rated_in(value, None, words), items(f"Trait {value[:200]}")
    if sum(each.kind is Kind.ATTRIBUTE for each in rated) > 1:  # the name of their row
        return [Segment(headings.CATEGORY, value, label), *found[1:]]
    if (
        first.label == "Trait"
        and rating(first.rating) in range(11)
        and (rated or not others or others[0].rating)
    ):
        return [Segment(None, line)]  # “Lore: 3  Occult: 2”
    return [Segment(headings.REMARK, line)] if rated else found  # “Her ghoul: Brawl 2”


def is_title(text: str) -> bool:
    words = text.split()
    return 0 < len(words) < 8 and all(not e[0].islower() or e in _PARTICLES for e in words)


def _rated_in(text: str, within: Heading | None, words: Vocabulary) -> dict[Heading, int | None]:
    """What a list of traits rates. A sentence, a pool or a weapon may name one in passing."""
    if within not in (None, *TRAIT_LISTS, *OPEN_LISTS) or len(text) > LONGEST_TRAIT_LINE:
        return {}
    listed = traits_in(text, words)
    rated = [each for each in listed if each.meanings and each.rating and not each.is_unsure]
    wordy = [e for e in listed if not e.meanings and (not e.rating or e.label.count(" ") > 4)]
    is_sentence = len(wordy) > len(rated) or any(e is listed[0] and " " in e.label for e in wordy)
    is_sentence |= any(not e.meanings and _ends_in_a_trait(e.label, words) for e in listed[:1])
    has_a_size = len(listed) > 1 and [each.meanings[0].name for each in rated] == ["Size"]
    if not within and (is_sentence or has_a_size or STATISTIC.search(text) or DAMAGE.search(text)):
        return {}
    # Among Skills, “Int” and “Com” are Skills too.
    is_skills = within == headings.SKILL_LIST or {
        e.meanings[0].kind for e in rated if not e.meanings[1:]
    } == {Kind.SKILL}
    return {each.meanings[-1 if is_skills else 0]: rating(each.rating) for each in rated}


def _ends_in_a_trait(label: str, words: Vocabulary) -> bool:
    """As “Her ghoul has Brawl” does, so that the rest of its line is the ghoul's too."""
    return words.full(label.rpartition(" ")[2]) is not None

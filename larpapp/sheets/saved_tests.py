"""What a saved test holds besides its pool, as written after that: “// resisted // lethal”."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import CHOOSABLE_KINDS, Kind
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.pool import LARGEST_POOL, MOST_TRAITS
from larpapp.rules.seattle.sheet import LARGEST_BONUS, SavedTest
from larpapp.rules.seattle.traits import RESISTANCES
from larpapp.sheets.cast import quoted

SEPARATOR = " // "
_LISTS = ("against", "modifiers", "helpers")
_NUMBERS = {"goal": (1, 999), "vitae": (1, LARGEST_POOL), "plain": (-LARGEST_POOL, LARGEST_POOL)}


def write_terms(test: SavedTest, written: Callable[[str], str]) -> Iterator[str]:
    yield from [test.kind] * (test.kind != Kind.SIMPLE) + [test.stakes] * bool(test.stakes)
    for name in _LISTS:
        if listed := getattr(test, name):
            yield f"{name} {' + '.join(map(written, listed))}"
    for name in _NUMBERS:
        if (number := getattr(test, name)) or (name == "plain" and number is not None):
            yield f"{name} {number}"
    if test.other or test.other_label:
        yield f"other {test.other} {written(test.other_label) if test.other_label else ''}".strip()
    yield from ["willpower"] * test.willpower + [f"{test.again}-again"] * (test.again != 10)


def with_terms(test: SavedTest, terms: Iterable[str], name_of: Callable[[str], str]) -> SavedTest:
    for term in terms:
        test = replace(test, **_read(term.strip(), name_of))
    is_whole: dict[str, bool] = {
        Kind.RESISTED: len(test.against) == 1 and test.against[0] in RESISTANCES,
        Kind.CONTESTED: len(test.against) <= MOST_TRAITS,
        Kind.EXTENDED: test.goal > 0,
    }
    if not is_whole.get(test.kind, True):
        needed = "“goal 5”" if test.kind == Kind.EXTENDED else "“against Resolve”"
        raise Refusal(f"The {test.kind} test {quoted(test.name)} needs a part such as {needed}.")
    return test


def _read(term: str, name_of: Callable[[str], str]) -> dict[str, Any]:
    lowered, (first, _, rest) = term.lower(), term.partition(" ")
    first = first.lower()
    if lowered in CHOOSABLE_KINDS:
        return {"kind": lowered}
    if lowered in list(Stakes):
        return {"stakes": lowered}
    if lowered == "willpower":
        return {"willpower": True}
    if again := re.fullmatch("([89])-again", lowered):
        return {"again": int(again[1])}
    if first in _LISTS:
        return {first: tuple(map(name_of, rest.split("+")))}
    if first in _NUMBERS:
        return {first: text.number(rest, first.title(), *_NUMBERS[first])}
    if first == "other":
        size, _, label = rest.partition(" ")
        other = text.number(size, "The modifier", -LARGEST_BONUS, LARGEST_BONUS)
        return {"other": other, "other_label": name_of(label) if label else ""}
    raise Refusal(f"{quoted(name_of(term))} is not a part of a saved test.")

"""Laying what a file gives over the sheet that is there, and judging the result."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from typing import Any

from larpapp.rules.seattle.sheet import DERIVED, HIGHEST_RATING, Sheet, faults
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.rules.text import signed
from larpapp.sheets.baselines import Earlier, digest
from larpapp.sheets.cast import quoted
from larpapp.sheets.draft import Draft
from larpapp.sheets.facts import Facts, sheet_of
from larpapp.sheets.headings import BLOOD_POTENCY, HUMANITY, Heading, Kind, Vocabulary
from larpapp.sheets.writing import write_saved_test

_CORE = (*(Heading(Kind.ATTRIBUTE, name) for name in ATTRIBUTES), BLOOD_POTENCY, HUMANITY)
_CALLED = {
    Kind.TEST: "saved test “{}”",
    Kind.STAFF: "{} (staff only)",
    Kind.OVERRIDE: "{} override",
}


@dataclass(frozen=True)
class Clash:
    """What the file and the app have both changed. It quotes notes, so it is for staff only."""

    id: str  # put it in `from_file` to take the file's value
    what: str
    in_file: str
    in_app: str
    is_from_file: bool


def with_overrides(draft: Draft, given: Facts, held: Facts, earlier: Earlier | None) -> Facts:
    """A derived trait is an override only if the file newly gives one that the rules do not."""
    derived = [Heading(Kind.DERIVED, trait) for trait in DERIVED]  # Size comes before Health
    given = dict(given)
    for heading in (each for each in derived if each in given and not draft.problems):
        value, sheet = given[heading], sheet_of("", held | given)
        if (earlier and earlier.is_old_news(heading, value)) or not (
            0 <= sheet.blood_potency <= HIGHEST_RATING
        ):
            continue
        natural = sheet.natural(heading.name)
        given[Heading(Kind.OVERRIDE, heading.name)] = None if value == natural else value
        if value != natural:
            message = (
                f"{heading.name} is {value} where the rules give {natural}, so it is an override."
            )
            draft.findings.remark(draft.places[heading.name], message)
    return given


def merged(
    name: str,
    given: Facts,
    held: Facts,
    earlier: Earlier | None,
    from_file: Container[str],
    words: Vocabulary,
) -> tuple[Facts, list[Clash]]:
    facts, clashes = dict(held), []
    for heading, in_file in given.items():
        place = _place_of(heading, given, held, earlier)
        in_app = held.get(place)
        if in_file == in_app or heading.kind is Kind.DERIVED:
            continue
        if not earlier:
            if in_file is None and heading.kind is Kind.TEST:  # players save these themselves
                continue
        elif earlier.is_old_news(heading, in_file):
            continue
        elif not earlier.is_untouched(heading, in_app):
            clash = digest(f"{name}\n{heading.kind} {heading.name}")
            what = _CALLED.get(place.kind, "{}").format(heading.name)
            values = (_shown(heading, value, words) for value in (in_file, in_app))
            clashes.append(Clash(clash, what, next(values), next(values), clash in from_file))
            if clash not in from_file:
                continue
        facts[place] = in_file
    return facts, clashes


def _place_of(heading: Heading, given: Facts, held: Facts, earlier: Earlier | None) -> Heading:
    """A field that was made secret in the app, and not by a file, stays secret."""
    if heading.kind is not Kind.PUBLIC or heading in held or not earlier:
        return heading
    secret = Heading(Kind.STAFF, heading.name)
    is_the_apps = given.get(secret) is None and earlier.is_old_news(secret, None)
    return secret if secret in held and is_the_apps else heading


def _shown(heading: Heading, value: Any, words: Vocabulary) -> str:
    if value is None:
        return "none"
    if heading.kind is Kind.TEST:
        return "; ".join(write_saved_test(test, words) for test in value)
    return signed(value) if heading.kind is Kind.EQUIPMENT else str(value)


def judge(draft: Draft, sheet: Sheet, *, is_new: bool) -> None:
    for message in _gaps(draft, sheet, is_new):
        draft.findings.remark(draft.where, message)
    if any(trait == BLOOD_POTENCY.name for trait, _ in draft.problems):
        sheet = replace(sheet, blood_potency=HIGHEST_RATING)  # nothing says what is too high
    for trait, message in faults(sheet):
        draft.refuse(trait, draft.places.get(trait, draft.where), message)


def _gaps(draft: Draft, sheet: Sheet, is_new: bool) -> Iterator[str]:
    values = {**sheet.attributes, **sheet.other_traits()}
    unreadable = {trait for trait, _ in draft.problems}
    for heading in _CORE:
        if heading in draft.said or heading.name in unreadable:
            continue
        if is_new:
            yield f"{heading.name} is not given, so it is {values[heading.name]}."
        elif heading in draft.cleared:
            yield f"{heading.name} is blank, so it stays as it was."
    tests = (test for each, tests in draft.said.items() if each.kind is Kind.TEST for test in tests)
    for trait in (trait for test in tests for trait in test.traits):
        if trait not in values and trait not in draft.words.skills:
            yield f"A saved test uses {quoted(trait)}, which is not on the sheet."

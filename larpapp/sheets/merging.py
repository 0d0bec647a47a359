"""Laying what a file gives over the sheet that is there, and judging the result."""

from collections.abc import Mapping
from dataclasses import replace

from larpapp.rules.seattle.sheet import DERIVED, HIGHEST_RATING, Sheet, faults
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.rules.text import fold
from larpapp.sheets import headings
from larpapp.sheets.cast import quoted
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import BLOOD_POTENCY, HUMANITY, Heading, Kind

_CORE = (*(Heading(Kind.ATTRIBUTE, name) for name in ATTRIBUTES), BLOOD_POTENCY, HUMANITY)


def finish(
    drafts: list[Draft], existing: Mapping[str, Sheet], reserved: Mapping[str, str]
) -> list[Sheet]:
    """The sheet of each draft that has no problem."""
    sheets = []
    first_of: dict[str, Draft] = {}
    for draft in drafts:
        name = draft.texts.get("Name", "")
        if not name and "Name" not in draft.unreadable:
            draft.refuse("Name", draft.where, "This character has no name.")
        elif holder := reserved.get(fold(name)):
            message = f"{name} is the name of {holder} in this game; rename the character."
            draft.refuse("Name", draft.where, message)
        elif name and (first := first_of.setdefault(fold(name), draft)) is not draft:
            message = f"{name} is also at {first.where}; rename or remove one of the two."
            draft.refuse("Name", draft.where, message)
        old = existing.get(fold(name))
        sheet = _merged(draft, old or Sheet(name))
        _remark_on_gaps(draft, sheet, is_new=old is None)
        _judge(draft, sheet)
        if name:
            draft.findings.name_places([draft.where, *draft.places_of_problems], name)
        if not draft.unreadable:
            sheets.append(sheet)
    return sheets


def _merged(draft: Draft, old: Sheet) -> Sheet:
    given: dict[Kind, dict[str, int]] = {kind: {} for kind in Kind}
    for heading, value in draft.numbers.items():
        given[heading.kind][heading.name] = value

    def laid_over(before: Mapping[str, int], kind: Kind, whole: Heading) -> dict[str, int]:
        kept = {} if whole in draft.cleared else before
        return {n: v for n, v in kept.items() if (kind, n) not in draft.cleared} | given[kind]

    skills = laid_over(old.skills, Kind.SKILL, headings.SKILL_LIST)
    specialties = {} if headings.SPECIALTIES in draft.cleared else old.specialties
    tests = () if headings.SAVED_TESTS in draft.cleared else old.saved_tests
    renewed = {test.name for test in draft.saved_tests}
    sheet = Sheet(
        name=old.name,
        player=draft.texts.get("Player", old.player),
        clan=draft.texts.get("Clan", old.clan),
        covenant=draft.texts.get("Covenant", old.covenant),
        attributes={**old.attributes, **given[Kind.ATTRIBUTE]},
        skills={skill: dots for skill, dots in skills.items() if dots},
        specialties={**specialties, **{s: tuple(names) for s, names in draft.specialties.items()}},
        disciplines=laid_over(old.disciplines, Kind.DISCIPLINE, headings.DISCIPLINES),
        merits=laid_over(old.merits, Kind.MERIT, headings.MERITS),
        blood_potency=draft.numbers.get(BLOOD_POTENCY, old.blood_potency),
        humanity=draft.numbers.get(HUMANITY, old.humanity),
        overrides=laid_over(old.overrides, Kind.OVERRIDE, headings.OVERRIDES),
        equipment=laid_over(old.equipment, Kind.EQUIPMENT, headings.EQUIPMENT),
        saved_tests=(*(test for test in tests if test.name not in renewed), *draft.saved_tests),
        card_tricks=bool(given[Kind.FLAG].get("Card tricks", old.card_tricks)),
        notes=draft.texts.get("Notes", old.notes),
        staff_notes=draft.texts.get("Staff notes", old.staff_notes),
    )
    if draft.unreadable or not 0 <= sheet.blood_potency <= HIGHEST_RATING:
        return sheet
    return _with_derived(sheet, given[Kind.DERIVED], draft)


def _with_derived(sheet: Sheet, given: Mapping[str, int], draft: Draft) -> Sheet:
    for trait in DERIVED:  # Size comes before the Health that follows from it
        if trait not in given or given[trait] == sheet.derived(trait):
            continue
        value, natural = given[trait], sheet.natural(trait)
        overrides = {**sheet.overrides, trait: value}
        if value == natural:
            del overrides[trait]
        else:
            message = f"{trait} is {value} where the rules give {natural}, so it is an override."
            draft.findings.remark(draft.places[trait], message)
        sheet = replace(sheet, overrides=overrides)
    return sheet


def _remark_on_gaps(draft: Draft, sheet: Sheet, *, is_new: bool) -> None:
    values = {**sheet.attributes, **sheet.other_traits()}
    for heading in _CORE:
        if heading in draft.numbers or heading.name in draft.unreadable:
            continue
        if is_new:
            message = f"{heading.name} is not given, so it is {values[heading.name]}."
            draft.findings.remark(draft.where, message)
        elif heading in draft.cleared:
            draft.findings.remark(draft.where, f"{heading.name} is blank, so it stays as it was.")
    for test in draft.saved_tests:
        for trait in test.traits:
            if trait not in values and trait not in draft.words.skills:
                message = f"A saved test uses {quoted(trait)}, which is not on the sheet."
                draft.findings.remark(draft.where, message)


def _judge(draft: Draft, sheet: Sheet) -> None:
    if BLOOD_POTENCY.name in draft.unreadable:  # then nothing says that a trait is too high
        sheet = replace(sheet, blood_potency=HIGHEST_RATING)
    for trait, message in faults(sheet):
        draft.refuse(trait, draft.places.get(trait, draft.where), message)

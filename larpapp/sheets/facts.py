"""A sheet as single facts, each under its heading. What is empty, or no dots, is no fact."""

from collections.abc import Mapping
from typing import Any

from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import headings
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import Heading, Kind

Facts = dict[Heading, Any]

_SINGLE = {
    each: each.name.lower().replace(" ", "_")
    for each in (
        *(headings.PLAYER, headings.CLAN, headings.COVENANT, headings.NOTES, headings.STAFF_NOTES),
        *(headings.BLOOD_POTENCY, headings.HUMANITY, headings.CARD_TRICKS),
    )
}
_BY_NAME = (
    *(Kind.ATTRIBUTE, Kind.SKILL, Kind.DISCIPLINE, Kind.MERIT),
    *(Kind.OVERRIDE, Kind.EQUIPMENT, Kind.PUBLIC, Kind.STAFF),
)
_NONE_AT_ZERO = (Kind.SKILL, Kind.COUNT, Kind.LINE, Kind.PROSE, Kind.FLAG)


def facts_of(sheet: Sheet, beside: Mapping[Heading, Any]) -> Facts:
    """`beside` holds experience, Status and office."""
    facts = {heading: getattr(sheet, part) for heading, part in _SINGLE.items()} | dict(beside)
    for kind in _BY_NAME:
        facts |= {Heading(kind, name): value for name, value in getattr(sheet, kind).items()}
    for skill, names in sheet.specialties.items():
        facts |= {Heading(Kind.SPECIALTY, f"{skill}\n{name}"): True for name in names}
    for test in sheet.saved_tests:
        facts.setdefault(Heading(Kind.TEST, test.name), []).append(test)
    return {each: value for each, value in facts.items() if value or each.kind not in _NONE_AT_ZERO}


def sheet_of(name: str, facts: Facts) -> Sheet:
    parts: dict[str, Any] = {kind.value: {} for kind in (*_BY_NAME, Kind.SPECIALTY)}
    parts[Kind.TEST.value] = ()
    for heading, value in facts.items():
        if value is None:
            continue
        if heading.kind in _BY_NAME:
            parts[heading.kind][heading.name] = value
        elif heading.kind is Kind.SPECIALTY:
            skill, specialty = heading.name.split("\n")
            parts[heading.kind][skill] = (*parts[heading.kind].get(skill, ()), specialty)
        elif heading.kind is Kind.TEST:
            parts[heading.kind] += tuple(value)
        elif heading in _SINGLE:
            parts[_SINGLE[heading]] = value
    return Sheet(name, **parts)


def given_by(draft: Draft, held: Facts) -> Facts:
    """All that the file speaks of, with None for each of the `held` facts that it takes away."""
    cleared = {*draft.cleared}
    cleared |= {Heading(Kind.STAFF, e.name) for e in cleared if e[0] is Kind.FIELD}
    given: Facts = {
        each: None
        for each in held
        if (each in cleared or each.kind in cleared)
        and each.kind not in (Kind.ATTRIBUTE, Kind.STANDING, Kind.COUNT)
    }
    for heading, value in draft.said.items():
        public, staff = (
            (Heading(kind, heading.name) for kind in (Kind.PUBLIC, Kind.STAFF))
            if heading.kind in headings.FIELDS
            else (heading, heading)
        )
        if heading.kind is Kind.FIELD:  # staff-only, unless it is what players can see already
            heading = public if held.get(public) == value else staff
        elif heading.kind is Kind.STAFF and public in held:
            given.setdefault(public, None)
        elif heading.kind is Kind.PUBLIC and held.get(staff) == value:
            given.setdefault(staff, None)
        if heading not in (headings.NAME, headings.STAMP):
            given[heading] = value if value or heading.kind not in _NONE_AT_ZERO else None
    return given

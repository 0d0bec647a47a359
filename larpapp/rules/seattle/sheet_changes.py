"""How two sheets differ, in words, for an import's preview and for the log."""

from collections.abc import Callable, Iterator, Mapping

from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.text import signed


def changes(before: Sheet, after: Sheet) -> list[str]:
    """Phrases such as “Wits 2 → 3”. Notes and fields may be secret, so they are never quoted."""
    return [
        *_labels(before, after),
        *_dots(before.attributes, after.attributes),
        *_dots(before.skills, after.skills),
        *_listed(_specialties(before), _specialties(after)),
        *_rated(before.disciplines, after.disciplines, str),
        *_rated(before.merits, after.merits, str),
        *_dots(_standing(before), _standing(after)),
        *_overrides(before, after),
        *_rated(before.equipment, after.equipment, signed),
        *_listed(_saved_tests(before), _saved_tests(after)),
        *_listed(before.fields, after.fields),
        *_rest(before, after),
    ]


def _labels(before: Sheet, after: Sheet) -> Iterator[str]:
    for label in ("name", "player", "clan", "covenant"):
        old, new = getattr(before, label), getattr(after, label)
        if old != new:
            yield f"{label} {old or 'none'} → {new or 'none'}"


def _dots(before: Mapping[str, int], after: Mapping[str, int]) -> Iterator[str]:
    for trait in {**before, **after}:
        if (old := before.get(trait, 0)) != (new := after.get(trait, 0)):
            yield f"{trait} {old} → {new}"


def _rated(
    before: Mapping[str, int], after: Mapping[str, int], shown: Callable[[int], str]
) -> Iterator[str]:
    for name in {**before, **after}:
        if name not in before:
            yield f"{name} {shown(after[name])} added"
        elif name not in after:
            yield f"{name} {shown(before[name])} removed"
        elif before[name] != after[name]:
            yield f"{name} {shown(before[name])} → {shown(after[name])}"


def _listed(before: Mapping[str, object], after: Mapping[str, object]) -> Iterator[str]:
    for label, value in after.items():
        if label not in before or before[label] != value:
            yield f"{label} {'changed' if label in before else 'added'}"
    yield from (f"{label} removed" for label in before if label not in after)


def _specialties(sheet: Sheet) -> dict[str, None]:
    return {
        f"specialty {skill} ({name})": None
        for skill, names in sheet.specialties.items()
        for name in names
    }


def _saved_tests(sheet: Sheet) -> dict[str, object]:
    return {
        f"saved test “{test.name}”": [same for same in sheet.saved_tests if same.name == test.name]
        for test in sheet.saved_tests
    }


def _standing(sheet: Sheet) -> dict[str, int]:
    return {"Blood Potency": sheet.blood_potency, "Humanity": sheet.humanity}


def _overrides(before: Sheet, after: Sheet) -> Iterator[str]:
    for trait in DERIVED:
        old, new = before.overrides.get(trait), after.overrides.get(trait)
        if old == new:
            continue
        if new is None:
            yield f"{trait} no longer set to {old}"
        elif old is None:
            yield f"{trait} set to {new}"
        else:
            yield f"{trait} {old} → {new}"


def _rest(before: Sheet, after: Sheet) -> Iterator[str]:
    if before.card_tricks != after.card_tricks:
        yield f"card tricks {'on' if after.card_tricks else 'off'}"
    if before.notes != after.notes:
        yield "notes changed"
    if before.staff_notes != after.staff_notes:
        yield "staff notes changed"
    if before.staff_fields != after.staff_fields:
        yield "staff fields changed"

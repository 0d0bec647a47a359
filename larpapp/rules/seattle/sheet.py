"""A character sheet, what follows from it, and what makes one illegal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from larpapp.rules.seattle.traits import ATTRIBUTES, POTENCY, SKILLS, Potency
from larpapp.rules.text import LONGEST_NAME, LONGEST_PROSE

DERIVED = ("Size", "Health", "Willpower", "Defense", "Initiative", "Speed", "Vitae")
HIGHEST_RATING = 10
HIGHEST_OVERRIDE = 100
LARGEST_BONUS = 20
LONGEST_LIST = 60


@dataclass(frozen=True)
class SavedTest:
    """Holds names, not dots, so that it follows the sheet."""

    name: str
    traits: tuple[str, ...]
    bonus: int = 0
    equipment: str = ""
    specialty: str = ""
    plain: int | None = None
    modifiers: tuple[str, ...] = ()
    other: int = 0
    other_label: str = ""
    willpower: bool = False
    vitae: int = 0
    kind: str = "simple"
    against: tuple[str, ...] = ()
    goal: int = 0
    stakes: str = ""
    again: int = 10
    helpers: tuple[str, ...] = ()  # their pairing codes


@dataclass(frozen=True)
class Sheet:
    name: str
    player: str = ""
    clan: str = ""
    covenant: str = ""
    attributes: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(ATTRIBUTES, 1))
    skills: Mapping[str, int] = field(default_factory=dict)  # only those above 0
    specialties: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by Skill
    disciplines: Mapping[str, int] = field(default_factory=dict)
    merits: Mapping[str, int] = field(default_factory=dict)
    blood_potency: int = 1
    humanity: int = 7
    overrides: Mapping[str, int] = field(default_factory=dict)  # of DERIVED
    equipment: Mapping[str, int] = field(default_factory=dict)  # the bonus of each
    saved_tests: tuple[SavedTest, ...] = ()
    card_tricks: bool = False
    notes: str = ""
    staff_notes: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)  # the troupe's own, such as Virtue
    staff_fields: Mapping[str, str] = field(default_factory=dict)  # even their names are secret

    @property
    def potency(self) -> Potency:
        return POTENCY[self.blood_potency]

    def natural(self, trait: str) -> int:
        """A derived trait as the rules work it out, before any override of it."""
        dots = self.attributes
        match trait:
            case "Size":
                return 5
            case "Health":
                return dots["Stamina"] + self.derived("Size")
            case "Willpower":
                return dots["Resolve"] + dots["Composure"]
            case "Defense":
                return min(dots["Wits"], dots["Dexterity"])
            case "Initiative":
                return dots["Dexterity"] + dots["Composure"]
            case "Speed":
                return dots["Strength"] + dots["Dexterity"] + 5
            case "Vitae":
                return self.potency.most_vitae
        raise KeyError(trait)

    def derived(self, trait: str) -> int:
        return self.overrides.get(trait, self.natural(trait))

    def other_traits(self) -> dict[str, int]:
        """What may enter a pool besides Attributes and Skills."""
        standing = {"Blood Potency": self.blood_potency, "Humanity": self.humanity}
        taken = self.disciplines.keys() | ATTRIBUTES.keys() | SKILLS.keys()
        merits = {name: dots for name, dots in self.merits.items() if name not in taken}
        return {**self.disciplines, **merits, **standing}

    def for_its_player(self) -> Self:
        return replace(self, staff_notes="", staff_fields={})

    def to_json(self) -> dict[str, Any]:
        parts = {k: dict(v) if isinstance(v, Mapping) else v for k, v in vars(self).items()}
        return parts | {"saved_tests": tuple(dict(vars(test)) for test in self.saved_tests)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        specialties = {skill: tuple(names) for skill, names in stored["specialties"].items()}
        saved = tuple(
            SavedTest(**{name: _hashable(value) for name, value in test.items()})
            for test in stored["saved_tests"]
        )
        return cls(**{**stored, "specialties": specialties, "saved_tests": saved})


def _hashable(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def faults(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """Each trait that breaks the rules, with a sentence that says how."""
    for trait, dots in {"Blood Potency": sheet.blood_potency, "Humanity": sheet.humanity}.items():
        yield from _outside(trait, dots, 0, HIGHEST_RATING)
    if 0 <= sheet.blood_potency <= HIGHEST_RATING:
        yield from _dot_faults(sheet)
    for merit, dots in sheet.merits.items():
        yield from _outside(merit, dots, 0, HIGHEST_RATING)
    for trait, value in sheet.overrides.items():
        yield from _outside(trait, value, 1 if trait == "Health" else 0, HIGHEST_OVERRIDE)
    bonuses = [*sheet.equipment.items(), *((test.name, test.bonus) for test in sheet.saved_tests)]
    for name, bonus in bonuses:
        yield from _outside(name, bonus, -LARGEST_BONUS, LARGEST_BONUS)
    lengths = {
        "Specialties": sum(map(len, sheet.specialties.values())),
        "Disciplines": len(sheet.disciplines),
        "Merits": len(sheet.merits),
        "Equipment": len(sheet.equipment),
        "Saved tests": len(sheet.saved_tests),
        "Fields": len(sheet.fields),
        "Staff fields": len(sheet.staff_fields),
    }
    for heading, length in lengths.items():
        if length > LONGEST_LIST:
            yield heading, f"{heading} lists {length} things; the most is {LONGEST_LIST}."
    for heading, fields in {"Fields": sheet.fields, "Staff fields": sheet.staff_fields}.items():
        if not all(0 < len(name) <= LONGEST_NAME for name in fields):
            yield heading, f"A field’s name must have from 1 to {LONGEST_NAME} characters."
        if any(len(value) > LONGEST_PROSE for value in fields.values()):
            yield heading, f"A field holds at most {LONGEST_PROSE:,} characters."


def _dot_faults(sheet: Sheet) -> Iterator[tuple[str, str]]:
    highest = sheet.potency.highest_trait
    for lowest, group in ((1, sheet.attributes), (0, sheet.skills), (0, sheet.disciplines)):
        for trait, dots in group.items():
            if dots > highest:
                limit = f"Blood Potency {sheet.blood_potency}, which allows {highest}"
                yield trait, f"{trait} {dots} is too high for {limit}."
            elif dots < lowest:
                yield trait, f"{trait} {dots} is too low; it starts at {lowest}."


def _outside(trait: str, value: int, lowest: int, highest: int) -> Iterator[tuple[str, str]]:
    if not lowest <= value <= highest:
        yield trait, f"{trait} must be from {lowest} to {highest}, not {value}."

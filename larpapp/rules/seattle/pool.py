"""Building a pool: every point in it is a named line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES, UNSKILLED, Category
from larpapp.rules.seattle.wounds import wound_penalty

MOST_TRAITS = 3
LARGEST_POOL = 99
WILLPOWER_BONUS = 3
WILLPOWER_RESISTANCE = 2
VITAE_BONUS = 2


class Source(StrEnum):
    TRAIT = "trait"
    PLAIN = "plain"
    EQUIPMENT = "equipment"
    AUTOMATIC = "automatic"
    POINT = "point"
    CHOSEN = "chosen"  # a modifier that the drawer chose, which staff may have to approve
    STAFF = "staff"
    RESISTANCE = "resistance"
    HELP = "help"


class Line(NamedTuple):
    label: str
    value: int
    source: str


WILLPOWER_LINE = Line("Willpower", WILLPOWER_BONUS, Source.POINT)


@dataclass(frozen=True)
class Recipe:
    """What the drawer chose. The numbers come from the stored sheet, never from the phone."""

    traits: Sequence[str] = ()
    plain: int | None = None
    specialty: str = ""
    equipment: str = ""
    bonus: int = 0  # of equipment that is not on the sheet
    modifiers: Sequence[str] = ()  # from the game's list
    other: int = 0
    other_label: str = ""
    willpower: bool = False
    vitae: int = 0

    @property
    def action(self) -> str:
        """The same for two tests that count as tries at the same thing."""
        return " + ".join(sorted(self.traits))


@dataclass(frozen=True)
class Standing:
    """A modifier that staff have put on a scene or a character."""

    label: str
    value: int
    applies_to: str = ""  # a trait or a Category; every pool if empty


def recipe_of(saved: SavedTest, sheet: Sheet) -> Recipe:
    """Equipment or a specialty that has left the sheet leaves the test too."""
    specialty = saved.specialty if saved.specialty in _specialties(sheet, saved.traits) else ""
    equipment = saved.equipment if saved.equipment in sheet.equipment else ""
    return Recipe(saved.traits, specialty=specialty, equipment=equipment, bonus=saved.bonus)


def category_of(traits: Sequence[str], settings: Settings) -> Category | None:
    """A pool is of its first Attribute's kind, or else of its Skill's."""
    for kinds in (ATTRIBUTES, settings.skills()):
        for trait in traits:
            if trait in kinds:
                return kinds[trait]
    return None


def build_pool(
    recipe: Recipe,
    sheet: Sheet,
    settings: Settings,
    wounds: str = "",
    standing: Iterable[Standing] = (),
) -> list[Line]:
    category = category_of(recipe.traits, settings)
    adjustments = [
        *_gear_and_modifiers(recipe, sheet, settings),
        *_points(recipe, sheet, settings, category),
        *(
            Line(each.label, each.value, Source.STAFF)
            for each in standing
            if each.applies_to in ("", category, *recipe.traits)
        ),
    ]
    if recipe.plain is not None:
        if recipe.traits:
            raise Refusal("A pool is either traits or a plain number, not both.")
        return in_order([Line("Plain number", recipe.plain, Source.PLAIN), *adjustments])
    automatic = _automatic(recipe, sheet, settings, wounds)
    return in_order([*_traits(recipe.traits, sheet, settings), *adjustments, *automatic])


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Traits first, and bonuses before penalties."""
    return sorted(lines, key=lambda line: (not _is_base(line), line.value < 0))


def total(lines: Iterable[Line]) -> int:
    return sum(line.value for line in lines)


def in_words(lines: Iterable[Line]) -> str:
    """Such as “Dexterity 3 + Firearms 2 − Medium range 2”."""
    terms = (f"{'−' if line.value < 0 else '+'} {line.label} {abs(line.value)}" for line in lines)
    return " ".join(terms).removeprefix("+ ")


def resistance(trait: str, sheet: Sheet, *, willpower: bool) -> list[Line]:
    dots = sheet.derived(trait) if trait == "Defense" else sheet.attributes[trait]
    lines = [Line(f"Target’s {trait}", -dots, Source.RESISTANCE)]
    if willpower:
        lines.append(Line("Target’s Willpower", -WILLPOWER_RESISTANCE, Source.RESISTANCE))
    return lines


def _is_base(line: Line) -> bool:
    return line.source in (Source.TRAIT, Source.PLAIN)


def _specialties(sheet: Sheet, traits: Sequence[str]) -> list[str]:
    return [name for trait in traits for name in sheet.specialties.get(trait, ())]


def _traits(traits: Sequence[str], sheet: Sheet, settings: Settings) -> Iterator[Line]:
    if not traits:
        raise Refusal("Choose an Attribute or a Skill, or give a plain number.")
    if len(traits) > MOST_TRAITS or len(set(traits)) < len(traits):
        raise Refusal("A pool holds up to three traits, each of them once.")
    dots = {
        **sheet.other_traits(),
        **dict.fromkeys(settings.skills(), 0),
        **sheet.skills,
        **sheet.attributes,
    }
    for trait in traits:
        if trait not in dots:
            raise Refusal(f"{trait} is not on this sheet.")
        yield Line(trait, dots[trait], Source.TRAIT)


def _automatic(recipe: Recipe, sheet: Sheet, settings: Settings, wounds: str) -> Iterator[Line]:
    if recipe.specialty and settings.uses("specialty"):
        if recipe.specialty not in _specialties(sheet, recipe.traits):
            raise Refusal(f"{recipe.specialty} is not a specialty of a Skill in this pool.")
        yield Line(f"Specialty ({recipe.specialty})", 1, Source.AUTOMATIC)
    skills = settings.skills()
    for trait in recipe.traits:
        if trait in skills and not sheet.skills.get(trait) and settings.uses("unskilled"):
            yield Line("Unskilled", UNSKILLED[skills[trait]], Source.AUTOMATIC)
    if settings.uses("wounds") and (penalty := wound_penalty(wounds, sheet.derived("Health"))):
        yield Line("Wounds", penalty, Source.AUTOMATIC)


def _gear_and_modifiers(recipe: Recipe, sheet: Sheet, settings: Settings) -> Iterator[Line]:
    if recipe.equipment:
        if recipe.equipment not in sheet.equipment:
            raise Refusal(f"{recipe.equipment} is not among this sheet’s equipment.")
        yield Line(recipe.equipment, sheet.equipment[recipe.equipment], Source.EQUIPMENT)
    if recipe.bonus:
        yield Line("Equipment", recipe.bonus, Source.CHOSEN)
    for name in dict.fromkeys(recipe.modifiers):
        if name not in settings.modifiers:
            raise Refusal(f"{name} is no longer one of this game’s modifiers.")
        yield Line(name, settings.modifiers[name], Source.CHOSEN)
    if recipe.other:
        yield Line(recipe.other_label or "Modifier", recipe.other, Source.CHOSEN)


def _points(
    recipe: Recipe, sheet: Sheet, settings: Settings, category: Category | None
) -> Iterator[Line]:
    if recipe.willpower:
        if not settings.uses("willpower"):
            raise Refusal("This game does not spend Willpower on tests.")
        yield WILLPOWER_LINE
    if recipe.vitae:
        if not settings.uses("vitae"):
            raise Refusal("This game does not spend Vitae on tests.")
        if category is not Category.PHYSICAL:
            raise Refusal("Vitae adds only to a Physical pool.")
        if recipe.vitae > (most := sheet.potency.vitae_a_turn):
            raise Refusal(f"Blood Potency {sheet.blood_potency} allows {most} Vitae a turn.")
        yield Line("Vitae", VITAE_BONUS * recipe.vitae, Source.POINT)

"""Building a pool: every point in it is a named line."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES, UNSKILLED, Category
from larpapp.rules.seattle.wounds import wound_penalty
from larpapp.rules.text import fold

MOST_TRAITS = 3
LARGEST_POOL = 99
WILLPOWER_BONUS = 3
WILLPOWER_RESISTANCE = 2
VITAE_BONUS = 2
SPECIALTY_BONUS = 1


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
VITAE_LINE = Line("Vitae", VITAE_BONUS, Source.POINT)
RESISTING_LINE = Line("Target’s Willpower", -WILLPOWER_RESISTANCE, Source.RESISTANCE)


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
        """The same for two tries at the same thing, whatever their third traits."""
        return " + ".join(sorted(self.traits[:2])) if self.plain is None else f"Pool {self.plain}"

    @property
    def like_actions(self) -> list[str]:
        """So that the order of its traits makes no difference either."""
        return [" + ".join(pair) for pair in combinations(sorted(self.traits), 2)] or [self.action]


@dataclass(frozen=True)
class Standing:
    """What a condition does to pools."""

    label: str
    value: int
    applies_to: str = ""  # a trait or a Category; every pool if empty


def recipe_of(saved: SavedTest, sheet: Sheet, modifiers: Collection[str] = ()) -> Recipe:
    """What has left the sheet, or the game's list of `modifiers`, leaves the test too."""
    return Recipe(
        saved.traits,
        saved.plain,
        saved.specialty if saved.specialty in specialties_in(sheet, saved.traits) else "",
        saved.equipment if saved.equipment in sheet.equipment else "",
        saved.bonus,
        tuple(each for each in saved.modifiers if each in modifiers),
        saved.other,
        saved.other_label,
        saved.willpower,
        saved.vitae,
    )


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
    return [Line(f"Target’s {trait}", -dots, Source.RESISTANCE)] + [RESISTING_LINE] * willpower


def as_its_drawer_sees(lines: Sequence[Line]) -> list[Line]:
    """What a target takes off is one number, which gives away no armour and no Discipline."""
    theirs = [e for e in lines if e.source == Source.RESISTANCE and e != RESISTING_LINE]
    if len(theirs) < 2:
        return list(lines)
    own = [each for each in lines if each not in theirs]
    return [*own, Line("Target’s resistance", total(theirs), Source.RESISTANCE)]


def points_in(lines: Iterable[Line]) -> Counter[Line]:
    """How many points each line that is bought with them has taken, by one point's line."""
    found: Counter[Line] = Counter()
    for line in lines:
        for point in (WILLPOWER_LINE, VITAE_LINE, RESISTING_LINE):
            if fold(line.label) == fold(point.label):
                found[point] += max(0, math.ceil(line.value / point.value))
    return found


def _is_base(line: Line) -> bool:
    return line.source in (Source.TRAIT, Source.PLAIN)


def specialties_in(sheet: Sheet, traits: Sequence[str]) -> list[str]:
    return [name for trait in traits for name in sheet.specialties.get(trait, ())]


def _traits(traits: Sequence[str], sheet: Sheet, settings: Settings) -> Iterator[Line]:
    if not traits:
        with_sheets = "Choose an Attribute or a Skill, or give a plain number."
        raise Refusal("Tap your pool first." if settings.cards_only else with_sheets)
    if len(traits) > MOST_TRAITS or len(set(traits)) < len(traits):
        raise Refusal("A pool holds up to three traits, each of them once.")
    dots = {
        **dict.fromkeys(settings.skills(), 0),
        **sheet.other_traits(),
        **sheet.skills,
        **sheet.attributes,
    }
    for trait in traits:
        if trait not in dots:
            raise Refusal(f"{trait} is not on this sheet.")
        yield Line(trait, dots[trait], Source.TRAIT)


def _automatic(recipe: Recipe, sheet: Sheet, settings: Settings, wounds: str) -> Iterator[Line]:
    if recipe.specialty and settings.uses("specialty"):
        if recipe.specialty not in specialties_in(sheet, recipe.traits):
            raise Refusal(f"{recipe.specialty} is not a specialty of a Skill in this pool.")
        yield Line(f"Specialty ({recipe.specialty})", SPECIALTY_BONUS, Source.AUTOMATIC)
    skills = settings.skills()
    for trait in recipe.traits:
        is_rated = sheet.skills.get(trait) or sheet.disciplines.get(trait)
        if trait in skills and not is_rated and settings.uses("unskilled"):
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

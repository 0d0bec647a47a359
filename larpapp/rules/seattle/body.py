"""A character as they stand now: the sheet, with their wounds, conditions and armour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from larpapp.rules.names import key
from larpapp.rules.seattle.actions import Action, Also
from larpapp.rules.seattle.conditions import DEAD, POOLS, Condition, Does, To, named
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC, Armour, Weapon
from larpapp.rules.seattle.pool import Line, Recipe, Source, Standing, build_pool, in_order
from larpapp.rules.seattle.props import Item
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.seattle.wounds import wound_penalty

_NO_ARMOUR = Armour("", 0, 0)
_NOT_TO_POOLS = {*DERIVED, *To} - {To.EVERY_POOL}


@dataclass(frozen=True)
class Body:
    sheet: Sheet
    settings: Settings
    rulebook: Rulebook
    wounds: str = ""
    vitae: int = 0
    willpower: int = 0
    conditions: tuple[Condition, ...] = ()
    scene: tuple[Condition, ...] = ()
    blows: int = 0  # the attacks that they have met since their turn began
    items: tuple[Item, ...] = ()  # the props that they hold, which `sheet` has as equipment too

    @property
    def is_vampire(self) -> bool:
        return self.sheet.blood_potency > 0

    @property
    def is_dead(self) -> bool:
        return named(self.conditions, DEAD.name) is not None

    @property
    def stopped_by(self) -> str:
        return next((each.name for each in self.conditions if Does.STOPS in each.does), "")

    @cached_property
    def _ratings(self) -> dict[str, tuple[str, int]]:
        sheet = self.sheet
        rated = dict.fromkeys(self.settings.house_skills, 0) | sheet.other_traits()
        rated |= {**sheet.skills, **sheet.attributes, "Vitae": sheet.derived("Vitae")}
        return {key(name): (name, dots) for name, dots in rated.items()}

    def dots(self, trait: str) -> int:
        return self._ratings.get(key(trait), (trait, 0))[1]

    def spelt(self, trait: str) -> str:
        """As this sheet has it: a rulebook's Crúac is a sheet's Cruac."""
        return self._ratings.get(key(trait), (trait, 0))[0]

    @cached_property
    def in_force(self) -> tuple[Condition, ...]:
        lasting: list[Condition] = []
        if "merits" in self.settings.automatic:
            for name, dots in {**self.sheet.merits, **self.sheet.disciplines}.items():
                lasting += [e.at(dots) for e in self.rulebook.lasting.get(key(name), ()) if dots]
        return (*self.scene, *self.conditions, *lasting)

    def modifier(self, to: str) -> int:
        return sum(each.by(to) for each in self.in_force)

    def does(self, what: Does) -> bool:
        return any(what in each.does for each in self.in_force)

    @cached_property
    def _boosted(self) -> Sheet:
        """For derived traits. A typed override still wins."""
        sheet = self.sheet
        if not self.in_force:
            return sheet
        attributes = {name: max(0, n + self.modifier(name)) for name, n in sheet.attributes.items()}
        sheet = replace(sheet, attributes=attributes)
        for trait in ("Size", "Health", "Defense", "Initiative", "Speed"):
            if trait not in sheet.overrides and (by := self.modifier(trait)):
                value = max(int(trait == "Health"), sheet.natural(trait) + by)
                sheet = replace(sheet, overrides={**sheet.overrides, trait: value})
        return sheet

    def derived(self, trait: str) -> int:
        if trait == "Defense":
            return self.defense
        return (self.sheet if trait in ("Willpower", "Vitae") else self._boosted).derived(trait)

    @property
    def health(self) -> int:
        return self._boosted.derived("Health")

    @property
    def wound_penalty(self) -> int:
        if not self.wounds or not self.settings.uses("wounds"):
            return 0
        return min(0, wound_penalty(self.wounds, self.health) + self.modifier(To.WOUND_PENALTY))

    def gear(self, name: str) -> Weapon | Armour | None:
        """What a piece of their equipment is, if it is more than a bonus."""
        for item in self.items:
            if item.name == name:
                return item.gear
        return self.rulebook.weapons.get(key(name)) or self.rulebook.armour.get(key(name))

    @cached_property
    def armour(self) -> Armour:
        """Only the best counts."""
        worn = (self._as_armour(name) for name in self.sheet.equipment)
        return max(worn, key=lambda each: each.general + each.ballistic, default=_NO_ARMOUR)

    def _as_armour(self, name: str) -> Armour:
        """The rulebook may have a shield as a weapon too."""
        gear = self.gear(name)
        return gear if isinstance(gear, Armour) else self.rulebook.armour.get(key(name), _NO_ARMOUR)

    @property
    def defense(self) -> int:
        if self.does(Does.NO_DEFENSE):
            return 0
        defense, automatic = self._boosted.derived("Defense"), self.settings.automatic
        if "armour" in automatic and "Defense" not in self.sheet.overrides:
            defense = max(0, defense + self.armour.defense)
        defense *= 2 if self.does(Does.DOUBLES_DEFENSE) else 1
        return max(0, defense - self.blows * ("defense" in automatic))

    @cached_property
    def standing(self) -> tuple[Standing, ...]:
        """What their conditions do to pools."""
        return tuple(
            Standing(each.name, by, "" if to == To.EVERY_POOL else self.spelt(subject))
            for each in self.in_force
            for to, by, _ in each.modifiers
            if to not in _NOT_TO_POOLS and (subject := to.removesuffix(POOLS))
        )

    def pool(self, recipe: Recipe, *, is_asked_for: bool = False) -> list[Line]:
        """When someone else named the traits, one that the sheet lacks has no dots."""
        sheet = self.sheet
        if is_asked_for:
            recipe = replace(recipe, traits=[self.spelt(each) for each in recipe.traits])
            known = self._ratings.keys() | map(key, self.settings.skills())
            if lacking := {each: 0 for each in recipe.traits if key(each) not in known}:
                sheet = replace(sheet, disciplines={**sheet.disciplines, **lacking})
        lines = build_pool(recipe, sheet, self.settings, standing=self.standing)
        if recipe.plain is None and (penalty := self.wound_penalty):
            lines.append(Line("Wounds", penalty, Source.AUTOMATIC))
        return lines

    def action_pool(self, action: Action) -> list[Line]:
        if not action.plan.kind_traits.is_read_on_the_chart:
            return []
        lines = self.pool(action.plan.recipe, is_asked_for=not action.is_saved)
        lines += action.extras
        if hunger := [by for vitae, by in sorted(action.hunger) if self.vitae <= vitae]:
            lines.append(Line("Hunger", hunger[0], Source.AUTOMATIC))
        if Also.UNARMED in action.also:
            lines += self._lines(To.UNARMED, "{}", Source.STAFF)
        return in_order(lines)

    def resistance(self, against: Sequence[str], *, is_attack: bool) -> list[Line]:
        """What they take off a pool."""
        rated = {ARMOUR: self.armour.general, BALLISTIC: self.armour.ballistic}
        rated["Defense"] = self.defense
        lines = [
            Line(f"Target’s {each}", -max(0, dots), Source.RESISTANCE)
            for each in against
            if (dots := rated.get(each, self.dots(each) + self.modifier(each)))
            or "armour" not in each
        ]
        return lines + [*self._lines(To.ATTACKS, "Target’s {}", Source.RESISTANCE)] * is_attack

    def _lines(self, to: To, label: str, source: Source) -> Iterable[Line]:
        return (Line(label.format(e.name), by, source) for e in self.in_force if (by := e.by(to)))

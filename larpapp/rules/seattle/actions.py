"""An action is a test or a power with everything fixed in advance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.conditions import Condition
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC
from larpapp.rules.seattle.pool import Line, Recipe, recipe_of
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.text import signed

WEAPONS_WOUND = "weapon’s"
MOST_TARGETS = 12


class Targets(StrEnum):
    SELF = "self"
    ONE = "one"
    SEVERAL = "several"


class Also(StrEnum):
    QUIET = "quiet"  # the target is not told its name
    FAILURE_ENDS = "a failed draw ends it"
    UNARMED = "unarmed"
    SAVED = "saved"  # a character's own, and not the rulebook's


class What(StrEnum):
    WOUNDS = "wounds"
    HEAL = "heal"
    DRINK = "drink"
    TRACK = "track"  # Vitae, Willpower or Humanity
    CONDITION = "condition"


class Effect(NamedTuple):
    what: str
    name: str  # of the wound, the track or the condition
    size: int  # no wounds or points means one for each success
    on_self: bool


class Owner(NamedTuple):
    """Who has an action. With nothing given, everyone."""

    trait: str = ""
    level: int = 0
    item: str = ""
    weapon: str = ""  # a WeaponKind
    is_called: bool = False  # only staff call for it


@dataclass(frozen=True)
class Action:
    plan: Plan  # whose purpose is the action's name
    owner: Owner = Owner()  # noqa: RUF009
    targets: Targets = Targets.SELF
    extras: tuple[Line, ...] = ()  # fixed lines, such as a weapon's bonus
    hunger: tuple[tuple[int, int], ...] = ()  # a modifier at so much Vitae or less
    cost: tuple[tuple[str, int], ...] = ()
    success: tuple[Effect, ...] = ()
    failure: tuple[Effect, ...] = ()
    gives: tuple[Condition, ...] = ()  # those that its effects name, at its user's dots
    also: tuple[str, ...] = ()
    text: str = ""
    helpers: tuple[str, ...] = ()  # the pairing codes of a saved test's team
    clue_id: str = ""  # of what it examines

    @property
    def name(self) -> str:
        return self.plan.purpose

    @property
    def is_saved(self) -> bool:
        return Also.SAVED in self.also

    @property
    def wound(self) -> str:
        """The kind that it does to its target, if any."""
        wounds = (e.name for e in self.success if e.what == What.WOUNDS and not e.on_self)
        return next(wounds, "")

    @property
    def is_aimed_at_another(self) -> bool:
        return any(not each.on_self for each in self.success + self.failure)

    @property
    def counts_successes(self) -> bool:
        return any(e.what in (What.WOUNDS, What.TRACK) and not e.size for e in self.success)

    @property
    def heals(self) -> str:
        return next((e.name for e in self.success if e.what == What.HEAL and e.on_self), "")

    @property
    def drinks(self) -> int:
        return sum(each.size for each in self.success if each.what == What.DRINK)

    @property
    def cost_words(self) -> str:
        recipe = self.plan.recipe
        chosen = (("Vitae", recipe.vitae), ("Willpower", int(recipe.willpower)))
        return " and ".join(f"{points} {track}" for track, points in self.cost + chosen if points)

    def terms(self) -> dict[str, Any]:
        """What a test keeps of it besides its plan, so that no later edit changes a result."""
        kept = vars(self) | {"gives": [each.to_json() for each in self.gives]}
        left_out = ("plan", "owner", "helpers")
        return {name: value for name, value in kept.items() if value and name not in left_out}

    @classmethod
    def from_terms(cls, plan: Plan, terms: Mapping[str, Any]) -> Self:
        return cls(
            plan,
            targets=Targets(terms["targets"]),
            extras=tuple(Line(*each) for each in terms.get("extras", ())),
            hunger=tuple(map(tuple, terms.get("hunger", ()))),
            cost=tuple(map(tuple, terms.get("cost", ()))),
            success=tuple(Effect(*each) for each in terms.get("success", ())),
            failure=tuple(Effect(*each) for each in terms.get("failure", ())),
            gives=tuple(map(Condition.from_json, terms.get("gives", ()))),
            also=tuple(terms.get("also", ())),
            text=terms.get("text", ""),
            clue_id=terms.get("clue_id", ""),
        )


def is_attack(plan: Plan, action: Action | None = None) -> bool:
    is_guarded = not {"Defense", ARMOUR, BALLISTIC}.isdisjoint(plan.against)
    return plan.kind is Kind.RESISTED and (is_guarded or bool(action and action.wound))


def saved_action(saved: SavedTest, sheet: Sheet, modifiers: Mapping[str, int]) -> Action:
    plan = Plan(
        recipe_of(saved, sheet, modifiers),
        Kind(saved.kind),
        saved.name,
        saved.again,
        Stakes(saved.stakes) if saved.stakes else None,
        saved.against,
        saved.goal,
    )
    return Action(plan, targets=Targets.ONE, also=(Also.SAVED,), helpers=saved.helpers)


def as_saved(plan: Plan, helpers: tuple[str, ...]) -> SavedTest:
    recipe = plan.recipe
    chosen: dict[str, Any] = {"traits": tuple(recipe.traits), "modifiers": tuple(recipe.modifiers)}
    return SavedTest(
        plan.purpose,
        **vars(recipe) | chosen,
        kind=plan.kind.value,
        against=tuple(plan.against),
        goal=plan.goal,
        stakes=plan.stakes.value if plan.stakes else "",
        again=plan.again,
        helpers=helpers if plan.kind is Kind.TEAMWORK else (),
    )


def recipe_words(recipe: Recipe) -> str:
    base = ["Plain number"] if recipe.plain is not None else recipe.traits
    parts = (*base, recipe.specialty, recipe.equipment, *recipe.modifiers)
    size = recipe.bonus + recipe.other
    return " + ".join(filter(None, parts)) + (f" {signed(size)}" if size else "")


def resistance_words(against: Sequence[str]) -> str:
    return " + ".join(against) or "resistance"


def opposition_words(plan: Plan) -> str:
    against = " + ".join(plan.against)
    return {
        Kind.CONTESTED: f"vs {against}" if against else "contested",
        Kind.SEVERAL: f"vs {against}",
        Kind.RESISTED: f"minus {against}" if against else "",
        Kind.EXTENDED: f"until {plan.goal} successes",
        Kind.TEAMWORK: "teamwork",
        Kind.CONSENT: "with their consent",
    }.get(plan.kind, "")

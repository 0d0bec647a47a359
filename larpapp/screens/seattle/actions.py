"""A character's actions, each with its pool worked out."""

from dataclasses import dataclass, replace
from functools import cached_property

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import Action, Targets, What, opposition_words, recipe_words
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import ENDS
from larpapp.rules.seattle.pool import Source, in_words, total
from larpapp.rules.seattle.repertoire import (
    actions_of,
    is_a_guard,
    most_useful,
    saved_actions,
    why_useless,
)
from larpapp.rules.text import signed


@dataclass(frozen=True)
class ActionButton:
    name: str
    words: str
    pool: str  # empty with no draw, and a question mark if a trait in it has left the sheet
    is_saved: bool = False
    is_for_several: bool = False


@dataclass(frozen=True)
class Repertoire:
    """It is worked out only when shown, as most updates leave it as it is."""

    body: Body
    in_combat: bool = False

    @cached_property
    def _actions(self) -> list[Action]:
        return [] if self.body.stopped_by else actions_of(self.body)

    @cached_property
    def _first(self) -> list[Action]:
        return most_useful(self._actions, in_combat=self.in_combat)

    @property
    def first(self) -> list[ActionButton]:
        """Healing comes last, so that a wound moves no other button."""
        return [button_for(each, self.body) for each in self._first] + self.healing[:1]

    @property
    def rest(self) -> list[ActionButton]:
        others = (e for e in self._actions if e not in self._first and not e.heals)
        return [button_for(each, self.body) for each in others] + self.healing[1:]

    @cached_property
    def healing(self) -> list[ActionButton]:
        return self._usable([each for each in self._actions if each.heals])

    def guards(self, wound: str, *, meets_defense: bool) -> list[ActionButton]:
        guards = [e for e in self._actions if is_a_guard(e, wound, meets_defense=meets_defense)]
        costs = {each.name: each.cost_words for each in guards}
        return [replace(each, words=costs[each.name]) for each in self._usable(guards)]

    @property
    def saved(self) -> list[ActionButton]:
        return [button_for(each, self.body) for each in saved_actions(self.body)]

    def _usable(self, actions: list[Action]) -> list[ActionButton]:
        body = self.body
        return [
            button_for(each, body)
            for each in actions
            if not why_useless(each, body) and dict(each.cost).get("Vitae", 0) <= body.vitae
        ]


def button_for(action: Action, body: Body, *, in_full: bool = False) -> ActionButton:
    """`in_full` gives a power's traits, where a phone has room only for its Discipline."""
    plan, owner = action.plan, action.owner
    is_a_power = owner.trait not in ("", "Vitae")
    level = f"{body.spelt(owner.trait)} {'•' * owner.level}" if is_a_power else ""
    bonus = total(each for each in action.extras if each.source != Source.TRAIT)
    traits = f"{recipe_words(plan.recipe)} {signed(bonus) if bonus else ''}".strip()
    opposed = opposition_words(plan)
    words = (
        traits if in_full or not level else level * (owner.trait != action.name),
        opposed if in_full else "" if action.wound else opposed.replace("Blood ", ""),
        *_effect_words(action),
        action.cost_words,
        plan.stakes,
        plan.again != 10 and f"{plan.again}-again",
    )
    return ActionButton(
        action.name,
        " · ".join(str(each) for each in words if each),
        _pool(action, body),
        action.is_saved,
        action.targets is Targets.SEVERAL,
    )


def _effect_words(action: Action) -> list[str]:
    words = [action.wound]
    words += [f"mends {each.size}" for each in action.success if each.what == What.HEAL]
    if action.plan.kind is Kind.NO_DRAW:
        words += [f"{each.effects} {ENDS[each.lasts]}".strip() for each in action.gives]
    return words


def pool_words(action: Action, body: Body) -> str:
    """With its figures, so that a penalty for an untrained Skill is no surprise."""
    try:
        return in_words(body.action_pool(action))
    except Refusal:
        return recipe_words(action.plan.recipe)


def _pool(action: Action, body: Body) -> str:
    try:
        lines = body.action_pool(action)
    except Refusal:
        return "?"
    return str(total(lines)).replace("-", "−") if lines else ""

"""The actions that a character has, and which few are the most useful now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from larpapp.rules.names import key
from larpapp.rules.seattle.actions import (
    WEAPONS_WOUND,
    Action,
    Also,
    Targets,
    What,
    is_attack,
    saved_action,
)
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import Does, To
from larpapp.rules.seattle.gear import Weapon
from larpapp.rules.seattle.pool import Line, Source
from larpapp.rules.seattle.rulebook.action_rows import read_action
from larpapp.rules.seattle.wounds import MARKS
from larpapp.rules.text import fold

FEW = 5
_FEWEST_FROM_THE_RULEBOOK = 2


def actions_of(body: Body) -> list[Action]:
    """A saved test takes the place of the rulebook's action of the same name."""
    saved = saved_actions(body)
    if body.settings.cards_only:
        return saved
    taken = {fold(each.name) for each in saved}
    owned = (each for each in from_the_rulebook(body) if not each.owner.is_called)
    return [each for each in owned if fold(each.name) not in taken] + saved


def saved_actions(body: Body) -> list[Action]:
    needs_no_sheet = body.settings.cards_only
    return [e for e in _saved(body) if not needs_no_sheet or e.plan.recipe.plain is not None]


def action_named(body: Body, name: str) -> Action | None:
    return next(_saved(body, name), None) or next(from_the_rulebook(body, name), None)


def from_the_rulebook(body: Body, name: str | None = None) -> Iterator[Action]:
    held = {key(item): item for item in body.sheet.equipment}
    weapons = [(e, gear) for e in held.values() if isinstance(gear := body.gear(e), Weapon)]
    for action in body.rulebook.actions.values():
        owner = action.owner
        if owner.weapon:
            for item, weapon in weapons:
                if weapon.kind == owner.weapon and name in (None, item):
                    yield _made_for(body, _with_weapon(action, body, item, weapon))
        elif name not in (None, action.name) or (
            owner.trait and body.dots(owner.trait) < owner.level
        ):
            continue
        elif not owner.item:
            yield _made_for(body, action)
        elif item := held.get(key(owner.item), ""):
            bonus = Line(item, body.sheet.equipment[item], Source.EQUIPMENT)
            yield _made_for(body, replace(action, extras=(*action.extras, bonus)))


def written_action(name: str, written: str, body: Body) -> Action | None:
    """A clue's or the door's: a pool of that `name`, or an action, which they may not have."""
    if listed := body.rulebook.actions.get(key(written)):
        is_usable = listed.plan.kind is Kind.SIMPLE
        return next(from_the_rulebook(body, listed.name), None) if is_usable else None
    return _made_for(body, read_action({"Name": name, "Pool": written}))


def _saved(body: Body, name: str | None = None) -> Iterator[Action]:
    tests = (each for each in body.sheet.saved_tests if name in (None, each.name))
    return (saved_action(each, body.sheet, body.settings.modifiers) for each in tests)


def _with_weapon(action: Action, body: Body, item: str, weapon: Weapon) -> Action:
    bonus = Line(item, body.sheet.equipment[item] or weapon.bonus, Source.EQUIPMENT)
    return replace(
        _with_wound(action, WEAPONS_WOUND, weapon.wound),
        plan=replace(action.plan, purpose=item, again=min(action.plan.again, weapon.again)),
        extras=(*action.extras, bonus),
    )


def _with_wound(action: Action, old: str, new: str) -> Action:
    effects = (
        each._replace(name=new) if (each.what, each.name) == (What.WOUNDS, old) else each
        for each in action.success
    )
    return replace(action, success=tuple(effects))


def _made_for(body: Body, action: Action) -> Action:
    """With the sheet's own spellings, and its conditions at the sheet's dots."""
    if Also.UNARMED in action.also and body.does(Does.AGGRAVATES):
        action = _with_wound(action, action.wound, "aggravated")
    listed, terms = {key(each): each for each in body.settings.modifiers}, action.plan.recipe.traits
    recipe = replace(
        action.plan.recipe,
        traits=[body.spelt(each) for each in terms if key(each) not in listed],
        modifiers=[listed[key(each)] for each in terms if key(each) in listed],
    )
    dots = body.dots(action.owner.trait) if action.owner.trait else 1
    names = (e.name for e in action.success + action.failure if e.what == What.CONDITION)
    gives = tuple(each.at(dots) for name in names if (each := body.rulebook.condition(name)))
    return replace(action, plan=replace(action.plan, recipe=recipe), gives=gives)


def out_of_range(action: Action) -> Action | None:
    """As two phones can play it by themselves, if they can."""
    if action.owner.is_called or action.plan.kind in (Kind.CONSENT, Kind.BARE_CARDS):
        return None
    if action.plan.kind is Kind.SEVERAL:
        return replace(action, plan=replace(action.plan, kind=Kind.CONTESTED), targets=Targets.ONE)
    return action


def why_useless(action: Action, body: Body) -> str:
    """So that nobody pays for nothing."""
    if action.heals and MARKS[action.heals] not in body.wounds:
        return f"There is no {action.heals} wound to heal."
    if action.drinks and body.vitae >= body.sheet.derived("Vitae"):
        return "Vitae is already full."
    is_on = (
        any((e.name, e.modifiers) == (each.name, each.modifiers) for e in body.conditions)
        for each in action.gives
    )
    if action.plan.kind is Kind.NO_DRAW and len(action.success) == len(action.gives) > 0:
        return f"{action.name} is already on." if all(is_on) else ""
    return ""


def is_a_guard(action: Action, wound: str = "", *, meets_defense: bool = True) -> bool:
    """It is worth using between being attacked and answering."""
    return action.plan.kind is Kind.NO_DRAW and any(
        each.by(To.ATTACKS) < 0
        or (each.by(To.SOFTENED) and wound == "aggravated")
        or (Does.DOUBLES_DEFENSE in each.does and meets_defense)
        for each in action.gives
    )


def most_useful(actions: Sequence[Action], *, in_combat: bool) -> list[Action]:
    """Wounds and points play no part, so that a button keeps its place."""
    saved = [each for each in actions if each.is_saved]
    earned = sorted((e for e in actions if _is_earned(e)), key=lambda e: _rank(e, in_combat))
    if not in_combat:
        return earned[: max(_FEWEST_FROM_THE_RULEBOOK, FEW - len(saved))] + saved[:FEW]
    common = [each for each in actions if not each.is_saved and not _is_earned(each)]
    attacks = [each for each in (*earned, *common, *saved) if is_attack(each.plan, each)][:2]
    guards = [each for each in common if is_a_guard(each)][:1]
    rest = [each for each in (*earned, *saved) if each not in attacks]
    return attacks + rest[: FEW - len(attacks) - len(guards)] + guards


def _is_earned(action: Action) -> bool:
    owner = action.owner
    return bool(owner.weapon or owner.item or owner.trait not in ("", "Vitae"))


def _rank(action: Action, in_combat: bool) -> tuple[int, ...]:
    is_a_boost = any(each.modifiers for each in action.gives) and action.targets is Targets.SELF
    is_aimed = action.targets is not Targets.SELF
    return (not action.owner.weapon, in_combat and not is_a_boost, not is_aimed, action.owner.level)

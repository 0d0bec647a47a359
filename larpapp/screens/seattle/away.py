"""All that a phone needs to play with no server. static/js/away/types.d.ts gives the same shape.

Every number comes from here, so that the phone holds none of the rules' own.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any

from larpapp.rules.codes import ALPHABET, PAIRING_LENGTH
from larpapp.rules.seattle import draw_code
from larpapp.rules.seattle.actions import Action, Also, Targets, What, is_attack, resistance_words
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import Condition, Does, Lasts, To, fate, named
from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC
from larpapp.rules.seattle.pool import WILLPOWER_RESISTANCE, Recipe, total
from larpapp.rules.seattle.repertoire import actions_of, most_useful, out_of_range
from larpapp.rules.seattle.sheet import HIGHEST_OVERRIDE
from larpapp.rules.seattle.traits import RESISTANCES
from larpapp.rules.seattle.wounds import LETHAL, MARKS, wound_penalty
from larpapp.screens.seattle.actions import button_for
from larpapp.screens.seattle.builder import BuilderScreen, pool_facts
from larpapp.screens.seattle.kit import KitScreen, first_cards

Guard = tuple[tuple[str, ...], bool]  # what is taken off a pool, and whether that is an attack's
_USUAL_ANSWER = ("Resolve", "Composure")


def away_facts(kit: KitScreen) -> dict[str, Any]:
    """The phone adds wounds, hunger and its own conditions, so these numbers are without them."""
    now, builder = kit.builder.body, kit.builder
    own = [each for each in now.conditions if each.is_its_bearers_to_end]
    others = tuple(each for each in now.conditions if each not in own)
    body = replace(now, wounds="", vitae=HIGHEST_OVERRIDE + 1, conditions=others)
    actions, guards = actions_of(body), _guards(body)
    first = most_useful(actions, in_combat=kit.in_combat)
    gained = (each for action in actions for each in action.gives if _is_own(each, action, body))
    conditions = {each.name: each for each in (*gained, *own)}
    pool = pool_facts(replace(builder, body=body))
    return {
        "name": kit.face_name,
        "code": kit.sheet.pairing_code,
        "opponents": [
            [e.code, e.name] for e in builder.opponents if e.is_partner or not e.is_muted
        ],
        "partner": builder.partner_code,
        "pool": pool | {"first": first_cards(builder.reading)},
        "extras": _extras(builder),
        "tracks": _tracks(now, body),
        "stoppedBy": now.stopped_by,
        "tags": [each.title for each in (*others, *now.scene)],
        "on": [each.name for each in own],
        "conditions": [_condition(each, body, guards) for each in conditions.values()],
        "actions": [
            _action(each, body, is_first=each in first)
            for each in (*first, *(each for each in actions if each not in first))
        ],
        "guards": [
            {
                "words": resistance_words(against),
                "total": _resistance(body, (against, is_an_attack)),
                "isAttack": is_an_attack,
                "hasDefense": "Defense" in against,
                "mayStrain": bool(set(against) - {ARMOUR, BALLISTIC}),
            }
            for against, is_an_attack in guards
        ],
        "defense": body.defense,
        "strain": WILLPOWER_RESISTANCE,
        "answers": _answers(body),
        "again": Reading.again,
        "cardsOnly": now.settings.cards_only,
        "tiesDrawAgain": now.settings.ties_draw_again,
        "coding": {
            "alphabet": ALPHABET,
            "modulus": draw_code.MODULUS,
            "name": draw_code.NAME_LENGTH,
            "card": draw_code.CARD_LENGTH,
            "pairing": PAIRING_LENGTH,
            "stock": draw_code.HANDS_IN_STOCK,
        },
    }


def _extras(builder: BuilderScreen) -> dict[str, Any]:
    body = builder.body
    return {
        "specialty": builder.specialties,
        "modifier": builder.modifiers,
        "equipment": builder.equipment,
        "willpower": body.settings.uses("willpower"),
        "vitae": body.sheet.potency.vitae_a_turn * body.settings.uses("vitae"),
    }


def _tracks(now: Body, body: Body) -> dict[str, Any]:
    boxes = range(HIGHEST_OVERRIDE * body.settings.uses("wounds"))
    by_boxes_left = (wound_penalty(LETHAL, left + 1) for left in boxes)
    fall = fate(LETHAL, 1, is_vampire=body.is_vampire)
    points = (("Vitae", now.vitae), ("Willpower", now.willpower))
    return {
        "wounds": now.wounds,
        "health": body.health,
        "marks": list(MARKS.items()),
        "penalties": [each for each in by_boxes_left if each],
        "ease": body.modifier(To.WOUND_PENALTY),
        "fall": fall.name if fall and "last_box" in body.settings.automatic else "",
        "points": [[name, left, most] for name, left in points if (most := body.derived(name))],
    }


def _guards(body: Body) -> list[Guard]:
    resisted = (e for e in body.rulebook.actions.values() if e.plan.kind is Kind.RESISTED)
    found = [(tuple(e.plan.against), is_attack(e.plan, e)) for e in resisted if e.plan.against]
    has_armour = "armour" in body.settings.automatic
    found += [
        ((each, ARMOUR) if each == "Defense" and has_armour else (each,), each == "Defense")
        for each in RESISTANCES
    ]
    return sorted(dict.fromkeys(found), key=lambda each: not each[1])


def _resistance(body: Body, guard: Guard) -> int:
    return -total(body.resistance(guard[0], is_attack=guard[1]))


def _answers(body: Body) -> list[Sequence[str]]:
    """The commonest first."""
    plans = (each.plan for each in body.rulebook.actions.values())
    asked = Counter(tuple(e.against) for e in plans if e.kind in (Kind.CONTESTED, Kind.SEVERAL))
    answers = [*(traits for traits, _ in asked.most_common() if traits), _USUAL_ANSWER]
    return [[body.spelt(each) for each in traits] for traits in dict.fromkeys(answers)]


def _is_own(condition: Condition, action: Action, body: Body) -> bool:
    effects = (e for e in action.success + action.failure if e.name == condition.name)
    is_playable = out_of_range(action) and not named(body.conditions, condition.name)
    return bool(is_playable) and any(each.on_self for each in effects)


def _condition(condition: Condition, body: Body, guards: Sequence[Guard]) -> dict[str, Any]:
    """What it adds to each of the numbers above."""
    after = replace(body, conditions=(*body.conditions, condition))
    facts = {
        "name": condition.name,
        "effects": condition.effects,
        "lastsATurn": condition.lasts is Lasts.TURN,
        "standing": [astuple(each) for each in after.standing if each not in body.standing],
        "health": after.health - body.health,
        "ease": condition.by(To.WOUND_PENALTY),
        "unarmed": condition.by(To.UNARMED),
        "aggravates": Does.AGGRAVATES in condition.does,
        "defense": after.defense - body.defense,
        "noDefense": Does.NO_DEFENSE in condition.does,  # whatever else adds to it
    }
    others = [(tuple(e for e in against if e != "Defense"), kind) for against, kind in guards]
    added = [_resistance(after, each) - _resistance(body, each) for each in others]
    return _given(facts | {"guards": added * any(added)})


def _action(action: Action, body: Body, *, is_first: bool) -> dict[str, Any]:
    shown = button_for(action, body)
    facts = {"name": action.name, "words": shown.words, "isFirst": is_first}
    playable = out_of_range(action)
    if playable is None or shown.pool == "?":
        return _given(facts)
    recipe, lines = playable.plan.recipe, body.action_pool(playable)
    of_the_recipe = body.pool(recipe, is_asked_for=not action.is_saved) if lines else []
    wounds = (each for each in action.success if each.what == What.WOUNDS and not each.on_self)
    return _given(
        facts
        | {
            "values": list(_as_a_form(playable)),
            "lines": [each[:2] for each in (Counter(lines) - Counter(of_the_recipe)).elements()],
            "hunger": sorted(action.hunger),
            "cost": action.cost,
            "isAimed": action.targets is not Targets.SELF,
            "isUnarmed": Also.UNARMED in action.also,
            "endsOnFailure": Also.FAILURE_ENDS in action.also,
            "wound": action.wound,
            "wounds": sum(each.size for each in wounds),
            "heals": action.heals,
            "text": action.text,
            "success": [e[:3] for e in action.success if e.on_self and e.what != What.DRINK],
            "failure": [e[:3] for e in action.failure if e.on_self],
        }
    )


def _as_a_form(action: Action) -> Iterator[tuple[str, str]]:
    """As the builder would send it."""
    plan, recipe = action.plan, action.plan.recipe
    yield from (("trait", each) for each in recipe.traits)
    yield from (("modifier", each) for each in recipe.modifiers)
    against = "resistance" if plan.kind is Kind.RESISTED else "answer"
    yield from ((against, each) for each in plan.against)
    chosen = {k: v for k, v in vars(recipe).items() if v != getattr(Recipe, k)}
    rest = {"kind": plan.kind, "again": plan.again, "stakes": plan.stakes, "goal": plan.goal}
    for name, value in (chosen | _given(rest)).items():
        if name not in ("traits", "modifiers"):
            yield name, str(value)


def _given(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if value}

"""Reading an action from its row."""

import re

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import (
    WEAPONS_WOUND,
    Action,
    Also,
    Effect,
    Owner,
    Targets,
    What,
)
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.gear import GUNSHOT, WeaponKind
from larpapp.rules.seattle.pool import MOST_TRAITS, Line, Recipe, Source
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.rulebook.words import cell, match, one_of, size, split, trait, unreadable
from larpapp.rules.seattle.wounds import MARKS

EXAMPLES = {
    "Who has it": "“everyone”, “Dominate 2”, “melee weapon”, “item: Lockpicks” or “staff call it”",
    "Pool": "“Wits + Occult + Auspex”, “Strength + Brawl + 2”, “no draw” or “4 bare cards”",
    "Opposition": "“vs Resolve + Blood Potency”, “minus Defense + armour” or “extended 5”",
    "Cost": "“1 Vitae” or “1 Willpower”",
    "On success": (
        "“Dread on target”, “lethal wounds”, “heal 2 bashing”, “gain 1 Vitae” or “drink 1 Vitae”"
    ),
    "On failure": "“Frenzy on self”, “1 bashing wound on self” or “lose 1 Humanity”",
    "Also": (
        "“9-again”, “lethal”, “key plot”, “quiet”, “unarmed”, “a failed draw ends it” "
        "or “at 4 Vitae -1”"
    ),
}
_MOST_BARE_CARDS = 10


def read_action(row: Row) -> Action:
    name = row["Name"]
    with cell(row, "Who has it") as written:
        owner = _owner(written)
    with cell(row, "Pool") as written:
        kind, goal, terms, bonus = _pool(written)
    with cell(row, "Opposition") as written:
        opposed, against, goal = _opposition(written, goal)
        if opposed is not Kind.SIMPLE and kind is not Kind.SIMPLE:
            raise Refusal("Only an action with a pool can be opposed or extended.")
    with cell(row, "Targets") as written:
        usual = Targets.ONE if against else Targets.SELF
        targets = one_of(written, Targets) if written else usual
        kind = _kind(opposed if kind is Kind.SIMPLE else kind, targets)
    with cell(row, "Cost") as written:
        cost = tuple(map(_cost, split(written, r"[;,+]|\band\b")))
    with cell(row, "Also") as written:
        again, stakes, also, hunger = read_also(written)
        if Also.FAILURE_ENDS in also and kind is not Kind.EXTENDED:
            raise Refusal("Only an extended action is ended by a failed draw.")
    return Action(
        Plan(Recipe(terms), kind, name, again, stakes, against, goal),
        owner,
        targets,
        extras=(Line(name, bonus, Source.AUTOMATIC),) if bonus else (),
        hunger=hunger,
        cost=cost,
        success=_effects(row, "On success", targets, owner),
        failure=_effects(row, "On failure", targets, Owner()),
        also=also,
        text=row.get("Text", ""),
    )


def _owner(written: str) -> Owner:
    if match("|everyone|anyone|all", written):
        return Owner()
    if match("staff( call it)?", written):
        return Owner(is_called=True)
    if found := match(r"item:\s*(.+)", written):
        return Owner(item=found[1])
    if found := match(f"({'|'.join(WeaponKind)})( weapon)?", written):
        return Owner(weapon=one_of(found[1], WeaponKind))
    if found := match(r"(\D+?)\s*(\d+|[•●]+)?", written):
        level = found[2] or "1"
        return Owner(trait(found[1]), size(level if level.isdigit() else str(len(level)), 1, 10))
    raise unreadable(written, EXAMPLES["Who has it"])


def _pool(written: str) -> tuple[Kind, int, list[str], int]:
    if match("no draw|none", written):
        return Kind.NO_DRAW, 0, [], 0
    if found := match(r"(\d+) bare cards?", written):
        return Kind.BARE_CARDS, size(found[1], 1, _MOST_BARE_CARDS), [], 0
    terms = split(re.sub(r"-\s*(?=\d)", "+-", written), r"\+")
    numbers = [each for each in terms if match(r"-?\d+", each)]
    if terms == numbers:
        raise unreadable(written, EXAMPLES["Pool"])
    return Kind.SIMPLE, 0, [trait(e) for e in terms if e not in numbers], sum(map(size, numbers))


def _opposition(written: str, goal: int) -> tuple[Kind, list[str], int]:
    if match("|none", written):
        return Kind.SIMPLE, [], goal
    if found := match(r"extended\D*(\d+)", written):
        return Kind.EXTENDED, [], size(found[1], 1, 999)
    found = match(r"(vs\.?|versus|against|minus) (.+)", written)
    against = [trait(each) for each in split(found[2], r"[+,]|\band\b")] if found else []
    if not found or not against:
        raise unreadable(written, EXAMPLES["Opposition"])
    if len(set(against)) < len(against) or len(against) > MOST_TRAITS:
        raise Refusal("It holds up to three traits, each of them once.")
    return Kind.RESISTED if found[1].lower() == "minus" else Kind.CONTESTED, against, goal


def _kind(kind: Kind, targets: Targets) -> Kind:
    """Whoever an action is aimed at is asked first, even if they have nothing to answer with."""
    kinds = {
        Targets.SELF: {e: e for e in (Kind.SIMPLE, Kind.EXTENDED, Kind.NO_DRAW, Kind.BARE_CARDS)},
        Targets.ONE: {
            **dict.fromkeys((Kind.SIMPLE, Kind.RESISTED), Kind.RESISTED),
            Kind.CONTESTED: Kind.CONTESTED,
            Kind.NO_DRAW: Kind.CONSENT,
        },
        Targets.SEVERAL: {Kind.CONTESTED: Kind.SEVERAL},
    }[targets]
    if kind in kinds:
        return kinds[kind]
    if targets is Targets.SEVERAL:
        raise Refusal("Several targets each answer with a draw, so its Opposition must be “vs”.")
    if targets is Targets.SELF:
        raise Refusal("An opposed action needs a target, so choose “one”.")
    raise Refusal("Bare cards and extended actions have no target, so choose “self”.")


def _cost(written: str) -> tuple[str, int]:
    if not (found := match(r"(\d+) ?(Vitae|Willpower)", written)):
        raise unreadable(written, EXAMPLES["Cost"])
    return found[2].title(), size(found[1], 1)


def read_also(
    written: str,
) -> tuple[int, Stakes | None, tuple[str, ...], tuple[tuple[int, int], ...]]:
    again, stakes, also, hunger = 10, None, [], []
    for each in split(written, "[;,]"):
        if found := match("(8|9|10)[- ]again", each):
            again = int(found[1])
        elif found := match(r"at (\d+) Vitae(?: or less)?:? ?([+-] ?\d+)", each):
            hunger.append((size(found[1], 0, 100), size(found[2])))
        elif match("lethal|key plot|needs staff", each):
            stakes = Stakes.LETHAL if match("lethal", each) else Stakes.KEY_PLOT
        elif match(f"{Also.QUIET}|{Also.UNARMED}|{Also.FAILURE_ENDS}", each):
            also.append(each.lower())
        else:
            raise unreadable(each, EXAMPLES["Also"])
    return again, stakes, tuple(also), tuple(hunger)


def _effects(row: Row, column: str, targets: Targets, owner: Owner) -> tuple[Effect, ...]:
    with cell(row, column) as written:
        effects = tuple(_effect(each, targets) for each in split(written, ";"))
        is_aimed = any(not each.on_self or each.what == What.DRINK for each in effects)
        if is_aimed and targets is Targets.SELF:
            raise Refusal("This action has no target, so its effects can only be “on self”.")
        if not owner.weapon and any(each.name == WEAPONS_WOUND for each in effects):
            raise Refusal("Only a weapon’s attack that succeeds does the weapon’s wounds.")
        return effects


def _effect(written: str, targets: Targets) -> Effect:
    found = match("(.+?)(?: on (self|target))?", written)
    assert found
    words, whom = found[1], (found[2] or "").lower()
    is_own, is_aimed = whom != "target", whom == "target" or (not whom and targets != Targets.SELF)
    if found := match(r"(?:(\d+) )?(\S+) wounds?", words):
        wound = one_of(found[2], (*MARKS, GUNSHOT, WEAPONS_WOUND))
        return Effect(What.WOUNDS, wound, size(found[1], 1) if found[1] else 0, not is_aimed)
    if found := match(r"heal (\d+) (\S+)(?: wounds?)?", words):
        return Effect(What.HEAL, one_of(found[2], MARKS), size(found[1], 1), is_own)
    if found := match(r"drink (\d+) Vitae", words):
        return Effect(What.DRINK, "Vitae", size(found[1], 1), True)
    if found := match(r"(gain|lose) (\d+) (Vitae|Willpower|Humanity)", words):
        by = size(found[2], 1) * (1 if found[1].lower() == "gain" else -1)
        return Effect(What.TRACK, found[3].title(), by, is_own)
    return Effect(What.CONDITION, words, 0, not is_aimed)

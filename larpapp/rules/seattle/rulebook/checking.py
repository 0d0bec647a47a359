"""What makes a row, or a whole rulebook, unusable in a game."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from larpapp.rules import text
from larpapp.rules.names import key, near_misses
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import Action, What
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import FATES, POOLS, Condition, Lasts, To, named
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC
from larpapp.rules.seattle.pool import MOST_TRAITS
from larpapp.rules.seattle.rulebook import Rulebook, read_rulebook
from larpapp.rules.seattle.rulebook.action_rows import read_action
from larpapp.rules.seattle.rulebook.other_rows import (
    read_armour,
    read_condition,
    read_price,
    read_weapon,
)
from larpapp.rules.seattle.rulebook.rows import COLUMNS, FIELDS, OFF, Row, Shelf
from larpapp.rules.seattle.rulebook.words import cell, match, one_of
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES, Category

MOST_OWN_ROWS = 500
_NAMES_OF_A_SHELF = {"armor": Shelf.ARMOUR, "armors": Shelf.ARMOUR}


def tidy_row(cells: Mapping[str, str]) -> Row:
    """Refuses a row that cannot be read. Empty cells are left out."""
    with cell(cells, "Kind") as written:
        shelf = _NAMES_OF_A_SHELF.get(key(written)) or one_of(written.removesuffix("s"), Shelf)
    row = {"Kind": shelf.value, "Name": text.name(cells.get("Name", ""))}
    with cell(cells, "On") as written:
        if not match("|yes|y|true|on|1|x", written):
            row["On"] = OFF if match("n|false|off|0", written) else one_of(written, ("yes", OFF))
    for column in COLUMNS[3:]:
        tidy = text.prose if shelf is Shelf.TEXT else text.line
        if written := tidy(cells.get(column, ""), column):
            if column not in FIELDS[shelf]:
                raise Refusal(f"{column}: A row of the kind “{shelf}” has no use for it; clear it.")
            row[column] = written
    readers = {
        Shelf.ACTION: read_action,
        Shelf.CONDITION: read_condition,
        Shelf.WEAPON: read_weapon,
        Shelf.ARMOUR: read_armour,
        Shelf.PRICE: read_price,
    }
    if shelf in readers:
        readers[shelf](row)
    if shelf is Shelf.CONDITION and named(FATES, row["Name"]):
        raise Refusal(f"{row['Name']} follows from the last Health box, and cannot be changed.")
    return row


def rated_in(rulebook: Rulebook) -> list[str]:
    """The Disciplines and Merits that it knows of."""
    names = [each.owner.trait for each in rulebook.actions.values()]
    names += [each.has for each in rulebook.conditions.values()]
    common = {"", "Vitae", "Blood Potency", "Humanity", *ATTRIBUTES, *Settings().skills()}
    return [name for name in dict.fromkeys(names) if name not in common]


class Checker:
    """Sets a rulebook against its game's traits and modifiers."""

    def __init__(self, rulebook: Rulebook, settings: Settings, sheets: Iterable[Sheet]) -> None:
        self._rulebook, self._modifiers = rulebook, set(map(key, settings.modifiers))
        self._known = {
            *(*ATTRIBUTES, *settings.skills(), "Blood Potency", "Humanity"),
            *(name for sheet in sheets for name in (*sheet.disciplines, *sheet.merits)),
            *rated_in(read_rulebook("", has_stock=True)),
        }
        self._traits = set(map(key, (*self._known, *rated_in(rulebook))))

    def problems(self, changed: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each row's key, with a sentence. Only changed rows are held to today's traits."""
        if len(self._rulebook.own) > MOST_OWN_ROWS:
            yield "", f"A rulebook holds at most {MOST_OWN_ROWS} rows besides the stock."
            return
        for name, action in self._rulebook.actions.items():
            at = f"{Shelf.ACTION}:{name}"
            found = [*self._lost_conditions(action), *(self._in(action) if at in changed else ())]
            yield from ((at, each) for each in found[:1])
        for name, condition in self._rulebook.conditions.items():
            if (at := f"{Shelf.CONDITION}:{name}") in changed:
                yield from ((at, each) for each in list(self._on(condition))[:1])
        for name, disciplines in self._rulebook.clans.items():
            if (at := f"{Shelf.CLAN}:{name}") in changed:
                slips = (e for each in disciplines for e in self._misspelt(each, "Disciplines"))
                yield from ((at, each) for each in list(slips)[:1])

    def require_usable(self, column: str, written: str) -> None:
        """A clue's action or the door's is a pool, or an action with a draw and no opponent."""
        if listed := self._rulebook.actions.get(key(written)):
            if listed.plan.kind is not Kind.SIMPLE or listed.owner.weapon:
                raise Refusal(f"{column}: {listed.name} is not one unopposed draw; write a pool.")
            return
        try:
            action = read_action({"Name": column, "Pool": written})
            problem = next(self._in(action), "")
        except Refusal as refusal:
            raise Refusal(f"{column}:{str(refusal).partition(':')[2]}") from refusal
        if action.plan.kind is not Kind.SIMPLE:
            raise Refusal(f"{column}: Write a pool, such as “Wits + Investigation”.")
        if problem:
            raise Refusal(f"{column}:{problem.partition(':')[2]}")

    def require_known(self, column: str, traits: Iterable[str]) -> None:
        for problem in self._unknown(column, traits):
            raise Refusal(problem)

    def nobody_has(self, changed: Collection[str]) -> list[str]:
        rows = Rulebook((self._rulebook.rows[at] for at in changed), has_stock=False)
        return [name for name in rated_in(rows) if key(name) not in map(key, self._known)]

    def _lost_conditions(self, action: Action) -> Iterator[str]:
        for effect in action.success + action.failure:
            if effect.what == What.CONDITION:
                found = self._rulebook.condition(effect.name)
                if found is None or found.lasts is Lasts.ALWAYS or found in FATES:
                    yield (
                        f"It gives “{effect.name}”, and the rulebook would have no such condition "
                        "for an action to give; words to act out belong under Text."
                    )

    def _in(self, action: Action) -> Iterator[str]:
        plan = action.plan
        yield from self._misspelt(action.owner.trait)
        traits = [each for each in plan.recipe.traits if key(each) not in self._modifiers]
        yield from self._unknown("Pool", traits)
        is_too_many = len(traits) > MOST_TRAITS or len(set(map(key, traits))) < len(traits)
        if is_too_many or (plan.recipe.traits and not traits):
            yield "Pool: It holds one to three traits, each of them once."
        guards = ("Defense", ARMOUR, BALLISTIC) if plan.kind is Kind.RESISTED else ()
        yield from self._unknown("Opposition", (e for e in plan.against if e not in guards))

    def _on(self, condition: Condition) -> Iterator[str]:
        yield from self._misspelt(condition.has)
        derived = ("Size", "Health", "Defense", "Initiative", "Speed")
        allowed = (*To, *derived, *(each + POOLS for each in Category))
        subjects = (e.to.removesuffix(POOLS) for e in condition.modifiers if e.to not in allowed)
        yield from self._unknown("Modifiers", subjects)

    def _misspelt(self, owned: str, column: str = "Who has it") -> Iterator[str]:
        """A Discipline that nobody has yet is welcome, unless it looks like a slip."""
        is_new = owned not in ("", "Vitae") and key(owned) not in map(key, self._known)
        if is_new and (likely := near_misses([owned], self._known).get(owned)):
            yield f"{column}: Nobody has “{owned}”. Did you mean {likely}?"

    def _unknown(self, column: str, traits: Iterable[str]) -> Iterator[str]:
        for each in traits:
            if key(each) not in self._traits:
                likely = near_misses([each], self._known).get(each)
                advice = f" Did you mean {likely}?" if likely else ""
                yield f"{column}: “{each}” is not a trait that can go there.{advice}"

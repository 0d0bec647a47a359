"""Reading a condition, a weapon, armour, a price or a clan from its row."""

from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.conditions import POOLS, Condition, Does, Lasts, Modifier, To
from larpapp.rules.seattle.gear import GUNSHOT, Armour, Weapon, WeaponKind
from larpapp.rules.seattle.prices import Bought, Price
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.rulebook.words import cell, match, one_of, size, split, trait, unreadable
from larpapp.rules.seattle.wounds import MARKS

MODIFIER_EXAMPLES = (
    "“every pool -2”, “Physical pools +1”, “Strength +1 a dot”, “incoming attacks -2”, "
    "“wound penalty +3”, “Defense doubled”, “no Defense” or “cannot act”"
)
PRICE_EXAMPLES = "“new × 5”, for five times each new dot, or “3”, for every dot alike"
WOUNDS = (*MARKS, GUNSHOT)
_DOES = {key(each): each for each in Does}
_TO = {key(each): each.value for each in To}


def read_condition(row: Row) -> Condition:
    with cell(row, "Lasts") as written:
        lasts = one_of(written, Lasts)
    with cell(row, "Who has it") as has:
        if bool(has) != (lasts is Lasts.ALWAYS):
            raise Refusal(
                "Name a Merit or Discipline if the condition lasts always, and only then."
            )
    modifiers, does, stages = [], [], 0
    with cell(row, "Modifiers") as written:
        for each in split(written, "[;,]"):
            if key(each) in _DOES:
                does.append(_DOES[key(each)])
            elif found := match(r"(\d+) stages", each):
                stages = size(found[1], 2)
            else:
                modifiers.append(_modifier(each))
    text = row.get("Text", "")
    return Condition(row["Name"], lasts, tuple(modifiers), tuple(does), text, has, stages)


def _modifier(written: str) -> Modifier:
    if not (found := match(r"(.+?) ?([+-] ?\d+)( a dot)?", written)):
        raise unreadable(written, MODIFIER_EXAMPLES)
    pools = match("(.+) pools?", found[1])
    to = _TO.get(key(found[1])) or (trait(pools[1]) + POOLS if pools else trait(found[1]))
    return Modifier(to, size(found[2]), bool(found[3]))


def read_weapon(row: Row) -> Weapon:
    with cell(row, "Weapon") as written:
        kind = one_of(written, WeaponKind)
    with cell(row, "Wound") as written:
        wound = one_of(written, WOUNDS)
    with cell(row, "Also") as written:
        if not (again := match("|(8|9|10)[- ]again", written)):
            raise unreadable(written, "“9-again” or “8-again”")
    with cell(row, "Bonus") as written:
        return Weapon(row["Name"], kind, size(written), wound, int(again[1] or 10))


def read_armour(row: Row) -> Armour:
    with cell(row, "Armour") as written:
        general = size(written, 0)
    with cell(row, "Ballistic") as written:
        ballistic = size(written, 0)
    with cell(row, "Defense") as written:
        return Armour(row["Name"], general, ballistic, size(written, highest=0))


def read_price(row: Row) -> Price:
    with cell(row, "Name") as written:
        one_of(written, Bought)
    with cell(row, "Experience") as written:
        if match(r"\d+", written):
            return Price(flat=size(written, 0, 100))
        found = match(r"(?:new(?: dots?)?)? ?[×x*] ?(\d+)|(\d+) ?[×x*] ?new(?: dots?)?", written)
        if not found:
            raise unreadable(written, PRICE_EXAMPLES)
        return Price(times_new=size(found[1] or found[2], 0, 100))


def read_clan(row: Row) -> tuple[str, ...]:
    with cell(row, "Disciplines") as written:
        return tuple(split(written, r"[;,]"))

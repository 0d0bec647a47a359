"""What raising a sheet costs. Each new dot is paid for in turn, and none is refunded."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from larpapp.rules.names import key
from larpapp.rules.seattle.prices import Bought
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.sheet import Sheet

MOST_EXPERIENCE = 9_999


class Purchase(NamedTuple):
    words: str
    price: int


def is_blank(sheet: Sheet) -> bool:
    return not sheet.skills and sheet.attributes == Sheet("").attributes


def clan_disciplines(sheet: Sheet, rulebook: Rulebook) -> set[str]:
    """By key. “Mekhet (Sangiovanni)” is a Mekhet, unless it has a row of its own; so is “Mek”."""
    short = key(sheet.clan)
    begun = [each for each in rulebook.clans if len(short) >= 3 and each.startswith(short)]
    names = (sheet.clan, *sheet.clan.replace("/", " ").split(), *begun * (len(begun) == 1))
    listed = next(filter(None, (rulebook.clans.get(key(name)) for name in names)), ())
    return set(map(key, listed))


def purchases(before: Sheet, after: Sheet, rulebook: Rulebook) -> list[Purchase]:
    """Filling in a blank sheet is making the character, which is free."""
    if is_blank(before):
        return []
    found = [
        Purchase(f"{name} {old} → {new}", rulebook.price(bought).of(old, new))
        for bought, name, old, new in _raised(before, after, rulebook)
    ]
    for skill, names in after.specialties.items():
        had = set(map(key, before.specialties.get(skill, ())))
        price = rulebook.price(Bought.SPECIALTY).of(0, 1)
        found += [Purchase(f"{skill} ({e})", price) for e in names if key(e) not in had]
    return found


def price_of(bought: Iterable[Purchase]) -> int:
    return sum(each.price for each in bought)


def _raised(
    before: Sheet, after: Sheet, rulebook: Rulebook
) -> Iterator[tuple[Bought, str, int, int]]:
    in_clan = clan_disciplines(before, rulebook)  # so that changing clan earns no discount
    for (bought, old), (_, new) in zip(_dots(before), _dots(after), strict=True):
        had = {key(name): dots for name, dots in old.items()}
        for name, dots in new.items():
            if dots > (was := had.get(key(name), 0)):
                is_own = bought is Bought.OTHER_DISCIPLINE and key(name) in in_clan
                yield Bought.CLAN_DISCIPLINE if is_own else bought, name, was, dots


def _dots(sheet: Sheet) -> Iterator[tuple[Bought, Mapping[str, int]]]:
    yield Bought.ATTRIBUTE, sheet.attributes
    yield Bought.SKILL, sheet.skills
    yield Bought.OTHER_DISCIPLINE, sheet.disciplines
    yield Bought.MERIT, sheet.merits
    yield Bought.BLOOD_POTENCY, {"Blood Potency": sheet.blood_potency}
    yield Bought.HUMANITY, {"Humanity": sheet.humanity}

"""A game's actions, conditions, weapons, armour and own text: the stock, with its changes."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TypeVar

from larpapp.rules.names import key
from larpapp.rules.seattle.actions import Action
from larpapp.rules.seattle.conditions import FATES, Condition, Lasts, named
from larpapp.rules.seattle.gear import Armour, Weapon
from larpapp.rules.seattle.prices import Bought, Price
from larpapp.rules.seattle.rulebook.action_rows import read_action
from larpapp.rules.seattle.rulebook.other_rows import (
    read_armour,
    read_clan,
    read_condition,
    read_price,
    read_weapon,
)
from larpapp.rules.seattle.rulebook.rows import Row, Shelf, is_on, key_of
from larpapp.rules.seattle.rulebook.stock import STOCK_ROWS

Thing = TypeVar("Thing")
STOCK = {key_of(row): row for row in STOCK_ROWS}


class Rulebook:
    def __init__(self, own: Iterable[Row] = (), *, has_stock: bool) -> None:
        self.own = {key_of(row): row for row in own}
        self.has_stock = has_stock
        self.rows: Mapping[str, Row] = (STOCK if has_stock else {}) | self.own

    def __repr__(self) -> str:
        """A screen's digest follows it."""
        return self._mark

    @cached_property
    def _mark(self) -> str:
        return f"Rulebook({zlib.crc32(self.written.encode())}, {self.has_stock})"

    @property
    def written(self) -> str:
        return json.dumps(list(self.own.values())) if self.own else ""

    def with_rows(self, rows: Iterable[Row]) -> "Rulebook":
        """A row that is as the stock has it is not kept, so it follows the stock."""
        own = self.own | {key_of(row): row for row in rows}
        kept = (row for at, row in own.items() if not (self.has_stock and row == STOCK.get(at)))
        return Rulebook(kept, has_stock=self.has_stock)

    def without(self, row_key: str) -> "Rulebook":
        return Rulebook(
            (e for at, e in self.own.items() if at != row_key), has_stock=self.has_stock
        )

    def shelf(self, shelf: Shelf) -> list[Row]:
        return [row for row in self.rows.values() if row["Kind"] == shelf]

    def _read(self, shelf: Shelf, read: Callable[[Row], Thing]) -> dict[str, Thing]:
        return {key(row["Name"]): read(row) for row in self.shelf(shelf) if is_on(row)}

    @cached_property
    def actions(self) -> dict[str, Action]:
        return self._read(Shelf.ACTION, read_action)

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return self._read(Shelf.CONDITION, read_condition)

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return self._read(Shelf.WEAPON, read_weapon)

    @cached_property
    def armour(self) -> dict[str, Armour]:
        return self._read(Shelf.ARMOUR, read_armour)

    @cached_property
    def lasting(self) -> dict[str, list[Condition]]:
        """The conditions that last always, by their Merit or Discipline."""
        found: dict[str, list[Condition]] = {}
        for each in self.conditions.values():
            if each.lasts is Lasts.ALWAYS:
                found.setdefault(key(each.has), []).append(each)
        return found

    @cached_property
    def clans(self) -> dict[str, tuple[str, ...]]:
        return self._read(Shelf.CLAN, read_clan)

    def price(self, bought: Bought) -> Price:
        """The stock's serve with the rest of the stock off. One that is switched off is free."""
        at = f"{Shelf.PRICE}:{key(bought)}"
        row = self.rows.get(at, STOCK[at])
        return read_price(row) if is_on(row) else Price()

    def condition(self, name: str) -> Condition | None:
        """A troupe's action may give a stock condition with the rest of the stock off."""
        if f"{Shelf.CONDITION}:{key(name)}" in self.rows:
            return self.conditions.get(key(name))
        return named(FATES, name) or read_rulebook("", has_stock=True).conditions.get(key(name))


@lru_cache(maxsize=32)
def read_rulebook(written: str, *, has_stock: bool) -> Rulebook:
    return Rulebook(json.loads(written or "[]"), has_stock=has_stock)

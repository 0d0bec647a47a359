"""The chart printed on the cards: how many successes each card gives at each pool."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from larpapp.rules import text
from larpapp.rules.refusal import Refusal

CARDS = range(1, 11)
POOLS = range(16)
MOST_SUCCESSES = 30
HIGHEST_BOTCH_POOL = 5
_DASHES = frozenset("-\u2010\u2011\u2012\u2013\u2014\u2212")

# A reconstruction: only one cell of the printed chart is known, and this ladder fits it.
DEFAULT_CHART = "10/13/16"


def held(pool: int) -> int:
    """The pool at which the chart is read."""
    return min(max(pool, POOLS[0]), POOLS[-1])


@dataclass(frozen=True)
class Chart:
    written: str  # reads back as the same chart
    rows: tuple[tuple[int, ...], ...]  # a row for each pool, a column for each card

    def successes(self, pool: int, card: int) -> int:
        return self.rows[held(pool)][card - 1]

    @property
    def is_ladder(self) -> bool:
        return "/" in self.written

    def warnings(self) -> list[str]:
        found = []
        if (known := self.successes(6, 8)) != 2:
            found.append(
                f"On the real cards, pool 6 with card 8 is 2 successes; here it is {known}."
            )
        for pool in POOLS:
            for card in CARDS:
                here, cell = self.successes(pool, card), f"Pool {pool}, card {card}"
                if card > 1 and here < self.successes(pool, card - 1):
                    found.append(f"{cell} gives fewer successes than card {card - 1}.")
                if here < self.successes(pool - 1, card):
                    found.append(f"{cell} gives fewer successes than pool {pool - 1}.")
        return found


@lru_cache(maxsize=64)
def read_chart(written: str) -> Chart:
    """Read a ladder such as 10/13/16, or a grid of 16 rows of 10 numbers."""
    rows = [row for row in written.splitlines() if row.strip()]
    return _read_grid(rows) if len(rows) > 1 else _read_ladder(written)


def _read_ladder(written: str) -> Chart:
    if "/" not in written:
        raise Refusal("A chart is a ladder such as 10/13/16, or a grid of 16 rows of 10 numbers.")
    rungs = [text.number(rung, "Each step of a ladder", 1, 99) for rung in written.split("/")]
    first, step = rungs[0], rungs[1] - rungs[0]
    if step < 1 or any(high - low != step for low, high in pairwise(rungs)):
        raise Refusal("A ladder must rise in even steps, such as 10/13/16 or 8/11/14.")
    rows = tuple(
        tuple(max(0, (pool + card - first) // step + 1) for card in CARDS) for pool in POOLS
    )
    return Chart(f"{first}/{first + step}/{first + 2 * step}", rows)


def _read_grid(lines: list[str]) -> Chart:
    """It may have the cards' numbers above it, and the pools beside it."""
    typed = [re.findall(r"[^\s,;:|]+", line) for line in lines]
    if _is_heading(typed[0]) and (len(typed) != len(POOLS) or len(typed[0]) > len(CARDS)):
        typed = typed[1:]
    if len(typed) != len(POOLS):
        raise Refusal(f"The grid needs 16 rows, for pools 0 to 15, and has {len(typed)}.")
    # Decided for the whole grid, or a row with one cell too few would take its label for a cell.
    has_labels = sum(len(cells) > len(CARDS) for cells in typed) > len(POOLS) / 2
    rows = tuple(_read_row(pool, cells, has_labels) for pool, cells in enumerate(typed))
    return Chart(write_grid(rows), rows)


def _is_heading(cells: list[str]) -> bool:
    return cells[-len(CARDS) :] == list(map(str, CARDS)) and cells[0] != "0"


def _read_row(pool: int, cells: list[str], has_label: bool) -> tuple[int, ...]:
    if has_label:
        if cells[:1] != [str(pool)]:
            raise Refusal(f"The row for pool {pool} must begin with {pool}, and then 10 numbers.")
        cells = cells[1:]
    if len(cells) != len(CARDS):
        raise Refusal(f"The row for pool {pool} needs 10 numbers, and has {len(cells)}.")
    return tuple(_read_cell(pool, card, cell) for card, cell in zip(CARDS, cells, strict=True))


def _read_cell(pool: int, card: int, cell: str) -> int:
    where = f"Pool {pool}, card {card}"
    if cell.casefold() not in ("botch", "b"):
        return 0 if cell in _DASHES else text.number(cell, where, 0, MOST_SUCCESSES)
    if card != 1 or pool > HIGHEST_BOTCH_POOL:
        raise Refusal(
            f"{where} cannot be a botch, which is card 1 at a pool of {HIGHEST_BOTCH_POOL} or "
            "less; type a dash for no successes."
        )
    return 0


def write_grid(rows: tuple[tuple[int, ...], ...]) -> str:
    return "\n".join(" ".join(map(str, row)) for row in rows)


def with_labels(grid: str) -> str:
    """A written grid as it is offered for typing in: narrow enough for a phone."""
    rows = (f"{pool:>3}: {row}" for pool, row in enumerate(grid.splitlines()))
    return "\n".join((f"Card {' '.join(map(str, CARDS))}", *rows))

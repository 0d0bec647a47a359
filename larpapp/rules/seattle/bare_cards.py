"""Cards drawn with no pool and no 10 Again, as for Degeneration."""

from collections.abc import Iterable

from larpapp.rules.seattle.draw import LOWEST_EXTRA_SUCCESS
from larpapp.rules.text import signed


def bare_total(cards: Iterable[int]) -> int:
    """An 8, 9 or 10 is +1, and a 1 is −1. It takes +1 in all to pass."""
    return sum((card >= LOWEST_EXTRA_SUCCESS) - (card == 1) for card in cards)


def bare_words(total: int) -> str:
    return f"{'Passed' if total > 0 else 'Failed'} at {signed(total) if total else 0}"

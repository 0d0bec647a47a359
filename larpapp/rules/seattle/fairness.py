"""Whether the cards drawn look like chance: one chi-squared test over the ten values."""

import math
from collections.abc import Sequence

FEWEST_DRAWS = 50  # five of each card expected, the usual floor for this test
SURPRISING = 0.01


def chi_squared(counts: Sequence[int]) -> float:
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


def chance_of_as_uneven(statistic: float) -> float:
    """The upper tail of chi-squared with nine degrees of freedom, in its closed form."""
    series = 1 + statistic / 3 + statistic**2 / 15 + statistic**3 / 105
    density = math.sqrt(2 * statistic / math.pi) * math.exp(-statistic / 2)
    return math.erfc(math.sqrt(statistic / 2)) + density * series


def verdict(counts: Sequence[int]) -> str:
    if sum(counts) < FEWEST_DRAWS:
        return f"Too few draws to judge: {sum(counts)} so far, and it takes {FEWEST_DRAWS}."
    chance = chance_of_as_uneven(chi_squared(counts))
    if chance < SURPRISING:
        return (
            "These draws are unusually uneven: fair cards do this in fewer than 1 game in 100. "
            "Look again after more draws."
        )
    return (
        f"These draws look fair: fair cards are at least this uneven in {chance * 100:.0f} games "
        "in 100."
    )

"""What a character starts the night with. Each of these is a troupe's own rule."""

from enum import StrEnum

MOST_NOTES = 4  # so that they all fit on a phone's screen, with the welcome


class StartingVitae(StrEnum):
    AS_LEFT = "as left"
    WAKING = "less 1"
    FULL = "full"
    FEEDING = "feeding"  # a base, and then the successes of a draw


class StartingWillpower(StrEnum):
    AS_LEFT = "as left"
    RESTED = "plus 1"
    FULL = "full"


def starting_points(rule: str, left: int, most: int, base: int = 0) -> int:
    by_rule: dict[str, int] = {
        StartingVitae.WAKING: left - 1,
        StartingVitae.FEEDING: base,
        StartingWillpower.RESTED: left + 1,
        StartingVitae.FULL: most,
    }
    return max(0, min(most, by_rule.get(rule, left)))

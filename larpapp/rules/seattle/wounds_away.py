"""Out of range, wounds are told twice: by the attacker's phone, and by the target's taps.

Whichever comes first lands, and waits here to cancel the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

SECONDS_TO_TAP = 600  # after the attack
SECONDS_EARLY = 120  # the target has seen the card before its code is typed
SECONDS_EARLY_IN_RANGE = 30  # any earlier, and a tap on a live sheet was for something else
MOST_KEPT = 40


class Wound(NamedTuple):
    kind: str
    at: float  # when it was tapped, or its attack was drawn
    test_id: str = ""  # of its attack; none if it was tapped
    landed_at: float = 0
    was_in_range: bool = False  # when it was tapped
    overflowed: bool = False  # its attack found the track full, and made wounds worse


def _belong_together(tapped_at: float, drawn_at: float, *, was_in_range: bool = False) -> bool:
    early = SECONDS_EARLY_IN_RANGE if was_in_range else SECONDS_EARLY
    return -early <= tapped_at - drawn_at <= SECONDS_TO_TAP


def tapped_for(wounds: Sequence[Wound], drawn_at: float) -> list[Wound]:
    tapped = (each for each in wounds if not each.test_id)
    return [e for e in tapped if _belong_together(e.at, drawn_at, was_in_range=e.was_in_range)]


def unknown_to_the_phone(wounds: Sequence[Wound], known_at: float) -> list[Wound]:
    """Those that attacks have landed since it last heard from the server."""
    return [each for each in wounds if each.test_id and each.landed_at > known_at]


def landed_for(wounds: Sequence[Wound], tapped_at: float, known_at: float) -> list[Wound]:
    return [e for e in unknown_to_the_phone(wounds, known_at) if _belong_together(tapped_at, e.at)]


def without(wounds: Sequence[Wound], matched: Sequence[Wound]) -> list[Wound]:
    left = list(wounds)
    for each in matched:
        left.remove(each)
    return left

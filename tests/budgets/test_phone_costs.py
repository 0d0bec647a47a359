"""What a player spends, counted in Chromium: bytes, round trips and taps."""

from bench.rows.counts import BY_HAND, RARER, count
from tests.support.loop import finish

# The drawer's taps, the holder's, and the requests that both phones make.
COSTS = {
    "saved": (2, 0, 3),  # a phone's first seal also fetches the hash function, off the tap's path
    "repeated": (2, 0, 2),
    "new": (5, 1, 3),
    "resisted": (7, 1, 3),
    "extended": (7, 1, 3),
    "contested": (7, 2, 4),
}


def test_loads_requests_and_taps():
    """One test, so that parallel workers do not each start the same browser."""
    counts = finish(count(BY_HAND | RARER))
    assert counts.tests == COSTS
    assert counts.later_load_requests == {"Play": 1, "Sheet": 1, "Log": 1, "Narrator": 1}
    assert counts.first_load_bytes <= 60_000
    assert counts.background_bytes <= 47_000  # all that play out of range needs

"""Looking up what the rulebook needs to know about a test and a person."""

from collections.abc import Sequence

from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.rulebook import Case
from larpapp.store.seattle.challenges import group_of, open_for
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Seat


def case_of(challenge: Challenge, seat: Seat, on_stage: Sequence[Challenge] | None = None) -> Case:
    """`on_stage` holds all the seat's open tests, if the caller has them already."""

    def open_tests() -> list[Challenge]:
        tests = open_for(seat.game, seat.id) if on_stage is None else on_stage
        return [each for each in tests if each.is_open]

    def why_no_willpower() -> str:
        if not settings_of(seat.game).uses("willpower"):
            return "No more Willpower can go into that pool."
        return why_too_few(seat.id, "Willpower", 1, open_tests())

    return Case(
        challenge,
        seat.id,
        seat.role in STAFF,
        seat.why_inactive,
        lambda: group_of(challenge),
        lambda: [each for each in open_tests() if each.drawer_id == seat.id],
        why_no_willpower,
    )


def why_too_few(seat_id: str, track: str, wanted: int, open_tests: Sequence[Challenge]) -> str:
    """Points promised to a test that awaits its pick cannot be spent again."""
    left = character_of(seat_id).points(track)
    promised = sum(
        cost.points
        for challenge in open_tests
        for cost in challenge.costs
        if not challenge.cards and (cost.seat_id, cost.track) == (seat_id, track)
    )
    if wanted > left:
        return f"That needs {wanted} {track}, and there is {left or 'none'} left to spend."
    return f"That {track} is already promised to an open test." if wanted > left - promised else ""

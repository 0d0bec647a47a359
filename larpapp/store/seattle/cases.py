"""Looking up what decides whether a person may do something to a test."""

from collections.abc import Sequence

from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.allowed import Case
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.state import goes_on, promised
from larpapp.store.seattle.challenges import contests_of, group_of, open_for
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Seat


def case_of(
    challenge: Challenge, seat: Seat, device: str, on_stage: Sequence[Challenge] | None = None
) -> Case:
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
        lambda: contests_of(challenge) if challenge.kind == Kind.SEVERAL else group_of(challenge),
        lambda: [each for each in open_tests() if each.drawer_id == seat.id],
        why_no_willpower,
        lambda: goes_on(challenge, group_of(challenge)),
        device,
    )


def why_too_few(seat_id: str, track: str, wanted: int, open_tests: Sequence[Challenge]) -> str:
    """Points promised to a test that awaits its pick cannot be spent again."""
    left = character_of(seat_id).points(track)
    if wanted > left:
        return f"That needs {wanted} {track}, and there is {left or 'none'} left to spend."
    is_taken = wanted > left - promised(seat_id, track, open_tests)
    return f"That {track} is already promised to an open test." if is_taken else ""

"""A test on a page of its own: its receipt and history, and what staff need to rule on it."""

from dataclasses import dataclass

from larpapp.rules.roles import Audience
from larpapp.rules.seattle import events
from larpapp.rules.seattle.pool import Line
from larpapp.rules.seattle.state import STAFF_HOLDS
from larpapp.screens.seattle.challenge import ChallengeScreen, challenge_screen
from larpapp.screens.seattle.log import Row, rows
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.challenges import challenge_for
from larpapp.store.seattle.log import entries_about
from larpapp.store.seattle.search import RESULT_KINDS


@dataclass(frozen=True)
class RecordScreen:
    shown: ChallengeScreen
    chart: str
    original: str  # the first reading, if a ruling has changed it
    history: tuple[Row, ...]
    for_staff: bool
    lines: tuple[Line, ...]  # for staff alone, like the holds
    holds: tuple[str, ...]
    revision: int


def record_screen(viewer: Viewer, challenge_id: str) -> RecordScreen:
    challenge = challenge_for(viewer.seat, challenge_id)
    entries = entries_about(challenge)
    may_read = viewer.is_staff or viewer.seat.id in challenge.sides
    history = [
        entry
        for entry in entries
        if entry.kind not in RESULT_KINDS
        and may_read
        and (viewer.is_staff or entry.audience == Audience.BOTH)
    ]
    first = next((entry for entry in entries if entry.kind == "test"), None)
    chart = challenge.reading.chart
    return RecordScreen(
        shown=challenge_screen(challenge, viewer),
        chart=f"the ladder {chart}" if "/" in chart else "this game’s typed chart",
        original=f"{events.read(first.kind, first.facts).result()} at pool {first.facts['pool']}"
        if first and challenge.rulings
        else "",
        history=rows(history, viewer),
        for_staff=viewer.is_staff,
        lines=tuple(challenge.lines) if viewer.is_staff else (),
        holds=tuple(each for each in challenge.holds if viewer.is_staff and each in STAFF_HOLDS),
        revision=challenge.revision,
    )

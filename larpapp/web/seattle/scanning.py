"""A link that a phone's own camera opens does not say which of its seats it is for."""

from collections.abc import Callable
from typing import TypeVar

from larpapp.rules.refusal import Refusal
from larpapp.store.tables import Seat
from larpapp.web.access import seats_in_reach

Found = TypeVar("Found")


def seats_that_fit(look_up: Callable[[Seat], Found]) -> list[tuple[Seat, Found]]:
    """None only for a stranger. If the code fits none of their seats, the newest says why."""
    refusals, fitting = [], []
    for seat in seats_in_reach():
        if seat.game.mode == "seattle":
            try:
                fitting.append((seat, look_up(seat)))
            except Refusal as refusal:
                refusals.append(refusal)
    if refusals and not fitting:
        raise refusals[0]
    return fitting

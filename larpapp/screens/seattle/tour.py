"""Where the demo's host is on its tour. Each stop is another seat."""

from dataclasses import dataclass

from larpapp.screens.viewer import Viewer


@dataclass(frozen=True)
class Stop:
    index: int
    seat_ids: tuple[str, ...]
    clue_code: str


def stop_of(viewer: Viewer) -> Stop | None:
    tour = viewer.game.state.get("tour")
    if not (tour and viewer.is_host and viewer.seat.id in tour["seats"]):
        return None
    return Stop(tour["seats"].index(viewer.seat.id), tuple(tour["seats"]), tour["clue"])

"""A player's line to staff."""

from dataclasses import dataclass

from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in
from larpapp.store.seattle.characters import muted_faces
from larpapp.store.seattle.needs import needs_from
from larpapp.store.seattle.tables import NeedKind


@dataclass(frozen=True)
class NarratorScreen:
    called_at: float | None
    where: str
    coming: str  # who has claimed the call
    muted: tuple[tuple[str, str], ...]  # the code and name of each


def narrator_screen(viewer: Viewer) -> NarratorScreen:
    muted = tuple((face.pairing_code, face.name) for face in muted_faces(viewer.seat.id))
    for call in needs_from(viewer.seat.id, NeedKind.CALL):
        coming = seat_in(viewer.game, call.claimed_by_id).name if call.claimed_by_id else ""
        return NarratorScreen(call.due_at, call.text, coming, muted)
    return NarratorScreen(None, "", "", muted)

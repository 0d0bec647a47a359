"""Who is here. An open socket proves nothing, so a phone in use says so itself."""

from functools import partial

from flask import current_app
from sqlalchemy import select, update

from larpapp.moves.transaction import Move, gate, run
from larpapp.store.database import db
from larpapp.store.tables import SECONDS_PRESENT, Seat

SECONDS_BETWEEN_SAVES = 30


def note_presence(seat_id: str, last_seen: float) -> None:
    """Save in batches to spare the disk, but at once for a seat that would look absent."""
    now = gate().clock()
    unsaved: dict[str, float] = current_app.extensions.setdefault("unsaved_presence", {})
    oldest = min(unsaved.copy().values(), default=now)
    unsaved.setdefault(seat_id, now)
    if (
        abs(now - last_seen) > SECONDS_PRESENT - SECONDS_BETWEEN_SAVES
        or abs(now - oldest) > SECONDS_BETWEEN_SAVES
    ):
        current_app.extensions["unsaved_presence"] = {}
        run(partial(_save, seat_ids=list(unsaved)))


def _save(move: Move, seat_ids: list[str]) -> None:
    # This move holds no game's lock, so waiting for a seat that another holds could deadlock.
    free = select(Seat.id).where(Seat.id.in_(seat_ids))
    free = free.with_for_update(key_share=True, skip_locked=True)
    db.session.execute(update(Seat).where(Seat.id.in_(free)).values(seen_at=move.now))

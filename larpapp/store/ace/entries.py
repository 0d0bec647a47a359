"""Reading parts of a Narrative's log."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from larpapp.store.database import db
from larpapp.store.tables import Entry, Game


def of_kinds(game: Game, kinds: Collection[str]) -> Sequence[Entry]:
    query = select(Entry).where(Entry.game_id == game.id, Entry.kind.in_(kinds))
    return db.session.scalars(query.order_by(Entry.id)).all()


def ledger(game: Game, seat_id: str, most: int | None) -> Sequence[Entry]:
    """Newest first; everyone's if no seat is named."""
    query = select(Entry).filter_by(game_id=game.id, kind="tokens")
    if seat_id:
        query = query.filter_by(seat_id=seat_id)
    return db.session.scalars(query.order_by(Entry.id.desc()).limit(most)).all()

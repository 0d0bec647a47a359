"""Reading parts of a Narrative's log."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from larpapp.rules.ace.narrative import DIRECTOR
from larpapp.store.database import db
from larpapp.store.tables import Entry, Game


def of_kinds(game: Game, kinds: Collection[str]) -> Sequence[Entry]:
    query = select(Entry).where(Entry.game_id == game.id, Entry.kind.in_(kinds))
    return db.session.scalars(query.order_by(Entry.id)).all()


def ledger(game: Game, holder: str, most: int | None) -> Sequence[Entry]:
    """Newest first; everyone's if no holder is named. The Director's goes with the role."""
    query = select(Entry).filter_by(game_id=game.id, kind="tokens")
    as_director = Entry.facts["as_director"].as_boolean()
    if holder == DIRECTOR:
        query = query.where(as_director)
    elif holder:
        query = query.where(Entry.seat_id == holder, ~as_director)
    return db.session.scalars(query.order_by(Entry.id.desc()).limit(most)).all()

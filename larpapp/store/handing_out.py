"""Which sheets are still to be handed to their players."""

from sqlalchemy import exists, select

from larpapp.rules.roles import Role
from larpapp.store.database import db
from larpapp.store.tables import Entry, Game, Seat, SignIn, Status


def last_imported(game: Game) -> list[str]:
    """The seats that the latest import made or changed."""
    query = select(Entry.facts).filter_by(game_id=game.id, kind="import").order_by(Entry.id.desc())
    facts = db.session.scalar(query.limit(1)) or {}
    return list(facts.get("seats", ()))


def has_unclaimed_players(game: Game) -> bool:
    query = select(Seat.id).where(
        Seat.game_id == game.id,
        Seat.role == Role.PLAYER,
        Seat.status == Status.ACTIVE,
        ~exists().where(SignIn.seat_id == Seat.id),
    )
    return db.session.scalar(query.limit(1)) is not None

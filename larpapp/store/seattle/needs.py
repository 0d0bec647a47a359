"""Looking up what waits for staff."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from larpapp.rules.roles import Role
from larpapp.store.database import db
from larpapp.store.seattle.tables import Need, NeedKind
from larpapp.store.tables import Seat


def needs_for(staff: Seat) -> Sequence[Need]:
    """Oldest first, with those not yet due."""
    query = select(Need).filter_by(game_id=staff.game_id).order_by(Need.due_at)
    query = query.options(joinedload(Need.seat), joinedload(Need.challenge))
    if staff.role != Role.STORYTELLER:
        query = query.where(Need.kind != NeedKind.REPORT)
    return db.session.scalars(query).all()


def needs_from(seat_id: str, kind: NeedKind) -> Sequence[Need]:
    return db.session.scalars(select(Need).filter_by(seat_id=seat_id, kind=kind)).all()

"""Looking up what waits for staff."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.orm import joinedload

from larpapp.rules.roles import Role
from larpapp.store.database import db
from larpapp.store.prepared import lister
from larpapp.store.seattle.tables import Need, NeedKind
from larpapp.store.tables import Seat

_needs_in = lister(
    select(Need).where(Need.game_id == bindparam("game_id")).order_by(Need.due_at),
    joinedload(Need.seat),
    joinedload(Need.challenge),
)


def needs_for(staff: Seat) -> Sequence[Need]:
    """Oldest first, with those not yet due."""
    reads_reports = staff.role == Role.STORYTELLER
    found = _needs_in(game_id=staff.game_id)
    return [need for need in found if reads_reports or need.kind != NeedKind.REPORT]


def needs_from(seat_id: str, kind: NeedKind) -> Sequence[Need]:
    return db.session.scalars(select(Need).filter_by(seat_id=seat_id, kind=kind)).all()

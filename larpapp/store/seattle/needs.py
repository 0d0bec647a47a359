"""Looking up, and removing, what waits for staff."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import joinedload

from larpapp.rules.roles import Role
from larpapp.store.database import db
from larpapp.store.prepared import lister
from larpapp.store.seattle.tables import Challenge, Need, NeedKind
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


def claimers_of(challenge: Challenge) -> Sequence[str | None]:
    return db.session.scalars(select(Need.claimed_by_id).filter_by(challenge_id=challenge.id)).all()


def remove_needs_about(
    challenge: Challenge, kinds: Collection[NeedKind]
) -> list[tuple[str, str | None]]:
    """Gives the id of each, and of whoever had claimed it."""
    statement = delete(Need).where(Need.challenge_id == challenge.id, Need.kind.in_(kinds))
    removed = db.session.execute(
        statement.returning(Need.id, Need.claimed_by_id),
        execution_options={"synchronize_session": "fetch"},
    )
    return [(need.id, need.claimed_by_id) for need in removed]

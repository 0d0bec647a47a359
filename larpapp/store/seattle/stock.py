"""Looking up the hands that phones keep, and the tests that phones have made by themselves."""

from collections.abc import Sequence

from sqlalchemy import bindparam, func, select

from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.state import Origin
from larpapp.store.database import db
from larpapp.store.prepared import direct
from larpapp.store.seattle.tables import Challenge, StockHand

SECONDS_FOR_A_CONTEST = 600  # between its two draws
_IN_STOCK = (
    StockHand.face_id == bindparam("face_id"),
    StockHand.device == bindparam("device"),
    StockHand.is_held,
    StockHand.challenge_id.is_(None),
)
_names = direct(select(StockHand.name).where(*_IN_STOCK).order_by(StockHand.name))


def names_in_stock(face_id: str, device: str) -> list[str]:
    return [name for (name,) in _names(face_id=face_id, device=device)]


def in_stock(face_id: str, device: str) -> dict[str, Sequence[int]]:
    """Each hand's order, by its name. Its salt stays on the server."""
    query = select(StockHand.name, StockHand.sealed_hand).where(*_IN_STOCK)
    rows = db.session.execute(query, {"face_id": face_id, "device": device})
    return {name: hand["order"] for name, hand in rows}


def hands_of(face_id: str) -> Sequence[StockHand]:
    query = select(StockHand).filter_by(face_id=face_id).order_by(StockHand.dealt_at)
    return db.session.scalars(query).all()


def find_hand(face_id: str, name: str) -> StockHand | None:
    return db.session.get(StockHand, (face_id, name))


def first_hand_of(test: Challenge) -> StockHand | None:
    assert test.holder_face
    query = select(StockHand).filter_by(face_id=test.holder_face.id, challenge_id=test.id)
    return next((each for each in db.session.scalars(query) if each.guards), None)


def other_half(side: Challenge) -> Challenge | None:
    """An answer is to the last contest drawn before it. Otherwise it is the oldest still alone."""
    query = select(Challenge).filter_by(
        drawer_id=side.opponent_id,
        drawer_face=side.opponent_face,
        opponent_face=side.drawer_face,
        kind=Kind.CONTESTED if side.kind == Kind.DEFENCE else Kind.DEFENCE,
        group_id=None,
    )
    is_near = func.abs(Challenge.created_at - side.created_at) < SECONDS_FOR_A_CONTEST
    found = db.session.scalars(query.where(is_near).order_by(Challenge.entry_id))
    alone = [each for each in found if each.stands and Origin.RELENTED not in each.flags]
    before = [e for e in alone if side.kind == Kind.DEFENCE and e.created_at < side.created_at]
    return next(iter(before[-1:] or alone), None)

"""Looking up tests, and counting their cards."""

from collections import Counter
from collections.abc import Collection, Sequence

from sqlalchemy import String, bindparam, or_, select, update

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.challenge import Secrecy
from larpapp.store.database import db, finder
from larpapp.store.seattle.tables import CardCount, Challenge, Flag
from larpapp.store.tables import Game, Seat

find_challenge = finder(Challenge)
_OPEN = (
    select(Challenge)
    .where(Challenge.game_id == bindparam("game_id"), Challenge.finished_at.is_(None))
    .order_by(Challenge.created_at)
)
_OPEN_FOR_SEAT = _OPEN.where(
    or_(
        Challenge.drawer_id == bindparam("seat_id"),
        Challenge.opponent_id == bindparam("seat_id"),
        Challenge.holder_id == bindparam("seat_id"),
    )
)
_ON_STAGE = select(Challenge).where(
    Challenge.id.in_(
        _OPEN_FOR_SEAT.with_only_columns(Challenge.id)
        .order_by(None)
        .correlate(None)
        .union_all(select(bindparam("showing_id", type_=String)))
    )
)
_LAST_TRY = (
    select(Challenge)
    .where(
        Challenge.drawer_id == bindparam("seat_id"),
        Challenge.action == bindparam("action"),
        Challenge.finished_at > bindparam("since"),
        Challenge.outcome.is_not(None),
        Challenge.secrecy == Secrecy.OPEN,
    )
    .order_by(Challenge.finished_at.desc())
    .limit(1)
)
_LAST_TRY_AGAINST = _LAST_TRY.where(Challenge.opponent_face_id == bindparam("face_id"))
_COUNT_ONE = (
    update(CardCount)
    .where(
        CardCount.game_id == bindparam("game"),
        CardCount.on_paper == bindparam("paper"),
        CardCount.card == bindparam("value"),
    )
    .values(times=CardCount.times + 1)
)


def challenge_for(seat: Seat, challenge_id: str) -> Challenge:
    """A test that this seat may know of."""
    challenge = find_challenge(challenge_id)
    if (
        challenge is None
        or challenge.game_id != seat.game_id
        or (seat.role not in STAFF and seat.id not in challenge.concerned)
    ):
        raise NotFound("That test is not one of yours, or has moved to another hand.")
    return challenge


def challenges_by_id(ids: Collection[str]) -> dict[str, Challenge]:
    found = db.session.scalars(select(Challenge).where(Challenge.id.in_(ids)))
    return {challenge.id: challenge for challenge in found}


def open_in(game: Game) -> Sequence[Challenge]:
    return db.session.scalars(_OPEN, {"game_id": game.id}).all()


def open_for(game: Game, seat_id: str) -> Sequence[Challenge]:
    return db.session.scalars(_OPEN_FOR_SEAT, {"game_id": game.id, "seat_id": seat_id}).all()


def on_stage(game: Game, seat_id: str, showing_id: str | None) -> list[Challenge]:
    """The seat's open tests, oldest first, and the finished one that it is showing."""
    wanted = {"game_id": game.id, "seat_id": seat_id, "showing_id": showing_id}
    return sorted(db.session.scalars(_ON_STAGE, wanted), key=lambda each: each.created_at)


def group_of(challenge: Challenge) -> Sequence[Challenge]:
    if not challenge.group_id:
        return [challenge]
    query = select(Challenge).filter_by(group_id=challenge.group_id)
    return db.session.scalars(query.order_by(Challenge.created_at, Challenge.id)).all()


def last_try(
    seat_id: str, action: str, since: float, face_id: str | None = None
) -> Challenge | None:
    """The seat's latest result at this action, against this face if one is given."""
    values = {"seat_id": seat_id, "action": action, "since": since, "face_id": face_id}
    return db.session.scalar(_LAST_TRY_AGAINST if face_id else _LAST_TRY, values)


def count_card(game: Game, card: int, *, on_paper: bool = False) -> None:
    db.session.connection().execute(_COUNT_ONE, {"game": game.id, "paper": on_paper, "value": card})


def cards_drawn_in(game: Game, *, on_paper: bool) -> Counter[int]:
    rows = db.session.scalars(select(CardCount).filter_by(game_id=game.id, on_paper=on_paper))
    return Counter({row.card: row.times for row in rows})


def cards_drawn_by(seat_id: str) -> Counter[int]:
    """Only sealed cards that the player has seen."""
    query = select(Challenge.cards, Challenge.flags).filter_by(
        drawer_id=seat_id, secrecy=Secrecy.OPEN
    )
    rows = db.session.execute(query)
    return Counter(card for cards, flags in rows if Flag.PAPER not in flags for card in cards)


def progress(series: Sequence[Challenge]) -> int:
    """The successes so far in an extended test."""
    return sum(each.successes for each in series if each.stands)

"""Looking up tests, and counting their cards."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from sqlalchemy import String, bindparam, func, literal, or_, select, update

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.actions import MOST_TARGETS
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.events.game import NightBegan, SceneEnded
from larpapp.rules.seattle.state import Origin
from larpapp.store.database import db
from larpapp.store.prepared import direct, finder, lister, loaded
from larpapp.store.seattle.tables import CardCount, Challenge, Face, Need, NeedKind
from larpapp.store.tables import Entry, Game, Seat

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
_PAPER_AGAINST_SEAT = (
    select(Need.challenge_id)
    .join(Challenge)
    .where(Need.game_id == bindparam("game_id"), Need.kind == NeedKind.PAPER)
    .where(Challenge.opponent_id == bindparam("seat_id"))
    .correlate(None)
)
_ON_STAGE = select(Challenge).where(
    Challenge.id.in_(
        _OPEN_FOR_SEAT.with_only_columns(Challenge.id)
        .order_by(None)
        .correlate(None)
        .union_all(select(bindparam("showing_id", type_=String)), _PAPER_AGAINST_SEAT)
    )
)
# By the log's order, and not by the clock, which someone may set back.
_SCENE_BEGAN = select(func.coalesce(func.max(Entry.id), 0)).where(
    Entry.game_id == bindparam("game_id"),
    Entry.kind.in_([literal(SceneEnded.kind), literal(NightBegan.kind)]),
)
_LAST_TRY = (
    select(Challenge)
    .join(Entry, Entry.subject_id == Challenge.id)
    .where(
        Entry.seat_id == bindparam("seat_id"),
        Entry.id > _SCENE_BEGAN.correlate(None).scalar_subquery(),
        Entry.id == Challenge.entry_id,
        Challenge.action.in_([bindparam(f"action_{place}") for place in range(3)]),
        Challenge.outcome.is_not(None),
        Challenge.secrecy == Secrecy.OPEN,
    )
    .order_by(Entry.id.desc())
    .limit(1)
)
_open, _open_for_seat, _on_stage = lister(_OPEN), lister(_OPEN_FOR_SEAT), lister(_ON_STAGE)
_last_try = lister(_LAST_TRY)
_last_try_against = lister(_LAST_TRY.where(Challenge.opponent_face_id == bindparam("face_id")))
_last_try_as = lister(_LAST_TRY.where(Challenge.drawer_face_id == bindparam("face_id")))
_group = lister(
    select(Challenge)
    .where(Challenge.group_id == bindparam("group_id"))
    .order_by(Challenge.created_at, Challenge.id)
)
_count_one = direct(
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
    found = {each: challenge for each in ids if (challenge := loaded(Challenge, each))}
    if missing := [each for each in ids if each not in found]:
        rest = db.session.scalars(select(Challenge).where(Challenge.id.in_(missing)))
        found |= {challenge.id: challenge for challenge in rest}
    return found


def open_in(game: Game) -> Sequence[Challenge]:
    return _open(game_id=game.id)


def open_for(game: Game, seat_id: str) -> Sequence[Challenge]:
    return _open_for_seat(game_id=game.id, seat_id=seat_id)


def on_stage(game: Game, seat_id: str, showing_id: str | None) -> list[Challenge]:
    """The seat's open tests, the finished one that it is showing, and paper ones against it."""
    found = _on_stage(game_id=game.id, seat_id=seat_id, showing_id=showing_id)
    return sorted(found, key=lambda each: each.created_at)


def group_of(challenge: Challenge) -> Sequence[Challenge]:
    return group_named(challenge.group_id) if challenge.group_id else [challenge]


def group_named(group_id: str) -> Sequence[Challenge]:
    return _group(group_id=group_id)


def share_group(lead: Challenge, place: int) -> str:
    """The contest with one of several targets."""
    return f"{lead.id}/{place}"


def shares_of(lead: Challenge) -> list[Challenge]:
    return [each for each in contests_of(lead) if each.kind == Kind.SHARE]


def contests_of(lead: Challenge) -> Sequence[Challenge]:
    groups = [share_group(lead, place) for place in range(MOST_TARGETS)]
    query = select(Challenge).where(Challenge.group_id.in_(groups))
    return db.session.scalars(query.order_by(Challenge.created_at, Challenge.group_id)).all()


def lead_of(share: Challenge) -> Challenge:
    lead = find_challenge((share.group_id or "").partition("/")[0])
    assert lead
    return lead


def finished_since(
    game: Game, entry_id: int, seat_ids: Collection[str], most: int
) -> Sequence[Challenge]:
    """Newest first. A contest is there once, as the side that began it."""
    query = (
        select(Challenge)
        .join(Entry, (Entry.subject_id == Challenge.id) & (Entry.id == Challenge.entry_id))
        .where(Entry.game_id == game.id, Entry.id > entry_id, Entry.night == game.night)
        .where(Challenge.drawer_id.in_(seat_ids), Challenge.outcome.is_not(None))
        .where(Challenge.kind.not_in((Kind.INITIATIVE, Kind.DEFENCE)))
    )
    return db.session.scalars(query.order_by(Entry.id.desc()).limit(most)).all()


def tests_tonight(game: Game, seat_id: str) -> Sequence[Challenge]:
    """Those that they drew or resisted."""
    is_theirs = (Challenge.drawer_id == seat_id) | (Challenge.opponent_id == seat_id)
    query = select(Challenge).filter_by(game_id=game.id, night=game.night).where(is_theirs)
    return db.session.scalars(query).all()


def last_try(like: Challenge, *, against: Face | None = None) -> Challenge | None:
    """Its drawer's latest result at the same action in this scene."""
    return _latest(_last_try_against if against else _last_try, like, against)


def last_try_under_its_face(like: Challenge) -> Challenge | None:
    return _latest(_last_try_as, like, like.drawer_face)


def _latest(
    tries: Callable[..., Sequence[Challenge]], like: Challenge, face: Face | None
) -> Challenge | None:
    alike = [like.action] if like.is_from_the_rulebook else like.recipe.like_actions
    actions = {f"action_{place}": alike[place % len(alike)] for place in range(3)}
    found = tries(game_id=like.game_id, seat_id=like.drawer_id, face_id=face and face.id, **actions)
    return next(iter(found), None)


def count_card(game: Game, card: int, *, on_paper: bool = False) -> None:
    _count_one(game=game.id, paper=on_paper, value=card)


def cards_drawn_in(game: Game, *, on_paper: bool) -> Counter[int]:
    query = select(CardCount.card, CardCount.times).filter_by(game_id=game.id, on_paper=on_paper)
    return Counter(dict(db.session.execute(query).all()))


def cards_drawn_by(seat_id: str) -> Counter[int]:
    """Only sealed cards that the player has seen."""
    query = select(Challenge.cards, Challenge.flags).filter_by(
        drawer_id=seat_id, secrecy=Secrecy.OPEN
    )
    rows = db.session.execute(query)
    sealed = (cards for cards, flags in rows if {Origin.PAPER, Origin.UNCHECKED}.isdisjoint(flags))
    return Counter(card for cards in sealed for card in cards)

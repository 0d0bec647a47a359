"""Pages of the log, newest first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Select, select

from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle import events
from larpapp.rules.seattle.draw import Outcome
from larpapp.rules.text import fold
from larpapp.store.database import db
from larpapp.store.log import readable_by_staff
from larpapp.store.prepared import loaded
from larpapp.store.seattle.search import showing
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Entry, Game, Seat

PAGE = 30


@dataclass(frozen=True)
class LogFilter:
    night: int  # 0 for every night
    search: str = ""
    seat_id: str = ""
    kinds: Collection[str] = ()
    scene: int = 0
    outcome: str = ""
    before: int = 0


def staff_log(staff: Seat, wanted: LogFilter) -> Sequence[Entry]:
    """One more than a page, if there are more."""
    query = select(Entry).where(
        Entry.game_id == staff.game_id,
        Entry.kind.not_in(events.kinds_where(lambda each: each.group is None)),
        readable_by_staff(with_reports=staff.role == Role.STORYTELLER),
    )
    if wanted.night:
        query = query.where(Entry.night == wanted.night)
    if words := fold(wanted.search).split()[:8]:
        query = query.where(*showing(staff.game, words))
    if wanted.seat_id:
        query = query.where((Entry.seat_id == wanted.seat_id) | (Entry.other_id == wanted.seat_id))
    if wanted.kinds:
        query = query.where(Entry.kind.in_(wanted.kinds))
    if wanted.scene:
        query = query.where(Entry.scene == wanted.scene)
    if wanted.outcome:
        outcomes = [wanted.outcome] + [Outcome.EXCEPTIONAL] * (wanted.outcome == Outcome.SUCCESS)
        matches = (Challenge.id == Entry.subject_id) & Challenge.outcome.in_(outcomes)
        query = query.where(Entry.kind == "test", select(Challenge.id).where(matches).exists())
    return _page(query, wanted.before)


def player_log(seat: Seat, before: int) -> Sequence[Entry]:
    """Three short walks of an index, where one query with OR would sort the whole history."""
    ways = (
        (Entry.seat_id == seat.id) & Entry.audience.in_((Audience.SEAT, Audience.BOTH)),
        (Entry.other_id == seat.id) & (Entry.audience == Audience.BOTH),
        (Entry.game_id == seat.game_id)
        & Entry.kind.in_(events.kinds_where(lambda each: each.audience is Audience.EVERYONE))
        & (Entry.audience == Audience.EVERYONE),
    )
    found = {entry for way in ways for entry in _page(select(Entry).where(way), before)}
    return sorted(found, key=lambda entry: -entry.id)[: PAGE + 1]


def entries_by_id(game: Game, ids: Collection[int]) -> Sequence[Entry]:
    known = [entry for each in sorted(set(ids)) if (entry := loaded(Entry, game.id, each))]
    if len(known) == len(set(ids)):
        return known
    query = select(Entry).where(Entry.game_id == game.id, Entry.id.in_(ids))
    return db.session.scalars(query.order_by(Entry.id)).all()


def entries_about(challenge: Challenge) -> Sequence[Entry]:
    query = select(Entry).filter_by(subject_id=challenge.id)
    return db.session.scalars(query.order_by(Entry.id)).all()


def _page(query: Select[Entry], before: int) -> Sequence[Entry]:
    if before:
        query = query.where(Entry.id < before)
    return db.session.scalars(query.order_by(Entry.id.desc()).limit(PAGE + 1)).all()


def entries_of_kinds(game: Game, kinds: Collection[str], **columns: object) -> Sequence[Entry]:
    """Oldest first."""
    query = select(Entry).filter_by(game_id=game.id, **columns).where(Entry.kind.in_(kinds))
    return db.session.scalars(query.order_by(Entry.id)).all()


def entries_since(game: Game, kinds: Collection[str], night: int) -> Sequence[Entry]:
    query = select(Entry).filter_by(game_id=game.id).where(Entry.kind.in_(kinds))
    return db.session.scalars(query.where(Entry.night >= night)).all()


def seats_in_entries(game: Game, kinds: Collection[str], since_night: int) -> set[str | None]:
    query = select(Entry.seat_id).filter_by(game_id=game.id).where(Entry.kind.in_(kinds))
    return set(db.session.scalars(query.where(Entry.night >= since_night)))

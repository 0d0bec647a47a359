"""Adding to the log, and reading it."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, bindparam, func, insert, select, true

from larpapp.rules.roles import Audience
from larpapp.store.database import db
from larpapp.store.prepared import direct
from larpapp.store.tables import Entry, Game, Seat

_last_id = direct(select(func.max(Entry.id)).where(Entry.game_id == bindparam("game_id")))
_append = direct(insert(Entry))


def append_entry(**columns: object) -> None:
    if any(isinstance(row, Game | Seat) for row in db.session.new):
        db.session.flush()  # the entry may refer to them
    _append(**columns)


def last_entry_id(game: Game) -> int:
    return _last_id(game_id=game.id)[0][0] or 0


def readable_by_staff(*, with_reports: bool) -> ColumnElement[bool]:
    return true() if with_reports else Entry.audience != Audience.STORYTELLER


def oldest_first(game: Game, *, with_reports: bool) -> Iterator[Entry]:
    """The whole log, in flat memory."""
    query = select(Entry).where(
        Entry.game_id == game.id, readable_by_staff(with_reports=with_reports)
    )
    yield from db.session.scalars(query.order_by(Entry.id).execution_options(yield_per=500))

"""The statements of every tap, made once. They use rows that the session has already loaded."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import JSON, Insert, Select, Update, bindparam, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import instance_state
from sqlalchemy.orm.interfaces import ORMOption

from larpapp.store.database import Base, db
from larpapp.store.kept_rows import KeptSession

Row = TypeVar("Row", bound=Base)
Statement = Select[*tuple[Any, ...]] | Insert | Update
_SQLITE = sqlite.dialect(paramstyle="named")


def direct(statement: Statement) -> Callable[..., Sequence[Any]]:
    """It can give only text and numbers. It does not flush, and loaded rows do not hear of it."""

    @cache  # on first use, so that the server starts sooner
    def for_sqlite() -> tuple[str, dict[str, object], list[str]]:
        compiled = statement.compile(dialect=_SQLITE)
        binds = compiled.binds.items()
        constants = {name: bound.value for name, bound in binds if not bound.required}
        return str(compiled), constants, [n for n, bound in binds if isinstance(bound.type, JSON)]

    def run(**values: object) -> Sequence[Any]:
        session = db.session()
        if isinstance(session, KeptSession):
            if not session.driver.in_transaction:
                session.driver.execute("BEGIN")
            text, constants, as_json = for_sqlite()
            for name in as_json:
                values[name] = json.dumps(values[name])
            # Through SQLAlchemy, a short statement takes several times as long.
            return session.driver.execute(text, constants | values).fetchall()
        result = session.connection().execute(statement, values)
        return result.all() if result.returns_rows else []

    return run


def finder(table: type[Row]) -> Callable[..., Row | None]:
    """Like Session.get, but with no flush of unrelated changes."""
    columns = table.__mapper__.primary_key
    names = [f"key_{column.name}" for column in columns]
    statement = select(table).where(
        *(column == bindparam(name) for column, name in zip(columns, names, strict=True))
    )

    def find(*key: str) -> Row | None:
        session = db.session()
        if row := _loaded(session, table, key):
            return row
        if any(isinstance(each, table) for each in session.new):
            session.flush()
            return find(*key)
        with session.no_autoflush:
            return session.scalar(statement, dict(zip(names, key, strict=True)))

    return find


def lister(statement: Select[Row], *loading: ORMOption) -> Callable[..., Sequence[Row]]:
    """The database says which rows, and only if one is not loaded is it asked for them whole."""
    table: type[Row] = statement.column_descriptions[0]["entity"]
    keys = direct(statement.with_only_columns(*table.__mapper__.primary_key))
    whole = statement.options(*loading)

    def list_rows(**values: object) -> Sequence[Row]:
        session = db.session()
        if isinstance(session, KeptSession):
            session.flush()
            found = keys(**values)
            rows = [row for key in found if (row := _loaded(session, table, key))]
            if len(rows) == len(found):
                return rows
        return session.scalars(whole, values).all()

    return list_rows


def loaded(table: type[Row], *key: object) -> Row | None:
    return _loaded(db.session(), table, key)


def _loaded(session: Session, table: type[Row], key: tuple[Any, ...]) -> Row | None:
    row: Row | None = session.identity_map.get((table, key, None))
    return None if row is None or instance_state(row).expired else row

"""The database connection, and how transactions start on each engine."""

import secrets
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar

import flask_sqlalchemy.session
from flask import g
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    JSON,
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    Double,
    Engine,
    MetaData,
    String,
    create_engine,
    delete,
    event,
)
from sqlalchemy.orm import DeclarativeBase, Mapper

from larpapp.store.frozen import frozen, read_frozen
from larpapp.store.instance import is_sqlite

Json = Mapping[str, Any]
BUSY_MILLISECONDS = 10_000


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    # Few for a table that grows all night, so that memory stays flat.
    most_kept_loaded: ClassVar[int] = 2_500
    type_annotation_map = {  # noqa: RUF012
        Json: JSON(none_as_null=True),
        Sequence[Any]: JSON,
        Sequence[int]: JSON,
        Sequence[str]: JSON,
        Sequence[Json]: JSON,
        int: BigInteger,
        float: Double,  # also times, as seconds since 1970
    }


@event.listens_for(Base, "mapper_configured", propagate=True)
def _hold_values_as_stored(mapper: Mapper[Any], _table: type[Base]) -> None:
    """So that a row which stays loaded equals one read afresh."""
    for column in mapper.column_attrs:
        if plain := _AS_STORED.get(type(column.columns[0].type)):
            event.listen(column.class_attribute, "set", partial(_as_stored, plain), retval=True)


def _as_stored(plain: Callable[[Any], object], _row: Base, value: object, *_: object) -> object:
    return None if value is None else plain(value)


_AS_STORED: dict[type, Callable[[Any], object]] = {
    JSON: frozen,
    String: str,
    Double: float,
}


class Session(flask_sqlalchemy.session.Session):
    def begin_writing(self) -> Connection:
        """Start a move's transaction. Rows that were read before its lock are read afresh."""
        self.rollback()
        self.expire_all()
        return self.connection(execution_options=for_writing(db.engine))


# Rows stay loaded after a move, so that its reply needs few queries.
db = SQLAlchemy(
    metadata=Base.metadata,
    session_options={
        "class_": Session,
        "expire_on_commit": False,
        # In `g`, so that a move can hand its session on to the request for its page.
        "scopefunc": lambda: g.setdefault("session_scope", object()),
    },
)


@event.listens_for(Session, "loaded_as_persistent")
@event.listens_for(Session, "pending_to_persistent")
def _keep_loaded(session: Session, row: Base) -> None:
    """A session forgets a row as soon as nothing refers to it, and would query it again."""
    if (table := type(row)) not in session.info:
        session.info[table] = deque(maxlen=row.most_kept_loaded)
    session.info[table].append(row)


def delete_rows(table: type[Base], *conditions: ColumnElement[bool]) -> None:
    """The database says which went. By default, every loaded row would be tested in Python."""
    statement = delete(table).where(*conditions)
    db.session.execute(statement, execution_options={"synchronize_session": "fetch"})


def new_id() -> str:
    """Random, so that an id tells nobody how many others there are."""
    return secrets.token_hex(6)


def engine_options(url: URL) -> dict[str, Any]:
    options = {"pool_size": 16, "hide_parameters": True, "json_deserializer": read_frozen}
    if is_sqlite(url):
        return options
    # A page then reads one moment of its game, as it does from SQLite.
    return options | {"isolation_level": "REPEATABLE READ", "pool_pre_ping": True}


def prepare(engine: Engine) -> None:
    if is_sqlite(engine.url):
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    """A database without the app, for work on data that the app could not open."""
    engine = create_engine(url, **engine_options(url))
    prepare(engine)
    try:
        yield engine
    finally:
        engine.dispose()


def for_writing(engine: Engine) -> dict[str, Any]:
    """Execution options under which a transaction that waits for a lock then reads afresh."""
    return {"writing": True} if is_sqlite(engine.url) else {"isolation_level": "READ COMMITTED"}


def begin_writing() -> Connection:
    session = db.session()
    assert isinstance(session, Session)
    return session.begin_writing()


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # _begin_sqlite decides how transactions start
    connection.execute(f"PRAGMA busy_timeout={BUSY_MILLISECONDS}")
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
    for pragma in ("fullfsync", "checkpoint_fullfsync"):  # or macOS leaves it in the drive's cache
        connection.execute(f"PRAGMA {pragma}=ON")


def _begin_sqlite(connection: Connection) -> None:
    driver = connection.connection.driver_connection
    if driver and driver.in_transaction:
        return  # the kept session has started it
    # Commands and other workers write too, so a move takes the write lock before it reads.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

"""The database connection, and how transactions start on each engine."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    JSON,
    URL,
    BigInteger,
    Connection,
    Double,
    Engine,
    MetaData,
    bindparam,
    create_engine,
    event,
    inspect,
    select,
)
from sqlalchemy.orm import DeclarativeBase, Session

from larpapp.store.instance import is_sqlite

Json = dict[str, Any]


class Base(DeclarativeBase):
    """JSON columns are replaced whole, never changed in place: only assignment is noticed."""

    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    # False for a table that is read in bulk, which must stream in flat memory.
    is_asked_for_again: ClassVar[bool] = True
    type_annotation_map = {  # noqa: RUF012
        Json: JSON(none_as_null=True),
        list[Any]: JSON,
        int: BigInteger,
        float: Double,  # also times, as seconds since 1970
    }


Row = TypeVar("Row", bound=Base)

# Rows stay loaded after a move, so that its reply needs few queries.
db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


@event.listens_for(db.session, "loaded_as_persistent")
@event.listens_for(db.session, "pending_to_persistent")
def _keep_loaded(session: Session, row: Base) -> None:
    """A session forgets a row as soon as nothing refers to it, and would query it again."""
    if row.is_asked_for_again:
        session.info.setdefault("kept", []).append(row)


def finder(table: type[Row]) -> Callable[..., Row | None]:
    """Like Session.get, but with its statement built once, and no flush of unrelated changes."""
    mapper = table.__mapper__
    names = [f"key_{column.name}" for column in mapper.primary_key]
    statement = select(table).where(
        *(column == bindparam(name) for column, name in zip(mapper.primary_key, names, strict=True))
    )

    def find(*key: str) -> Row | None:
        session = db.session()
        if any(isinstance(row, table) for row in session.new):
            session.flush()
        row: Row | None = session.identity_map.get(mapper.identity_key_from_primary_key(key))
        if row is not None and not inspect(row).expired:
            return row
        with session.no_autoflush:
            return session.scalar(statement, dict(zip(names, key, strict=True)))

    return find


def new_id() -> str:
    """Random, so that an id tells nobody how many others there are."""
    return secrets.token_hex(6)


def engine_options(url: URL) -> dict[str, Any]:
    options = {"pool_size": 16, "hide_parameters": True}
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
    """Start a move's transaction. The session must have none open."""
    return db.session.connection(execution_options=for_writing(db.engine))


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # _begin_sqlite decides how transactions start
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # Commands and other workers write too, so a move takes the write lock before it reads.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

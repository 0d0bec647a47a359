"""Deleting a game's rows. Foreign keys say which they are, so a new table needs no line here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    ForeignKeyConstraint,
    Table,
    or_,
    select,
    tuple_,
)
from sqlalchemy.schema import sort_tables_and_constraints

from larpapp.store.database import db
from larpapp.store.instance import is_sqlite
from larpapp.store.tables import Game

Rows = dict[Table, ColumnElement[bool]]


def delete_game(game: Game) -> None:
    db.session.flush()
    games = db.metadata.tables[Game.__tablename__]
    delete_with_dependants(db.session.connection(), games, games.c.id == game.id)
    db.session.expunge_all()  # or those that stay loaded would outlive it


def delete_with_dependants(connection: Connection, root: Table, which: ColumnElement[bool]) -> None:
    # Tables that refer to each other have no order until a key that may be empty is set aside.
    *parents_first, (_, set_aside) = sort_tables_and_constraints(  # type: ignore[no-untyped-call]
        root.metadata.tables.values(), lambda key: None if _is_optional(key) else False
    )
    rows: Rows = {root: which}
    for table, _keys in parents_first:
        if keys := [key for key in table.foreign_key_constraints if key.referred_table in rows]:
            rows.setdefault(table, _belonging(keys, rows))
    for key in set_aside:
        if key.table in rows and key.referred_table in rows:
            emptied = {column: None for column in key.columns if column.nullable}
            connection.execute(key.table.update().where(rows[key.table]).values(emptied))
    for table in reversed(rows):
        with _keys_indexed(connection, table, rows):
            connection.execute(table.delete().where(rows[table]))


@contextmanager
def _keys_indexed(connection: Connection, parent: Table, tables: Iterable[Table]) -> Iterator[None]:
    """For each seat that goes, SQLite would otherwise read all other games' logs, while they wait.

    Lasting indexes would slow every tap. PostgreSQL lets other games play on, unless it indexes.
    """
    keys = [key for table in tables for key in table.foreign_keys if key.references(parent)]
    unindexed = [key.parent for key in keys if not _is_indexed(key.parent)]
    columns = unindexed if is_sqlite(connection.engine.url) else []
    for number, column in enumerate(columns):
        on = f'"{column.table.name}" ("{column.name}") WHERE "{column.name}" IS NOT NULL'
        connection.exec_driver_sql(f"CREATE INDEX deleting_{number} ON {on}")
    yield  # a failure rolls them back with the rest
    for number in range(len(columns)):
        connection.exec_driver_sql(f"DROP INDEX deleting_{number}")


def _is_indexed(column: Column[Any]) -> bool:
    indexes = [column.table.primary_key.columns, *(each.columns for each in column.table.indexes)]
    return any(columns[0] is column for columns in indexes)


def _is_optional(key: ForeignKeyConstraint) -> bool:
    return any(column.nullable for column in key.columns)


def _belonging(keys: list[ForeignKeyConstraint], rows: Rows) -> ColumnElement[bool]:
    """One key that every row has is enough, and the one nearest the root is the quickest."""
    if required := [key for key in keys if not _is_optional(key)]:
        keys = [min(required, key=lambda key: list(rows).index(key.referred_table))]
    return or_(*(_pointing_at(key, rows[key.referred_table]) for key in keys))


def _pointing_at(key: ForeignKeyConstraint, which: ColumnElement[bool]) -> ColumnElement[bool]:
    parents = select(*(each.column for each in key.elements)).where(which).correlate(None)
    return tuple_(*(each.parent for each in key.elements)).in_(parents)

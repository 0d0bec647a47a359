"""Comparing the rows that stay loaded between requests with what the database holds."""

import sqlite3
from collections import defaultdict
from contextlib import closing

from sqlalchemy import inspect, select

from larpapp.store.database import db
from larpapp.store.instance import DATABASE_FILE
from larpapp.store.kept_rows import KeptSession


def write_from_outside(site, statement, *values):
    with closing(sqlite3.connect(site.folder / DATABASE_FILE)) as other, other:
        other.execute(statement, values)


def wrongly_remembered(app):
    with app.app_context():
        app.extensions["kept_rows"].lend()
        if not isinstance(session := db.session(), KeptSession):
            return []
        loaded = defaultdict(list)
        for row in session.identity_map.values():
            loaded[type(row)].append(inspect(row))
        return [
            (table.__name__, state.identity, difference)
            for table, states in loaded.items()
            for stored in [_stored(session, table)]
            for state in states
            for difference in _differences(state, stored.get(state.identity))
        ]


def _stored(session, table):
    rows = session.connection().execute(select(table.__table__)).mappings()
    return {tuple(row[key.name] for key in table.__mapper__.primary_key): row for row in rows}


def _differences(state, stored):
    if stored is None:
        yield from () if state.expired else ["deleted"]
        return
    for name, value in stored.items():
        if name in state.dict and repr(state.dict[name]) != repr(value):
            yield name, state.dict[name], value
    for link in state.mapper.relationships:
        if link.key in state.dict:
            (column,), other = link.local_columns, state.dict[link.key]
            if (other and inspect(other).identity[0]) != stored[column.name]:
                yield link.key

"""Making a database ready for this release, however many processes start at once."""

import secrets
import sqlite3
from contextlib import nullcontext
from pathlib import Path

from sqlalchemy import Engine, select

from larpapp.rules.refusal import Refusal
from larpapp.store import backups, instance, locks, postgres
from larpapp.store.database import for_writing
from larpapp.store.faults import DAMAGED, NEWER, Fault
from larpapp.store.migrate import known_revisions, stored_revision, upgrade, upgrading
from larpapp.store.tables import SiteValue

_SECRET_KEY = "secret_key"


def open_database(engine: Engine, folder: Path) -> str:
    """Migrate it if need be, after setting a copy aside. Gives the secret key."""
    is_sqlite = instance.is_sqlite(engine.url)
    if is_sqlite and sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        raise Refusal(f"larpapp needs SQLite 3.35, and this Python has {sqlite3.sqlite_version}.")
    slow = "Another larpapp is still upgrading this data; try again when it has finished."
    with locks.holding(folder / "starting.lock", slow, wait=60) if is_sqlite else nullcontext():
        if is_sqlite:
            require_not_emptied(folder)
        if checked_revision(engine) != known_revisions()[-1]:
            _migrate(engine, folder)
        return instance.secret_key(folder) if is_sqlite else _shared_key(engine)


def checked_revision(engine: Engine) -> str | None:
    with engine.connect() as connection:
        stored = stored_revision(connection)
    if stored not in (None, *known_revisions()):
        raise Fault(NEWER)
    return stored


def require_not_emptied(folder: Path) -> None:
    """SQLite would take a file that has lost everything for a new database."""
    file = folder / instance.DATABASE_FILE
    if file.is_file() and not file.stat().st_size and backups.automatic(folder):
        raise Fault(DAMAGED)


def require_sound(folder: Path, engine: Engine) -> None:
    """Reads every page, so it is for a server's start and a check-up, not for each command."""
    if instance.is_sqlite(engine.url) and instance.has_data(folder):
        require_not_emptied(folder)
        with engine.connect() as connection:
            backups.require_whole(connection)


def _migrate(engine: Engine, folder: Path) -> None:
    with upgrading(engine) as connection:
        if not instance.is_sqlite(engine.url):
            postgres.lock(connection, postgres.Lock.SCHEMA)
        stored = stored_revision(connection)
        if stored == known_revisions()[-1]:
            return  # another worker did it while this one waited
        if stored:
            backups.write(engine, backups.new_path(folder, "before-upgrade"))
        upgrade(connection)


def require_no_older_server(folder: Path, engine: Engine) -> None:
    """A command must not upgrade the tables under a server that still runs the last release."""
    if checked_revision(engine) != known_revisions()[-1] and locks.is_served(folder, engine):
        raise Refusal("An older larpapp is serving this data; restart the server first.")


def _shared_key(engine: Engine) -> str:
    """In the database, so that every worker has it, and so does a host that keeps no disk."""
    from sqlalchemy.dialects.postgresql import insert

    with engine.execution_options(**for_writing(engine)).begin() as connection:
        new = insert(SiteValue).values(name=_SECRET_KEY, value=secrets.token_hex(32))
        connection.execute(new.on_conflict_do_nothing())
        return connection.execute(select(SiteValue.value).filter_by(name=_SECRET_KEY)).scalar_one()

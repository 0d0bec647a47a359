"""Checking a backup, setting the present data aside, and putting the backup in its place."""

import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, case, inspect, update
from sqlalchemy.exc import DBAPIError

from larpapp.rules.refusal import Refusal
from larpapp.store import backups, locks, postgres
from larpapp.store.database import for_writing, opened
from larpapp.store.faults import DAMAGED, fault_in
from larpapp.store.instance import DATABASE_FILE, is_sqlite, make_writable, sqlite_url
from larpapp.store.migrate import known_revisions, stored_revision, upgrade, upgrading
from larpapp.store.tables import Seat

_SQLITE_HEADER = b"SQLite format 3\0"
_COMPANIONS = ("", "-wal", "-shm", "-journal")
_STOP_IT = "stop it before you restore"


class Restored(NamedTuple):
    made_at: float
    set_aside: str  # where the data that was there has gone, if there was any


def restore(file: Path, folder: Path, url: URL) -> Restored:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, DATABASE_FILE)
        made_at = _unpack(file, copy)
        _check_and_migrate(file, copy)
        make_writable(folder)
        with locks.claiming(folder, _STOP_IT):
            aside = (
                _into_sqlite(copy, folder) if is_sqlite(url) else _into_postgres(copy, folder, url)
            )
    return Restored(made_at, aside)


def _not_usable(file: Path) -> Refusal:
    return Refusal(f"{file} is damaged or is not a larpapp backup, so nothing was changed.")


def _too_new(file: Path) -> Refusal:
    return Refusal(f"{file} was made by a newer larpapp; update larpapp to restore it.")


def _unpack(file: Path, copy: Path) -> float:
    with file.open("rb") as stream:
        is_database = stream.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    if is_database:  # as a restore sets aside; its newest moves may be in the log beside it
        parts = [Path(f"{file}{ending}") for ending in ("", "-wal")]
        for part, ending in zip(filter(Path.exists, parts), ("", "-wal"), strict=False):
            shutil.copyfile(part, f"{copy}{ending}")
        return max(part.stat().st_mtime for part in parts if part.exists())
    manifest = backups.read_manifest(file)
    if isinstance(manifest.get("format"), int) and manifest["format"] > backups.FORMAT:
        raise _too_new(file)
    try:
        with zipfile.ZipFile(file) as archive:
            archive.extract(DATABASE_FILE, copy.parent)
        return datetime.fromisoformat(manifest["made_at"]).timestamp()
    except Exception as error:  # zipfile raises a dozen kinds, according to where the damage is
        raise fault_in(error) or _not_usable(file) from error


def _check_and_migrate(file: Path, copy: Path) -> None:
    try:
        with opened(sqlite_url(copy)) as engine, upgrading(engine) as connection:
            backups.require_whole(connection, "integrity_check")
            revision = stored_revision(connection)
            if not revision or connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise _not_usable(file)
            if revision not in known_revisions():
                raise _too_new(file)
            upgrade(connection)
            _outrun_open_phones(connection)
    except (DBAPIError, sqlite3.Error, Refusal) as error:
        fault = fault_in(error)
        if str(fault) == DAMAGED or not (fault or isinstance(error, Refusal)):
            raise _not_usable(file) from error
        raise


def _outrun_open_phones(connection: Connection) -> None:
    """Phones ignore a version below the one they show, and they have seen moves since the backup.

    No seat has a move each millisecond, so the clock is ahead of them all. The fixed leap is for
    a laptop whose clock is wrong.
    """
    clock, leap = int(time.time() * 1000), Seat.version + 1_000_000
    connection.execute(update(Seat).values(version=case((leap > clock, leap), else_=clock)))


def _into_sqlite(copy: Path, folder: Path) -> str:
    """The old files are moved and never opened, so it does not matter how damaged they are."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=backups.UNFINISHED) as scratch:
        ready = Path(shutil.copy(copy, scratch))  # a full disk fails here, before anything moves
        with ready.open("r+b") as stream:
            os.fsync(stream.fileno())
        old = [path for end in _COMPANIONS if (path := folder / f"{DATABASE_FILE}{end}").exists()]
        prefix = time.strftime("set-aside-%Y%m%d-%H%M%S-")
        aside = tempfile.mkdtemp(dir=folder, prefix=prefix) if old else ""
        for path in old:
            path.rename(Path(aside, path.name))
        ready.rename(folder / DATABASE_FILE)
    return aside


def _into_postgres(copy: Path, folder: Path, url: URL) -> str:
    """In one transaction. The old tables move to a schema of their own, readable or not."""
    with (
        opened(sqlite_url(copy)) as copied,
        copied.connect() as source,
        opened(url) as engine,
        engine.execution_options(**for_writing(engine)).begin() as target,
    ):
        if not postgres.try_lock(target, postgres.Lock.SERVING):
            raise Refusal(f"A larpapp server is already using this database; {_STOP_IT}.")
        postgres.lock(target, postgres.Lock.SCHEMA)
        ours, aside = inspect(source).get_table_names(), ""
        if old := [name for name in inspect(target).get_table_names() if name in ours]:
            schema = f"set_aside_{datetime.now():%Y%m%d_%H%M%S_%f}"
            aside = f"the schema {schema}"
            with suppress(Refusal, DBAPIError):
                backups.write(engine, file := backups.new_path(folder, "before-restore"))
                aside += f" and in {file}"
            target.exec_driver_sql(f"CREATE SCHEMA {schema}")
            quote = target.dialect.identifier_preparer.quote
            for name in old:
                target.exec_driver_sql(f"ALTER TABLE {quote(name)} SET SCHEMA {schema}")
        upgrade(target)
        backups.copy_rows(backups.tables_in(source), source, target)
    return aside

"""Writing backups. One format serves both engines: a zip of a manifest and a SQLite database.

The database carries its own revision, so any later release can migrate it, and the zip's
checksums show damage that SQLite would not notice.
"""

import json
import os
import sqlite3
import tempfile
import time
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Connection, Engine, MetaData

from larpapp.rules.refusal import Refusal
from larpapp.store.database import opened
from larpapp.store.faults import DAMAGED, NEWER, Fault
from larpapp.store.instance import DATABASE_FILE, is_sqlite, sqlite_url
from larpapp.store.migrate import known_revisions, stored_revision, upgrade, upgrading

FORMAT = 1
MANIFEST = "manifest.json"
EXTENSION = "larpapp"  # not zip, which Safari would unpack
FOLDER = "backups"
AUTOMATIC = "auto"
BEFORE_DELETING = "before-delete"
UNFINISHED = ".unfinished-"


def new_path(folder: Path, kind: str) -> Path:
    """Named in UTC. Automatic ones are numbered too, because a laptop's clock can be wrong."""
    (folder / FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
    number = f"-{max(map(_number, automatic(folder)), default=0) + 1}" if kind == AUTOMATIC else ""
    return folder / FOLDER / f"{kind}-{datetime.now(UTC):%Y%m%d-%H%M%S}Z{number}.{EXTENSION}"


def automatic(folder: Path) -> list[Path]:
    """In the order in which they were made."""
    found = (folder / FOLDER).glob(f"{AUTOMATIC}-*.{EXTENSION}")
    return sorted(found, key=lambda file: (_number(file), file.name))


def before_deleting(folder: Path) -> dict[str, Path]:
    """The last of each game that has been deleted, by the game's id."""
    found = sorted((folder / FOLDER).glob(f"{BEFORE_DELETING}-*.{EXTENSION}"))
    return {file.name.removeprefix(BEFORE_DELETING).split("-")[1]: file for file in found}


def _number(file: Path) -> int:
    """The first release gave them none."""
    number = file.stem.partition("Z-")[2]
    return int(number) if number.isdecimal() else 0


def write(engine: Engine, file: Path, **notes: object) -> float:
    """One moment of the data, while moves go on. The file appears whole or not at all."""
    made_at = time.time()
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=UNFINISHED) as scratch:
        copy, packed = Path(scratch, DATABASE_FILE), Path(scratch, "backup")
        revision = (_copy_sqlite if is_sqlite(engine.url) else _copy_postgres)(engine, copy)
        made = datetime.fromtimestamp(made_at, UTC).isoformat()
        manifest = {"format": FORMAT, "revision": revision, "made_at": made, **notes}
        packed.touch(0o600)  # it holds every sign-in code
        with packed.open("wb") as stream:
            with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(MANIFEST, json.dumps(manifest))
                archive.write(copy, DATABASE_FILE)
            stream.flush()
            os.fsync(stream.fileno())
        packed.replace(file)
    return made_at


def read_manifest(file: Path) -> dict[str, Any]:
    """Empty if the file is no backup."""
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = json.loads(archive.read(MANIFEST))
    except Exception:  # zipfile raises a dozen kinds, according to where the damage is
        return {}
    return manifest if isinstance(manifest, dict) else {}


def require_whole(connection: Connection, check: str = "quick_check") -> None:
    if connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar() != "ok":
        raise Fault(DAMAGED)


def tables_in(connection: Connection) -> MetaData:
    """As they are in that database, which may be of an older revision than this release's."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=column.nullable or False)
    return found


def copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in tables.sorted_tables:
        rows = source.execute(table.select().execution_options(yield_per=1000))
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])


def _copy_sqlite(engine: Engine, copy: Path) -> str:
    with (
        closing(sqlite3.connect(str(engine.url.database), timeout=10)) as source,
        closing(sqlite3.connect(copy)) as target,
    ):
        source.backup(target)
    with opened(sqlite_url(copy)) as copied, copied.connect() as connection:
        require_whole(connection)  # or damaged backups would push out the sound ones
        return _revision(connection)


def _copy_postgres(engine: Engine, copy: Path) -> str:
    with (
        engine.connect() as source,
        opened(sqlite_url(copy)) as copied,
        upgrading(copied) as target,
    ):
        revision = _revision(source)
        if revision not in known_revisions():
            raise Fault(NEWER)
        upgrade(target, revision)
        copy_rows(tables_in(target), source, target)
    return revision


def _revision(connection: Connection) -> str:
    if revision := stored_revision(connection):
        return revision
    raise Refusal("This database holds no larpapp data, so there is nothing to back up.")

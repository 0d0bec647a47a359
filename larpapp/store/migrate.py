"""Bringing a database up to this release, after making a copy of it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, inspect, text

from larpapp.rules.refusal import Refusal

MIGRATIONS = Path(__file__).with_name("migrations")


def known_revisions() -> list[str]:
    """Read from file names, so that an up-to-date start need not import Alembic."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_revision(engine: Engine) -> str | None:
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def migrate(engine: Engine, folder: Path) -> None:
    stored, known = stored_revision(engine), known_revisions()
    if stored == known[-1]:
        return
    if stored is not None:
        if stored not in known:
            raise Refusal("This data was saved by a newer larpapp; update larpapp to open it.")
        _copy_aside(engine, folder / f"before-upgrade-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3")
    upgrade(engine)


def upgrade(engine: Engine, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.execution_options(writing=True).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def _copy_aside(engine: Engine, copy: Path) -> None:
    with (
        closing(sqlite3.connect(str(engine.url.database))) as source,
        closing(sqlite3.connect(copy)) as target,
    ):
        source.backup(target)

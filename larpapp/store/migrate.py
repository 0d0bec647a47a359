"""The revisions of the tables, and stepping from one to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from larpapp.rules.refusal import Refusal
from larpapp.store.database import for_writing
from larpapp.store.instance import is_sqlite

MIGRATIONS = Path(__file__).with_name("migrations")


def known_revisions() -> list[str]:
    """Read from file names, so that an up-to-date start need not import Alembic."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


@contextmanager
def upgrading(engine: Engine) -> Iterator[Connection]:
    """A transaction for `upgrade`.

    SQLite alters a table by replacing it, which foreign keys would forbid. They can be turned off
    only before BEGIN, so they are checked before the commit instead.
    """
    with engine.execution_options(**for_writing(engine)).connect() as connection:
        driver = connection.connection.driver_connection if is_sqlite(engine.url) else None
        if driver:
            driver.execute("PRAGMA foreign_keys=OFF")
        try:
            with connection.begin():
                yield connection
                if driver and driver.execute("PRAGMA foreign_key_check").fetchone():
                    raise Refusal("The upgrade would break links between rows, so it was undone.")
        finally:
            if driver:
                driver.execute("PRAGMA foreign_keys=ON")


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Inside the caller's transaction, so that a failure leaves the tables as they were."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)

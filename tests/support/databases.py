"""A migrated, empty database for each test, copied from one that is made once."""

import os
import secrets
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from larpapp.store.database import opened
from larpapp.store.instance import DATABASE_FILE, database_url
from larpapp.store.migrate import upgrade

# A throwaway server, such as .ci/postgres starts. Without one, tests use SQLite.
POSTGRES = os.environ.get("LARPAPP_TEST_POSTGRES", "")


def prepared(folder, replacing=""):
    """Gives the value for LARPAPP_DATABASE_URL."""
    folder.mkdir(parents=True, exist_ok=True)
    if POSTGRES:
        if replacing:
            _administer(f"DROP DATABASE {_name(replacing)} WITH (FORCE)")
        return new_postgres(_postgres_template(), _name(replacing))
    if not (folder / DATABASE_FILE).exists():
        (folder / DATABASE_FILE).write_bytes(_sqlite_template())
    return ""


def new_postgres(template="template0", name=""):
    name = name or f"larpapp_test_{secrets.token_hex(6)}"
    _administer(f"CREATE DATABASE {name} TEMPLATE {template}")
    return urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()


def migrate(folder, url="", revision="head"):
    with opened(database_url(folder, url)) as engine, engine.begin() as connection:
        upgrade(connection, revision)


def _name(url):
    return urlsplit(url).path[1:]


def _administer(statement):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(statement)


@cache
def _sqlite_template():
    with tempfile.TemporaryDirectory() as folder:
        migrate(Path(folder))
        return Path(folder, DATABASE_FILE).read_bytes()


@cache
def _postgres_template():
    migrate(Path(), url := new_postgres())
    return _name(url)

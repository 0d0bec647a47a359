"""Locks on a data folder, between processes. The system frees them when their holder dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine

from larpapp.rules.refusal import Refusal
from larpapp.store import postgres
from larpapp.store.instance import is_sqlite

_SERVING = "serving.lock"


class Taken(Refusal):
    """Another process holds the lock."""


@contextmanager
def holding(path: Path, otherwise: str, *, wait: float, shared: bool = False) -> Iterator[None]:
    """An empty SQLite file is a readers-and-writer lock on every system, even on a full disk."""
    lock = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Taken(otherwise) from None
            raise
        yield


@contextmanager
def claiming(folder: Path, advice: str, *, shared: bool = False) -> Iterator[None]:
    """Keep servers and restores off a folder. A WSGI server's workers share their claim."""
    sentence = f"A larpapp server is already using {folder}; {advice}."
    with holding(folder / _SERVING, sentence, wait=0.3, shared=shared):
        yield


def is_served(folder: Path, engine: Engine) -> bool:
    if not is_sqlite(engine.url):
        with engine.connect() as connection:
            return not postgres.try_lock(connection, postgres.Lock.SERVING)
    if (folder / _SERVING).exists():
        try:
            with holding(folder / _SERVING, "", wait=0):
                pass
        except Taken:
            return True
    return False

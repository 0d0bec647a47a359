"""Keeping rows loaded from one request to the next, on SQLite.

Making objects from rows costs more than all the rest of a tap. So one session outlives requests,
and is lent to whichever finds it free. As each request and each move begins, it asks SQLite whether
another connection has written, and if so forgets its rows. So it shows what a new session would.
"""

import sqlite3
import threading
import time

from sqlalchemy import Connection, Engine, event

from larpapp.store.database import BUSY_MILLISECONDS, Session, db
from larpapp.store.instance import is_sqlite

SECONDS_STILL_CURRENT = 0.1  # of what a request learnt about other writers as it began


class KeptSession(Session):
    """It has one connection for life, and starts SQLite's transactions itself."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(db, expire_on_commit=False)
        self._connection = engine.connect()
        driver = self._connection.connection.driver_connection
        assert driver
        self.driver: sqlite3.Connection = driver
        self.data_version = -1  # SQLite changes it when another connection has written
        self._changes_saved = driver.total_changes
        self._is_spoilt = False

    def get_bind(self, *_: object, **__: object) -> Connection:
        return self._connection

    def begin_reading(self) -> None:
        if self._is_outdated_at("BEGIN"):
            self.close()

    def begin_writing(self) -> Connection:
        if self._is_outdated_at("BEGIN IMMEDIATE") or self._has_unsaved_changes():
            self.rollback()  # not close(): the request holds rows, which must load afresh
            self._is_outdated_at("BEGIN IMMEDIATE")
        return self.connection()

    def commit(self) -> None:
        super().commit()
        self._changes_saved = self.driver.total_changes

    def rollback(self) -> None:
        self._is_spoilt = True
        super().rollback()
        self.driver.rollback()
        self.expire_all()

    def close(self) -> None:
        super().close()
        self.info.clear()
        self._is_spoilt, self._changes_saved = False, self.driver.total_changes

    def rest(self) -> None:
        """It holds no transaction between requests, or SQLite's log could never be folded in."""
        self.driver.rollback()
        if self._is_spoilt or self._has_unsaved_changes():
            self.close()

    def disconnect(self) -> None:
        self.close()
        self._connection.invalidate()
        self._connection.close()

    def is_another_writing(self) -> bool:
        self.driver.execute("PRAGMA busy_timeout=0")
        try:
            self.driver.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:  # any other fault is the move's to report
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        finally:
            self.driver.rollback()
            self.driver.execute(f"PRAGMA busy_timeout={BUSY_MILLISECONDS}")
        return False

    def _is_outdated_at(self, begin: str) -> bool:
        self.driver.rollback()
        self.driver.execute(begin)
        (version,) = self.driver.execute("PRAGMA data_version").fetchone()
        known, self.data_version = self.data_version, version
        return bool(version != known)

    def _has_unsaved_changes(self) -> bool:
        is_flushed = self.driver.total_changes != self._changes_saved
        return is_flushed or bool(self.identity_map.check_modified() or self.new or self.deleted)


class KeptRows:
    """A request that finds the kept session taken, or PostgreSQL, gets an ordinary one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.is_on_sqlite = is_sqlite(engine.url)
        self._session: KeptSession | None = None
        self._taken, self._lent_at = threading.Lock(), 0.0
        event.listen(engine, "engine_disposed", self._disconnect)

    def lend(self) -> None:
        """Make it `db.session`, until `take_back`."""
        if not self.is_on_sqlite or db.session.registry.has() or not self._taken.acquire(False):
            return
        try:
            session = self._session = self._session or KeptSession(self._engine)
            session.begin_reading()
        except BaseException:
            self._taken.release()
            self._disconnect()
            raise
        self._lent_at = time.monotonic()
        db.session.registry.set(session)

    def take_back(self) -> None:
        registry = db.session.registry
        if registry.has() and isinstance(session := registry(), KeptSession):
            registry.clear()
            try:
                session.rest()
            finally:
                self._taken.release()

    def is_another_writing(self) -> bool:
        """Not as far as can be told, if there is no free session to find out with."""
        if not self._taken.acquire(False):
            return False
        try:
            return bool(self._session and self._session.is_another_writing())
        finally:
            self._taken.release()

    def mark_of_other_writers(self) -> object:
        """Differs from the last one given if another connection may have written since."""
        if self._taken.acquire(False):
            try:
                if self._session:
                    self._session.begin_reading()
                    self._session.rest()
            finally:
                self._taken.release()
        elif time.monotonic() - self._lent_at > SECONDS_STILL_CURRENT:
            return object()
        session = self._session
        return (session, session.data_version) if session else object()

    def _disconnect(self, *_: object) -> None:
        if self._taken.acquire(timeout=1):  # a request that overran a shutdown keeps it
            session, self._session = self._session, None
            self._taken.release()
            if session:
                session.disconnect()

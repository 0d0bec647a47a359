"""What can go wrong with the disk or the database, each as one sentence that phones may see."""

import errno
import sqlite3

from sqlalchemy import exc

from larpapp.rules.refusal import Refusal


class Fault(Refusal):
    """Phones send a tap again after a 503, so only a fault that may pass by itself has one."""

    def __init__(self, sentence: str, status: int = 500) -> None:
        super().__init__(sentence)
        self.status = status


DAMAGED = (
    "The database is damaged; the host should stop the server and run larpapp restore with the "
    "newest file in the data folder’s backups."
)
NEWER = "This data was saved by a newer larpapp; update larpapp to open it."
_FULL = "The server’s disk is full, so nothing was saved; free some space on it and try again.", 507
_FAILING = "The server’s disk is full or failing, so nothing was saved; check it and try again."
_UNWRITABLE = "The database cannot be written; check the data folder’s disk and permissions."
_BUSY = "The database is busy, so nothing was saved; try again.", 503
_UNREACHABLE = (
    "PostgreSQL cannot be reached or refused the sign-in; check that it is running, and check "
    "LARPAPP_DATABASE_URL."
)
_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: (_FAILING, 507),
    sqlite3.SQLITE_CORRUPT: (DAMAGED, 500),
    sqlite3.SQLITE_NOTADB: (DAMAGED, 500),
    sqlite3.SQLITE_READONLY: (_UNWRITABLE, 500),
    sqlite3.SQLITE_CANTOPEN: (_UNWRITABLE, 500),
    sqlite3.SQLITE_BUSY: _BUSY,
}
_POSTGRES = {
    "53100": _FULL,
    "XX001": (DAMAGED, 500),
    "XX002": (DAMAGED, 500),
    "40001": _BUSY,
    "40P01": _BUSY,
    "42501": ("The PostgreSQL user in LARPAPP_DATABASE_URL must own its database.", 500),
}


def fault_in(error: BaseException) -> Fault | None:
    if isinstance(error, Fault):
        return error
    if isinstance(error, exc.TimeoutError):
        return Fault(*_BUSY)
    if isinstance(error, OSError):
        return Fault(*_FULL) if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        found = _SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    else:
        unreachable = (_UNREACHABLE, 503) if isinstance(error, exc.OperationalError) else None
        found = _POSTGRES.get(getattr(cause, "sqlstate", ""), unreachable)
    return Fault(*found) if found else None


def in_words(error: Exception) -> str:
    """Any error, for whoever runs the server. It may name files, so it is not for phones."""
    if known := error if isinstance(error, Refusal) else fault_in(error):
        return str(known)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename or 'A file'} could not be used: {error.strerror}."
    detail = str(error).strip().partition("\n")[0].rstrip(".")
    return f"larpapp hit a fault that it did not expect ({type(error).__name__}: {detail})."

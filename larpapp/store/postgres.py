"""What only PostgreSQL needs: locks that span machines, and telling other workers of a move."""

import json
from collections.abc import Callable, Iterator, Mapping
from enum import IntEnum
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Engine, func, select

_CHANNEL = "larpapp_versions"
_SEATS_IN_A_NOTICE = 200  # a notice holds at most 8,000 bytes


class Lock(IntEnum):
    """Advisory locks. A game's own lock is its row."""

    SCHEMA = 0x6C61727001
    MOVES_WITHOUT_A_GAME = 0x6C61727002
    SERVING = 0x6C61727003  # shared by every server


def lock(connection: Connection, which: Lock) -> None:
    """Wait for it, and hold it until the transaction ends."""
    connection.execute(select(func.pg_advisory_xact_lock(which.value)))


def try_lock(connection: Connection, which: Lock) -> bool:
    return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(which.value))))


def announce(connection: Connection, versions: Mapping[str, int]) -> None:
    """Delivered when the transaction commits, and never if it does not."""
    pairs = iter(versions.items())
    while some := dict(islice(pairs, _SEATS_IN_A_NOTICE)):
        connection.execute(select(func.pg_notify(_CHANNEL, json.dumps(some))))


def attend(engine: Engine, should_stop: Callable[[], bool]) -> Iterator[dict[str, int] | None]:
    """Count as a server, and yield what moves announce. None first says that listening began."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            connection.execute(select(func.pg_advisory_lock_shared(Lock.SERVING.value)))
            connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
            yield None
            driver: Any = connection.connection.driver_connection
            while not should_stop():
                for notice in driver.notifies(timeout=0.25):
                    yield json.loads(notice.payload)
        finally:
            connection.invalidate()  # or the pool would hand on a connection that still listens

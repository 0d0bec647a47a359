"""The backups that a server makes by itself, and which of them it keeps."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine, func, select

from larpapp.store import backups, locks, machine
from larpapp.store.faults import Fault
from larpapp.store.tables import Seat, SignIn, SiteValue

SECONDS_BETWEEN_BACKUPS = 300
NEWEST_KEPT = 12
DAYS_KEPT = 14
_BYTES_LEFT_FOR_PLAY = 50_000_000


def back_up_if_due(engine: Engine, folder: Path, now: float) -> None:
    """It asks the folder, not its own memory, so that restarts and several workers agree."""
    with suppress(locks.Taken), locks.holding(folder / "backup.lock", "", wait=0):
        newest = backups.automatic(folder)[-1:]
        if newest and abs(now - newest[0].stat().st_mtime) < SECONDS_BETWEEN_BACKUPS:
            return
        if not (state := unsaved_state(engine, folder)):
            return
        for leftover in (folder / backups.FOLDER).glob(f"{backups.UNFINISHED}*"):
            if abs(now - leftover.stat().st_mtime) > 3600:  # of a server that was killed part-way
                shutil.rmtree(leftover)
        if machine.free_bytes(folder) < 2 * machine.database_bytes(folder) + _BYTES_LEFT_FOR_PLAY:
            raise Fault("The disk is nearly full, and what is left is kept for play.", 507)
        backups.write(engine, backups.new_path(folder, backups.AUTOMATIC), state=state)
        for old in surplus(backups.automatic(folder)):
            old.unlink()


def unsaved_state(engine: Engine, folder: Path) -> str:
    """A fingerprint of the games, or nothing if there are none or the newest backup has them."""
    with engine.connect() as connection:
        seats = connection.execute(select(func.count(), func.sum(Seat.version))).one()
        sign_ins = connection.execute(select(func.count(), func.max(SignIn.at))).one()
        values = connection.scalars(select(SiteValue.value).order_by(SiteValue.name)).all()
    state = hashlib.blake2b(repr((seats, sign_ins, values)).encode(), digest_size=8).hexdigest()
    saved = [backups.read_manifest(file).get("state") for file in backups.automatic(folder)[-1:]]
    return state if seats[0] and state not in saved else ""


def surplus(oldest_first: list[Path]) -> list[Path]:
    last_of_each_day = {file.name.split("-")[1]: file for file in oldest_first}
    kept = {*oldest_first[-NEWEST_KEPT:], *list(last_of_each_day.values())[-DAYS_KEPT:]}
    return [file for file in oldest_first if file not in kept]


def in_local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S %z", time.localtime(seconds))

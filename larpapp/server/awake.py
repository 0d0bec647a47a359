"""Asking the system not to sleep while phones are playing."""

import threading
import time
from contextlib import suppress
from pathlib import Path

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from larpapp.store import machine, seats

SECONDS_BETWEEN_LOOKS = 10
# Phones lie in pockets through a long scene, and none has come yet while a hall is set up.
SECONDS_OF_QUIET_BEFORE_SLEEP = 2 * 3600


def stay_awake(app: Flask, stop: threading.Event) -> None:
    started_at = time.time()
    while not stop.wait(SECONDS_BETWEEN_LOOKS):
        if _is_in_use(app, started_at):
            from wakepy import keep  # late, because it would slow the start

            with keep.running(on_fail="pass"):
                while not stop.wait(SECONDS_BETWEEN_LOOKS) and _is_in_use(app, started_at):
                    pass


def _is_in_use(app: Flask, started_at: float) -> bool:
    visit = machine.last_visit(Path(app.instance_path))
    latest = max(started_at, visit.at if visit else 0)
    with suppress(SQLAlchemyError), app.app_context():
        latest = max(latest, seats.last_seen_at())
    return time.time() - latest < SECONDS_OF_QUIET_BEFORE_SLEEP

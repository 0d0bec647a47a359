"""What a serving process does besides answering: backups, and hearing of others' moves."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from larpapp.moves.seats import note_site_value
from larpapp.moves.transaction import gate, run
from larpapp.store import postgres, rolling, site
from larpapp.store.database import db
from larpapp.store.faults import in_words
from larpapp.store.instance import is_sqlite
from larpapp.store.seats import seat_versions

SECONDS_BETWEEN_LOOKS = 1
SECONDS_BETWEEN_BACKUP_CHECKS = 5
SECONDS_BETWEEN_ADDRESS_CHECKS = 5

Task = Callable[[Flask, threading.Event], None]


@contextmanager
def doing(app: Flask, *tasks: Task) -> Iterator[None]:
    stop = threading.Event()
    threads = [threading.Thread(target=task, args=(app, stop), daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(1)


def keep_backups(app: Flask, stop: threading.Event) -> None:
    complaint = ""
    while not stop.wait(60 if complaint else SECONDS_BETWEEN_BACKUP_CHECKS):
        try:
            with app.app_context():
                rolling.back_up_if_due(db.engine, Path(app.instance_path), time.time())
            complaint = ""
        except Exception as error:  # play goes on, and so do the attempts
            if complaint != (complaint := in_words(error)):
                app.logger.warning("No automatic backup was made. %s", complaint)


def follow_address(app: Flask, stop: threading.Event, find: Callable[[], str]) -> None:
    """A laptop that rejoins the wifi may be given another address, and QR codes must follow."""
    while not stop.wait(SECONDS_BETWEEN_ADDRESS_CHECKS):
        with suppress(SQLAlchemyError, OSError), app.app_context():
            if (address := find()) != site.read(site.SERVED_ADDRESS):
                run(partial(note_site_value, name=site.SERVED_ADDRESS, value=address))


def hear_other_writers(app: Flask, stop: threading.Event) -> None:
    """Commands and other workers make moves too. PostgreSQL says so; SQLite has to be asked."""
    with app.app_context():
        engine, listeners, kept = db.engine, gate().listeners, app.extensions["kept_rows"]

    def tell(versions: dict[str, int] | None) -> None:
        if versions is None and listeners:
            with app.app_context():
                versions = seat_versions()
        for listener in listeners:
            listener(versions or {})

    heard = None
    while not stop.is_set():
        with suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error):
            if not is_sqlite(engine.url):
                for news in postgres.attend(engine, stop.is_set):
                    tell(news)
            elif (mark := kept.mark_of_other_writers()) != heard:
                tell(None)
                heard = mark
        stop.wait(SECONDS_BETWEEN_LOOKS)

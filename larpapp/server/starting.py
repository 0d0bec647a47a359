"""What any server does before its first page, and the app for a WSGI-only one."""

import atexit
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from flask import Flask, Response

from larpapp.app import create_app
from larpapp.server.background import doing, hear_other_writers, keep_backups
from larpapp.store import instance, locks
from larpapp.store.database import db, opened
from larpapp.store.faults import fault_in, in_words
from larpapp.store.opening import require_sound

_CANNOT_START = "larpapp could not start; the host will find the reason in the server’s log."


@contextmanager
def sound_and_claimed(folder: Path, *, shared: bool = False) -> Iterator[None]:
    url = instance.database_url(folder)
    instance.make_writable(folder)
    with locks.claiming(folder, "stop it first, or choose another --instance", shared=shared):
        with opened(url) as engine:
            require_sound(folder, engine)
        yield


def app_for_wsgi() -> Flask:
    """If the data cannot be opened, every page says why: a crash would tell phones nothing."""
    try:
        with ExitStack() as held:
            folder = instance.find_instance()
            held.enter_context(sound_and_claimed(folder, shared=True))
            app = create_app(folder)
            with app.app_context():
                db.engine.dispose()  # the WSGI server may be about to fork
            held.enter_context(doing(app, keep_backups, hear_other_writers))
            atexit.register(held.pop_all().close)
            return app
    except Exception as error:
        print(in_words(error), file=sys.stderr)
        fault = fault_in(error)
        if fault and fault.status == 503:
            sys.exit(1)  # it may pass, so let whatever runs the server try again
        return _apology(str(fault or _CANNOT_START), fault.status if fault else 500)


def _apology(sentence: str, status: int) -> Flask:
    app = Flask("larpapp", static_folder=None)
    app.before_request(lambda: Response(sentence, status, mimetype="text/plain"))
    return app

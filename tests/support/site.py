"""One installation of larpapp, in a temporary folder, with scripted chance and time."""

import shutil
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

from larpapp.app import create_app
from larpapp.moves.seats import ensure_host_code
from larpapp.moves.transaction import Gate, run
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.server.asgi import LiveApp
from larpapp.server.listen import LiveServer, take_port
from larpapp.store import seats, site
from larpapp.store.database import db
from larpapp.store.seattle.characters import characters_of
from larpapp.web.host import add_demo_games
from tests.support import databases
from tests.support.chance import Clock, ScriptedChance
from tests.support.kept_rows import wrongly_remembered
from tests.support.phone import Phone

# A tap each that wounds nobody. Beside the demo's real attacks they would mislead a newcomer.
_PLAIN_TESTS = {
    "Mara Voss": SavedTest("Pistol", ("Dexterity", "Firearms")),
    "Tomas Reyl": SavedTest("Punch", ("Strength", "Brawl")),
    "Dario Quill": SavedTest("Stab", ("Strength", "Weaponry"), equipment="Stiletto"),
    "Old Petrov": SavedTest("Seize", ("Strength", "Brawl")),
    "The Doorman": SavedTest("Shove", ("Strength", "Brawl")),
}


def _save_plain_tests(move):
    for each in characters_of(move.game):
        if test := _PLAIN_TESTS.get(each.seat.name):
            saved = (test, *each.sheet.saved_tests)
            each.stored_sheet = replace(each.sheet, saved_tests=saved).to_json()


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.database = databases.prepared(folder)
        self.chance = ScriptedChance()
        self.clock = Clock(time.time)
        self.start()
        self._as_new = self.app, dict(self.app.config), dict(self.app.extensions)

    def wipe(self):
        """As if newly made, but with the routes, templates and SQL that the app has compiled."""
        self.close()
        self.app, config, extensions = self._as_new
        self.close()
        shutil.rmtree(self.folder, ignore_errors=True)
        self.database = databases.prepared(self.folder, replacing=self.database)
        self.chance, self.clock = ScriptedChance(), Clock(time.time)
        self.app.config.update(config)
        self.app.extensions = extensions | {"gate": Gate(self.chance, self.clock)}
        with self.app.app_context():
            run(ensure_host_code)

    def start(self):
        self.app = create_app(
            self.folder, database=self.database, gate=Gate(self.chance, self.clock)
        )
        self.app.testing = True

    def close(self):
        with self.app.app_context():
            db.engine.dispose()

    def restart(self):
        """Phones made before this keep working, with their cookies."""
        self.close()
        self.start()

    def everything_stored(self):
        with self.app.app_context():
            tables = db.metadata.tables.values()
            return repr([db.session.execute(table.select()).all() for table in tables]).encode()

    def phone(self):
        def app(environ, start_response):
            answer = self.app(environ, start_response)
            if environ["REQUEST_METHOD"] == "POST":
                assert wrongly_remembered(self.app) == []
            return answer

        return Phone.on(app)

    def with_demo(self, *, as_shipped=False):
        with self.app.app_context():
            add_demo_games()
            if not as_shipped:
                run(_save_plain_tests, seat_id=self.seat("Odile").id)
        return self

    def seat(self, name, mode=None):
        with self.app.app_context():
            games = [game for game in seats.all_games() if mode in (None, game.mode)]
            return next(seat for game in games if (seat := seats.seat_named(game, name)))

    def sign_in_path(self, name, mode=None):
        if name != "host":
            return f"/in/{self.seat(name, mode).sign_in_code}"
        with self.app.app_context():
            return f"/in/{site.read(site.HOST_CODE)}"

    def signed_in(self, name, mode=None):
        """A new phone in the seat of that name, or the host's for "host"."""
        return self.phone().open(self.sign_in_path(name, mode)).tap("Continue")

    @contextmanager
    def serving(self, port=0):
        """The real server on loopback, in a thread. Gives its port."""
        with take_port("127.0.0.1", port) as listening:
            server = LiveServer(LiveApp(self.app))
            port = listening.getsockname()[1]
            thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
            thread.start()
            try:
                yield port
            finally:
                server.should_exit = True
                thread.join(15)

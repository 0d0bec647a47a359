"""One installation of larpapp, in a temporary folder, with scripted chance and time."""

import threading
import time
from contextlib import contextmanager

from larpapp.app import create_app
from larpapp.cli.commands.demo import add_demo_games
from larpapp.moves.transaction import Gate
from larpapp.server.asgi import LiveApp
from larpapp.server.listen import LiveServer, take_port
from larpapp.store import seats, site
from larpapp.store.database import db
from tests.support.chance import Clock, ScriptedChance
from tests.support.phone import Phone


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.chance = ScriptedChance()
        self.clock = Clock(time.time)
        self.start()

    def start(self):
        self.app = create_app(self.folder, gate=Gate(self.chance, self.clock))
        self.app.testing = True

    def close(self):
        with self.app.app_context():
            db.engine.dispose()

    def restart(self):
        """Phones made before this keep working, with their cookies."""
        self.close()
        self.start()

    def phone(self):
        return Phone.on(lambda *request: self.app(*request))

    def with_demo(self):
        with self.app.app_context():
            add_demo_games()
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

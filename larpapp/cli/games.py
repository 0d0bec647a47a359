"""Opening the data that --instance means, and finding the game that --game means."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from larpapp.app import create_app
from larpapp.cli import options
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import fold
from larpapp.store import instance, machine, site
from larpapp.store.database import db, opened
from larpapp.store.opening import require_no_older_server, require_not_emptied
from larpapp.store.seats import all_games
from larpapp.store.tables import Game


@contextmanager
def open_data(chosen: Path | None) -> Iterator[None]:
    """Only data that is already there: a mistyped folder must not become a new, empty one."""
    folder = instance.find_instance(chosen)
    instance.require_data(folder)
    require_not_emptied(folder)
    with opened(instance.database_url(folder)) as engine:
        require_no_older_server(folder, engine)
    with create_app(folder).app_context():
        try:
            yield
        finally:
            db.session.remove()
            db.engine.dispose()


def served_address() -> str:
    usual = options.EVERY_NETWORK, options.DEFAULT_PORT
    return site.read(site.SERVED_ADDRESS) or machine.address_for(*usual)


def find_game(id_or_name: str | None, mode: str | None = None) -> Game:
    games = [game for game in all_games() if mode in (None, game.mode)]
    if not games:
        raise Refusal("This data folder has no such game yet; make one on the host’s page.")
    fitting = [
        game
        for game in games
        if id_or_name is None or id_or_name == game.id or fold(id_or_name) == fold(game.name)
    ]
    if len(fitting) == 1:
        return fitting[0]
    listed = ", ".join(f"{game.name} ({game.id})" for game in games)
    cause = "Several games fit" if fitting else f"No game that fits is called {id_or_name}"
    raise Refusal(f"{cause}; give --game one of these names or ids: {listed}.")

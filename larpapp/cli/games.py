"""Finding the game that --game means."""

from larpapp.rules.refusal import Refusal
from larpapp.rules.text import fold
from larpapp.store.seats import all_games
from larpapp.store.tables import Game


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

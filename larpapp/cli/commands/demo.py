from typing import Any

import click

from larpapp.cli.serving import serve, serving_options
from larpapp.moves.transaction import run
from larpapp.store.seats import all_games
from larpapp.web.modes import modes


@click.command("demo")
@serving_options
def command(**chosen: Any) -> None:
    """Serve, first adding a sample of each game to try."""
    serve(**chosen, first=add_demo_games)


def add_demo_games() -> None:
    present = {game.mode for game in all_games() if game.is_demo}
    for mode in modes().values():
        if mode.name not in present:
            run(mode.add_demo)

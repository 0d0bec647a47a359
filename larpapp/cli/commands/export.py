import sys
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.cli.games import find_game, open_data
from larpapp.screens.export import MEDIA_TYPES
from larpapp.web.modes import mode_of


@click.command("export")
@options.game
@click.option(
    "--format", "file_format", type=click.Choice(MEDIA_TYPES), default="json", show_default=True
)
@options.instance
def command(game_name: str | None, file_format: str, instance: Path | None) -> None:
    """Write a game's log, oldest first and with private reports, to standard output."""
    with open_data(instance):
        game = find_game(game_name)
        for piece in mode_of(game).export(game, file_format, with_reports=True):
            sys.stdout.buffer.write(piece.encode())  # as bytes, or Windows doubles CSV's line ends

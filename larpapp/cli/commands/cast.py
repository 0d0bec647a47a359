import json
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.cli.games import find_game, open_data
from larpapp.moves.transaction import gate
from larpapp.screens.seattle.cast import as_they_stand


@click.command("cast")
@options.game
@options.as_json
@options.instance
def command(game_name: str | None, as_json: bool, instance: Path | None) -> None:
    """Print every character of a Dark Seattle game as they stand now."""
    with open_data(instance):
        cast = as_they_stand(find_game(game_name, "seattle"), gate().clock())
    if as_json:
        click.echo(json.dumps(cast, indent=1, ensure_ascii=False))
        return
    for each in cast:
        wounds = ", ".join(f"{count} {kind}" for kind, count in each["wounds"].items() if count)
        parts = (
            f"Health {each['health']} ({wounds or 'unhurt'})",
            f"Vitae {each['vitae']}, Willpower {each['willpower']}",
            ", ".join(each["conditions"]),
            each["items"] and f"holds {', '.join(each['items'])}",
            each["experience"] and f"{each['experience']} experience",
            each["present"] and "present",
        )
        click.echo(f"{each['name']}: {'; '.join(filter(None, parts))}")

import json
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.cli.games import find_game, open_data, served_address
from larpapp.screens.seattle.printing import chosen_address
from larpapp.screens.seattle.props import listed
from larpapp.store.seattle.props import props_of
from larpapp.web.qr import PROP_PATH


@click.command("props")
@options.game
@options.public_url
@options.as_json
@options.instance
def command(game_name: str | None, public_url: str, as_json: bool, instance: Path | None) -> None:
    """Print every prop of a Dark Seattle game, with the link in its QR."""
    with open_data(instance):
        game = find_game(game_name, "seattle")
        address = public_url or chosen_address() or served_address()
        props = [
            {
                "name": each.name,
                "kind": each.kind,
                "link": address + PROP_PATH + each.code,
                "held_by": each.held_by or None,
                "inside": each.inside or None,
            }
            for each in listed(game, props_of(game))
        ]
    if as_json:
        click.echo(json.dumps(props, indent=1, ensure_ascii=False))
        return
    for each in props:
        held = f", held by {each['held_by']}" if each["held_by"] else ""
        inside = f", inside {each['inside']}" if each["inside"] else ""
        click.echo(f"{each['name']} ({each['kind']}{held}{inside}): {each['link']}")

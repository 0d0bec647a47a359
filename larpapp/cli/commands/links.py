import json
from collections.abc import Iterator
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.cli.games import open_data, served_address
from larpapp.rules.roles import Role
from larpapp.screens.people import can_sign_in
from larpapp.store import seats, site
from larpapp.store.seattle.characters import characters_of
from larpapp.web.qr import PAIRING_PATH, SIGN_IN_PATH


@click.command("links")
@options.public_url
@options.as_json
@options.instance
def command(public_url: str, as_json: bool, instance: Path | None) -> None:
    """Print the host's link and every seat's. This is how a locked-out host gets back in."""
    with open_data(instance):
        links = list(_links(public_url or served_address()))
        game_names: dict[str | None, str] = {game.id: game.name for game in seats.all_games()}
    if as_json:
        click.echo(json.dumps(links, indent=1, ensure_ascii=False))
        return
    for link in links:
        where = f", {link['role']} in {game_names[link['game']]}" if link["game"] else ""
        click.echo(f"{link['name']}{where}\n  sign in: {link['sign_in']}")
        if link["pair"]:
            click.echo(f"  pair:    {link['pair']}")


def _links(address: str) -> Iterator[dict[str, str | None]]:
    yield {
        "game": None,
        "mode": None,
        "name": "Host",
        "role": "host",
        "sign_in": address + SIGN_IN_PATH + site.read(site.HOST_CODE),
        "pair": None,
    }
    for game in seats.all_games():
        pairing = {each.seat_id: each.face.pairing_code for each in characters_of(game)}
        for seat in seats.seats_of(game):
            if can_sign_in(seat) and seat.role != Role.TABLE:
                code = pairing.get(seat.id)
                yield {
                    "game": game.id,
                    "mode": game.mode,
                    "name": seat.name,
                    "role": seat.role,
                    "sign_in": address + SIGN_IN_PATH + seat.sign_in_code,
                    "pair": code and address + PAIRING_PATH + code,
                }

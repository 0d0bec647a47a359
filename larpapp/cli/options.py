"""Options that several commands share."""

from pathlib import Path
from urllib.parse import urlsplit

import click

from larpapp.rules.refusal import Refusal

EVERY_NETWORK = "0.0.0.0"
DEFAULT_PORT = 8000


def _checked_url(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    address = typed.strip().rstrip("/").lower()
    try:
        url = urlsplit(address)
        is_bare = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_bare = False
    if address and (not is_bare or url.path or url.query or url.fragment):
        raise Refusal(
            f"--public-url must look like https://larp.example.org, and {typed} does not."
        )
    # As browsers write it in the Origin header.
    return address.removesuffix(":443" if address.startswith("https") else ":80")


instance = click.option(
    "--instance", type=click.Path(path_type=Path), metavar="DIR", help="The data folder."
)
game = click.option(
    "--game", "game_name", metavar="GAME", help="A game's id or name, if there are several."
)
public_url = click.option(
    "--public-url",
    default="",
    envvar="LARPAPP_PUBLIC_URL",
    metavar="URL",
    callback=_checked_url,
    help="The address that phones use, if it is not this machine's own.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

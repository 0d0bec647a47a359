from typing import Any

import click

from larpapp.cli.serving import serve, serving_options
from larpapp.web.host import add_demo_games


@click.command("demo")
@serving_options
def command(**chosen: Any) -> None:
    """Serve, first adding a sample of each game to try."""
    serve(**chosen, first=add_demo_games)

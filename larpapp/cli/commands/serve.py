from typing import Any

import click

from larpapp.cli.serving import serve, serving_options


@click.command("serve")
@serving_options
def command(**chosen: Any) -> None:
    """Serve your games to phones on this network."""
    serve(**chosen)

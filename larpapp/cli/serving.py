"""What `serve` and `demo` share."""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click
import qrcode

from larpapp.app import create_app
from larpapp.cli import options
from larpapp.moves.seats import note_site_value
from larpapp.moves.transaction import run
from larpapp.server.address import address_for
from larpapp.server.asgi import LiveApp
from larpapp.server.listen import LiveServer, raise_open_file_limit, take_port
from larpapp.store import site
from larpapp.web.qr import SIGN_IN_PATH, is_loopback

DEFAULT_PORT = 8000


def serving_options(command: Callable[..., None]) -> Callable[..., None]:
    every: list[Any] = [
        click.option("--host", default="0.0.0.0", show_default=True, help="Where to listen."),
        click.option(
            "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True
        ),
        options.public_url,
        options.instance,
    ]
    for option in reversed(every):
        command = option(command)
    return command


def serve(
    host: str,
    port: int,
    public_url: str,
    instance: Path | None,
    first: Callable[[], None] | None = None,
) -> None:
    raise_open_file_limit()
    with take_port(host, port) as listening:
        app = create_app(instance, public_url=public_url)
        address = public_url or address_for(host, listening.getsockname()[1])
        with app.app_context():
            run(partial(note_site_value, name=site.SERVED_ADDRESS, value=address))
            if first:
                first()
            _announce(address, site.read(site.HOST_CODE), app.instance_path)
        with suppress(KeyboardInterrupt):
            LiveServer(LiveApp(app)).run([listening])


def _announce(address: str, host_code: str, folder: str) -> None:
    host_link = address + SIGN_IN_PATH + host_code
    code, picture = qrcode.QRCode(), io.StringIO()
    code.add_data(host_link)
    code.print_ascii(picture)
    # Black on white whatever the terminal's colours, or cameras may not read it.
    for row in picture.getvalue().splitlines():
        click.secho(row, fg="black", bg="bright_white")
    click.echo(f"Address for phones: {address}")
    click.echo(f"Host link (keep it to yourself): {host_link}")
    click.echo(f"Data folder: {folder}")
    if is_loopback(address):
        click.echo("Only this machine can reach that address; phones cannot.")
    click.echo("Scan or open the host link to begin. Ctrl-C stops the server.")

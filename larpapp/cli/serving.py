"""What `serve` and `demo` share."""

import io
import signal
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
from larpapp.rules.refusal import Refusal
from larpapp.screens.checkup import Verdict, check_paper
from larpapp.server.asgi import LiveApp
from larpapp.server.background import doing, follow_address, hear_other_writers, keep_backups
from larpapp.server.listen import (
    LiveServer,
    checked_certificate,
    raise_open_file_limit,
    shorten_pauses,
    take_port,
)
from larpapp.server.starting import sound_and_claimed
from larpapp.server.workers import run_workers
from larpapp.store import site
from larpapp.store.database import db
from larpapp.store.instance import database_url, find_instance, is_sqlite
from larpapp.store.machine import address_for
from larpapp.web.qr import SIGN_IN_PATH, is_loopback

_FILE = click.Path(path_type=Path)


def serving_options(command: Callable[..., None]) -> Callable[..., None]:
    every: list[Any] = [
        click.option(
            "--host", default=options.EVERY_NETWORK, show_default=True, help="Where to listen."
        ),
        click.option(
            "--port", type=click.IntRange(0, 65535), default=options.DEFAULT_PORT, show_default=True
        ),
        options.public_url,
        click.option("--cert", type=_FILE, metavar="FILE", help="A PEM certificate, for HTTPS."),
        click.option("--key", type=_FILE, metavar="FILE", help="The certificate's private key."),
        click.option(
            "--behind-proxy", is_flag=True, help="Trust one reverse proxy's X-Forwarded headers."
        ),
        click.option(
            "--workers", type=click.IntRange(1, 64), default=1, help="Processes, on PostgreSQL."
        ),
        options.instance,
    ]
    for option in reversed(every):
        command = option(command)
    return command


def serve(
    host: str,
    port: int,
    public_url: str,
    cert: Path | None,
    key: Path | None,
    behind_proxy: bool,
    workers: int,
    instance: Path | None,
    first: Callable[[], None] | None = None,
) -> None:
    folder, certificate = find_instance(instance), checked_certificate(cert, key)
    if workers > 1 and is_sqlite(database_url(folder)):
        raise Refusal("--workers needs PostgreSQL; set LARPAPP_DATABASE_URL, or leave it out.")
    raise_open_file_limit()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as tidily as on Ctrl-C
    make_app = partial(create_app, folder, public_url=public_url, behind_proxy=behind_proxy)
    with take_port(host, port) as listening, sound_and_claimed(folder):
        app = make_app()
        scheme = "https" if certificate else "http"
        own = partial(address_for, host, listening.getsockname()[1], scheme)
        address = public_url or own()
        background = keep_backups, partial(follow_address, find=lambda: public_url or own())
        with suppress(KeyboardInterrupt):
            with app.app_context():
                run(partial(note_site_value, name=site.SERVED_ADDRESS, value=address))
                if first:
                    first()
                _announce(address, site.read(site.HOST_CODE), app.instance_path)
            if workers == 1:
                shorten_pauses()
                with doing(app, *background):
                    LiveServer(LiveApp(app), certificate).run([listening])
            else:
                with doing(app, *background, hear_other_writers):
                    run_workers(workers, make_app, listening, certificate)
        with app.app_context():
            db.engine.dispose()  # folds SQLite's log into the database, so that one file holds all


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
    if (paper := check_paper(address)).verdict is Verdict.FIX:
        click.echo(paper.sentence)
    if is_loopback(address):
        click.echo("Only this machine can reach that address; phones cannot.")
    click.echo("Scan or open the host link to begin. Ctrl-C stops the server.")

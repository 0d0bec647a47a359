"""What `serve` and `demo` share."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from larpapp.app import create_app, is_behind_proxy
from larpapp.cli import options
from larpapp.cli.games import open_data
from larpapp.cli.welcome import announce, open_hosts_page
from larpapp.moves.hosting import note_addresses
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.server.asgi import LiveApp
from larpapp.server.awake import stay_awake
from larpapp.server.background import doing, follow_address, hear_other_writers, keep_backups
from larpapp.server.console import logging_through_a_queue
from larpapp.server.listen import (
    LiveServer,
    checked_certificate,
    raise_open_file_limit,
    shorten_pauses,
    take_port,
)
from larpapp.server.ports import take_best_port
from larpapp.server.starting import sound_and_claimed
from larpapp.server.workers import run_workers
from larpapp.store import locks, machine, site
from larpapp.store.database import db
from larpapp.store.earlier_copies import bring_games_into
from larpapp.store.instance import database_url, find_instance, is_named, is_sqlite

_FILE = click.Path(path_type=Path)
_SECONDS_TO_START_A_BROWSER = 5


def serving_options(command: Callable[..., None]) -> Callable[..., None]:
    every: list[Any] = [
        click.option(
            "--host", default=options.EVERY_NETWORK, show_default=True, help="Where to listen."
        ),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            help=f"By default {options.DEFAULT_PORT}, or the next that is free.",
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
        click.option(
            "--browser/--no-browser",
            envvar="LARPAPP_BROWSER",
            help="Open the host's page, as scripts/start does at a desktop.",
        ),
        options.instance,
    ]
    for option in reversed(every):
        command = option(command)
    return command


def serve(
    host: str,
    port: int | None,
    public_url: str,
    cert: Path | None,
    key: Path | None,
    behind_proxy: bool,
    workers: int,
    browser: bool,
    instance: Path | None,
    first: Callable[[], None] | None = None,
) -> None:
    folder, certificate = find_instance(instance), checked_certificate(cert, key)
    if workers > 1 and is_sqlite(database_url(folder)):
        raise Refusal("--workers needs PostgreSQL; set LARPAPP_DATABASE_URL, or leave it out.")
    raise_open_file_limit()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as tidily as on Ctrl-C
    if port is None and (public_url or is_behind_proxy(behind_proxy)):
        port = options.DEFAULT_PORT  # whatever stands in front expects that one
    make_app = partial(
        create_app,
        folder,
        public_url=public_url,
        behind_proxy=behind_proxy,
        on_every_network=host in machine.EVERY_NETWORK,
    )
    remarks = []
    with ExitStack() as held:
        held.enter_context(logging_through_a_queue())
        listening = None if port is None else held.enter_context(take_port(host, port))
        if not is_named(instance):
            remarks.append(bring_games_into(folder))
        with _showing_the_server_that_has_it(folder, browser):
            held.enter_context(sound_and_claimed(folder))
        app = make_app()
        with suppress(KeyboardInterrupt):
            with app.app_context():
                if not listening:
                    listening, remark = take_best_port(host, options.DEFAULT_PORT)
                    held.enter_context(listening)
                    remarks.append(remark)
                scheme = "https" if certificate else "http"
                at = partial(machine.address_for, port=listening.getsockname()[1], scheme=scheme)

                def for_phones() -> str:
                    return public_url or at(host, chosen=site.read(site.CHOSEN_IP))

                own = public_url or at(machine.host_for_itself(host))
                run(partial(note_addresses, for_phones=for_phones(), own=own))
                if first:
                    first()
                announce(app.instance_path, remarks)
                if browser:
                    open_hosts_page()
            background = keep_backups, stay_awake, partial(follow_address, find=for_phones)
            if workers == 1:
                shorten_pauses()
                with doing(app, *background):
                    LiveServer(LiveApp(app), certificate).run([listening])
            else:
                with doing(app, *background, hear_other_writers):
                    run_workers(workers, make_app, listening, certificate)
        with app.app_context():
            db.engine.dispose()  # folds SQLite's log into the database, so that one file holds all


@contextmanager
def _showing_the_server_that_has_it(folder: Path, browser: bool) -> Iterator[None]:
    """Whoever double-clicks a second time has most likely lost the page."""
    try:
        yield
    except locks.Taken as taken:
        if not browser:
            raise
        try:
            with open_data(folder):
                open_hosts_page().join(_SECONDS_TO_START_A_BROWSER)
        except Refusal:  # it is an older release, or a restore
            raise taken from None
        raise Refusal(
            f"A larpapp server is already using {folder}, so its page has been opened; to start "
            "this one instead, close that one’s window first."
        ) from None

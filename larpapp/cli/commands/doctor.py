import time
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.cli.games import open_data, served_address
from larpapp.rules.refusal import Refusal
from larpapp.screens.checkup import Finding, Verdict, check_address, check_disk, findings
from larpapp.store import backups, locks, machine
from larpapp.store.database import db
from larpapp.store.faults import in_words
from larpapp.store.instance import find_instance, has_data
from larpapp.store.opening import require_sound


@click.command("doctor")
@options.public_url
@options.instance
def command(public_url: str, instance: Path | None) -> None:
    """Check the address, the phones, the printed codes, the disk, the data and its backups."""
    folder = find_instance(instance)
    found = _examine(folder, public_url)
    for each in found:
        click.echo(f"{each.verdict:<5} {each.topic + ':':<9}{each.sentence}")
    if faults := [each for each in found if each.verdict is Verdict.FIX]:
        raise Refusal(faults[0].sentence)


def _examine(folder: Path, public_url: str) -> list[Finding]:
    try:
        if has_data(folder):
            return _examine_data(folder, public_url)
        data = Finding("Data", Verdict.LOOK, f"There is none in {folder} yet.")
    except Exception as error:  # the rest can still be checked
        data = Finding("Data", Verdict.FIX, in_words(error))
    address = public_url or machine.address_for(options.EVERY_NETWORK, options.DEFAULT_PORT)
    newest = [
        Finding("Backups", Verdict.FINE, f"The newest is {file}.")
        for file in backups.automatic(folder)[-1:]
    ]
    return [data, check_address(address), check_disk(folder), *newest]


def _examine_data(folder: Path, public_url: str) -> list[Finding]:
    with open_data(folder):
        require_sound(folder, db.engine)
        where = db.engine.url.database
        if locks.is_served(folder, db.engine):
            server = Finding("Server", Verdict.FINE, "It is running.")
        else:
            server = Finding("Server", Verdict.LOOK, "It is not running.")
        return [
            Finding("Data", Verdict.FINE, f"The database {where} is in order."),
            server,
            *findings(folder, public_url or served_address(), time.time()),
        ]

from pathlib import Path

import click

from larpapp.cli import options
from larpapp.rules.refusal import Refusal
from larpapp.store import backups
from larpapp.store.database import opened
from larpapp.store.instance import database_url, find_instance, require_data
from larpapp.store.rolling import in_local_time


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@options.instance
def command(file: Path, instance: Path | None) -> None:
    """Save every game and sign-in code in one file. Safe while serving."""
    folder = find_instance(instance)
    require_data(folder)
    if not file.parent.is_dir():
        raise Refusal(f"There is no folder {file.parent} to save the backup in.")
    if file.exists() and not _may_be_replaced(file):
        raise Refusal(f"{file} already exists and is not a backup; choose another file name.")
    try:
        with opened(database_url(folder)) as engine:
            made_at = backups.write(engine, file)
    except OSError as error:
        raise Refusal(f"The backup could not be saved as {file}: {error.strerror}.") from error
    click.echo(f"Saved the backup of {in_local_time(made_at)} as {file}.")


def _may_be_replaced(file: Path) -> bool:
    return file.is_file() and (not file.stat().st_size or bool(backups.read_manifest(file)))

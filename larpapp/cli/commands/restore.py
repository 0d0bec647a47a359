from pathlib import Path

import click

from larpapp.cli import options
from larpapp.store.instance import database_url, find_instance
from larpapp.store.restoring import restore
from larpapp.store.rolling import in_local_time


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@options.instance
def command(file: Path, instance: Path | None) -> None:
    """Go back to a backup, setting the present data aside. Stop the server first."""
    folder = find_instance(instance)
    restored = restore(file, folder, database_url(folder))
    click.echo(f"Restored the backup of {in_local_time(restored.made_at)}.")
    if restored.set_aside:
        click.echo(f"The data that was here is set aside in {restored.set_aside}.")

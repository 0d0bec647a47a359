import json
from pathlib import Path
from typing import Any

import click

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.verify import verify
from larpapp.rules.text import counted
from larpapp.screens.export import EXPORT_FORMAT


@click.command("verify")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Recheck every seal and result in a JSON export or a receipt."""
    tally = verify(_entries(file))
    away = f" and {tally.out_of_range} from out of range" if tally.out_of_range else ""
    click.echo(
        f"Consistent: {counted(tally.results, 'sealed result')}, "
        f"{counted(len(tally.seals), 'seal')} and {counted(tally.rulings, 'ruling')} checked; "
        f"{counted(tally.paper, 'paper result')}{away} unchecked."
    )


def _entries(file: Path) -> list[Any]:
    try:
        # Given bytes, json finds the encoding itself: PowerShell's > saves UTF-16.
        read = json.loads(file.read_bytes(), parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"{file} is damaged or is not JSON: reading stopped at line {error.lineno}."
        ) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file} is not a JSON export or receipt in UTF-8 or UTF-16.") from error
    if not isinstance(read, dict) or not isinstance(read.get("entries"), list):
        raise Refusal(f"{file} is JSON, but has no entries: it is not an export or a receipt.")
    if read.get("format") != EXPORT_FORMAT:
        raise Refusal(
            f"{file} is in format {read.get('format')!r}, which this larpapp cannot read."
        )
    entries: list[Any] = read["entries"]
    return entries


def _whole_if_it_is(written: str) -> float:
    """Some programs save 4 as 4.0, which would be sealed as other text."""
    number = float(written)
    return int(number) if number.is_integer() else number

"""The command behind scripts/bench."""

import asyncio
import sys
import time
import traceback
from collections.abc import Callable, Coroutine
from functools import partial

import click

from bench import earlier, manual, memory, table
from bench.faults import run as faults
from bench.rig.server import LARPAPP
from bench.rows import (
    ace,
    attacks,
    chronicle,
    counts,
    heavy,
    load,
    long_log,
    mix,
    night,
    paint,
    picks,
    setting_up,
)
from bench.table import Effort, Line
from larpapp.server.listen import raise_open_file_limit

ROWS: dict[str, Callable[[Effort], Coroutine[None, None, list[Line]]]] = {
    "paint": paint.other_phone,
    "night": night.at_its_peak,
    "slow-disk": night.on_a_slow_disk,
    "picks": picks.beside_others,
    "crowd": picks.in_a_crowd,
    "flat-out": load.flat_out,
    "attack": attacks.beside_a_simple_test,
    "chronicle": chronicle.beside_a_whole_test,
    "log": long_log.screens,
    "ace": ace.taps,
    "reconnect": load.reconnecting,
    "combat": heavy.combats,
    "erase": heavy.erasing,
    "ping": heavy.beside_slow_work,
    "counts": counts.loads_and_taps,
    "mix": mix.a_players_night,
    "start": setting_up.start,
    "import": setting_up.importing,
    "print": setting_up.printing,
    "export": long_log.exports,
}
FAILED = "**failed**"

write_option = click.option("--write", is_flag=True, help="Put the result in the documents.")


@click.group(invoke_without_command=True)
@click.option("--only", metavar="ROW,...", help=f"Some of: {', '.join(ROWS)}.")
@click.option("--quick", is_flag=True, help="One short round of each row.")
@click.option("--against", metavar="COMMIT", help="Take turns with that commit’s server.")
@write_option
@click.pass_context
def main(
    context: click.Context, only: str | None, quick: bool, against: str | None, write: bool
) -> None:
    """Measure larpapp on loopback, and print one table. A miss is reported, and is no error."""
    raise_open_file_limit()
    if context.invoked_subcommand:
        if only or quick or against or write:
            raise click.UsageError("Options for a command go after its name.")
        return
    names = only.split(",") if only else list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        raise click.UsageError(f"No row is called {unknown[0]!r}; there are {', '.join(ROWS)}.")
    if write and (quick or (only and not against)):
        raise click.UsageError("--write takes full rounds, of the whole table or of a comparison.")
    effort, rows = table.QUICK if quick else table.FULL, [partial(_row, name) for name in names]
    if against:
        with earlier.checked_out(against) as tree:
            lines = [each for row in rows for each in earlier.compared(row, effort, tree)]
    else:
        lines = [each for row in rows for each in row(effort)]
    is_whole = all(each.verdict != FAILED for each in lines)
    place = "against" if against else "table"
    _finish(place, table.markdown(lines), write=write and is_whole, passed=is_whole)


def _row(name: str, effort: Effort) -> list[Line]:
    began = time.monotonic()
    try:
        return asyncio.run(ROWS[name](effort))
    except Exception:
        traceback.print_exc()
        return [Line(name, "", "", "", "", FAILED)]
    finally:
        click.echo(f"{name}: {time.monotonic() - began:.0f} s", err=True)


@main.command("faults")
@click.option("--seed", default=1, show_default=True)
@click.option("--quick", is_flag=True, help="The short run that the tests make.")
@click.option("--keyless", is_flag=True, help="Take the one-time keys out, to see the run fail.")
@write_option
def fault_run(seed: int, quick: bool, keyless: bool, write: bool) -> None:
    """Play through lost replies, repeats, stalls and SIGKILL, then audit the log."""
    if write and (quick or keyless):
        raise click.UsageError("--write takes the full run, so not --quick or --keyless.")
    size, launcher = faults.SHORT if quick else faults.FULL, faults.KEYLESS if keyless else LARPAPP
    report = asyncio.run(faults.run(size, seed, launcher))
    _finish("faults", str(report), write=write, passed=report.passed)


@main.command("memory")
@click.option("--minutes", type=click.FloatRange(0.1, 240), default=20, show_default=True)
@write_option
def memory_run(minutes: float, write: bool) -> None:
    """Watch the server's memory while phones come and go."""
    report = asyncio.run(memory.run(minutes))
    _finish("memory", str(report), write=write, passed=report.passed)


def _finish(place: str, figures: str, *, write: bool, passed: bool) -> None:
    click.echo(figures)
    if write:
        manual.write(place, figures)
    sys.exit(not passed)


if __name__ == "__main__":
    main(prog_name="scripts/bench")

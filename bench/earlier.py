"""Running rows against the server of an earlier commit, in turns with today's."""

import io
import subprocess
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import click

from bench.rig.seeding import scratch_folder
from bench.rig.server import ROOT, Server
from bench.table import Effort, Line, line, ratios


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    packed = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if packed.returncode:
        raise click.UsageError(f"git cannot give {commit}: {packed.stderr.decode().strip()}")
    with scratch_folder() as folder, tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        archive.extractall(folder, filter="data")
        yield folder


def compared(row: Callable[[Effort], list[Line]], effort: Effort, earlier: Path) -> list[Line]:
    """Those of a row's figures whose target is a ratio to the earlier commit's, or else all."""
    rounds: dict[Path, list[list[Line]]] = {ROOT: [], earlier: []}
    for number in range(effort.rounds):
        for tree in (earlier, ROOT) if number % 2 else (ROOT, earlier):
            with patch.object(Server, "tree", tree):
                rounds[tree].append(row(effort._replace(rounds=1)))
    if failed := [run for runs in rounds.values() for run in runs if run[0].measure is None]:
        return failed[0]
    firsts = dict(enumerate(rounds[ROOT][0]))
    wanted = [at for at, each in firsts.items() if each.measure and each.measure.of_earlier]
    return [
        _beside(firsts[place], *(_figures(runs, place) for runs in rounds.values()))
        for place in wanted or firsts
    ]


def _beside(first: Line, now: list[float], then: list[float]) -> Line:
    assert first.measure
    unit, targets = first.measure.unit, first.measure.of_earlier or (None, None)
    both = " against ".join(line("", each, unit).figure for each in (now, then))
    if not all(then):
        return Line(f"{first.what}: {both}", "", "", "", "", "")
    return line(f"{first.what}: {both}", ratios(now, then), "×", *targets)


def _figures(runs: list[list[Line]], place: int) -> list[float]:
    return [measure.figure for run in runs if (measure := run[place].measure)]

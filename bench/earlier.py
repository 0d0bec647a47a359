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
    """Each of a row's figures as it is now, as it was, and as a ratio if it has such a target."""
    rounds: dict[Path, list[list[Line]]] = {ROOT: [], earlier: []}
    for number in range(effort.rounds):
        for tree in (earlier, ROOT) if number % 2 else (ROOT, earlier):
            with patch.object(Server, "tree", tree):
                rounds[tree].append(row(effort._replace(rounds=1)))
    if failed := [run for runs in rounds.values() for run in runs if run[0].measure is None]:
        return failed[0]
    lines = []
    for place, first in enumerate(rounds[ROOT][0]):
        assert first.measure
        now, then = (_figures(runs, place) for runs in rounds.values())
        lines += [first.measure.line(first.what, now), line("… before", then, first.measure.unit)]
        if first.measure.of_earlier:
            lines.append(line("… as a ratio", ratios(now, then), "×", *first.measure.of_earlier))
    return lines


def _figures(runs: list[list[Line]], place: int) -> list[float]:
    return [measure.figure for run in runs if (measure := run[place].measure)]

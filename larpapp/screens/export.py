"""The log as a file. Each mode words its own entries; the wrapping is shared."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from larpapp.rules.cells import safe_cell
from larpapp.store.tables import Entry, Game

EXPORT_FORMAT = 1
MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "md": "text/markdown"}
_MARKDOWN_ESCAPES = {ord(mark): f"\\{mark}" for mark in "\\`*_[]<>|#&~!"} | {ord("\n"): " "}


def iso_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).astimezone().isoformat(timespec="seconds")


def entry_head(entry: Entry) -> dict[str, Any]:
    return {"id": entry.id, "at": iso_time(entry.at), "kind": entry.kind}


def as_json(game: Game, entries: Iterable[dict[str, Any]]) -> Iterator[str]:
    about = json.dumps({"id": game.id, "name": game.name, "mode": game.mode}, ensure_ascii=False)
    yield f'{{"format": {EXPORT_FORMAT}, "game": {about}, "entries": ['
    separator = "\n"
    for entry in entries:
        yield separator + json.dumps(entry, ensure_ascii=False)
        separator = ",\n"
    yield "\n]}\n"


def as_csv(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Iterator[str]:
    # Without the byte order mark, Excel misreads accents.
    yield "\ufeff" + _csv_line(headings)
    yield from map(_csv_line, rows)


def _csv_line(cells: Sequence[str | int]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(safe_cell(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def markdown_text(text: str) -> str:
    """Keep what people typed from turning into markup."""
    return text.translate(_MARKDOWN_ESCAPES)

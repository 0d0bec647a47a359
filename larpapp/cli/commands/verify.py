import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

import click

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.verify import verify
from larpapp.rules.text import counted
from larpapp.screens.export import EXPORT_FORMAT

_LONGEST_ENTRY = 1_000_000
_SPACE = re.compile(r"[ \t\r\n]+")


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


def _entries(file: Path) -> Iterator[Any]:
    """One at a time, so that a file of any size is refused in little memory."""
    with file.open("rb") as opened:
        encoding = json.detect_encoding(opened.peek(4)[:4])  # PowerShell's > saves UTF-16
        try:
            with io.TextIOWrapper(opened, encoding) as text:
                yield from _entries_in(_Pieces(text, file), file)
        except (ValueError, RecursionError) as error:
            raise Refusal(f"{file} is not a JSON export or receipt in UTF-8 or UTF-16.") from error


class _Pieces:
    """JSON's own decoder, on a window that moves along the file."""

    def __init__(self, text: TextIO, file: Path) -> None:
        self.text, self.file = text, file
        self.window, self.at, self.lines_before = "", 0, 0
        self.decoder = json.JSONDecoder(parse_float=_whole_if_it_is)

    def next_mark(self) -> str:
        while True:
            if len(self.window) - self.at < _LONGEST_ENTRY and (
                more := self.text.read(_LONGEST_ENTRY)
            ):
                self.lines_before += self.window.count("\n", 0, self.at)
                self.window, self.at = self.window[self.at :] + more, 0
            if found := _SPACE.match(self.window, self.at):
                self.at = found.end()
            else:
                return self.window[self.at : self.at + 1]

    def take(self, mark: str) -> None:
        if self.next_mark() != mark:
            raise self.damage(self.at)
        self.at += 1

    def value(self) -> Any:
        self.next_mark()
        try:
            value, self.at = self.decoder.raw_decode(self.window, self.at)
        except json.JSONDecodeError as error:
            raise self.damage(error.pos) from error
        return value

    def members(self, opening: str, closing: str) -> Iterator[None]:
        self.take(opening)
        more = self.next_mark() != closing
        while more:
            yield
            if more := self.next_mark() == ",":
                self.take(",")
        self.take(closing)

    def damage(self, at: int) -> Refusal:
        line = self.lines_before + self.window.count("\n", 0, at) + 1
        return Refusal(f"{self.file} is damaged or is not JSON: reading stopped at line {line}.")


def _entries_in(pieces: _Pieces, file: Path) -> Iterator[Any]:
    has_entries, format_ = False, None
    if pieces.next_mark() not in ("{", "["):
        pieces.value()
    for _ in pieces.members("{", "}") if pieces.next_mark() == "{" else ():
        name = pieces.value()
        pieces.take(":")
        if name == "entries" and has_entries:  # other programs would show only the second list
            raise pieces.damage(pieces.at)
        if name == "entries" and pieces.next_mark() == "[":
            has_entries = True
            yield from (pieces.value() for _ in pieces.members("[", "]"))
        elif name != "format":
            pieces.value()
        elif (format_ := pieces.value()) != EXPORT_FORMAT:
            break
    if not has_entries and format_ in (None, EXPORT_FORMAT):
        raise Refusal(f"{file} is JSON, but has no entries: it is not an export or a receipt.")
    if format_ != EXPORT_FORMAT:
        raise Refusal(f"{file} is in format {format_!r}, which this larpapp cannot read.")
    pieces.take("")


def _whole_if_it_is(written: str) -> float:
    """Some programs save 4 as 4.0, which would be sealed as other text."""
    number = float(written)
    return int(number) if number.is_integer() else number

"""What reading a file gives, and the limits on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import Sheet

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
MOST_CHARACTERS = 2_000
MOST_LINES = 150_000
MOST_FINDINGS = 5_000
WHOLE_FILE = "the file"
_RESCUE_A_SKILL = "To keep a Skill, add it under Settings, House Skills, and import again."
SPLIT_IT = "split it into smaller files and import each."


class Finding(NamedTuple):
    where: str  # such as "row 7, Wits" or "line 12"
    message: str


@dataclass(frozen=True)
class Cast:
    characters: list[Sheet] = field(default_factory=list)  # those without a problem of their own
    problems: list[Finding] = field(default_factory=list)  # any one blocks the whole import
    remarks: list[Finding] = field(default_factory=list)
    losses: list[Finding] = field(default_factory=list)  # the remarks about dots left out
    experience: dict[str, int] = field(default_factory=dict)  # unspent, by the sheet's name

    def to_json(self) -> dict[str, Any]:
        return {
            "characters": [sheet.to_json() for sheet in self.characters],
            "problems": [finding._asdict() for finding in self.problems],
            "remarks": [finding._asdict() for finding in self.remarks],
        }


@dataclass
class Findings:
    """Gathers problems and remarks while a file is read."""

    problems: list[Finding] = field(default_factory=list)
    _places: dict[str, list[str]] = field(default_factory=dict)  # of each remark
    _losses: set[str] = field(default_factory=set)
    _names: dict[str, str] = field(default_factory=dict)  # of the character at each place

    def problem(self, where: str, message: str) -> None:
        if len(self.problems) == MOST_FINDINGS:
            raise Refusal(f"Reading stopped after {MOST_FINDINGS:,} problems; mend these first.")
        self.problems.append(Finding(where, message))

    def remark(self, where: str, message: str) -> None:
        self._places.setdefault(message, []).append(where)

    def loss(self, where: str, what: str, likely: str | None) -> None:
        """A remark on dots that were left out, with the heading that was likely meant."""
        advice = f"Did you mean {likely}? If so, correct it and import again."
        message = f"{what} {advice if likely else _RESCUE_A_SKILL}"
        self._losses.add(message)
        self.remark(where, message)

    def name_places(self, places: Iterable[str], name: str) -> None:
        self._names |= dict.fromkeys(places, name)

    def in_order(self) -> list[Finding]:
        """The problems, from the top of the file down, each with its character's name."""
        named = (
            Finding(where, f"{self._names[where]}: {message}" if where in self._names else message)
            for where, message in self.problems
        )
        return sorted(named, key=lambda problem: _position(problem.where))

    def losses(self) -> list[Finding]:
        return [remark for remark in self.remarks() if remark.message in self._losses]

    def remarks(self) -> list[Finding]:
        """A remark that holds for many characters is made once."""
        remarks = [Finding(_summed_up(places), message) for message, places in self._places.items()]
        if (more := len(remarks) - MOST_FINDINGS) > 0:
            remarks[MOST_FINDINGS:] = [Finding(WHOLE_FILE, f"There are {more:,} more remarks.")]
        return remarks


def check_count(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise Refusal(f"The file holds more than {MOST_CHARACTERS:,} characters; {SPLIT_IT}")


def quoted(text: str) -> str:
    """The file's own words, cut to fit in a message."""
    words = " ".join(text[:200].split())
    return f"“{words[:59]}…”" if len(words) > 60 else f"“{words}”"


def _summed_up(places: list[str]) -> str:
    shown = "; ".join(places[:3])
    return f"{shown} and {len(places) - 3:,} more" if len(places) > 3 else shown


def _position(where: str) -> tuple[str, int, str]:
    found = re.match(r"(.*?)(?:row|line|column) (\w+)", where)
    return (found[1], len(found[2]), found[2]) if found else ("", 0, "")

"""What reading a file gives, and the limits on it."""

import re
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets.choices import Column

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
MOST_CHARACTERS = 2_000
MOST_LINES = 150_000
MOST_CELLS = 2_000_000  # in the rectangle that a table covers
MOST_FINDINGS = 5_000
WHOLE_FILE = "the file"
_RESCUE_A_SKILL = "To keep a Skill, add it under Settings, House Skills, and import again."
SPLIT_IT = "split it into smaller files and import each."


class Finding(NamedTuple):
    where: str  # such as "row 7, Wits" or "line 12"
    message: str


class Unused(NamedTuple):
    where: str
    text: str  # the source's own words, uncut


@dataclass(frozen=True)
class Cast:
    """Experience, Status and offices are by the sheet's name, and only where the file sets one."""

    characters: list[Sheet] = field(default_factory=list)  # those without a problem of their own
    problems: list[Finding] = field(default_factory=list)  # any one blocks the whole import
    remarks: list[Finding] = field(default_factory=list)
    losses: list[Finding] = field(default_factory=list)  # the remarks about dots left out
    experience: dict[str, int] = field(default_factory=dict)  # unspent
    status: dict[str, int] = field(default_factory=dict)
    offices: dict[str, str] = field(default_factory=dict)  # an empty one is taken away
    gear: list[Row] = field(default_factory=list)  # weapons and armour, as rows of a rulebook
    columns: list[Column] = field(default_factory=list)  # the unknown, doubtful and chosen ones
    unused: list[Unused] = field(default_factory=list)  # the characters' and the file's own

    def to_json(self) -> dict[str, Any]:
        return {
            "characters": [sheet.to_json() for sheet in self.characters],
            "problems": [finding._asdict() for finding in self.problems],
            "remarks": [finding._asdict() for finding in self.remarks],
            "unused": [piece._asdict() for piece in self.unused],
            "columns": [asdict(column) for column in self.columns],
            **{name: getattr(self, name) for name in ("experience", "status", "offices", "gear")},
        }


@dataclass
class Findings:
    """Gathers what there is to say of a file as a whole, while it is read."""

    problems: list[Finding] = field(default_factory=list)
    unused: list[Unused] = field(default_factory=list)  # what is no character's
    columns: dict[str, Column] = field(default_factory=dict)
    _places: dict[str, dict[str, None]] = field(default_factory=dict)  # of each remark
    _losses: set[str] = field(default_factory=set)

    def problem(self, where: str, message: str) -> None:
        if len(self.problems) == MOST_FINDINGS:
            raise Refusal(f"Reading stopped after {MOST_FINDINGS:,} problems; mend these first.")
        self.problems.append(Finding(where, message))

    def remark(self, where: str, message: str) -> None:
        self._places.setdefault(message, {})[where] = None

    def leave_out(self, where: str, text: str, why: str) -> None:
        self.unused.append(Unused(where, text))
        self.remark(where, f"{quoted(text)} {why}, and was left out.")

    def loss(self, where: str, what: str, likely: str | None) -> None:
        """A remark on dots that are no trait's, with the heading that was likely meant."""
        advice = f"Did you mean {likely}? If so, correct it and import again."
        self.lost_number(where, f"{what} {advice if likely else _RESCUE_A_SKILL}")

    def lost_number(self, where: str, message: str) -> None:
        self._losses.add(message)
        self.remark(where, message)

    def column(self, seen: Column, values: list[str]) -> None:
        seen = self.columns.get(seen.key, seen)
        samples = dict.fromkeys(value[:80] for value in (*seen.samples, *values) if value)
        self.columns[seen.key] = replace(seen, samples=tuple(samples)[:3])

    def in_order(self) -> list[Finding]:
        return sorted(self.problems, key=lambda problem: _position(problem.where))

    def losses(self) -> list[Finding]:
        return [remark for remark in self.remarks() if remark.message in self._losses]

    def remarks(self) -> list[Finding]:
        """A remark that holds for many characters is made once."""
        remarks = [Finding(_summed_up([*at]), message) for message, at in self._places.items()]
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

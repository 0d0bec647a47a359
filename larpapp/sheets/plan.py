"""What importing a file would do to a game."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from larpapp.rules.names import near_misses
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.text import counted, fold
from larpapp.sheets.cast import Cast, Finding
from larpapp.sheets.reading import read_cast


class Update(NamedTuple):
    before: Sheet
    after: Sheet
    changes: list[str]


@dataclass(frozen=True)
class ImportPlan:
    cast: Cast
    new: list[Sheet]
    changed: list[Update]
    unchanged: list[Sheet]
    absent: list[str]  # the names that are in the game, but not in the file
    doubles: list[Finding]  # the remarks about a new name that is near one of those

    @property
    def lesser_remarks(self) -> list[Finding]:
        weighty = {*self.doubles, *self.cast.losses}
        return [each for each in self.cast.remarks if each not in weighty]

    @property
    def summary(self) -> str:
        counts = {
            "new": len(self.new),
            "changed": len(self.changed),
            "unchanged": len(self.unchanged),
        }
        return ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)

    @property
    def fingerprint(self) -> str:
        """Differs as soon as the same file would do anything else."""
        outcome = repr((self.new, self.changed, self.cast.problems))
        return hashlib.blake2b(outcome.encode(), digest_size=12).hexdigest()

    def require_no_problems(self) -> None:
        if problems := self.cast.problems:
            where, message = problems[0]
            count = counted(len(problems), "problem") + (", the first" if problems[1:] else "")
            raise Refusal(f"Nothing was imported, because of {count} in {where}: {message}")


def plan_import(
    data: bytes,
    house_skills: Iterable[str] = (),
    sheets: Iterable[Sheet] = (),
    reserved: Mapping[str, str] | None = None,
    cautions: Iterable[Finding] = (),
    encoding: str = "",
) -> ImportPlan:
    """A caution's place is a character's name. It becomes a remark if the file changes them."""
    existing = {fold(sheet.name): sheet for sheet in sheets}
    cast = read_cast(
        data, house_skills=house_skills, existing=existing, reserved=reserved, encoding=encoding
    )
    new, changed, unchanged = [], [], []
    for sheet in cast.characters:
        if (before := existing.get(fold(sheet.name))) is None:
            new.append(sheet)
        elif found := changes(before, sheet):
            changed.append(Update(before, sheet, found))
        else:
            unchanged.append(sheet)
    names = {each.after.name for each in changed}
    in_file = {fold(sheet.name) for sheet in cast.characters}
    absent = [sheet.name for folded, sheet in existing.items() if folded not in in_file]
    if cast.problems:  # a character with a problem is in the file, but not among those read
        absent = []
    doubles = [
        Finding(name, f"Did you mean {known}, who is in the game? This adds a second character.")
        for name, known in near_misses((sheet.name for sheet in new), absent).items()
    ]
    remarks = [*doubles, *(each for each in cautions if each.where in names), *cast.remarks]
    return ImportPlan(replace(cast, remarks=remarks), new, changed, unchanged, absent, doubles)

"""What importing a file would do to a game."""

import hashlib
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from larpapp.rules.names import bare, near_misses
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import key_of
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.text import counted
from larpapp.sheets.baselines import Baseline
from larpapp.sheets.cast import WHOLE_FILE, Cast, Finding, Findings, Unused, quoted
from larpapp.sheets.choices import Choices
from larpapp.sheets.draft import Draft
from larpapp.sheets.entries import Entry, Game, entries_of
from larpapp.sheets.headings import EXPERIENCE, OFFICE, STATUS, Heading, Vocabulary
from larpapp.sheets.reading import read_drafts
from larpapp.sheets.writing import skills_of

_NOBODY = (
    "No characters were found; fill in rows under headings such as Name and Wits, "
    "or give each name with lines such as “Wits 3” below it."
)

_STAFFS = re.compile(r"(?i)npc\b.*|(?:st|gm|staff|storyteller)(?: ?\(.*\))?")


class Update(NamedTuple):
    before: Sheet
    after: Sheet  # the same, if only experience, Status or an office changes
    changes: list[str]


@dataclass(frozen=True)
class ImportPlan:
    cast: Cast
    new: list[Sheet]
    changed: list[Update]
    unchanged: list[Sheet]
    absent: list[str]  # the names that are in the game, but not in the file
    doubles: list[Finding]  # the remarks about a new name that is near one of those
    entries: list[Entry] = field(default_factory=list)  # all of the file's, in its order
    unused: list[Unused] = field(default_factory=list)  # what belongs to no entry
    headings: list[str] = field(default_factory=list)  # what a column can be taken as

    @property
    def baselines(self) -> dict[str, Baseline]:
        """To store with an import, also for the unchanged, by the sheet's name."""
        return {each.sheet.name: each.baseline for each in self.entries if each.sheet}

    @property
    def changes_by_name(self) -> dict[str, list[str]]:
        return {each.after.name: each.changes for each in self.changed}

    @property
    def npcs(self) -> list[str]:
        """The new characters whose player is written as “NPC”, or as staff."""
        return [each.name for each in self.new if _STAFFS.fullmatch(each.player)]

    @property
    def weightiest_first(self) -> list[Entry]:
        doubtful = {each.where for each in self.doubles}
        unchanged = {each.name for each in self.unchanged}

        def weight(entry: Entry) -> tuple[bool, ...]:
            name = entry.sheet and entry.sheet.name
            return (
                not (entry.problems or entry.clashes or entry.cells or name in doubtful),
                bool(name),
                name in unchanged,
            )

        return sorted(self.entries, key=weight)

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
            "left out": sum(not each.sheet for each in self.entries),
        }
        return ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)

    @property
    def fingerprint(self) -> str:
        """Differs as soon as the same file would do anything else."""
        cast = self.cast
        beside = (cast.experience, cast.status, cast.offices, cast.gear)
        outcome = repr((self.new, self.changed, cast.problems, beside))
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
    *,
    choices: Choices | None = None,
    baselines: Mapping[str, Baseline] | None = None,
    from_file: Container[str] = (),
    ids: Mapping[str, str] | None = None,
    experience: Mapping[str, int] | None = None,
    status: Mapping[str, int] | None = None,
    offices: Mapping[str, str] | None = None,
    with_a_ledger: Container[str] = (),
) -> ImportPlan:
    """Reads CSV, TSV, .xlsx or stat blocks. It never raises: a refused file is a problem too.

    `reserved` says who has each name that no character may take. A caution's place is a
    character's name, and it becomes a remark if the file changes them. Without an `encoding`, that
    of a text file is guessed. `from_file` holds the ids of the clashes that the file wins. The
    other mappings say how the game stands, by each sheet's present name; `ids` is as for
    `write_cast`. The file cannot set the experience of those `with_a_ledger`.
    """
    standing = {EXPERIENCE: experience, STATUS: status, OFFICE: offices}
    beside = {heading: each for heading, each in standing.items() if each is not None}
    by_name = {sheet.name: sheet for sheet in sheets}
    game = Game(by_name, reserved or {}, baselines or {}, ids or {}, beside, with_a_ledger)
    choices, findings = choices or Choices(), Findings()
    words = Vocabulary([*house_skills, *skills_of(by_name.values())], choices.columns)
    known = {*map(bare, by_name), *(bare(e.get("name", "")) for e in game.baselines.values())}
    try:
        drafts = read_drafts(data, words, known - {""}, findings, encoding, choices.cells)
        if not drafts:
            raise Refusal(_NOBODY)
        entries = []
        for entry in entries_of(drafts, game, choices.names, from_file):
            entries.append(entry)
            for problem in entry.problems:
                findings.problem(*problem)
    except Refusal as refusal:
        problems = [*findings.problems, Finding(WHOLE_FILE, str(refusal))]
        return ImportPlan(Cast([], problems, findings.remarks()), [], [], [], [], [])
    return _plan(entries, drafts, game, findings, cautions)


def read_cast(
    data: bytes,
    *,
    house_skills: Iterable[str] = (),
    existing: Mapping[str, Sheet] | None = None,
    reserved: Mapping[str, str] | None = None,
    encoding: str = "",
) -> Cast:
    """What the file gives, laid over the `existing` sheet of that name or over the defaults."""
    return plan_import(data, house_skills, (existing or {}).values(), reserved, (), encoding).cast


def _plan(
    entries: list[Entry],
    drafts: list[Draft],
    game: Game,
    findings: Findings,
    cautions: Iterable[Finding],
) -> ImportPlan:
    sound = [(each, each.sheet) for each in entries if each.sheet and not each.problems]
    new, changed, unchanged = [], [], []
    for entry, sheet in sound:
        if not entry.before:
            new.append(sheet)
        elif found := [*changes(entry.before, sheet), *_changes_beside(entry, sheet.name, game)]:
            changed.append(Update(entry.before, sheet, found))
        else:
            unchanged.append(sheet)
        for clash in (each for each in entry.clashes if not each.is_from_file):
            values = f"{quoted(clash.in_app)} in the game and {quoted(clash.in_file)} in the file"
            findings.remark(sheet.name, f"{clash.what} has become {values}; the game’s stays.")
    in_file = {each.before.name for each in entries if each.before}
    absent = [] if findings.problems else [name for name in game.sheets if name not in in_file]
    doubles = [
        Finding(name, f"Did you mean {known}, who is in the game? This adds a second character.")
        for name, known in near_misses((sheet.name for sheet in new), absent).items()
    ]
    names = {each.after.name for each in changed}
    remarks = [*doubles, *(each for each in cautions if each.where in names), *findings.remarks()]
    kept = (draft for draft, entry in zip(drafts, entries, strict=True) if entry.sheet)

    def beside(heading: Heading) -> dict[str, Any]:
        return {sheet.name: each.beside[heading] for each, sheet in sound if heading in each.beside}

    cast = Cast(
        [sheet for _, sheet in sound],
        findings.in_order(),
        remarks,
        findings.losses(),
        experience=beside(EXPERIENCE),
        status=beside(STATUS),
        offices=beside(OFFICE),
        gear=list({key_of(row): row for draft in kept for row in draft.gear}.values()),
        columns=list(findings.columns.values()),
        unused=[*findings.unused, *(piece for each in entries for piece in each.unused)],
    )
    headings = list(drafts[0].words.offered)
    return ImportPlan(
        cast, new, changed, unchanged, absent, doubles, entries, findings.unused, headings
    )


def _changes_beside(entry: Entry, name: str, game: Game) -> Iterator[str]:
    for heading, held in game.beside.items():
        old, nothing = held.get(name), "none" if heading == OFFICE else 0
        if heading in entry.beside and (entry.beside[heading] or None) != (old or None):
            yield f"{heading.name} {old or nothing} → {entry.beside[heading] or nothing}"

"""Each character of a file, matched to one in the game and merged with them."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field

from larpapp.rules import text
from larpapp.rules.names import bare, looks
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import baselines
from larpapp.sheets.baselines import Baseline, Earlier, digest
from larpapp.sheets.cast import Finding, Unused
from larpapp.sheets.choices import Cell
from larpapp.sheets.draft import Draft
from larpapp.sheets.facts import Facts, facts_of, given_by, sheet_of
from larpapp.sheets.gear import shelf_of
from larpapp.sheets.headings import (
    BLOOD_POTENCY,
    CLAN,
    EXPERIENCE,
    NAME,
    OFFICE,
    STAMP,
    STATUS,
    Heading,
    Kind,
)
from larpapp.sheets.merging import Clash, judge, merged, with_overrides

_LIVING = ("mortal", "human", "kine", "ghoul")  # as a clan
_LEDGER = (
    "Experience is {} in the file, but it is earned and spent in the app now, so it stays {}. "
    "Award the difference on their sheet."
)


@dataclass(frozen=True)
class Entry:
    """One character as the file has them."""

    key: str  # in `Choices.names`: the file's name, unless that is missing or repeated
    where: str
    name_in_file: str
    unused: list[Unused]
    sheet: Sheet | None = None  # as it will be, or None if they are dropped
    before: Sheet | None = None  # the game's character that they match
    problems: list[Finding] = field(default_factory=list)  # with any, the sheet may be illegal
    clashes: list[Clash] = field(default_factory=list)
    baseline: Baseline = field(default_factory=dict)
    beside: Mapping[Heading, int | str] = field(default_factory=dict)  # what goes to `Cast`
    cells: list[Cell] = field(default_factory=list)  # to correct, if they come from a table


@dataclass(frozen=True)
class Game:
    """Every mapping is by the sheet's name."""

    sheets: Mapping[str, Sheet]
    reserved: Mapping[str, str]
    baselines: Mapping[str, Baseline]
    ids: Mapping[str, str]
    beside: Mapping[Heading, Mapping[str, int | str]]
    with_a_ledger: Container[str]

    def facts(self, sheet: Sheet) -> Facts:
        return facts_of(sheet, {each: self.beside[each].get(sheet.name) for each in self.beside})


def entries_of(
    drafts: list[Draft], game: Game, names: Mapping[str, str | None], from_file: Container[str]
) -> Iterator[Entry]:
    keys = list(_keys(drafts))
    called = [
        _corrected(draft, names.get(key, draft.said.get(NAME, "")))
        for key, draft in zip(keys, drafts, strict=True)
    ]
    matcher, first_of = _Matcher(game, called), dict[str, Draft]()
    for key, draft, name in zip(keys, drafts, called, strict=True):
        if name is None:
            yield Entry(key, draft.where, draft.said.get(NAME, ""), draft.unused)
            continue
        before, stamped = matcher.match(name, draft)
        who = f"\n{before.name}" if before else bare(name)
        if not who and all(trait != NAME.name for trait, _ in draft.problems):
            draft.refuse(NAME.name, draft.where, "This character has no name.")
        elif not before and (holder := matcher.reserved.get(who)):
            message = f"{name} is the name of {holder} in this game; rename the character."
            draft.refuse(NAME.name, draft.where, message)
        elif who and (first := first_of.setdefault(who, draft)) is not draft:
            other = first.said.get(NAME, name)
            alias = "" if text.fold(other) == text.fold(name) else f", as {other}"
            message = f"{name} is also at {first.where}{alias}; rename or remove one of the two."
            draft.refuse(NAME.name, draft.where, message)
        elif who and not before and (twin := matcher.take(name)):
            draft.refuse(NAME.name, draft.where, f"{name} looks just like {twin}; rename one.")
        yield _entry(key, draft, name, before, stamped, game, from_file)


def _keys(drafts: list[Draft]) -> Iterator[str]:
    """A place alone would fit a stranger in the next file, so the Attributes are part of it."""
    counts = Counter(draft.said.get(NAME, "") for draft in drafts)
    for draft in drafts:
        name = draft.said.get(NAME, "")
        dots = [value for each, value in draft.said.items() if each.kind is Kind.ATTRIBUTE]
        mark = digest(draft.cells.owner or f"{name}{dots}")  # a row's is from before any correction
        yield name if name and counts[name] == 1 else f"{draft.where} {mark}"


def _corrected(draft: Draft, name: str | None) -> str | None:
    if name == draft.said.get(NAME, "") or name is None:
        return name
    draft.problems = [each for each in draft.problems if each[0] != NAME.name]
    try:
        return text.name(name)
    except Refusal as refusal:
        draft.refuse(NAME.name, draft.where, str(refusal))
        return ""


class _Matcher:
    def __init__(self, game: Game, names: list[str | None]) -> None:
        self.game = game
        self.reserved = {bare(name): holder for name, holder in game.reserved.items()}
        self.by_id = {digest(id_): name for name, id_ in game.ids.items() if name in game.sheets}
        self.by_name = {form(name): name for form in (bare, text.fold) for name in game.sheets}
        self.by_look = {look: name for name in game.sheets for look in looks(name)}
        was = {name: bare(game.baselines.get(name, {}).get("name", "")) for name in game.sheets}
        # A file that has caught up with a renaming may give the old name to someone else.
        caught_up = {bare(name) for name in names if name} - set(was.values())
        self.by_old_name = {
            old: name
            for name, old in was.items()
            if old
            and old != bare(name)
            and bare(name) not in caught_up
            and was.get(self.by_name.get(old, "")) != old
        }

    def take(self, name: str) -> str | None:
        """Notes a new name, and gives any earlier one that a reader could take for it."""
        return next(iter({self.by_look.setdefault(e, name) for e in looks(name)} - {name}), None)

    def match(self, name: str, draft: Draft) -> tuple[Sheet | None, Earlier | None]:
        """The game's character, and what their row held if it is from an export of this game."""
        stamp = draft.said.get(STAMP, "")
        if owner := self.by_id.get(stamp.partition(".")[0]):
            stamped = baselines.read_stamp(stamp, self.game.ids[owner], name)
            if stamped:
                return self.game.sheets[owner], stamped
        found = self.by_old_name.get(bare(name)) or self.by_name.get(text.fold(name))
        return self.game.sheets.get(found or self.by_name.get(bare(name), "")), None


def _is_living(clan: str) -> bool:
    """As “Ghoul (Ventrue)” is, and “Ventrue, has a ghoul” is not."""
    words = re.findall(r"[\w-]+", clan)
    return len(words) <= 2 and any(bare(word) in _LIVING for word in words)


def _entry(
    key: str,
    draft: Draft,
    name: str,
    before: Sheet | None,
    stamped: Earlier | None,
    game: Game,
    from_file: Container[str],
) -> Entry:
    start = before or Sheet(name)
    if not before and BLOOD_POTENCY not in draft.said and _is_living(draft.said.get(CLAN, "")):
        draft.said[BLOOD_POTENCY] = 0
        draft.findings.remark(draft.where, f"{name} is no vampire, so Blood Potency is 0.")
    stored = game.baselines.get(start.name, {}) if before else {}
    stamp = draft.said[STAMP] if stamped else ""
    held, earlier = game.facts(start), baselines.earlier_in(stored, stamp, stamped)
    if earlier:  # then only what the file once gave can go
        gear = (each for each in held if each.kind is Kind.EQUIPMENT)
        draft.cleared |= {each for each in gear if shelf_of(each.name) in draft.cleared}
    for each in (e for e in (EXPERIENCE, STATUS) if e in draft.cleared and held.get(e)):
        draft.findings.remark(draft.where, f"{each.name} is blank, so it stays; type 0 for none.")
    given = with_overrides(draft, given_by(draft, held), held, earlier)
    now = (earlier or Earlier.first(held)).after(given)
    if before and before.name in game.with_a_ledger and EXPERIENCE in given:
        points = given.pop(EXPERIENCE)
        if points != held.get(EXPERIENCE) and not (
            earlier and earlier.is_old_news(EXPERIENCE, points)
        ):
            draft.findings.remark(start.name, _LEDGER.format(points or 0, held.get(EXPERIENCE, 0)))
    facts, clashes = merged(start.name, given, held, earlier, from_file, draft.words)
    sheet = sheet_of(start.name, facts)
    judge(draft, sheet, is_new=not before)
    problems = [
        Finding(where, f"{name}: {message}" if name and trait != NAME.name else message)
        for trait, (where, message) in draft.problems
    ]
    baseline = baselines.renewed(stored, name, stamp, now)
    beside = {
        each: draft.said[each]
        for each in (EXPERIENCE, STATUS, OFFICE)
        if each in draft.said
        and each in given
        and facts.get(each) == given[each]
        and (draft.said[each] != "" or each in held)
    }
    named = draft.said.get(NAME, "")
    faulty = [trait for trait, _ in draft.problems]
    if any(BLOOD_POTENCY.name in each.message for each in problems):  # a limit may be the slip
        faulty.append(BLOOD_POTENCY.name)
    cells = draft.cells.to_correct(faulty)
    return Entry(
        key,
        draft.where,
        named,
        draft.unused,
        sheet,
        before,
        problems,
        clashes,
        baseline,
        beside,
        cells,
    )

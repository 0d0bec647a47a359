"""Characters from stat blocks: where each begins, and what its lines say."""

import re
from collections.abc import Container, Iterable
from typing import NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.text import LONGEST_NAME, fold
from larpapp.sheets import headings
from larpapp.sheets.cast import Findings, check_count
from larpapp.sheets.draft import Draft, trait_meanings
from larpapp.sheets.headings import NAME, Heading, Kind, Vocabulary
from larpapp.sheets.lines import LONGEST_TRAIT_LINE, Line, Segment, clean_lines, segments
from larpapp.sheets.ratings import EMPTY, FILLED, Item, items

_TITLE = re.compile(
    r"(?i)\b(?:cast|roster|characters?|sheets?|chronicle|posted|posts|page|requiem|npcs|exported)\b"
)
_NOT_A_NAME = re.compile(rf"[{FILLED}{EMPTY}]|: |[:!?]$|[a-z]{{3}}\.$|^\(")
_RATED_WITS = re.compile(rf"(?i)\bwits?[ :=\t]{{1,9}}[\d{FILLED}]")
_LONGEST_DIGRESSION = 1_000
_PARTICLES = ("the", "of", "de", "van", "von", "der", "la", "le", "di", "da", "du", "al", "bin")
_OPEN_LISTS = (headings.DISCIPLINES, headings.MERITS)
_TRAIT_LISTS = (headings.TRAITS, headings.SKILL_LIST, headings.CATEGORY)
_LIST_OF = {Kind.SKILL: headings.SKILL_LIST, Kind.DISCIPLINE: headings.DISCIPLINES}


class Parsed(NamedTuple):
    line: Line
    segments: list[Segment]
    traits: set[Heading]

    @property
    def label(self) -> Heading | None:
        return self.segments[0].heading

    @property
    def is_plain(self) -> bool:
        return not self.traits and not any(segment.heading for segment in self.segments)

    @property
    def gives_name(self) -> bool:
        return any(segment.heading == NAME for segment in self.segments)


def read_blocks(
    text: str, words: Vocabulary, known_names: Container[str], findings: Findings, prefix: str = ""
) -> list[Draft]:
    """Finds nothing, and says nothing, in text that has no trait and no `Name:` label."""
    check_count(len(_RATED_WITS.findall(text)))  # quicker than reading them all to count them
    lines = _parsed_lines(text, words)
    starts = _starts(lines, known_names)
    if not starts:
        return []
    drafts: list[Draft] = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        draft = Draft(prefix + lines[start].line.where, words, findings)
        if not drafts:
            for before in lines[:start]:
                draft.leave_out(before.line.text, prefix + before.line.where)
        _read_block(draft, lines[start:end], prefix)
        drafts.append(draft)
    return drafts


def _parsed_lines(text: str, words: Vocabulary) -> list[Parsed]:
    lines: list[Parsed] = []
    last_trait = 0
    for line in clean_lines(text, words):
        lines.append(_parsed(line, words))
        if lines[-1].traits:
            last_trait = len(lines)
        elif len(lines) - last_trait > _LONGEST_DIGRESSION:
            raise Refusal(
                f"No trait is given in the {_LONGEST_DIGRESSION:,} lines before {line.where}; "
                "import only stat blocks, or a table with headings such as Name and Wits."
            )
    return lines


def _parsed(line: Line, words: Vocabulary) -> Parsed:
    found = segments(line.text, words)
    traits: set[Heading] = set()
    for heading, text in found:
        if (heading is None or heading in _TRAIT_LISTS) and len(text) <= LONGEST_TRAIT_LINE:
            listed = items(text)
            known = [(trait, item) for item in listed if (trait := _trait(item, words))]
            # A sentence may name a trait in passing.
            mostly = len(known) * 2 >= len(listed) and any(item.rating for _, item in known)
            if heading or mostly or len(known) == len(listed):
                traits.update(trait for trait, _ in known)
    return Parsed(line, found, traits)


def _trait(item: Item, words: Vocabulary) -> Heading | None:
    """“Wits lots” is a trait with a bad rating, but “Dex” and “Vigor Mortis” may be names."""
    meanings, rest = trait_meanings(item.label, words)
    if not meanings:
        return None
    kind = meanings[0].kind
    if item.rating:
        is_trait = not rest or kind is Kind.SKILL or rest[0].islower()
    elif rest:
        is_trait = ":" in item.label or (not rest[0].isupper() and " " not in rest)
        is_trait |= kind is Kind.ATTRIBUTE and not rest[0].isupper() and len(rest) < 20
    else:
        is_trait = words.full(item.label) is not None
    return meanings[0] if is_trait else None


def _starts(lines: list[Parsed], known_names: Container[str]) -> list[int]:
    """A block starts at a `Name:` label, or at the name above a trait that comes round again."""
    starts: list[int] = []
    seen: dict[Heading, int] = {}  # the line of each trait in this block
    for index, parsed in enumerate(lines):
        start = None
        if parsed.gives_name:
            start = _first_of_header(lines, index, starts)
        elif parsed.is_plain and seen and index + 1 < len(lines):
            start = (
                index if _stands_apart(parsed.line, lines[index + 1], seen, known_names) else None
            )
        elif parsed.traits and not starts:
            start = _name_line(lines, 0, index)
            start = _first_of_header(lines, index, starts) if start is None else start
        elif again := [seen[trait] for trait in parsed.traits if trait in seen]:
            attributes = (at for trait, at in seen.items() if trait.kind is Kind.ATTRIBUTE)
            start = _name_line(lines, max([*again, *attributes]) + 1, index)
        if start is not None:
            starts.append(start)
            check_count(len(starts))
            seen = {trait: at for trait, at in seen.items() if at >= start}
        seen |= dict.fromkeys(parsed.traits, index)
    return starts


def _stands_apart(
    line: Line, below: Parsed, seen: Iterable[Heading], known_names: Container[str]
) -> bool:
    """Whether a line starts a character even if no trait comes round again."""
    if not line.after_gap or not below.traits:
        return False
    if fold(line.text) in known_names:
        return True
    parted = (any(each.kind is Kind.ATTRIBUTE for each in side) for side in (seen, below.traits))
    return line.after_rule and all(parted) and not _NOT_A_NAME.search(line.text)


def _first_of_header(lines: list[Parsed], index: int, starts: list[int]) -> int:
    """`Player:` may stand above `Name:`, if it does so in the first block."""
    opening = lines[starts[0]].label if starts else None
    start = index
    while start > (starts[-1] + 1 if starts else 0):
        label = lines[start - 1].label
        if not label or label.kind not in (Kind.LINE, Kind.UNKEPT) or label == NAME:
            break
        start -= 1
        if label == opening:
            return start
    return index if starts else start


def _name_line(lines: list[Parsed], first: int, end: int) -> int | None:
    """The likeliest name in the last run of plain lines before `end`."""
    run: list[int] = []
    for index in reversed(range(max(first, end - 100), end)):
        text = lines[index].line.text
        if not lines[index].is_plain:
            if run:
                break
        elif len(text) <= LONGEST_NAME * 2 and not _NOT_A_NAME.search(text):
            run += [index] if re.search(r"[^\W\d_]", text) else []

    def likelihood(index: int) -> tuple[int, ...]:
        line = lines[index].line
        capitals = all(not word[0].islower() or word in _PARTICLES for word in line.text.split())
        unrated = not line.text[-1].isdigit()
        return not _TITLE.search(line.text), capitals, line.after_gap, unrated, index

    return max(run, key=likelihood, default=None)


def _read_block(draft: Draft, lines: list[Parsed], prefix: str) -> None:
    if lines[0].is_plain:
        draft.give(NAME, lines[0].line.text, draft.where)
        lines = lines[1:]
    section: Heading | None = None  # what a line with no label belongs to
    for parsed in lines:
        where = prefix + parsed.line.where
        if (
            parsed.line.after_rule
            and section
            and section.kind is Kind.PROSE
            and _has_text(draft, section)
        ):
            section = None
        for heading, text in parsed.segments:
            if heading is None:
                section = _read_unlabelled(draft, parsed, text, section, where)
                continue
            if heading.kind is Kind.UNKEPT:
                draft.leave_out(parsed.line.text if len(parsed.segments) == 1 else text, where)
            elif text or heading.kind is Kind.LIST:
                _read_labelled(draft, heading, text, where)
            runs_on = not text or heading.kind is Kind.PROSE or heading in _TRAIT_LISTS
            section = heading if runs_on or text.endswith(",") else None
    # A block with all nine Attributes is a whole sheet, whose lists replace the old ones.
    if sum(heading.kind is Kind.ATTRIBUTE for heading in draft.numbers) == 9:
        draft.cleared |= {_LIST_OF[each.kind] for each in draft.numbers if each.kind in _LIST_OF}
        draft.cleared |= {Heading(Kind.LIST, name) for name in draft.places}
        if headings.SKILL_LIST in draft.cleared:
            draft.cleared.add(headings.SPECIALTIES)


def _has_text(draft: Draft, heading: Heading) -> bool:
    return bool(draft.texts.get(heading.name))


def _read_labelled(draft: Draft, heading: Heading, text: str, where: str) -> None:
    if heading not in _OPEN_LISTS or '"' in text or len(text) > LONGEST_TRAIT_LINE:
        draft.give(heading, text, where)
        return
    # Any name may be a Merit's, but “Humanity 7” in the next column over is not one.
    draft.give(heading, "", where)
    for item in items(text):
        known = draft.words.full(item.label)
        is_trait = known is not None and known.kind in headings.RATED and item.rating
        draft.give(headings.TRAITS if is_trait else heading, str(item), where)


def _read_unlabelled(
    draft: Draft, parsed: Parsed, text: str, section: Heading | None, where: str
) -> Heading | None:
    """Returns the section that the next line is in."""
    if section in _OPEN_LISTS and section and not _leaves_list(parsed, text, draft.words):
        _read_labelled(draft, section, text, where)
    elif section == headings.SPECIALTIES and not any(item.rating for item in items(text[:200])):
        draft.give(headings.SPECIALTIES, text, where)
    elif parsed.traits:
        section = section if section in (*_TRAIT_LISTS, headings.OVERRIDES) else None
        draft.give(section or headings.TRAITS, text, where)
    elif section is None or section.kind is Kind.UNKEPT or section in _OPEN_LISTS:
        draft.leave_out(text, where)
    elif section.kind is Kind.PROSE:
        draft.give(section, f"\n{text}" if parsed.line.after_gap else text, where)
    elif section in _TRAIT_LISTS and not any(item.rating for item in items(text[:200])):
        draft.leave_out(text, where)
    else:
        draft.give(section, text, where)
        return section if section.kind is Kind.LIST else None
    return section


def _leaves_list(parsed: Parsed, text: str, words: Vocabulary) -> bool:
    """Whether a line below “Merits” or “Disciplines” is something else."""
    listed = items(text[:LONGEST_TRAIT_LINE])
    if not any(item.rating for item in listed):
        return parsed.line.after_gap or ":" in text or (not words.full(text) and len(text) > 40)
    first = _trait(listed[0], words)
    return first is not None and first.kind is Kind.ATTRIBUTE

"""Characters from stat blocks: which lines give their traits, and which are something else."""

import re
from collections.abc import Container

from larpapp.rules.refusal import Refusal
from larpapp.sheets import concealed, headings
from larpapp.sheets.cast import SPLIT_IT, Findings, check_count, quoted
from larpapp.sheets.columns import offer
from larpapp.sheets.draft import Draft
from larpapp.sheets.headings import (
    FIELDS,
    FORM,
    GEAR,
    HOLDS,
    NAME,
    OPEN_LISTS,
    TRAIT_LISTS,
    Heading,
    Kind,
    Vocabulary,
    key,
)
from larpapp.sheets.items import names_in, traits_in
from larpapp.sheets.labels import LONGEST_TRAIT_LINE, UNKNOWN_LABEL
from larpapp.sheets.parsed import Parsed, parsed_lines
from larpapp.sheets.ratings import EMPTY, FILLED, RATING, is_nothing
from larpapp.sheets.starts import find_starts

_ONCE_EACH = (rf"(?i)\bwits?\W{{0,12}}?[\d{FILLED}{EMPTY}]", r"(?im)^\W{0,9}name\W{0,9}:")
_MOST_RATINGS = 150_000
_SENTENCE = re.compile(r"(?i)\b(?:s?he|his|her|they|ha[sd]|is|was|can|gains?|grants|adds|rolls?)\b")
_FREE_LISTS = (*OPEN_LISTS, *GEAR, headings.SPECIALTIES, headings.SAVED_TESTS)
_UNKNOWN = Heading(Kind.ELSEWHERE, "A heading that is not known")
_SOMEONE_ELSE = Heading(Kind.ELSEWHERE, "A second set of traits")
_STRENGTH = Heading(Kind.ATTRIBUTE, "Strength")  # a weapon asks for one
_NOT_THEIRS = "is not among the character’s own traits"


def read_blocks(
    text: str, words: Vocabulary, known: Container[str], findings: Findings, prefix: str = ""
) -> list[Draft]:
    """Finds nothing, and says nothing, in text that has no trait and no `Name:` label."""
    # Counting these is quicker than reading all the characters to count them.
    check_count(max(len(re.findall(pattern, text)) for pattern in _ONCE_EACH))
    if re.subn(rf"\d+|[{FILLED}]+", "", text)[1] > _MOST_RATINGS:
        raise Refusal(f"The text holds more than {_MOST_RATINGS:,} numbers; {SPLIT_IT}")
    text, spoilers = concealed.without_struck(text, findings, prefix), concealed.lines_in(text)
    lines = parsed_lines(text, words)
    starts, drafts = find_starts(lines, known), []
    for line in lines[: starts[0].at] if starts else ():
        findings.leave_out(f"{prefix}line {line.number}", line.text, "is above the first name")
    for start, end in zip(starts, [*(e.at for e in starts[1:]), len(lines)], strict=False):
        draft = Draft(f"{prefix}line {lines[start.at].number}", words, findings)
        if start.name:
            draft.give(NAME, start.name, draft.where)
        if start.name and (rest := lines[start.at].text.replace(start.name, "")):
            draft.leave_out(rest.strip(" :-–—"), draft.where, "was taken for a nickname")
        if start.rival:
            message = f"{quoted(start.name)} was taken for the name, not {quoted(start.rival)}."
            findings.remark(draft.where, message)
        block = _Block(draft)
        for line in lines[start.at + bool(start.name) : end]:
            block.is_spoiler = line.number in spoilers
            block.read(line, f"{prefix}line {line.number}")
        drafts.append(block.finished())
    return drafts


class _Block:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section: Heading | None = None  # what a line with no label belongs to
        self.is_fresh = False  # nothing stands under the section's heading yet
        self.is_spoiler = False
        self.is_for_staff = False  # under a heading such as “ST only”, until a rule
        self.unrated: dict[Heading, tuple[str, str]] = {}  # Attributes: where, and what follows

    def read(self, line: Parsed, where: str) -> None:
        is_heading = concealed.FOR_STAFF.fullmatch(line.text.strip(" :()"))
        self.is_for_staff = bool(is_heading or (self.is_for_staff and not line.after_rule))
        if self.is_for_staff:
            if is_heading:
                self.draft.findings.remark(where, concealed.KEPT_FOR_STAFF)
            else:
                self.draft.give(headings.STAFF_NOTES, line.text, where)
            return
        self.section = self._section_at(line)
        if headings.REMARK in line.labels[:1] or self._is_elsewhere(line):
            self.draft.leave_out(line.text, where, _NOT_THEIRS)
        elif self._belongs_to_section(line):
            self._unlabelled(line, line.text, where)
        else:
            for heading, text, label in line.segments:
                if heading:
                    self._labelled(heading, label.strip(" \t:-–—"), text, where)
                else:
                    self._unlabelled(line, text, where)
        self.is_fresh = not line.segments[-1].text

    def finished(self) -> Draft:
        draft = self.draft
        for heading, (where, rest) in self.unrated.items():
            if heading not in draft.said and heading.name not in dict(draft.problems):
                cause = f"must be a whole number or dots, not {quoted(rest)}"
                cause = cause if rest else "needs a number or dots beside it"
                draft.refuse(heading.name, where, f"{heading.name} {cause}.")
        # A block with all nine Attributes is a whole sheet, whose lists replace the old ones.
        if draft.has(Kind.ATTRIBUTE) == 9:
            given = {HOLDS[e] for e in HOLDS if e.name in draft.places and e not in GEAR[1:]}
            given |= {each.kind for each in draft.said} & {Kind.SKILL, Kind.DISCIPLINE}
            draft.cleared |= given | ({Kind.SPECIALTY} if Kind.SKILL in given else set())
        return draft

    def _section_at(self, line: Parsed) -> Heading | None:
        """A section also begins or ends where no known label says so."""
        said, section = self.draft.said, self.section
        if section and section.kind is Kind.ELSEWHERE and section != _UNKNOWN:
            return section
        if NAME in line.labels and NAME in said:
            return _UNKNOWN
        is_whole = (line.attributes or line.is_title) and self.draft.has(Kind.ATTRIBUTE) == 9
        if is_whole and any(said[each] != line.traits[each] for each in line.attributes):
            is_skill = section in TRAIT_LISTS[1:] and len(line.traits) == 1  # a second “Int”
            is_thing = section in GEAR or (section and [*line.attributes] == [_STRENGTH])
            is_boosted = section != _UNKNOWN and len(line.attributes) == 1
            return section if is_skill or is_thing else FORM if is_boosted else _SOMEONE_ELSE
        if section == _UNKNOWN and self.draft.has(Kind.SKILL):
            is_new = any(each.kind is Kind.SKILL and each not in said for each in line.traits)
            return _SOMEONE_ELSE if is_new else section
        if self.is_fresh or section == headings.DISCIPLINES:
            return section
        is_prose = section and section.kind in (Kind.PROSE, *FIELDS)
        if line.is_title and line.after_gap and not RATING.search(line.text):
            is_trait = names_in(line.text, self.draft.words)[0]
            if section == headings.NOTES or (is_whole and not is_prose and not is_trait):
                return _UNKNOWN
        return None if is_prose and line.after_rule else section

    def _belongs_to_section(self, line: Parsed) -> bool:
        """“Fighting Style: Boxing 1” and “Status: 2” are Merits under that heading."""
        label, is_rated = next(iter(line.labels), None), bool(RATING.search(line.text))
        if label != UNKNOWN_LABEL:
            return label == headings.STATUS and self.section == headings.MERITS and is_rated
        is_listed = self.section in _FREE_LISTS and (is_rated or not line.after_gap)
        return is_listed or self.section == headings.STAFF_NOTES

    def _is_elsewhere(self, line: Parsed) -> bool:
        """Such a section lasts until a line brings a kind of thing that the character lacks."""
        draft, section, label = self.draft, self.section, line.segments[0].heading
        is_guarded = section in (headings.STAFF_NOTES, *GEAR) and line.traits
        if not section or not (section.kind is Kind.ELSEWHERE or is_guarded):
            return False
        if section == _SOMEONE_ELSE or label == UNKNOWN_LABEL:
            return True
        is_whole_sheet = section in (FORM, _UNKNOWN)  # which may give anything over again
        if label and label not in (headings.TRAITS, headings.CATEGORY):
            is_repeated = is_whole_sheet and label in HOLDS and draft.has(HOLDS[label])
            return bool(is_repeated or (label in draft.said and label.kind is Kind.LINE))
        kinds = (Kind.SKILL, Kind.DISCIPLINE, Kind.MERIT) if is_whole_sheet else (Kind.SKILL,)
        for each in line.traits.keys() - draft.said.keys():
            is_only_theirs = (
                each.kind in (Kind.ATTRIBUTE, Kind.STANDING, Kind.COUNT) or each.name == "Vitae"
            )
            if is_only_theirs or (each.kind in kinds and not draft.has(each.kind)):
                self.section = None
        return self.section is not None and not (label and section == _UNKNOWN)

    def _labelled(self, heading: Heading, label: str, text: str, where: str) -> None:
        draft, before = self.draft, self.section
        heading = self._guarded(heading, text, where)
        if key(label) == "powers" and draft.has(Kind.DISCIPLINE):
            heading = headings.POWERS
        runs_on = heading in (*TRAIT_LISTS, *OPEN_LISTS, FORM) or heading.kind is Kind.PROSE
        if (
            runs_on
            or (not text and heading.kind not in (Kind.LINE, Kind.COUNT))
            or text.endswith(",")
        ):
            self.section = _UNKNOWN if heading == UNKNOWN_LABEL else heading
        elif not (before and (before.kind is Kind.ELSEWHERE or heading == headings.POWERS)):
            self.section = None
        if heading in (FORM, headings.REMARK) or (
            heading in (headings.POWERS, UNKNOWN_LABEL) and not text
        ):
            draft.leave_out(f"{label} {text}".strip(), where, _NOT_THEIRS)
            return
        if heading in (headings.POWERS, UNKNOWN_LABEL) or (
            heading == headings.STATUS and not RATING.search(text)
        ):
            heading = Heading(Kind.FIELD, label)
        elif heading.kind in (Kind.LINE, Kind.COUNT):
            text, *others = re.split(r"\s*(?:[\t|]|   )\s*", text, maxsplit=1)
            text = "" if is_nothing(text) and heading != NAME else text
            for each in others:
                draft.give(headings.TRAITS, each, where)
        if text and heading.kind in (*FIELDS, Kind.NOTHING):
            offer(key(label), label, where, heading, [text], draft.words, draft.findings)
        if text or heading.kind is Kind.LIST:
            draft.give(heading, text, where)

    def _unlabelled(self, line: Parsed, text: str, where: str) -> None:
        draft, section = self.draft, self.section
        listed = traits_in(text[:LONGEST_TRAIT_LINE], draft.words)
        is_rated = bool(listed and listed[0].rating and 0 < len(listed[0].label) < 50)
        if section and section.kind is Kind.PROSE and not line.traits:
            self.section = section = self._guarded(section, text, where, is_below=True)
            draft.give(section, f"\n{text}" if line.after_gap else text, where)
        elif section and section.kind in (*FIELDS, Kind.NOTHING) and not line.traits:
            self._labelled(section, section.name, text, where)
            self.section = section
        elif section and section in _FREE_LISTS[2:] and not (line.traits and is_rated):
            draft.give(section, text, where)
        else:
            self._note_unrated(line, text, where)
            is_open = section in OPEN_LISTS and not any(
                each.kind in (Kind.ATTRIBUTE, Kind.SKILL)
                for e in listed[:1]
                for each in e.meanings[:1]
            )
            is_rated &= not _SENTENCE.search(listed[0].label if listed else "")
            if line.traits or (is_rated and (is_open or not any(e.meanings for e in listed))):
                self.section = section if is_open or section in TRAIT_LISTS else None
                draft.give(self.section or headings.TRAITS, text, where)
            elif is_open or not all(e.meanings and not e.rating and not e.asides for e in listed):
                draft.leave_out(text, where)

    def _guarded(self, heading: Heading, text: str, where: str, is_below: bool = False) -> Heading:
        """Notes go to the player, so they end where a secret may begin."""
        if heading != headings.NOTES or not (
            self.is_spoiler
            or concealed.FOR_STAFF.search(text)
            or (is_below and concealed.A_LABEL.match(text))
        ):
            return heading
        self.draft.findings.remark(where, concealed.KEPT_FOR_STAFF)
        return headings.STAFF_NOTES

    def _note_unrated(self, line: Parsed, text: str, where: str) -> None:
        """“Wits lots” must not pass for a sheet that leaves Wits out."""
        for item in traits_in(text[:LONGEST_TRAIT_LINE], self.draft.words):
            if item.meanings and item.rating and not item.is_unsure:
                continue
            names, rest = names_in(item.label, self.draft.words)
            is_bad = len(rest) < 20 and not rest[:1].isupper() and (rest or line.traits)
            if (
                names
                and names[0].meanings[0].kind is Kind.ATTRIBUTE
                and (is_bad or "?" in item.label)
            ):
                self.unrated.setdefault(names[0].meanings[0], (where, rest))

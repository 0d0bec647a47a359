"""What a file says of one character, gathered value by value."""

import re
from dataclasses import dataclass, field

from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.sheets import headings, lists
from larpapp.sheets.cast import Findings, quoted
from larpapp.sheets.headings import DOUBTFUL, RATED, Heading, Kind, Vocabulary, key
from larpapp.sheets.ratings import EMPTY, FILLED, Item, is_nothing, items, rating

_YES = ("yes", "y", "true", "1", "x", "✓", "✔")
_NO = ("no", "n", "false", "0")
_LONGEST_LIST_TEXT = 30_000
_ONE_RATING = re.compile(rf"([^\W\d][\w ]{{2,30}}?)[ :=]{{1,3}}[\d{FILLED}].{{0,40}}")


@dataclass
class Draft:
    where: str
    words: Vocabulary
    findings: Findings
    numbers: dict[Heading, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # by heading
    specialties: dict[str, list[str]] = field(default_factory=dict)
    saved_tests: list[SavedTest] = field(default_factory=list)
    experience: int | None = None
    # Lists given in full, and headings left blank: what the old sheet had there goes.
    cleared: set[Heading] = field(default_factory=set)
    places: dict[str, str] = field(default_factory=dict)  # where each trait or list was given
    unreadable: set[str] = field(default_factory=set)
    places_of_problems: list[str] = field(default_factory=list)

    def refuse(self, what: str, where: str, message: str) -> None:
        self.unreadable.add(what)
        self.findings.problem(f"{where}, {what}", message)
        if what != headings.NAME.name:  # such a message has the name already
            self.places_of_problems.append(f"{where}, {what}")

    def leave_out(self, words: str, where: str) -> None:
        message = f"{quoted(words)} was not understood, and was left out."
        rated = _ONE_RATING.fullmatch(words)
        if rated and (likely := self.words.likely(rated[1])):
            self.findings.loss(where, message, likely)
        else:
            self.findings.remark(where, message)

    def give(self, heading: Heading, written: str, where: str) -> None:
        """Takes the whole of a cell, or all that follows a label."""
        try:
            if heading.kind in RATED or heading.kind is Kind.MERIT:
                self._give_rating(heading, written, where)
            elif heading.kind is Kind.LIST:
                self._give_list(heading, written, where)
            elif heading == headings.EXPERIENCE:
                self._give_experience(written, where)
            elif heading.kind is Kind.FLAG:
                self._give_flag(heading, written, where)
            else:
                self._give_text(heading, written)
        except Refusal as refusal:
            self.refuse(heading.name, where, str(refusal))

    def _give_rating(self, heading: Heading, written: str, where: str) -> None:
        if is_nothing(written):
            self.cleared.add(heading)
        elif (dots := rating(written)) is not None and "/" not in written:
            self._set(heading, dots, where)
        else:
            found = items(f"_{key(heading.name)} {written}")
            whole = len(found) == 1 and found[0].rating and " " not in found[0].label
            self._rate(heading, found[0] if whole else Item(rating=written), where)

    def _give_experience(self, written: str, where: str) -> None:
        if re.fullmatch(r"[0-9]{1,4}", written):
            self.experience = int(written)
        elif not is_nothing(written):
            message = f"Experience {quoted(written)} is not one balance, and was left out."
            self.findings.remark(where, message)

    def _give_flag(self, heading: Heading, written: str, where: str) -> None:
        if written.lower() not in (*_YES, *_NO) and not is_nothing(written):
            raise Refusal(f"{heading.name} must be yes or no, not {quoted(written)}.")
        self._set(heading, written.lower() in _YES, where)

    def _give_text(self, heading: Heading, written: str) -> None:
        earlier = self.texts.get(heading.name, "")
        if heading.name in self.unreadable:
            return
        if heading.kind is Kind.PROSE:
            self.texts[heading.name] = text.prose(f"{earlier}\n{written}", heading.name)
            return
        line = text.line(written, f"The {heading.name.lower()}", text.LONGEST_NAME)
        if earlier and line and line != earlier:
            raise Refusal(
                f"{heading.name} is given twice, as {quoted(earlier)} and {quoted(line)}."
            )
        self.texts[heading.name] = line or earlier

    def _give_list(self, heading: Heading, written: str, where: str) -> None:
        self.places.setdefault(heading.name, where)
        if is_nothing(written):
            return
        listed = lists.Masked(text.prose(written, heading.name, _LONGEST_LIST_TEXT))
        if heading == headings.EQUIPMENT:
            for name, bonus in lists.read_equipment(listed):
                self._set(Heading(Kind.EQUIPMENT, name), bonus, where)
        elif heading == headings.SAVED_TESTS:
            tests = list(lists.read_saved_tests(listed, self.words))
            self.saved_tests += tests
            self.places |= {test.name: where for test in tests}
        elif heading == headings.SPECIALTIES:
            for skill, name in lists.read_specialties(listed, self.words):
                if skill:
                    self._specialise(skill, name)
                else:
                    self.findings.remark(where, f"{quoted(name)} names no Skill, and was left out.")
        else:
            for item in items(listed.text):
                self._give_item(heading, item, listed, where)

    def _give_item(self, within: Heading, item: Item, listed: lists.Masked, where: str) -> None:
        exact = "\x01" in item.label
        item = Item(listed.shown(item.label), item.rating, [*map(listed.shown, item.asides)])
        open_list = within in (headings.DISCIPLINES, headings.MERITS)
        if is_nothing(item.label) and not exact:
            if item.rating or item.asides:
                self.leave_out(str(item), where)
        elif open_list:
            self._give_power(within, item, exact, where)
        elif heading := self._trait(within, item, where):
            self._rate(heading, item, where)
        elif within == headings.SKILL_LIST and item.rating:
            likely = self.words.likely(item.label)
            self.findings.loss(where, f"{quoted(str(item))} was left out.", likely)
        else:
            self.leave_out(str(item), where)

    def _give_power(self, within: Heading, item: Item, exact: bool, where: str) -> None:
        known = None if exact else self.words.full(item.label)
        if within == headings.MERITS:
            heading = Heading(Kind.MERIT, text.name(item.named, "A Merit’s name"))
            if not item.rating:
                self.findings.remark(where, f"{quoted(item.named)} has no dots, so it was given 1.")
            self._rate(heading, Item(rating=item.rating or "1"), where)
        elif known and known.kind is Kind.DISCIPLINE:
            self._rate(known, item, where)
        else:
            heading = Heading(Kind.DISCIPLINE, text.name(item.named, "A Discipline’s name"))
            self._rate(heading, Item(rating=item.rating), where)

    def _trait(self, within: Heading, item: Item, where: str) -> Heading | None:
        if within == headings.SKILL_LIST and item.label in self.words.skills:
            return Heading(Kind.SKILL, item.label)
        meanings, rest = trait_meanings(item.label, self.words)
        if not meanings:
            return None
        heading = meanings[0]
        if heading in self.numbers and within in (headings.SKILL_LIST, headings.CATEGORY):
            heading = next((each for each in meanings if each.kind is Kind.SKILL), heading)
        if within == headings.OVERRIDES and heading.kind is Kind.DERIVED:
            heading = Heading(Kind.OVERRIDE, heading.name)
        if heading.kind is Kind.SKILL and (len(meanings) > 1 or key(item.label) in DOUBTFUL):
            self.findings.remark(where, f"{quoted(item.label)} was read as {heading.name}.")
        if rest and item.rating and heading.kind is Kind.SKILL:
            item.asides.insert(0, rest[0].upper() + rest[1:])  # “Brawl grappling 3”
        elif rest and (not item.rating or rest[0].islower()):
            item.rating = f"{rest} {item.rating}".strip()
        elif rest:
            return None
        return heading

    def _rate(self, heading: Heading, item: Item, where: str) -> None:
        dots = rating(item.rating)
        if heading.kind is Kind.DERIVED:
            if pair := re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", item.rating):
                dots = max(map(int, pair.groups()))  # “7/10” left of the most, or “10/1” a turn
            elif not item.rating.strip(f"{EMPTY} "):  # a track to tick, which says nothing new
                return
        if not item.rating and heading.kind is Kind.SKILL:
            self.findings.remark(where, f"{heading.name} has no dots beside it, and was left out.")
        elif not item.rating:
            self.refuse(heading.name, where, f"{heading.name} needs a number or dots beside it.")
        elif dots is None:
            message = f"{heading.name} must be a whole number or dots, not {quoted(item.rating)}."
            self.refuse(heading.name, where, message)
        else:
            self._set(heading, dots, where)
        for aside in item.asides:
            if heading.kind is Kind.SKILL:
                for name in lists.pieces(re.sub(r"(?i)^spec\w*\.? ?:", "", aside)):
                    self._specialise(heading.name, text.name(name, "A specialty"))
            else:
                self.leave_out(f"({aside})", f"{where}, {heading.name}")

    def _set(self, heading: Heading, value: int, where: str) -> None:
        earlier = self.numbers.setdefault(heading, value)
        self.places.setdefault(heading.name, where)
        if earlier != value:
            message = f"{heading.name} is given twice for one character, as {earlier} and {value}."
            self.refuse(heading.name, where, message)

    def _specialise(self, skill: str, name: str) -> None:
        names = self.specialties.setdefault(skill, [])
        if name not in names:
            names.append(name)


def trait_meanings(label: str, words: Vocabulary) -> tuple[list[Heading], str]:
    """The traits that a label may start with, and the words left over."""
    if meanings := [each for each in words.meanings(label) if each.kind in RATED]:
        return meanings, ""
    parts = label.split(maxsplit=3)
    for count in (3, 2, 1):
        heading = words.full(" ".join(parts[:count]))
        if heading and heading.kind in RATED:
            return [heading], " ".join(parts[count:]).strip(" :-–—")
    short, colon, rest = label.partition(":")
    meanings = [each for each in words.meanings(short) if each.kind in RATED] if colon else []
    return meanings, rest.strip()

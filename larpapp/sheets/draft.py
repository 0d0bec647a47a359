"""What a file says of one character, gathered value by value."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.rulebook.stock import STOCK_ROWS
from larpapp.rules.seattle.sheet import LONGEST_LIST
from larpapp.sheets import headings, lists
from larpapp.sheets.cast import Finding, Findings, Unused, quoted
from larpapp.sheets.columns import offer
from larpapp.sheets.corrections import RowCells
from larpapp.sheets.gear import read_gear
from larpapp.sheets.headings import DOUBTFUL, FIELDS, RATED, Heading, Kind, Vocabulary, key
from larpapp.sheets.items import Item, items, names_in, traits_in
from larpapp.sheets.ratings import EMPTY, is_nothing, rating

_YES = ("yes", "y", "true", "1", "x", "✓", "✔")
_NO = ("no", "n", "false", "0")
_LONGEST_LIST_TEXT = 30_000
_HIGHEST = {headings.EXPERIENCE: 9_999, headings.STATUS: 5}
_POWERS = {key(row["Name"]) for row in STOCK_ROWS if row.get("Who has it", "")[-1:].isdigit()}
_SPECIALTY_WORD = re.compile(
    r"(?i)^(?:special[it]\w*(?: in)?\b|specs?\b|sp\.)[\s.:-]*| special[it]\w*$| ?\+ ?1$"
)
_NO_NAME = re.compile(r"(?i)level|rank|pool|range|total|bonus|page|(?:\S+ ){7}.*")
_NO_SPECIALTY = re.compile(r"(?i)^\W*\d+\b|\d$|unskilled|untrained|^(?:mental|physical|social)$")


@dataclass
class Draft:
    where: str
    words: Vocabulary
    findings: Findings
    is_row: bool = False  # of a table, whose cells hold nothing but what their headings say
    said: dict[Heading, Any] = field(default_factory=dict)
    # Lists given in full, and headings left blank: what the old sheet had there goes.
    cleared: set[Heading | Kind] = field(default_factory=set)
    places: dict[str, str] = field(default_factory=dict)  # where each trait or list was given
    problems: list[tuple[str, Finding]] = field(default_factory=list)  # each with its trait
    unused: list[Unused] = field(default_factory=list)
    gear: list[Row] = field(default_factory=list)
    cells: RowCells = field(default_factory=RowCells)
    last_skill: str | None = None  # which a specialty that names no Skill belongs to
    _by_a_power: set[Heading] = field(default_factory=set)  # as in “Majesty 1 - Awe”

    def has(self, kind: Kind) -> int:
        return sum(each.kind is kind for each in self.said)

    def refuse(self, what: str, where: str, message: str) -> None:
        self.problems.append((what, Finding(f"{where}, {what}", message)))

    def leave_out(self, words: str, where: str, why: str = "was not understood") -> None:
        self.unused.append(Unused(where, words))
        self.findings.remark(where, f"{quoted(words)} {why}, and was left out.")

    def give(self, heading: Heading, written: str, where: str) -> None:
        """Takes the whole of a cell, or all that follows a label."""
        try:
            if heading.kind is Kind.LIST:
                self._give_list(heading, written, where)
            elif heading.kind in (*RATED, Kind.COUNT):
                self._give_rating(heading, written, where)
            elif heading.kind is Kind.FLAG:
                if written.lower() not in (*_YES, *_NO) and not is_nothing(written):
                    raise Refusal(f"{heading.name} must be yes or no, not {quoted(written)}.")
                self._set(heading, written.lower() in _YES, where)
            elif heading.kind in FIELDS:
                self._give_field(heading, written, where)
            elif heading.kind is Kind.PROSE:
                self.said[heading] = text.prose(self._added(heading, written), heading.name)
            elif heading == headings.STAMP:
                self.said[heading] = written
            elif heading.kind is Kind.LINE:
                line = text.line(written, f"The {heading.name.lower()}", text.LONGEST_NAME)
                if line or heading not in self.said:
                    self._set(heading, line, where)
            elif written:
                self.unused.append(Unused(where, f"{heading.name}: {written}"))
        except Refusal as refusal:
            self.refuse(heading.name, where, str(refusal))

    def _added(self, heading: Heading, written: str) -> str:
        earlier = self.said.get(heading, "")
        return written if written == earlier else f"{earlier}\n{written}"  # merged cells repeat

    def _give_field(self, heading: Heading, written: str, where: str) -> None:
        whole = self._added(heading, written) if written else ""
        if not written:
            self.cleared.add(heading)
        elif len(whole) > text.LONGEST_PROSE or (
            heading not in self.said and self.has(heading.kind) >= LONGEST_LIST
        ):
            self.leave_out(f"{heading.name}: {written}", where, "is more than the fields hold")
        elif tidy := text.prose(whole, heading.name):
            self.said[heading] = tidy

    def _give_rating(self, heading: Heading, written: str, where: str) -> None:
        if is_nothing(written):
            self.cleared.add(heading)
        elif len(written) == 1 and "0" <= written <= "9" and heading.kind is not Kind.COUNT:
            self._set(heading, int(written), where)  # as nearly every cell is
        elif rating(written) is not None or heading.kind is Kind.COUNT:
            self._rate(heading, Item(heading.name, written), where)
        else:
            found = items(f"Trait {written}")
            whole = len(found) == 1 and found[0].rating and found[0].label == "Trait"
            item = found[0] if whole else Item(rating=written)
            self._rate(heading, replace(item, label=heading.name), where)

    def _give_list(self, heading: Heading, written: str, where: str) -> None:
        self.places.setdefault(heading.name, where)
        if is_nothing(written):
            return
        listed = lists.Masked(text.prose(written, heading.name, _LONGEST_LIST_TEXT))
        if heading in headings.GEAR:
            self._give_gear(heading, listed, where)
        elif heading == headings.SAVED_TESTS:
            for test in lists.read_saved_tests(listed, self.words):
                self.places[test.name] = where
                self.said.setdefault(Heading(Kind.TEST, test.name), []).append(test)
        elif heading == headings.SPECIALTIES:
            for skill, name in lists.read_specialties(listed, self.words, self.last_skill):
                if skill:
                    self.said[Heading(Kind.SPECIALTY, f"{skill}\n{name}")] = True
                else:
                    self.leave_out(name, where, "names no Skill")
        else:
            is_open = self.is_row and heading in headings.OPEN_LISTS
            is_open &= not re.search(r"\d ?(?:\+|-?>|→) ?\d", listed.text)
            found = items(listed.text) if is_open else traits_in(listed.text, self.words)
            for index, item in enumerate(found):
                following = found[index + 1] if index + 1 < len(found) else Item()
                is_named = following.after != "," and not (following.rating or following.meanings)
                self._give_item(heading, item, listed, where, is_named and bool(following.label))
            is_alone = len(found) == 1 and not self.is_row and found[0].rating
            self.last_skill = self.words.skill(found[0].label) if is_alone else None

    def _give_gear(self, within: Heading, listed: lists.Masked, where: str) -> None:
        cells = listed.text.replace("|", "\t") if not self.is_row else listed.text
        for gear in read_gear(within, lists.pieces(cells)):
            if gear.name:
                name = listed.name(gear.name)
                self._set(Heading(Kind.EQUIPMENT, name), gear.bonus, where)
                self.gear += [{"Name": name, **gear.row}] if gear.row else []
                if gear.is_bare:
                    message = f"The {gear.bonus} after {quoted(name)} was read as its bonus"
                    self.findings.remark(where, f"{message}; if it is a count, put it first.")
            if gear.unused:
                self.leave_out(listed.shown(gear.unused), where)

    def _give_item(
        self, within: Heading, item: Item, listed: lists.Masked, where: str, names_a_power: bool
    ) -> None:
        is_exact = "\x01" in item.label
        item = replace(
            item, label=listed.shown(item.label), asides=[*map(listed.shown, item.asides)]
        )
        if is_nothing(item.label) and not (is_exact or item.rating or item.asides):
            return
        heading = self._meaning(within, item, where, is_exact)
        chosen = self.words.chosen(key(item.label), item.label)
        is_unknown = not heading and item.rating and 0 < len(item.label) <= 30
        if is_unknown or (chosen and chosen == heading):
            taken = chosen or Heading(Kind.NOTHING, item.label)
            offer(
                key(item.label), item.label, where, taken, [item.rating], self.words, self.findings
            )
        if item.is_unsure:
            self.leave_out(str(item), where, "can be read in two ways")
        elif heading and item.rating:
            self._rate(heading, item, where, names_a_power)
        elif is_unknown and chosen and chosen.kind is not Kind.LIST:
            self.give(chosen, item.rating, where)
        elif is_unknown:
            self.unused.append(Unused(where, str(item)))
            self.findings.loss(
                where, f"{quoted(str(item))} was left out.", self.words.likely(item.label)
            )
        elif not heading:
            self.leave_out(str(item), where)
        elif heading.kind not in (Kind.ATTRIBUTE, Kind.SKILL) or item.asides:
            self.leave_out(str(item), where, "has no dots beside it")

    def _meaning(self, within: Heading, item: Item, where: str, is_exact: bool) -> Heading | None:
        kind, label, meanings = headings.HOLDS.get(within), item.label, item.meanings
        if kind is Kind.SKILL and label in self.words.skills:
            return Heading(kind, label)
        if kind is Kind.DISCIPLINE and not is_exact:
            meanings = [
                each for each in self.words.meanings(label) if each.kind is kind
            ] or meanings
        if not meanings or (kind is Kind.MERIT and meanings[0] == headings.STATUS):
            return self._unlisted(kind, item, where, is_exact)
        # “Int” is Intelligence, and Intimidation when it comes again among the Skills.
        heading = meanings[0]
        if heading in self.said and within in (headings.SKILL_LIST, headings.CATEGORY):
            heading = next((each for each in meanings if each.kind is Kind.SKILL), heading)
        if heading.kind is Kind.SKILL and (len(meanings) > 1 or key(label) in DOUBTFUL):
            if kind is not Kind.SKILL and (
                key(label) == "exp" or meanings[-1].kind is not Kind.SKILL
            ):
                return None
            self.findings.remark(where, f"{quoted(label)} was read as {heading.name}.")
        if heading.kind is Kind.DERIVED and kind is Kind.OVERRIDE:
            return Heading(kind, heading.name)
        # A Haven has a Size, and Allies may be in Politics.
        is_its_part = heading.name == "Size" or (heading.kind is Kind.SKILL and item.after == ",")
        return None if kind is Kind.MERIT and is_its_part else heading

    def _unlisted(self, kind: Kind | None, item: Item, where: str, exact: bool) -> Heading | None:
        """Any name may be a Merit's or a bloodline's Discipline's, under that heading."""
        names, rest = names_in(item.label, self.words)
        if kind is Kind.SKILL and len(names) == 1 and rest.isalpha() and rest.islower():
            skill = self.words.full(item.label.removesuffix(rest))
            if skill and skill.kind is kind and item.label[0].isupper() and item.rating:
                self.findings.remark(where, f"{quoted(rest)} was read as a specialty.")
                item.asides.insert(0, rest.capitalize())  # “Brawl grappling 3”
                return skill
        if kind not in (Kind.MERIT, Kind.DISCIPLINE) or not item.label or item.is_unsure:
            return None
        is_prose = _NO_NAME.fullmatch(item.label) or (item.after == " " and item.label.islower())
        if not self.is_row and (is_prose or item.rating[:1] in "+-−"):
            return None
        if kind is Kind.DISCIPLINE and not exact:
            meant = self.words.offered.get(self.words.likely(item.label) or "")
            is_slip = meant and meant.kind is kind and len(item.label) <= len(meant.name) + 1
            if is_slip or key(item.label) in _POWERS or (names and not self.is_row):
                return None
            self.findings.remark(where, f"{quoted(item.named)} was read as a Discipline’s name.")
        name, item.asides = text.name(item.named, f"The name {quoted(item.named)}"), []
        return Heading(kind, name)

    def _rate(self, heading: Heading, item: Item, where: str, names_a_power: bool = False) -> None:
        dots, is_pair = rating(item.rating), re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", item.rating)
        if heading.kind is Kind.COUNT:
            is_count = dots is not None and 0 <= dots <= _HIGHEST[heading]
            if not is_count or (heading == headings.EXPERIENCE and is_pair) or item.asides:
                self.unused.append(Unused(where, str(item)))
                why = f"is not one number to {_HIGHEST[heading]}, and was left out."
                return self.findings.lost_number(where, f"{quoted(str(item))} {why}")
        elif heading.kind is Kind.DERIVED and is_pair:
            dots = max(map(int, is_pair.groups()))  # “7/10” left of the most, or “10/1” a turn
        elif heading.kind is Kind.DERIVED and not item.rating.strip(f"{EMPTY} "):
            return None  # a track to tick, which says nothing new
        is_modifier = item.rating[0] in "-−" or (
            item.rating[0] == "+" and heading.name != "Initiative"
        )
        if not self.is_row and (
            is_modifier or (dots is None and heading.kind is not Kind.ATTRIBUTE)
        ):
            return self.leave_out(str(item), where, "is not a rating")
        if dots is None:
            message = f"{heading.name} must be a whole number or dots, not {quoted(item.rating)}."
            return self.refuse(heading.name, where, message)
        if heading.kind is Kind.MERIT:
            heading = Heading(
                Kind.MERIT, replace(item, label=heading.name).named[: text.LONGEST_NAME]
            )
        elif heading.kind is Kind.DISCIPLINE and not self.is_row:
            self._rank(heading, dots, where, names_a_power or bool(item.asides))
        self._set(heading, dots, where)
        for aside in item.asides if heading.kind is not Kind.MERIT else ():
            for name in filter(None, (_SPECIALTY_WORD.sub("", e) for e in lists.pieces(aside))):
                if (
                    heading.kind is Kind.SKILL
                    and len(name) <= 80
                    and not _NO_SPECIALTY.search(name)
                ):
                    self.said[Heading(Kind.SPECIALTY, f"{heading.name}\n{text.name(name)}")] = True
                else:
                    self.leave_out(f"({name})", f"{where}, {heading.name}")
        return None

    def _rank(self, discipline: Heading, dots: int, where: str, by_a_power: bool) -> None:
        """A list of powers gives a Discipline only if nothing else does, and then its highest."""
        if discipline not in self.said and by_a_power:
            self._by_a_power.add(discipline)
        elif discipline in self._by_a_power and (dots > self.said[discipline] or not by_a_power):
            lower = f"{discipline.name} {self.said.pop(discipline)}"
            if lower != f"{discipline.name} {dots}":
                self.leave_out(lower, self.places[discipline.name], "was taken for a power’s level")
            self._by_a_power -= set() if by_a_power else {discipline}

    def _set(self, heading: Heading, value: int | str, where: str) -> None:
        earlier = self.said.get(heading, "")
        if earlier in ("", value):
            self.said[heading], self.places[heading.name] = value, where
        elif self.is_row or heading.kind is Kind.ATTRIBUTE:
            message = f"{heading.name} is given twice for one character, as {earlier} and {value}."
            self.refuse(heading.name, where, message)
        else:
            self.leave_out(
                f"{heading.name} {value}", where, f"comes after {heading.name} {earlier}"
            )

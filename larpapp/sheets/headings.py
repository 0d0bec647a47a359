"""The words that head a column or label a value, and what each means."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from larpapp.rules.seattle.sheet import DERIVED
from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS


class Kind(Enum):
    ATTRIBUTE = auto()
    SKILL = auto()
    DISCIPLINE = auto()
    MERIT = auto()
    EQUIPMENT = auto()
    OVERRIDE = auto()
    STANDING = auto()  # Blood Potency and Humanity
    DERIVED = auto()  # an override only if it differs from what the rules give
    LINE = auto()
    PROSE = auto()
    FLAG = auto()
    LIST = auto()
    UNKEPT = auto()  # usual on a paper sheet, with no place on ours


class Heading(NamedTuple):
    kind: Kind
    name: str


RATED = (Kind.ATTRIBUTE, Kind.SKILL, Kind.DISCIPLINE, Kind.STANDING, Kind.DERIVED)

NAME = Heading(Kind.LINE, "Name")
BLOOD_POTENCY = Heading(Kind.STANDING, "Blood Potency")
EXPERIENCE = Heading(Kind.LINE, "Experience")
HUMANITY = Heading(Kind.STANDING, "Humanity")
TRAITS = Heading(Kind.LIST, "Attributes")
SKILL_LIST = Heading(Kind.LIST, "Skills")
SPECIALTIES = Heading(Kind.LIST, "Specialties")
DISCIPLINES = Heading(Kind.LIST, "Disciplines")
MERITS = Heading(Kind.LIST, "Merits")
EQUIPMENT = Heading(Kind.LIST, "Equipment")
OVERRIDES = Heading(Kind.LIST, "Overrides")
SAVED_TESTS = Heading(Kind.LIST, "Saved tests")
CATEGORY = Heading(Kind.LIST, "Mental")  # heads Attributes and Skills alike

_ALSO = {
    NAME: "character, character name, char, char name, pc, pc name, full name, names, characters",
    Heading(Kind.LINE, "Player"): "player name, player's name, played by, real name",
    Heading(Kind.LINE, "Clan"): "",
    Heading(Kind.LINE, "Covenant"): "cov",
    Heading(Kind.PROSE, "Notes"): "note, comments, player notes",
    Heading(Kind.PROSE, "Staff notes"): (
        "staff note, staff only notes, staff only, st notes, gm notes, storyteller notes, "
        "narrator notes, secret notes"
    ),
    Heading(Kind.FLAG, "Card tricks"): "",
    BLOOD_POTENCY: "bp, potency, blood pot, b potency",
    EXPERIENCE: (
        "xp, experience points, unspent xp, xp unspent, current xp, xp left, xp remaining, "
        "remaining xp, available xp, xp available, banked xp, xp balance, unspent experience, "
        "current experience, experience left, remaining experience"
    ),
    HUMANITY: "hum, morality",
    Heading(Kind.DERIVED, "Willpower"): "wp, will power",
    Heading(Kind.DERIVED, "Defense"): "defence",
    Heading(Kind.DERIVED, "Health"): "hp",
    Heading(Kind.DERIVED, "Initiative"): "initiative mod, init mod, initiative modifier",
    Heading(Kind.DERIVED, "Speed"): "spd",
    Heading(Kind.DERIVED, "Vitae"): "max vitae, vitae max, vitae per turn, vitae turn, blood pool",
    Heading(Kind.DISCIPLINE, "Vigor"): "vigour",
    Heading(Kind.SKILL, "Socialize"): "socialise",
    Heading(Kind.SKILL, "Computer"): "computers",
    Heading(Kind.SKILL, "Animal Ken"): "ak, an ken",
    TRAITS: (
        "attribute, mental attributes, physical attributes, social attributes, stats, traits, "
        "derived, derived traits, other traits, advantages"
    ),
    SKILL_LIST: (
        "skill, mental skills, physical skills, social skills, other skills, house skills, "
        "abilities"
    ),
    CATEGORY: "physical, social, mental physical social",
    SPECIALTIES: (
        "specialty, specialities, speciality, spec, specs, skill specialties, specializations, "
        "specialisations"
    ),
    DISCIPLINES: "discipline, disc, discs, powers",
    MERITS: "merit",
    EQUIPMENT: "equip, gear, inventory, items, weapons",
    OVERRIDES: "",
    SAVED_TESTS: "saved test, tests",
    Heading(Kind.UNKEPT, "Unkept"): (
        "concept, virtue, vice, chronicle, sire, bloodline, age, apparent age, total xp, xp spent, "
        "flaws, derangements, devotions, rituals, armor, armour, description, background, history, "
        "appearance, embrace, coterie, email"
    ),
}
# These are told without a heading above them. Any other is read under “Disciplines”.
_DISCIPLINES = (
    *("Animalism", "Auspex", "Celerity", "Dominate", "Majesty", "Nightmare", "Obfuscate"),
    *("Protean", "Resilience", "Vigor", "Crúac", "Theban Sorcery", "Coils of the Dragon"),
)
# Short forms that a troupe may well use for something that no sheet here holds.
DOUBTFUL = ("per", "exp", "inv")
_SHORTEST = 3
_MOST_GUESSES = 300  # each is slow, and a file that is no cast at all could ask for thousands


def key(label: str) -> str:
    """A label without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", label).casefold())


class Vocabulary:
    """The headings of one game, house Skills included."""

    def __init__(self, house_skills: Iterable[str] = ()) -> None:
        self.skills = list(dict.fromkeys([*SKILLS, *house_skills]))
        traits = [
            *(Heading(Kind.ATTRIBUTE, name) for name in ATTRIBUTES),
            *(Heading(Kind.SKILL, name) for name in SKILLS),
            *(Heading(Kind.DERIVED, name) for name in DERIVED),
        ]
        self._short: dict[str, list[Heading]] = {}
        for heading in traits:
            word = key(heading.name)
            for length in range(_SHORTEST, len(word)):
                self._short.setdefault(word[:length], []).append(heading)
        # A later entry wins: a house Skill may take over an alias, but not a heading proper.
        self._full = {
            **{key(alias): heading for heading in _ALSO for alias in _ALSO[heading].split(",")},
            **{key(name): Heading(Kind.DISCIPLINE, name) for name in _DISCIPLINES},
            **{key(name): Heading(Kind.SKILL, name) for name in self.skills},
            **{key(each.name): each for each in (*_ALSO, *traits)},
        }
        del self._full[""]
        self._seen: dict[str, str] = {}
        self._guesses: dict[str, str | None] = {}

    def full(self, label: str) -> Heading | None:
        """What a label means if it is written out or is a fixed alias."""
        return self._full.get(self._key(label))

    def meanings(self, label: str) -> list[Heading]:
        """All that a label may mean, likeliest first: “Int” is Intelligence, or Intimidation."""
        word = self._key(label)
        return [self._full[word]] if word in self._full else self._short.get(word, [])

    def skill(self, label: str) -> str | None:
        if label in self.skills:
            return label
        return next((each.name for each in self.meanings(label) if each.kind is Kind.SKILL), None)

    def likely(self, label: str) -> str | None:
        """The heading that an unknown label may be a misspelling of."""
        word = self._key(label)
        if word not in self._guesses and len(self._guesses) < _MOST_GUESSES:
            self._guesses[word] = None if word in self._full else self._nearest(word)
        return self._guesses.get(word)

    def _nearest(self, word: str) -> str | None:
        names = {
            key(each.name): each.name
            for each in self._full.values()
            if each.kind is not Kind.UNKEPT and each != CATEGORY
        }
        same_stem = [each for each in names if each[:4] == word[:4]]  # Persuade, Driving
        near = get_close_matches(word, names, 1, 0.75) or get_close_matches(
            word, same_stem, 1, 0.65
        )
        return names[near[0]] if near else None

    def _key(self, label: str) -> str:
        if label not in self._seen:
            self._seen[label] = key(label) if len(label) < 100 else ""
        return self._seen[label]

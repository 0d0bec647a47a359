"""The closed list of words that head a column or label a value, and what each means."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from larpapp.rules.seattle.sheet import DERIVED
from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS
from larpapp.sheets.choices import Taken, Use
from larpapp.sheets.ratings import EMPTY, FILLED, RATING


class Kind(StrEnum):
    """Those that a sheet holds by name have that part's name."""

    ATTRIBUTE = "attributes"
    SKILL = "skills"
    SPECIALTY = "specialties"
    DISCIPLINE = "disciplines"
    MERIT = "merits"
    EQUIPMENT = "equipment"
    OVERRIDE = "overrides"
    TEST = "saved_tests"
    PUBLIC = "fields"
    STAFF = "staff_fields"
    STANDING = auto()  # Blood Potency and Humanity
    DERIVED = auto()  # an override only if it differs from what the rules give
    COUNT = auto()  # Experience and Status, which the game keeps beside the sheet
    LINE = auto()
    PROSE = auto()
    FLAG = auto()
    LIST = auto()
    FIELD = auto()  # the troupe's own, of which nobody has said who may see it
    ELSEWHERE = auto()  # heads what is not the character's traits
    NOTHING = auto()


class Heading(NamedTuple):
    kind: Kind
    name: str


RATED = (Kind.ATTRIBUTE, Kind.SKILL, Kind.DISCIPLINE, Kind.MERIT, Kind.STANDING, Kind.DERIVED)
FIELDS = (Kind.FIELD, Kind.PUBLIC, Kind.STAFF)

NAME, PLAYER, CLAN, COVENANT, OFFICE, STAMP = (
    Heading(Kind.LINE, name)
    for name in ("Name", "Player", "Clan", "Covenant", "Office", "Export stamp")
)
NOTES, STAFF_NOTES = Heading(Kind.PROSE, "Notes"), Heading(Kind.PROSE, "Staff notes")
BLOOD_POTENCY = Heading(Kind.STANDING, "Blood Potency")
HUMANITY = Heading(Kind.STANDING, "Humanity")
EXPERIENCE, STATUS = Heading(Kind.COUNT, "Experience"), Heading(Kind.COUNT, "City Status")
CARD_TRICKS = Heading(Kind.FLAG, "Card tricks")
TRAITS, SKILL_LIST, SPECIALTIES, DISCIPLINES, MERITS, OVERRIDES, SAVED_TESTS = (
    Heading(Kind.LIST, name)
    for name in (
        *("Attributes", "Skills", "Specialties", "Disciplines", "Merits"),
        *("Overrides", "Saved tests"),
    )
)
GEAR = EQUIPMENT, WEAPONS, ARMOUR, ATTACKS = tuple(
    Heading(Kind.LIST, name) for name in ("Equipment", "Weapons", "Armour", "Attacks")
)
CATEGORY = Heading(Kind.LIST, "Mental")  # heads Attributes and Skills alike
OPEN_LISTS = (DISCIPLINES, MERITS)  # any name may stand in these
TRAIT_LISTS = (TRAITS, SKILL_LIST, CATEGORY, OVERRIDES)
POWERS, FORM = Heading(Kind.ELSEWHERE, "Devotions"), Heading(Kind.ELSEWHERE, "Forms")
REMARK = Heading(Kind.ELSEWHERE, "Prerequisites")  # which lasts for its own line
HOLDS = {
    **{SKILL_LIST: Kind.SKILL, SPECIALTIES: Kind.SPECIALTY, DISCIPLINES: Kind.DISCIPLINE},
    **{MERITS: Kind.MERIT, OVERRIDES: Kind.OVERRIDE, SAVED_TESTS: Kind.TEST},
    **dict.fromkeys(GEAR, Kind.EQUIPMENT),
}

_ALSO = {
    NAME: "character, character name, char, char name, pc, pc name, full name, names, characters",
    PLAYER: "player name, player's name, played by, real name",
    COVENANT: "cov",
    OFFICE: "city office, court office, city position, court position",
    NOTES: "note, comments, player notes",
    STAFF_NOTES: "staff note, staff only notes, staff only, st notes, gm notes, st only, gm only, "
    "storyteller notes, narrator notes, secret notes",
    BLOOD_POTENCY: "bp, potency, blood pot, b potency",
    HUMANITY: "hum, morality",
    EXPERIENCE: "xp, experience points, unspent xp, xp unspent, current xp, xp left, xp remaining, "
    "remaining xp, available xp, xp available, banked xp, xp balance, unspent experience, "
    "current experience, experience left, remaining experience",
    STATUS: "status, status city",
    Heading(Kind.DERIVED, "Willpower"): "wp, will power",
    Heading(Kind.DERIVED, "Defense"): "defence",
    Heading(Kind.DERIVED, "Health"): "hp",
    Heading(Kind.DERIVED, "Initiative"): "initiative mod, init mod, initiative modifier",
    Heading(Kind.DERIVED, "Speed"): "spd",
    Heading(Kind.DERIVED, "Vitae"): "max vitae, vitae max, vitae per turn, vitae turn, blood pool",
    Heading(Kind.ATTRIBUTE, "Dexterity"): "dx",
    Heading(Kind.DISCIPLINE, "Vigor"): "vigour",
    Heading(Kind.SKILL, "Socialize"): "socialise",
    Heading(Kind.SKILL, "Computer"): "computers",
    Heading(Kind.SKILL, "Animal Ken"): "ak, an ken",
    TRAITS: "attribute, stats, statistics, traits, derived, advantages, vitals",
    SKILL_LIST: "skill, abilities, talents, knowledges",
    CATEGORY: "physical, social, primary, secondary, tertiary",
    SPECIALTIES: "specialty, specialities, speciality, spec, specs, skill specialties, "
    "skill specialities, specializations, specialisations",
    DISCIPLINES: "discipline, disc, discs, powers",
    MERITS: "merit, merits flaws, merits and flaws",
    EQUIPMENT: "equip, gear, inventory, items, possessions, weapons armor, weapons and armor",
    WEAPONS: "weapon",
    ARMOUR: "armor",
    ATTACKS: "attack, weapons attacks, combat",
    SAVED_TESTS: "saved test, tests",
    POWERS: "devotion, rituals, rites, discipline powers, dice pool, dice pools, pools, rolls, "
    "common rolls, xp log, experience log, expenditures, purchases, wishlist, goals",
    REMARK: "prerequisite, requires, requirements, cost, effect, duration",
    FORM: "form, other forms, frenzy",
    **dict.fromkeys((CLAN, STAMP, CARD_TRICKS, OVERRIDES), ""),
}
# These three are told without a heading above them. Others need their heading, or a colon.
_DISCIPLINES = """Animalism, Auspex, Celerity, Dominate, Majesty, Nightmare, Obfuscate, Protean,
    Resilience, Vigor, Crúac, Theban Sorcery, Coils of the Dragon"""
_MERITS = """Allies, Contacts, Danger Sense, Eidetic Memory, Fame, Fast Reflexes, Fleet of Foot,
    Haven, Herd, Iron Stamina, Mentor, Resources, Retainer, Striking Looks"""
_FIELDS = """Concept, Virtue, Vice, Chronicle, Sire, Bloodline, Age, Apparent age, Coterie, Flaws,
    Derangements, Description, Background, History, Appearance, Personality, Secret, Secrets,
    Total XP"""
# Words that make no other heading of “Skills” or “Disciplines”.
_QUALIFIERS = re.compile(
    r"(?i)\b(?:mental|physical|social|other|house|(?:in|out.of|non)?.?clan|primary|secondary|"
    r"tertiary|derived|combat|game|known|and|dots|rating)\b|\W"
)
_SECRET = re.compile(r"(?i)\b(?:secret|hidden|private|staff|storyteller|st|gm)\b")
_A_FORM = re.compile(
    r"(?i)(?:\S+ ){0,3}(?:form|shape)(?: \w+)?|(?:as an?|in|with|while|when|during)(?: \S+){1,3}"
)
# Short forms that a troupe may well use for something else.
DOUBTFUL = ("per", "exp", "inv", "comments")
_MOST_GUESSES = 300  # each is slow, and a file that is no cast at all could ask for thousands
_CHOSEN = {
    **{Use.MERIT: Kind.MERIT, Use.DISCIPLINE: Kind.DISCIPLINE, Use.NOTHING: Kind.NOTHING},
    **{Use.PUBLIC: Kind.PUBLIC, Use.STAFF: Kind.STAFF},
}


@lru_cache(maxsize=20_000)
def key(label: str) -> str:
    """A label without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", label).casefold())


@lru_cache(maxsize=20_000)
def _word(label: str) -> str:
    """“Wits ●●” is no heading, although its key is one."""
    return (
        "" if len(label) > 100 or re.search(f"[{FILLED}{EMPTY}]", label.rstrip("*")) else key(label)
    )


def taken_as(heading: Heading) -> Taken:
    uses = {kind: use for use, kind in _CHOSEN.items()} | {Kind.FIELD: Use.STAFF}
    return Taken(uses.get(heading.kind, Use.TRAIT), heading.name)


def _named(kind: Kind, names: str | Iterable[str]) -> dict[str, Heading]:
    listed = names.split(",") if isinstance(names, str) else names
    return {key(name): Heading(kind, name.strip()) for name in listed}


class Vocabulary:
    """The headings of one game, with its house Skills and what its staff have chosen."""

    def __init__(self, house_skills: Iterable[str] = (), chosen: Mapping[str, Taken] = {}) -> None:
        self.skills = list(dict.fromkeys([*SKILLS, *house_skills]))
        self._chosen = chosen
        disciplines = _named(Kind.DISCIPLINE, _DISCIPLINES)
        traits = _named(Kind.ATTRIBUTE, ATTRIBUTES) | _named(Kind.SKILL, SKILLS)
        traits |= _named(Kind.DERIVED, DERIVED)
        self._short: dict[str, list[Heading]] = {}
        for word, heading in (traits | disciplines).items():
            forms = {word[:length] for length in range(3, len(word))} - {"the", "night"}
            if heading.kind is Kind.ATTRIBUTE:  # “Rsv”, “Cmps”
                consonants = re.sub("[aeiou]", "", word[1:])
                forms |= {word[0] + "".join(c) for n in (2, 3) for c in combinations(consonants, n)}
            for form in forms:
                self._short.setdefault(form, []).append(heading)
        # A later entry wins: a house Skill may take over an alias, but not a heading proper.
        self._full = {
            **{key(alias): heading for heading in _ALSO for alias in _ALSO[heading].split(",")},
            **_named(Kind.FIELD, _FIELDS) | _named(Kind.MERIT, _MERITS) | disciplines,
            **_named(Kind.SKILL, self.skills),
            **{key(each.name): each for each in _ALSO} | traits,
        }
        del self._full[""]
        unoffered = (*FIELDS, Kind.MERIT, Kind.ELSEWHERE)
        self.offered = {
            each.name: each
            for each in sorted(self._full.values())
            if each.kind not in unoffered and each not in (CATEGORY, STAMP)
        }
        self._guesses: dict[str, str | None] = {}
        self.section = cache(self._section)

    def chosen(self, column: str, label: str) -> Heading | None:
        if not (taken := self._chosen.get(column)):
            return None
        if taken.use is Use.TRAIT:
            return self.offered.get(taken.name)
        return Heading(_CHOSEN[taken.use], " ".join((taken.name or label).split())[:80])

    def full(self, label: str) -> Heading | None:
        """What a label means if it is written out, is a fixed alias, or was chosen for."""
        word = _word(label)
        known = self._full.get(word)
        # A choice for a table's “Com” column must not take Composure from every stat block.
        is_settled = known or any(e.kind is Kind.ATTRIBUTE for e in self._short.get(word, ()))
        if word in self._chosen and not (is_settled and (not known or known.kind in RATED)):
            return self.chosen(word, label.strip(" \t:")) or known
        return known

    def meanings(self, label: str) -> list[Heading]:
        """All that a label may mean, likeliest first: “Int” is Intelligence, or Intimidation."""
        return [known] if (known := self.full(label)) else self._short.get(_word(label), [])

    def _section(self, label: str) -> Heading | None:
        """Also reads “Mental Skills (11)”, “Wolf form”, and headings that stand side by side."""
        if (known := self.full(label)) or _SECRET.search(label[:100]):
            return known
        label = re.sub(r"\([^()]*\)|\[edit\]", "", label[:100]).strip(" \t:")
        if known := self.full(label):
            return None if known.kind is Kind.COUNT else known  # “XP (spent)”, “Status (Clan)”
        if re.fullmatch(r"(?i)(?:[^\W\d]+ ){1,2}(?:rituals|rites|devotions)", label):
            return POWERS
        found = {self.full(word) for word in _QUALIFIERS.sub(" ", label).split()}
        found |= {None} if RATING.search(label) else set()
        kinds = {each and each.kind for each in found}
        if Kind.LIST in kinds and kinds <= {Kind.LIST, Kind.DERIVED, Kind.FIELD}:
            found -= {SPECIALTIES} if SKILL_LIST in found else set()
            return found.pop() if len(found) == 1 else EQUIPMENT if found < {*GEAR} else TRAITS
        if not found and "physical" in label.lower():
            return CATEGORY
        return (
            FORM if _A_FORM.fullmatch(label) and not re.search(rf"[\d:{FILLED}]", label) else None
        )

    def skill(self, label: str) -> str | None:
        if label in self.skills:
            return label
        return next((each.name for each in self.meanings(label) if each.kind is Kind.SKILL), None)

    def likely(self, label: str) -> str | None:
        """The heading that an unknown label may be a misspelling of."""
        word = key(label[:100])
        if word not in self._guesses and word not in self._full:
            names = {key(name): name for name in self.offered}
            same_stem = [each for each in names if each[:4] == word[:4]]  # Persuade, Driving
            near = len(self._guesses) < _MOST_GUESSES and (
                get_close_matches(word, names, 1, 0.75)
                or get_close_matches(word, same_stem, 1, 0.65)
            )
            self._guesses[word] = names[near[0]] if near else None
        return self._guesses.get(word)

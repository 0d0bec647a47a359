"""Seeded: in any posted layout, a rating is read rightly or listed as unused, and never moves."""

import random
from itertools import zip_longest

import pytest

from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS
from larpapp.sheets import plan_import

NAMES = ["Odalys Brandt", "Gristle", "Ysolde van Kranz", "Dr. J. Hale", "Zoë Núñez", "Old Petrov"]
DISCIPLINES = ["Auspex", "Celerity", "Majesty", "Protean", "Vigor", "Theban Sorcery"]
MERITS = [
    *("Haven", "Herd", "Danger Sense", "Iron Stamina", "Barfly", "Quick Draw", "Stunt Driver"),
    *("Occult Library", "Weaponry Dodge", "Natural Medicine", "Strong Back"),
]
PROSE = [
    "She came west in 1920, and her Strength was never the same.",
    "He can Drive 3 hours without a word, they say.",
    "Rolls Wits + Occult 5 when asked about it.",
    "Her ghoul has Brawl 4, Firearms 5",
    "Posted by sam, 2 days ago",
    "Quote: Nothing is free.",
]
AFTERWARDS = [
    "Wolf form\nStrength 5, Dexterity 5, Stamina 5\nSize 4, Speed 14",
    "Attacks\nBoat hook - damage 2, size 3, pool 7",
    "Devotions\nQuicken Sight\nObfuscate 1, Nightmare 2",
    "Experience log\nWits 5 (25 xp)",
    "Name: Glock 17\nSize: 1\nStrength: 5",
]
DOTS = [str, "({})".format, lambda n: "•" * n, lambda n: ("●" * n).ljust(5, "○"), "{}/5".format]


class Poster:
    def __init__(self, chance):
        self.chance, self.dots = chance, chance.choice(DOTS)
        self.leader = chance.choice([" ", ": ", " - ", "\t", " .... "])
        self.gap = chance.choice([" ", ", ", "    ", "\t", " | "])
        self.heading = chance.choice(["{}\n", "{}: ", "{}- ", "== {} ==\n", "[b]{}[/b]\n", ""])
        self.blank = chance.choice(["", "", " -", " ○○○○○", " 0"])

    def cells(self, rated):
        return [
            f"{name}{self.leader}{self.dots(dots)}" if dots else name + self.blank
            for name, dots in rated.items()
        ]

    def lines(self, title, rated):
        cells, width = self.cells(rated), self.chance.choice([1, 3, 9])
        rows = (self.gap.join(cells[at : at + width]) for at in range(0, len(cells), width))
        return self.heading.format(title) + "\n".join(rows)

    def post(self, name, attributes, skills, disciplines, merits):
        chance = self.chance
        parts = [chance.choice(["{}", "Name: {}", "## {}", '"Magpie": {}']).format(name)]
        parts.append(self.lines("Attributes", attributes))
        if chance.random() < 0.5:
            rows = zip_longest(self.cells(skills), self.cells(merits | disciplines), fillvalue="")
            parts.append("\n".join(self.gap.join(filter(None, row)) for row in rows))
        else:
            lists = {"Skills": skills, "Disciplines": disciplines, "Merits": merits}
            parts += [self.lines(title, rated) for title, rated in lists.items()]
        for prose in chance.sample(PROSE, 2):
            parts.insert(chance.randint(1, len(parts)), prose)
        return chance.choice(["\n", "\n\n"]).join([*parts, *chance.sample(AFTERWARDS, 1)])


def some_traits(chance):
    def rated(names, count, lowest):
        return {name: chance.randint(lowest, 4) for name in chance.sample(names, count)}

    attributes = {name: chance.randint(1, 4) for name in ATTRIBUTES}
    return attributes, rated([*SKILLS], 8, 0), rated(DISCIPLINES, 2, 1), rated(MERITS, 3, 1)


@pytest.mark.parametrize("seed", range(200))
def test_every_rating_is_read_rightly_or_listed(seed):
    chance = random.Random(seed)
    cast = {name: some_traits(chance) for name in chance.sample(NAMES, chance.randint(1, 3))}
    posted = "\n\n".join(Poster(chance).post(name, *traits) for name, traits in cast.items())
    plan = plan_import(posted.encode())
    assert plan.cast.problems == [], posted
    assert [sheet.name for sheet in plan.new] == list(cast), posted
    for entry, (attributes, *lists) in zip(plan.entries, cast.values(), strict=True):
        sheet, unused = entry.sheet, " ".join(piece.text for piece in entry.unused)
        written = {name: dots for rated in lists for name, dots in rated.items() if dots}
        read = {**sheet.skills, **sheet.disciplines, **sheet.merits}
        assert (sheet.attributes, sheet.overrides, sheet.specialties) == (attributes, {}, {}), (
            posted
        )
        assert read.items() <= written.items(), posted
        assert [name for name in written if name not in read and name not in unused] == [], posted

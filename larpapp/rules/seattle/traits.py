"""Attributes, Skills and what Blood Potency allows."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    MENTAL = "Mental"
    PHYSICAL = "Physical"
    SOCIAL = "Social"


ATTRIBUTES_BY_CATEGORY = {
    Category.MENTAL: ("Intelligence", "Wits", "Resolve"),
    Category.PHYSICAL: ("Strength", "Dexterity", "Stamina"),
    Category.SOCIAL: ("Presence", "Manipulation", "Composure"),
}
SKILLS_BY_CATEGORY = {
    Category.MENTAL: (
        *("Academics", "Computer", "Crafts", "Investigation"),
        *("Medicine", "Occult", "Politics", "Science"),
    ),
    Category.PHYSICAL: (
        *("Athletics", "Brawl", "Drive", "Firearms"),
        *("Larceny", "Stealth", "Survival", "Weaponry"),
    ),
    Category.SOCIAL: (
        *("Animal Ken", "Empathy", "Expression", "Intimidation"),
        *("Persuasion", "Socialize", "Streetwise", "Subterfuge"),
    ),
}
ATTRIBUTES = {name: kind for kind, names in ATTRIBUTES_BY_CATEGORY.items() for name in names}
SKILLS = {name: kind for kind, names in SKILLS_BY_CATEGORY.items() for name in names}

UNSKILLED = {Category.MENTAL: -3, Category.PHYSICAL: -1, Category.SOCIAL: -1}
RESISTANCES = ("Defense", "Resolve", "Stamina", "Composure")


@dataclass(frozen=True)
class Potency:
    highest_trait: int
    most_vitae: int
    vitae_a_turn: int


# Indexed by Blood Potency. A ghoul (0) holds Vitae only if staff override its most.
POTENCY = (
    Potency(5, 0, 1),
    Potency(5, 10, 1),
    Potency(5, 11, 1),
    Potency(5, 12, 1),
    Potency(5, 13, 2),
    Potency(5, 14, 2),
    Potency(6, 15, 3),
    Potency(7, 20, 5),
    Potency(8, 30, 7),
    Potency(9, 50, 10),
    Potency(10, 100, 15),
)

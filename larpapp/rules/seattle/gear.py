"""Weapons and armour. An item on a sheet is one if the rulebook has one of its name."""

from dataclasses import dataclass
from enum import StrEnum

GUNSHOT = "gunshot"  # bashing to a vampire, and lethal to anyone else
ARMOUR, BALLISTIC = "armour", "ballistic armour"


class WeaponKind(StrEnum):
    BRAWL = "brawl"
    MELEE = "melee"
    FIREARM = "firearm"
    THROWN = "thrown"


@dataclass(frozen=True)
class Weapon:
    name: str
    kind: WeaponKind
    bonus: int  # unless the sheet gives its own
    wound: str
    again: int = 10


@dataclass(frozen=True)
class Armour:
    name: str
    general: int
    ballistic: int
    defense: int = 0

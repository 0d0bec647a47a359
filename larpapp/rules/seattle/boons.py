"""Debts between characters, and their standing in the city."""

from enum import StrEnum

HIGHEST_STATUS = 5
MOST_OFFERS = 5  # waiting from one character
PRINCE = "prince"  # the office that may grant and strip Status, as the Harpy does


class Size(StrEnum):
    TRIVIAL = "trivial"
    MINOR = "minor"
    MAJOR = "major"
    LIFE = "life"


class Standing(StrEnum):
    OWED = "owed"
    PAID = "paid"
    VOID = "void"

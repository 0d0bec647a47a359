"""What experience buys, and how a price is reckoned."""

from enum import StrEnum
from typing import NamedTuple


class Bought(StrEnum):
    ATTRIBUTE = "Attribute"
    SKILL = "Skill"
    SPECIALTY = "Specialty"
    CLAN_DISCIPLINE = "Clan Discipline"
    OTHER_DISCIPLINE = "Other Discipline"
    MERIT = "Merit"
    BLOOD_POTENCY = "Blood Potency"
    HUMANITY = "Humanity"


class Price(NamedTuple):
    """Of one dot."""

    times_new: int = 0
    flat: int = 0

    def of(self, old: int, new: int) -> int:
        return sum(dot * self.times_new + self.flat for dot in range(old + 1, new + 1))

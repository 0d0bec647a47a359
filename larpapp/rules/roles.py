"""Who sits in a seat, and who may read a log entry."""

from enum import StrEnum


class Role(StrEnum):
    STORYTELLER = "storyteller"
    NARRATOR = "narrator"
    DIRECTOR = "director"
    PLAYER = "player"
    NPC = "npc"
    TABLE = "table"  # a read-only screen that everyone can see


# Staff may act for the characters of their game.
STAFF = frozenset({Role.STORYTELLER, Role.NARRATOR, Role.DIRECTOR})
CHARACTERS = frozenset({Role.PLAYER, Role.NPC})
# These manage the game's seats and codes.
LEADERS = frozenset({Role.STORYTELLER, Role.DIRECTOR})


class Audience(StrEnum):
    """Each audience includes all those listed after it."""

    EVERYONE = "everyone"
    BOTH = "both"  # the entry's seat and its other seat
    SEAT = "seat"
    STAFF = "staff"
    STORYTELLER = "storyteller"

"""The kinds of test, the steps of one, and how several results combine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from larpapp.rules.seattle.draw import Result
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.pool import Recipe

HELPER_BOTCH = -4


class Kind(StrEnum):
    SIMPLE = "simple"
    CONTESTED = "contested"
    RESISTED = "resisted"
    EXTENDED = "extended"
    TEAMWORK = "teamwork"
    # These three are never started by their drawer.
    DEFENCE = "defence"
    HELP = "help"
    INITIATIVE = "initiative"


CHOOSABLE_KINDS = (Kind.SIMPLE, Kind.CONTESTED, Kind.RESISTED, Kind.EXTENDED, Kind.TEAMWORK)
NEEDS_A_TARGET = (Kind.CONTESTED, Kind.RESISTED)


class Step(StrEnum):
    """Whom a test is waiting for."""

    TARGET = "target"
    HELPERS = "helpers"
    STAFF = "staff"
    HOLDER = "holder"
    PICK = "pick"
    DONE = "done"
    CALLED_OFF = "called off"


class Secrecy(StrEnum):
    OPEN = "open"
    SECRET = "secret"  # the player knows of the test, but not its result
    SILENT = "silent"  # the player never learns of it


@dataclass(frozen=True)
class Plan:
    """All that is fixed about a test before any card is picked."""

    recipe: Recipe
    kind: Kind = Kind.SIMPLE
    purpose: str = ""
    again: int = 10
    stakes: Stakes | None = None
    against: Sequence[str] = ()  # the target's resistance, or the traits they might answer with
    goal: int = 0  # successes, in an extended test


def contest_winner(attack: Result, defence: Result, *, ties_draw_again: bool) -> Kind | None:
    """The side that wins, or None if both must draw again."""
    if attack.successes == defence.successes and ties_draw_again:
        return None
    return Kind.CONTESTED if attack.successes > defence.successes else Kind.DEFENCE


def help_given(result: Result) -> int:
    return HELPER_BOTCH if result.botch else result.successes

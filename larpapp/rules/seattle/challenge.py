"""The kinds of test, the steps of one, and how several results combine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from larpapp.rules.names import key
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
    DEFENCE = "defence"
    HELP = "help"
    INITIATIVE = "initiative"
    SEVERAL = "on several"  # one draw, which each target answers in a contest of its own
    SHARE = "one of several"  # stands for that draw in each of those contests
    NO_DRAW = "no draw"
    CONSENT = "by consent"  # no draw, but its target must agree
    BARE_CARDS = "bare cards"


class Traits(NamedTuple):
    is_choosable: bool = False
    needs_a_target: bool = False
    is_contest: bool = False  # either side of one
    starts_a_group: bool = False
    ends_its_group: bool = False  # the rest are shown beside it, and are called off with it
    is_read_on_the_chart: bool = True
    has_cards: bool = True


_TRAITS: dict[str, Traits] = {
    Kind.SIMPLE: Traits(is_choosable=True),
    Kind.CONTESTED: Traits(
        is_choosable=True,
        needs_a_target=True,
        is_contest=True,
        starts_a_group=True,
        ends_its_group=True,
    ),
    Kind.RESISTED: Traits(is_choosable=True, needs_a_target=True),
    Kind.EXTENDED: Traits(is_choosable=True, starts_a_group=True),
    Kind.TEAMWORK: Traits(is_choosable=True, starts_a_group=True, ends_its_group=True),
    Kind.DEFENCE: Traits(is_contest=True, ends_its_group=True),
    Kind.HELP: Traits(),
    Kind.INITIATIVE: Traits(is_read_on_the_chart=False),
    Kind.SEVERAL: Traits(starts_a_group=True),
    Kind.SHARE: Traits(
        needs_a_target=True,
        is_contest=True,
        ends_its_group=True,
        is_read_on_the_chart=False,
        has_cards=False,
    ),
    Kind.NO_DRAW: Traits(is_read_on_the_chart=False, has_cards=False),
    Kind.CONSENT: Traits(needs_a_target=True, is_read_on_the_chart=False, has_cards=False),
    Kind.BARE_CARDS: Traits(is_read_on_the_chart=False),
}


def traits_of(kind: str) -> Traits:
    return _TRAITS[kind]


CHOOSABLE_KINDS = tuple(kind for kind in Kind if traits_of(kind).is_choosable)
NEEDS_A_TARGET = tuple(kind for kind in Kind if traits_of(kind).needs_a_target)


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
    goal: int = 0  # successes in an extended test, or how many bare cards

    @property
    def kind_traits(self) -> Traits:
        return traits_of(self.kind)


def answers_as_asked(asked: Sequence[str], traits: Sequence[str]) -> bool:
    return not asked or {*map(key, traits)} == {*map(key, asked)}


def contest_winner(attack: Result, defence: Result, *, ties_draw_again: bool) -> Kind | None:
    """The side that wins, or None if both must draw again."""
    if attack.successes == defence.successes and ties_draw_again:
        return None
    return Kind.CONTESTED if attack.successes > defence.successes else Kind.DEFENCE


def help_given(result: Result) -> int:
    return HELPER_BOTCH if result.botch else result.successes

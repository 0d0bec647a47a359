"""What lasts on a character or a scene: a power, a state, or a modifier from staff."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from larpapp.rules.seattle.wounds import AGGRAVATED, LETHAL
from larpapp.rules.text import fold, signed


class Lasts(StrEnum):
    TURN = "turn"
    SCENE = "scene"
    NIGHT = "night"
    LIFTED = "until lifted"
    ALWAYS = "always"  # for whoever has its Merit or Discipline


ENDS = {
    Lasts.TURN: "for this turn",
    Lasts.SCENE: "until the scene ends",
    Lasts.NIGHT: "until the night ends",
    Lasts.LIFTED: "until it is lifted",
    Lasts.ALWAYS: "always",
}
POOLS = " pools"  # after a trait or a Category


class To(StrEnum):
    """What a modifier may be to, besides a trait, or the pools of a trait or a Category."""

    EVERY_POOL = "every pool"
    ATTACKS = "incoming attacks"
    WOUND_PENALTY = "wound penalty"
    UNARMED = "unarmed blows"
    SOFTENED = "aggravated wounds made lethal"  # used up as they land


class Does(StrEnum):
    DOUBLES_DEFENSE = "Defense doubled"
    NO_DEFENSE = "no Defense"
    AGGRAVATES = "unarmed blows are aggravated"
    STOPS = "cannot act"


class Modifier(NamedTuple):
    to: str
    by: int
    per_dot: bool = False  # of the Discipline or Merit that gives it

    @property
    def words(self) -> str:
        return f"{self.to} {signed(self.by)}{' a dot' * self.per_dot}"

    @property
    def plain_words(self) -> str:
        """To a player, "wound penalty +3" reads as a worse one."""
        if self.to != To.WOUND_PENALTY:
            return self.words
        size = f"{abs(self.by)}{' a dot' * self.per_dot}"
        return f"{self.to} {'eased' if self.by > 0 else 'worse'} by {size}"


@dataclass(frozen=True)
class Condition:
    name: str
    lasts: Lasts = Lasts.LIFTED
    modifiers: tuple[Modifier, ...] = ()
    does: tuple[Does, ...] = ()
    text: str = ""
    has: str = ""  # the Merit or Discipline of one that lasts always
    stages: int = 0  # if it deepens each night that the same source gives it
    # The rest are of one that has been put on.
    source_id: str = ""  # the face that was worn; none for staff
    cause_id: str = ""  # the test
    stage: int = 0
    night: int = 0
    is_voluntary: bool = False  # its bearer may end it

    @property
    def title(self) -> str:
        return f"{self.name}, stage {self.stage}" if self.stage else self.name

    @property
    def is_its_bearers_to_end(self) -> bool:
        """Out of range, where nothing else can end their turn."""
        return self.is_voluntary or (self.lasts is Lasts.TURN and bool(self.cause_id))

    @property
    def effects(self) -> str:
        return ", ".join((*(each.plain_words for each in self.modifiers), *self.does))

    def at(self, dots: int) -> Self:
        fixed = (Modifier(e.to, e.by * dots) if e.per_dot else e for e in self.modifiers)
        return replace(self, modifiers=tuple(fixed))

    def by(self, to: str) -> int:
        return sum(each.by for each in self.modifiers if each.to == to)

    def with_more(self, to: str, by: int) -> Self:
        changed = (e._replace(by=e.by + by) if e.to == to else e for e in self.modifiers)
        return replace(self, modifiers=tuple(changed))

    def takes_the_place_of(self, other: "Condition") -> bool:
        """Two of one name never add up."""
        is_same_source = not self.stages or self.source_id == other.source_id
        return fold(self.name) == fold(other.name) and is_same_source

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        typed = {
            "lasts": Lasts(stored["lasts"]),
            "modifiers": tuple(Modifier(*each) for each in stored.get("modifiers", ())),
            "does": tuple(map(Does, stored.get("does", ()))),
        }
        return cls(**{**stored, **typed})


_DOWN = (Does.STOPS, Does.NO_DEFENSE)
TORPOR, DYING, DEAD = (Condition(name, does=_DOWN) for name in ("Torpor", "Dying", "Dead"))
FATES = (TORPOR, DYING, DEAD)


def fate(wounds: str, health: int, *, is_vampire: bool) -> Condition | None:
    """What the last Health box means."""
    last = wounds[health - 1 : health]
    if last == LETHAL:
        return TORPOR if is_vampire else DYING
    return DEAD if last == AGGRAVATED else None


def named(conditions: Iterable[Condition], name: str) -> Condition | None:
    return next((each for each in conditions if fold(each.name) == fold(name)), None)

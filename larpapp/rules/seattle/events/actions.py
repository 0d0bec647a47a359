"""Actions with no pool, conditions, and the rulebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.bare_cards import bare_words
from larpapp.rules.seattle.conditions import ENDS, Lasts
from larpapp.rules.seattle.events.base import Event, Group, Typed
from larpapp.rules.seattle.events.draws import Ending, WithCards
from larpapp.rules.text import counted


class Used(Ending):
    """An action with no draw."""

    kind, group, pattern = "action", Group.ACTIONS, "{who} used {e.purpose}"


@dataclass(frozen=True)
class DrewBareCards(WithCards):
    kind, group, pattern = "bare_cards", Group.ACTIONS, "{who} drew {e.drawn}: {result}"
    total: int
    wanted: int  # cards

    def result(self) -> str:
        return bare_words(self.total)


@dataclass(frozen=True)
class Relented(Event):
    kind, group, audience = "relented", Group.CONTESTS, Audience.BOTH
    pattern = "{other} relented to {who}"


@dataclass(frozen=True)
class OfACondition(Event):
    kind, group, is_about_its_seat = "condition", Group.CONDITIONS, True
    name: Typed


@dataclass(frozen=True)
class ConditionGained(OfACondition):
    marks: ClassVar[Mapping[str, object]] = {"change": "gained", "on": "character"}
    pattern = "{who}: {text}"
    lasts: str
    effects: str
    source: Typed  # by the face that was worn

    def details(self) -> str:
        effects = f" ({self.effects})" if self.effects else ""
        source = f", from {self.source}" if self.source else ""
        return f"{self.name}{effects} {ENDS[Lasts(self.lasts)]}{source}"


class ConditionEnded(OfACondition):
    marks: ClassVar[Mapping[str, object]] = {"change": "ended", "on": "character"}
    pattern = "{who}: {e.name} is over"


class SceneConditionGained(ConditionGained):
    marks: ClassVar = {"change": "gained", "on": "scene"}
    pattern, audience = "On the scene: {text}", Audience.EVERYONE


class SceneConditionEnded(ConditionEnded):
    marks: ClassVar = {"change": "ended", "on": "scene"}
    pattern, audience = "On the scene: {e.name} is over", Audience.EVERYONE


@dataclass(frozen=True)
class RulebookChanged(Event):
    kind, group, audience = "rulebook", Group.GAME, Audience.STAFF
    pattern = "{by} changed the rulebook: {text}"
    rows: Sequence[Mapping[str, Any]]  # the kind and name of each

    def details(self) -> str:
        names = [row["Name"] for row in self.rows]
        return ", ".join(names[:6]) + (
            f" and {counted(len(names) - 6, 'other')}" * (len(names) > 6)
        )


class AnsweredFor(Event):
    kind, group = "answered_for", None  # the desk has the same, on the test
    pattern = "Staff answered for {who}, so nothing that was ticked on this phone was spent"

"""Running a game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import ClassVar

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.base import Event, Group, Phrase, Typed
from larpapp.rules.seattle.settings import AUTOMATIC, SWITCHES


@dataclass(frozen=True)
class SettingsChanged(Event):
    kind, group, audience = "settings", Group.GAME, Audience.STAFF
    pattern = "{by} changed the settings: {e.listed}"
    changed: Mapping[str, object]

    @property
    def listed(self) -> str:
        return ", ".join(starmap(_setting, self.changed.items()))

    @classmethod
    def phrases(cls) -> Iterator[Phrase]:
        yield from super().phrases()
        for switch, words in SWITCHES.items():
            for is_on in (False, True):
                yield Phrase(cls.kind, words[is_on], f"changed.{switch}", is_on)


def _setting(name: str, value: object) -> str:
    if name in SWITCHES:
        return SWITCHES[name][bool(value)]
    if name == "stock":
        return f"the stock rulebook {'on' if value else 'off'}"
    if name == "cards_only":
        return "only the cards and the log" if value else "sheets in the app"
    if name == "boons":
        return f"boons and Status {'on' if value else 'off'}"
    if name == "self_check_in":
        return "players may check themselves in" if value else "staff check players in"
    if name.startswith(("starting_", "feeding_")):
        return f"{name.replace('_', ' ')}: {value}"
    if name == "automatic" and isinstance(value, list):
        return f"{len(value)} of {len(AUTOMATIC)} automatic rules on"
    if name == "switched_off" and isinstance(value, list):
        return f"no adjustment for {' or '.join(value)}" if value else "every adjustment on"
    return f"scenes last {value} minutes" if name == "scene_minutes" else name.replace("_", " ")


@dataclass(frozen=True)
class CharacterModifier(Event):
    """As the first release stored a condition."""

    kind, group, pattern = "standing", Group.GAME, "Modifier on {who}: {text}"
    text: Typed


class SceneModifier(CharacterModifier):
    pattern, audience = "On the scene: {text}", Audience.EVERYONE


class SceneEnded(Event):
    kind, group, audience = "scene_ended", Group.GAME, Audience.EVERYONE
    pattern = "{by} ended scene {scene}"


class TurnGivenBack(Event):
    kind, group, audience = "turn_given_back", Group.GAME, Audience.STAFF
    pattern = "{by} gave the turn back to {who}"


@dataclass(frozen=True)
class NightBegan(Event):
    kind, group, audience = "night", Group.GAME, Audience.EVERYONE
    pattern = "Night {night} began{colon_text}"
    text: str


@dataclass(frozen=True)
class HandsInspected(Event):
    kind, group, pattern, audience = "hands", Group.GAME, "The Storyteller {text}", Audience.STAFF
    text: str


@dataclass(frozen=True)
class HandsReplaced(HandsInspected):
    audience = Audience.EVERYONE
    swaps: Sequence[Sequence[str]] | None  # each seat, and the one whose cards it now has


@dataclass(frozen=True)
class Sanction(Event):
    kind, group = "sanction", Group.GAME
    text: Typed


class Warned(Sanction):
    marks: ClassVar = {"what": "warn"}
    pattern = "The Storyteller warned {who}{colon_text}"


class Suspended(Sanction):
    marks: ClassVar = {"what": "suspend"}
    pattern = "The Storyteller suspended {who}{colon_text}"


class Reinstated(Sanction):
    marks: ClassVar = {"what": "reinstate"}
    pattern = "The Storyteller reinstated {who}{colon_text}"

"""Every kind of entry in Dark Seattle's log, and the lists that follow from them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from larpapp.rules.seattle.events import actions, characters, chronicle, draws, game, messages
from larpapp.rules.seattle.events.base import CLASSES, Event, Phrase, Typed, fields_of
from larpapp.rules.text import fold

__all__ = ["actions", "characters", "chronicle", "draws", "game", "messages"]


@dataclass(frozen=True)
class Unknown(Event):
    """An entry that no class fits, such as one that a later release wrote."""

    pattern = "An entry that this larpapp cannot word ({e.stored_kind}){colon_text}"
    stored_kind: str
    stored: Mapping[str, Any]
    text: Typed

    def facts(self) -> dict[str, Any]:
        return {**self.stored, "text": self.text} if self.text else dict(self.stored)

    def erased(self) -> Event:
        return Unknown(self.stored_kind, {}, "")  # any of its facts may be theirs


def read(kind: str, facts: Mapping[str, Any], audience: str = "") -> Event:
    fitting = [each for each in CLASSES.get(kind, ()) if _fits(each, facts)]
    if not fitting:
        return Unknown(kind, facts, str(facts.get("text", "")))
    best = max(fitting, key=lambda e: (len(e.marks), len(fields(e)), e.audience == audience))
    return best(**{name: facts[key] for key, (name, _) in fields_of(best).items() if key in facts})


def _fits(event: type[Event], facts: Mapping[str, Any]) -> bool:
    is_marked = all(facts.get(key) == value for key, value in event.marks.items())
    needed = (key for key, (_, is_required) in fields_of(event).items() if is_required)
    return is_marked and all(key in facts for key in needed)


def kinds_where(is_so: Callable[[type[Event]], object]) -> list[str]:
    return [kind for kind, classes in CLASSES.items() if any(map(is_so, classes))]


def phrases() -> set[Phrase]:
    return {
        each._replace(words=" ".join(re.findall(r"[\w']+", fold(re.sub("{.*?}", " ", each.words)))))
        for classes in CLASSES.values()
        for event in classes
        for each in event.phrases()
    }

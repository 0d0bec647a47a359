"""Characters: their coming and going, their sheets, their health and points."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.base import GONE, Event, Group, Typed
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.seattle.wounds import counted_wounds

_BLANK = Sheet("").to_json()
_NEVER_QUOTED = ("notes", "staff_notes")


class Joined(Event):
    kind, group, pattern, audience = "joined", Group.SHEETS, "{who} joined the game", Audience.STAFF


@dataclass(frozen=True)
class Imported(Event):
    kind, group, audience = "import", Group.SHEETS, Audience.STAFF
    pattern = "Characters were imported: {text}"
    text: str
    seats: Sequence[str]


@dataclass(frozen=True)
class ImportUndone(Event):
    kind, group, audience = "import_undone", Group.SHEETS, Audience.STAFF
    pattern = "{by} undid the last import, and so {text}"
    text: str


@dataclass(frozen=True)
class StatusChanged(Event):
    kind, group, pattern = "status", Group.SHEETS, "{who} was {text}"
    text: str


class StatusNoted(StatusChanged):
    audience = Audience.STAFF


@dataclass(frozen=True)
class Disguised(Event):
    kind, group, pattern = "disguise", Group.SHEETS, "{who} is disguised as {text}"
    text: Typed


class Unmasked(Event):
    kind, group, pattern = "disguise", Group.SHEETS, "{who} took off a disguise"
    marks: ClassVar = {"text": ""}


class SheetApproved(Event):
    kind, group, pattern = "sheet_decision", Group.SHEETS, "{by} approved a change to {who}’s sheet"
    marks: ClassVar = {"approved": True}


class SheetRefused(Event):
    kind, group, pattern = "sheet_decision", Group.SHEETS, "{by} refused a change to {who}’s sheet"
    marks: ClassVar = {"approved": False}


class OnASheet(Event, ABC):
    group, names_its_actor = Group.SHEETS, True

    @abstractmethod
    def former_names(self) -> Iterator[str]:
        """The character's or player's, which an erase must find too."""

    def erased(self) -> Event:
        return WordedSheetChange(GONE)


@dataclass(frozen=True)
class SheetChanged(OnASheet):
    kind, pattern = "sheet", "{who}’s sheet: {text}"
    before: Mapping[str, Any]  # the fields that differ
    after: Mapping[str, Any]

    @classmethod
    def between(cls, before: Sheet, after: Sheet) -> Self:
        old, new = before.to_json(), after.to_json()
        names = [name for name in old if old[name] != new[name]]
        if "staff_fields" in names and cls.audience is not Audience.STAFF:
            names.remove("staff_fields")
        # Free text may be secret, or name someone who is later erased, so only marks are kept.
        old |= dict.fromkeys(_NEVER_QUOTED, "") | {"staff_fields": {}}
        new |= dict.fromkeys(_NEVER_QUOTED, "changed") | {"staff_fields": {"": "changed"}}
        same = dict(before.fields.items() & after.fields.items())
        old["fields"] = {name: "" for name in before.fields if name not in same}
        new["fields"] = {name: "changed" for name in after.fields if name not in same}
        return cls({name: old[name] for name in names}, {name: new[name] for name in names})

    def details(self) -> str:
        before, after = (Sheet.from_json({**_BLANK, **each}) for each in (self.before, self.after))
        return ", ".join(changes(before, after))

    def former_names(self) -> Iterator[str]:
        return (self.before[label] for label in ("name", "player") if label in self.before)


class StaffNotesChanged(SheetChanged):
    audience = Audience.STAFF


@dataclass(frozen=True)
class WordedSheetChange(OnASheet):
    """As the first release stored one, and as an erased one is left."""

    kind, pattern = SheetChanged.kind, SheetChanged.pattern
    text: str  # such as “name Ann → Anna, player none → Sam, Wits 2 → 3”

    def former_names(self) -> Iterator[str]:
        found = re.findall(r"(?:^name|(?:^|, )player) (.+?) → ", self.text)
        return (name for name in found if name != "none")


class OnATrack(Event):
    group, names_its_actor, is_about_its_seat = Group.TRACKS, True, True

    def erased(self) -> Event:
        return WordedTrackChange(GONE)


@dataclass(frozen=True)
class WordedTrackChange(OnATrack):
    """As the first release stored one, and as an erased one is left."""

    kind, pattern = "track", "{who}: {text}"
    text: str


@dataclass(frozen=True)
class HealthChanged(OnATrack):
    kind, pattern = "track", "{who}: {text}"
    wound: str
    taken: int  # fewer than none are healed
    is_undoing: bool = False
    left: str | None = None  # the track afterwards

    def details(self) -> str:
        verb = "healed" if self.taken < 0 else "took"
        return _done(f"{verb} {counted_wounds(abs(self.taken), self.wound)}", self.is_undoing)


@dataclass(frozen=True)
class PointsChanged(OnATrack):
    kind, pattern = "track", "{who}: {text}"
    track: str
    before: int
    after: int
    is_undoing: bool = False

    def details(self) -> str:
        return _done(f"{self.track} {self.before} → {self.after}", self.is_undoing)


def _done(words: str, is_undoing: bool) -> str:
    return f"undid “{words}”" if is_undoing else words

"""A character's Health, Willpower and Vitae, to change with − and +."""

from dataclasses import dataclass

from larpapp.rules.seattle.wounds import MARKS, wound_penalty
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import level_of, settings_of
from larpapp.store.seattle.lately import SECONDS_KEPT, recent_acts
from larpapp.store.seattle.tables import Character


@dataclass(frozen=True)
class Wounds:
    kind: str
    mark: str
    count: int


@dataclass(frozen=True)
class Points:
    name: str
    left: int
    most: int


@dataclass(frozen=True)
class Undo:
    entry_id: int
    words: str
    until: float


@dataclass(frozen=True)
class Tracks:
    seat_id: str
    boxes: str  # the Health track, with a space for each empty box
    wound_penalty: int
    wounds: tuple[Wounds, ...]
    points: tuple[Points, ...]
    undo: Undo | None  # of the viewer's own last change


def tracks(character: Character, viewer: Viewer) -> Tracks:
    sheet, wounds = character.sheet, character.wounds
    health = sheet.derived("Health")
    return Tracks(
        seat_id=character.seat_id,
        boxes=wounds.ljust(health),
        wound_penalty=wound_penalty(wounds, health) * settings_of(viewer.game).uses("wounds"),
        wounds=tuple(Wounds(kind, mark, wounds.count(mark)) for kind, mark in MARKS.items()),
        points=tuple(
            Points(name, character.points(name), sheet.derived(name))
            for name in ("Willpower", "Vitae")
            if sheet.derived(name)
        ),
        undo=_undo(character, viewer),
    )


def _undo(character: Character, viewer: Viewer) -> Undo | None:
    last = recent_acts(viewer.game, "tracks", viewer.now).get(character.seat_id)
    if last is None or last.actor_id != viewer.actor.id or not last.facts:
        return None
    if level_of(character, last.facts["track"]) != last.facts["after"]:
        return None
    return Undo(last.facts["entry_id"], last.facts["words"], last.at + SECONDS_KEPT)

"""A character's Health, Willpower, Vitae and conditions."""

from dataclasses import dataclass

from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.wounds import MARKS
from larpapp.screens.seattle.conditions import Shown, shown
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import level_of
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
    defense: int
    conditions: tuple[Shown, ...]
    undo: Undo | None  # of the viewer's own last change


def tracks(character: Character, body: Body, viewer: Viewer, *, with_undo: bool = True) -> Tracks:
    sheet, wounds = character.sheet, character.wounds
    return Tracks(
        seat_id=character.seat_id,
        boxes=wounds.ljust(body.health),
        wound_penalty=body.wound_penalty,
        wounds=tuple(Wounds(kind, mark, wounds.count(mark)) for kind, mark in MARKS.items()),
        points=tuple(
            Points(name, character.points(name), sheet.derived(name))
            for name in ("Willpower", "Vitae")
            if sheet.derived(name)
        ),
        defense=body.defense,
        conditions=shown(body.conditions, viewer),
        undo=_undo(character, viewer) if with_undo else None,
    )


def _undo(character: Character, viewer: Viewer) -> Undo | None:
    last = recent_acts(viewer.game, "tracks", viewer.now).get(character.seat_id)
    if last is None or last.actor_id != viewer.actor.id or not last.facts:
        return None
    if level_of(character, last.facts["track"]) != last.facts["after"]:
        return None
    return Undo(last.facts["entry_id"], last.facts["words"], last.at + SECONDS_KEPT)

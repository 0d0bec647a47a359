"""Conditions, for their bearer and for staff."""

from collections.abc import Iterable
from dataclasses import dataclass

from larpapp.rules.seattle.conditions import ENDS, FATES, Condition, Lasts
from larpapp.rules.seattle.traits import ATTRIBUTES, Category
from larpapp.rules.text import alphabetical
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import find_face, rulebook_of, settings_of
from larpapp.store.tables import Game


@dataclass(frozen=True)
class Shown:
    name: str
    title: str
    about: str  # what it does, when it ends, and whom it came from
    is_voluntary: bool
    source_id: str  # for staff alone, to tell two of one name apart


@dataclass(frozen=True)
class Choices:
    """What staff can put on."""

    names: tuple[str, ...]
    pools: tuple[str, ...]  # what one of their own can be limited to


def shown(conditions: Iterable[Condition], viewer: Viewer) -> tuple[Shown, ...]:
    return tuple(
        Shown(
            each.name,
            each.title,
            _about(each, viewer),
            each.is_voluntary,
            each.source_id * viewer.is_staff,
        )
        for each in conditions
    )


def _about(condition: Condition, viewer: Viewer) -> str:
    is_anothers = condition.source_id and not condition.is_voluntary
    source = find_face(condition.source_id) if is_anothers else None
    parts = (
        condition.text,
        condition.effects,
        ENDS[condition.lasts],
        f"from {source.name}" if source and source.seat_id != viewer.seat.id else "",
    )
    return " · ".join(each for each in parts if each)


def pool_kinds(game: Game) -> tuple[str, ...]:
    return (*map(str, Category), *ATTRIBUTES, *sorted(settings_of(game).skills()))


def choices(game: Game) -> Choices:
    listed = (*rulebook_of(game).conditions.values(), *FATES)
    names = sorted((e.name for e in listed if e.lasts is not Lasts.ALWAYS), key=alphabetical)
    return Choices(tuple(names), pool_kinds(game))

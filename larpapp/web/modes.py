"""What the shared pages need to know of a game mode. app.py lists the modes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from flask import Blueprint, current_app

from larpapp.moves.transaction import Move
from larpapp.screens.viewer import Viewer
from larpapp.store.tables import Game, Seat


@dataclass(frozen=True)
class Panel:
    """A part of a page that replaces itself whenever its screen changes."""

    id: str
    template: str
    screen: object
    due_at: float | None = None  # when the passing of time alone will change the screen


@dataclass(frozen=True)
class Frame:
    """What surrounds every page of a seat."""

    title: str
    tabs: Sequence[tuple[str, str]]  # the words and the endpoint of each
    assets: Sequence[str] = ()  # stylesheets and scripts, as paths under static/
    is_wide: bool = False  # an overview: laid out for a tablet, and its updates can wait a moment
    kit: str = ""  # the endpoint of what this device keeps for playing with no server


class Export(Protocol):
    def __call__(self, game: Game, file_format: str, *, with_reports: bool) -> Iterator[str]: ...


class Start(NamedTuple):
    """One way to begin a game of a mode."""

    name: str
    title: str
    summary: str
    set_up: Callable[[Move, str], Seat]  # prepare a new game and seat its leader, by name


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    leader: str  # what the person who runs it is called
    name_prompt: str  # the label of the one field on the join page
    blueprints: Sequence[Blueprint]
    starts: Sequence[Start]
    join: Callable[[Move, str], Seat]
    add_demo: Callable[[Move], None]
    first_page: str  # the endpoint that a new game's leader sees first
    home: Callable[[Seat], str]  # an endpoint
    frame: Callable[[Viewer], Frame]
    on_every_page: Callable[[Viewer], Sequence[Panel]]
    export: Export


def modes() -> dict[str, Mode]:
    found: dict[str, Mode] = current_app.extensions["modes"]
    return found


def mode_of(game: Game) -> Mode:
    return modes()[game.mode]

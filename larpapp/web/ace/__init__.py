"""Ace of Spades, as the shared pages see it."""

from collections.abc import Sequence

from flask import request

from larpapp.moves.ace import demo, seating
from larpapp.rules.roles import Role
from larpapp.screens.ace.export import export
from larpapp.screens.viewer import Viewer
from larpapp.store.tables import Seat
from larpapp.web.ace import acting, directing, handing_on, pages
from larpapp.web.modes import Frame, Mode, Panel, Start

_TABS = (("Table", "ace.table"), ("Story", "ace.story"), ("Rules", "ace.rules"))
_ASSETS = ("css/ace.css", "js/ace.js")
# These read the log. A wide page's updates wait a moment, so the Tables go first.
_WIDE_PAGES = ("ace.story", "ace.ledger")


def _home(seat: Seat) -> str:
    return "ace_screen.screen" if seat.role == Role.TABLE else "ace.table"


def _frame(viewer: Viewer) -> Frame:
    tabs = () if viewer.seat.role == Role.TABLE else _TABS
    return Frame(viewer.game.name, tabs, _ASSETS, is_wide=request.endpoint in _WIDE_PAGES)


def _on_every_page(viewer: Viewer) -> Sequence[Panel]:
    return (pages.now_panel(viewer),)


MODE = Mode(
    name="ace",
    title="Ace of Spades",
    leader="Director",
    name_prompt="Your name",
    blueprints=(
        pages.blueprint,
        pages.screen_blueprint,
        acting.blueprint,
        directing.blueprint,
        handing_on.blueprint,
    ),
    starts=(
        Start(
            "ace",
            "Ace of Spades",
            "Shared storytelling round a table, with cards and tokens and no sheets",
            seating.set_up,
        ),
    ),
    join=seating.join,
    add_demo=demo.add_demo,
    first_page="ace.table",
    home=_home,
    frame=_frame,
    on_every_page=_on_every_page,
    export=export,
)

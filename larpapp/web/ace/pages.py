"""The pages. The Director's and a player's share addresses, so they survive a change of role."""

from dataclasses import replace

from flask import Response, request
from flask.blueprints import BlueprintSetupState

from larpapp.rules.ace import prompts
from larpapp.rules.ace.narrative import Narrative
from larpapp.rules.ace.tokens import PRICES
from larpapp.rules.roles import Role
from larpapp.screens.ace import asks, company, controls, dock, draw, recap, stage
from larpapp.screens.viewer import Viewer
from larpapp.store import seats
from larpapp.web.access import device, seat_blueprint, viewer
from larpapp.web.downloads import download_log
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page

AT_THE_TABLE = frozenset({Role.DIRECTOR, Role.PLAYER})

blueprint = seat_blueprint("ace", AT_THE_TABLE, "ace")
screen_blueprint = seat_blueprint("ace_screen", {Role.TABLE}, "ace")


@blueprint.record_once
def _equip_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        ACE_PRICES=PRICES, ACE_OPENINGS=prompts.OPENINGS, ACE_QUESTIONS=prompts.QUESTIONS
    )


def _panel(name: str, screen: object) -> Panel:
    return Panel(name, f"ace/_{name}.html", screen)


def now_panel(seen_by: Viewer) -> Panel:
    story, me = stage.narrative_of(seen_by.game), seen_by.seat.id
    now = stage.now_screen(story, me)
    if request.endpoint != "ace.table" and seen_by.seat.role in AT_THE_TABLE:
        now = replace(now, summons=stage.summons(story, me))
    return _panel("now", now)


def _shared_view(story: Narrative, me: str) -> tuple[Panel, ...]:
    return (
        _panel("stage", stage.stage_screen(story, me)),
        _panel("asks", asks.asks_screen(story, me)),
        _panel("draw", draw.draw_screen(story, me)),
    )


def _players_panel(story: Narrative, me: str) -> Panel:
    if me == story.director:
        return _panel("players", controls.players_screen(story, me))
    return Panel("players", "ace/_gathering.html", controls.gathering_screen(story, me))


def _role_panel(story: Narrative, me: str) -> Panel:
    """A shared phone may be showing another of its seats when the role comes back to it."""
    may_share = me != story.director and me in story.former_directors
    is_here = may_share and story.director in seats.seat_ids_of_device(device())
    return _panel("role", story.person(story.director) if is_here else None)


@blueprint.get("/table")
def table() -> Response:
    story, me = stage.narrative_of(viewer().game), viewer().seat.id
    return page(
        "Table",
        _role_panel(story, me),
        *_shared_view(story, me),
        _panel("prelude", controls.prelude_screen(story, viewer())),
        _players_panel(story, me),
        _panel("onward", controls.onward_screen(story, me)),
        _panel("voice", controls.voice_screen(story, me)),
        _panel("suits", draw.suits_screen(story, me)),
        _panel("acting", controls.acting_screen(story, me)),
        _panel("extras", controls.extras_screen(story, me)),
        _panel("undo", controls.undo_screen(story, me)),
        _panel("dock", dock.dock_screen(story, me)),
        template="ace/table.html",
    )


@blueprint.get("/story")
def story() -> Response:
    told, game = stage.narrative_of(viewer().game), viewer().game
    return page(
        "Story",
        _panel("recap", recap.recap_screen(told, game)),
        _panel("notes", recap.notes_screen(told, viewer().seat.id)),
        template="ace/story.html",
    )


@blueprint.get("/story.<file_format>")
@slow
def download(file_format: str) -> Response:
    return download_log(file_format)


@blueprint.get("/how-to-play")
def rules() -> Response:
    return page("Rules", template="ace/rules.html")


@blueprint.get("/players")
def players() -> Response:
    screen = company.company_screen(stage.narrative_of(viewer().game), viewer())
    return page("Players", _panel("company", screen), tab="ace.table")


@blueprint.get("/ledger")
def ledger() -> Response:
    story, me = stage.narrative_of(viewer().game), viewer().seat.id
    return page(
        "Ledger",
        _panel("ledger", company.ledger_screen(story, viewer(), request.args.get("of", ""))),
        _panel("undo", controls.undo_screen(story, me)),
        template="ace/ledger.html",
        tab="ace.table",
    )


@screen_blueprint.get("/screen")
def screen() -> Response:
    story, me = stage.narrative_of(viewer().game), viewer().seat.id
    return page(
        "Table screen",
        *_shared_view(story, me),
        _panel("scores", company.company_screen(story, viewer())),
        _panel("notes", recap.latest_notes_screen(story)),
        template="ace/screen.html",
    )

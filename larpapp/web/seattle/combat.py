"""Running a combat."""

from flask import Response

from larpapp.moves.seattle import combat as turns
from larpapp.moves.seattle import initiative
from larpapp.screens.seattle.combat_desk import combat_desk
from larpapp.screens.seattle.log import desk_log
from larpapp.store.seattle.log import LogFilter
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import member_pages, staff_pages
from larpapp.web.seattle.needs import needs_panel

_LATEST_TESTS = 5


@staff_pages.get("/combat")
def combat() -> Response:
    latest = desk_log(viewer(), LogFilter(viewer().game.night, kinds=["test"])).rows[:_LATEST_TESTS]
    screen = combat_desk(viewer())
    return page(
        "Combat",
        Panel("combat", "seattle/desk/_combat.html", screen, screen.due_at),
        needs_panel(),
        Panel("latest", "seattle/desk/_latest.html", latest),
        template="seattle/desk/combat.html",
        assets=["css/tracks.css"],
    )


@staff_pages.post("/combat/enter")
def enter_combat() -> Response:
    return forms.stay(forms.perform(initiative.enter_combat, forms.words("character")))


@staff_pages.post("/combat/draw")
@slow
def draw_initiative() -> Response:
    return forms.stay(forms.perform(initiative.draw_remaining_initiative))


@member_pages.post("/combat/next")
def next_turn() -> Response:
    return forms.stay(forms.perform(turns.next_turn, forms.count("turn")))


@staff_pages.post("/combat/leave")
def leave_combat() -> Response:
    return forms.stay(forms.perform(initiative.leave_combat, forms.word("character")))


@staff_pages.post("/combat/end")
def end_combat() -> Response:
    return forms.stay(forms.perform(initiative.end_combat))

"""Experience: a character's ledger, and everyone's opening balance."""

from flask import Response, request

from larpapp.moves.seattle import experience
from larpapp.rules.seattle.experience import MOST_EXPERIENCE
from larpapp.screens.seattle import experience as screens
from larpapp.screens.seattle.sheet import visible_character
from larpapp.store.seats import seat_names
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import member_pages, staff_pages

_ASSETS = ("css/chronicle.css",)


@member_pages.get("/cast/<character_id>/experience")
def experience_ledger(character_id: str) -> Response:
    screen = screens.own_ledger(viewer(), visible_character(viewer(), character_id))
    panel = Panel("ledger", "seattle/experience/_ledger.html", screen)
    tab = "staff.cast" if viewer().is_staff else "play.own_sheet"
    return page("Experience", panel, tab=tab, assets=_ASSETS)


@staff_pages.post("/experience/<character_id>")
def adjust_experience(character_id: str) -> Response:
    points = forms.number("points", "The points", -MOST_EXPERIENCE, MOST_EXPERIENCE)
    points = -abs(points) if forms.ticked("take") else points
    reason = forms.line("reason", "The reason", required=True)
    return forms.stay(forms.perform(experience.adjust, character_id, points, reason))


@staff_pages.get("/experience")
def balances() -> Response:
    panel = Panel("balances", "seattle/experience/_balances.html", screens.balances(viewer()))
    return page("Experience", panel, tab="staff.more", assets=_ASSETS)


@staff_pages.post("/experience")
@slow
def set_opening_balances() -> Response:
    was = forms.was() or {}
    typed = {
        seat_id: forms.number(field, f"{name}’s balance", 0, MOST_EXPERIENCE, default=0)
        for seat_id, name in seat_names(viewer().game).items()
        if (field := f"opening:{seat_id}") in request.form
    }
    changed = {seat_id: points for seat_id, points in typed.items() if points != was.get(seat_id)}
    return forms.stay(forms.perform(experience.set_opening_balances, changed))

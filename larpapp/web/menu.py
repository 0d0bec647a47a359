"""What every seat has: its way home, its menu, signing out, and saying that it is here."""

from flask import Response

from larpapp.moves import seats as seat_moves
from larpapp.moves.presence import note_presence
from larpapp.rules.roles import Role
from larpapp.screens.people import menu_screen
from larpapp.web import forms
from larpapp.web.access import device, seat_blueprint, viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import home_url, page

blueprint = seat_blueprint("menu", frozenset(Role))


@blueprint.get("/")
def home() -> Response:
    return forms.go(home_url(viewer().seat))


@blueprint.get("/menu")
def menu() -> Response:
    panel = Panel("menu", "_menu.html", menu_screen(viewer(), device()))
    return page("Menu", panel, assets=["js/menu.js"])


@blueprint.post("/sign-out")
def sign_out() -> Response:
    forms.perform(seat_moves.sign_out, viewer().seat.id, device())
    return forms.go("/code", "You are signed out on this device.")


@blueprint.post("/here")
def here() -> Response:
    actor = viewer().actor
    note_presence(actor.id, actor.seen_at)
    return Response(status=204)

"""The demo's tour."""

from flask import Response, url_for

from larpapp.moves.seattle import tour
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.seattle.blueprints import storyteller_pages


@storyteller_pages.post("/tour")
def start_tour() -> Response:
    forms.perform(tour.start)
    return forms.go(url_for("play.play", seat_id=viewer().game.state["tour"]["seats"][0]))


@storyteller_pages.post("/tour/end")
def end_tour() -> Response:
    forms.perform(tour.end)
    return forms.go(url_for("host.games") if viewer().is_host else url_for("staff.desk"))

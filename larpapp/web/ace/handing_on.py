"""Handing on the Director's role, which a shared phone follows."""

from flask import Response, url_for

from larpapp.moves.ace import seating
from larpapp.moves.transaction import Move
from larpapp.store import seats
from larpapp.web import forms
from larpapp.web.access import device, seat_blueprint
from larpapp.web.ace.pages import AT_THE_TABLE
from larpapp.web.entrance import sign_in_here

# Open to players, since a tap that is sent again comes from one. The move admits only a Director.
blueprint = seat_blueprint("ace_role", AT_THE_TABLE, "ace")


def _hand_on_and_follow(move: Move, heir: str) -> str:
    """Gives the seat to show next."""
    seating.hand_on(move, heir)
    devices = {each.device for each in seats.sign_ins_of(heir)}
    if devices and device() not in devices:
        return move.seat.id
    sign_in_here(move, heir)
    return heir


@blueprint.post("/ace/hand-on")
def hand_on() -> Response:
    seat_id = forms.perform(_hand_on_and_follow, forms.word("to"))
    return forms.go(url_for("ace.table", seat_id=seat_id))

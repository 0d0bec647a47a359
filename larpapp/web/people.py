"""Staff's pages for letting people in: the join code, and each seat's code and devices."""

import time

from flask import Response, url_for

from larpapp.moves import seats as seat_moves
from larpapp.moves.seattle import narrators
from larpapp.rules.roles import LEADERS, STAFF
from larpapp.screens.people import access_screen, managed_seat, people_screen, without_a_code
from larpapp.web import forms
from larpapp.web.access import device, seat_blueprint, viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page

blueprint = seat_blueprint("people", STAFF)
leader_blueprint = seat_blueprint("joining", LEADERS)


@blueprint.app_template_filter()
def day(seconds: float) -> str:
    return time.strftime("%d %b %Y", time.localtime(seconds)).lstrip("0")


@blueprint.get("/people")
def people() -> Response:
    return page("Invite", Panel("people", "people/_people.html", people_screen(viewer())))


@leader_blueprint.post("/joining")
def set_joining() -> Response:
    return forms.stay(forms.perform(seat_moves.set_joining, is_open=forms.ticked("open")))


@blueprint.get("/people/<person_id>")
def access(person_id: str) -> Response:
    if who := without_a_code(viewer(), person_id):
        panel = Panel("access", "people/_no_code.html", who)
    else:
        panel = Panel("access", "people/_access.html", access_screen(viewer(), person_id))
    return page("Sign-in code", panel)


@blueprint.post("/people/<person_id>/code")
def replace_code(person_id: str) -> Response:
    seat = managed_seat(viewer(), person_id)
    keep = device() if seat is viewer().seat else ""
    return forms.stay(forms.perform(seat_moves.replace_sign_in_code, seat, keep))


@leader_blueprint.post("/people/<person_id>/remove")
def remove_narrator(person_id: str) -> Response:
    notice = forms.perform(narrators.remove_narrator, person_id)
    return forms.go(url_for("people.people"), notice)


@blueprint.post("/people/<person_id>/device")
def revoke_device(person_id: str) -> Response:
    seat = managed_seat(viewer(), person_id)
    return forms.stay(forms.perform(seat_moves.revoke_device, seat, forms.word("device")))

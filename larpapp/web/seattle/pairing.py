"""Pairing: by a scanned link, a typed code, or a recent opponent."""

from flask import Response, url_for

from larpapp.moves.seattle import etiquette, pairing
from larpapp.rules.codes import PROP_LENGTH, read_code
from larpapp.rules.roles import STAFF
from larpapp.screens.people import people
from larpapp.store.seattle.props import prop_by_code
from larpapp.store.seattle.uses import Part, uses
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.pages import page
from larpapp.web.qr import PAIRING_PATH
from larpapp.web.seattle.blueprints import character_pages, pairing_pages, staff_pages
from larpapp.web.seattle.scanning import seats_that_fit
from larpapp.web.wrong_codes import counting_wrong_codes


@pairing_pages.get(f"{PAIRING_PATH}<code>")
@counting_wrong_codes()
def link(code: str) -> Response:
    """A stranger gets the same page whether or not the code exists."""
    found = seats_that_fit(lambda seat: pairing.other_face(seat, code))
    if not found:
        return page("Pair", template="seattle/pair_signed_out.html", code=read_code(code)[:20])
    fitting, face = [seat for seat, _ in found], found[0][1]
    if all(seat.role in STAFF for seat in fitting):
        return forms.go(url_for("member.sheet", seat_id=fitting[0].id, character_id=face.seat_id))
    return page(
        "Pair",
        template="seattle/pair.html",
        name=face.name,
        code=face.pairing_code,
        players=people(seat for seat in fitting if seat.role not in STAFF),
        staff=people(seat for seat in fitting if seat.role in STAFF)[:1],
    )


@character_pages.post("/pair")
@counting_wrong_codes()
def pair() -> Response:
    if forms.ticked("nobody"):
        return unpair()
    code = forms.line("code", "The code", required=True)
    if opened := _open_if_a_prop(code):
        return opened
    notice = forms.perform(pairing.pair, code)
    return forms.go(url_for("play.play")) if forms.ticked("by_link") else forms.stay(notice)


@character_pages.post("/unpair")
def unpair() -> Response:
    return forms.stay(forms.perform(pairing.unpair))


@character_pages.post("/show-hand")
@counting_wrong_codes()
def show_hand() -> Response:
    return forms.stay(forms.perform(pairing.show_hand_unasked, forms.word("code")))


@character_pages.post("/mute")
@counting_wrong_codes()
def mute() -> Response:
    code, is_muted = forms.word("code"), forms.ticked("muted")
    return forms.stay(forms.perform(etiquette.set_muted, code, is_muted=is_muted))


@staff_pages.post("/cast/find")
@counting_wrong_codes()
def find_by_code() -> Response:
    code = forms.line("code", "The code", required=True)
    if opened := _open_if_a_prop(code):
        return opened
    face = pairing.face_in_game(viewer().seat, code)
    return forms.go(url_for("member.sheet", character_id=face.seat_id))


def _open_if_a_prop(code: str) -> Response | None:
    """One Scan serves for people and props."""
    if len(read_code(code)) != PROP_LENGTH or not uses(viewer().game, Part.PROPS):
        return None
    return forms.go(url_for("member.prop", code=prop_by_code(viewer().game, code).code))

"""A prop in a player's hands: its printed link, and taking, examining, giving and leaving it."""

from flask import Response, url_for

from larpapp.moves.seattle import examining, items
from larpapp.rules.codes import read_code
from larpapp.rules.roles import STAFF
from larpapp.screens.people import people
from larpapp.screens.seattle.found import ClueScreen, prop_screen
from larpapp.store.seattle.props import prop_by_code
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.qr import PROP_PATH
from larpapp.web.seattle.blueprints import character_pages, member_pages, pairing_pages
from larpapp.web.seattle.scanning import seats_that_fit
from larpapp.web.wrong_codes import counting_wrong_codes


@pairing_pages.get(f"{PROP_PATH}<code>")
@counting_wrong_codes()
def prop_link(code: str) -> Response:
    """A stranger gets the same page whether or not the code exists."""
    fitting = seats_that_fit(lambda seat: prop_by_code(seat.game, code))
    if not fitting:
        return page("Prop", template="seattle/props/signed_out.html", code=read_code(code)[:20])
    seat, prop = fitting[0]
    if len(fitting) == 1 or all(each.role in STAFF for each, _ in fitting):
        return forms.go(url_for("member.prop", seat_id=seat.id, code=prop.code))
    seats = people(each for each, _ in fitting)
    return page("Prop", template="seattle/props/as_whom.html", seats=seats, code=prop.code)


@member_pages.get("/prop/<code>")
@counting_wrong_codes()
def prop(code: str) -> Response:
    found = prop_by_code(viewer().game, code)
    if viewer().is_staff:
        return forms.go(url_for("staff.edit_prop", prop_id=found.id))
    screen = prop_screen(viewer(), found)
    template = f"seattle/props/_{'clue' if isinstance(screen, ClueScreen) else 'item'}.html"
    return page(found.name, Panel("prop", template, screen), tab="play.play")


@character_pages.post("/prop/<code>/take")
@counting_wrong_codes()
def take_item(code: str) -> Response:
    return forms.stay(forms.perform(items.take, code))


@character_pages.post("/prop/<code>/examine")
@counting_wrong_codes()
def examine(code: str) -> Response:
    is_drawing = forms.perform(examining.examine, code) == examining.DRAWS
    return forms.go(url_for("play.play")) if is_drawing else forms.stay()


@character_pages.post("/prop/<code>/give")
@counting_wrong_codes()
def give_item(code: str) -> Response:
    return forms.stay(forms.perform(items.offer, code, forms.word("to")))


@character_pages.post("/prop/<code>/put-down")
@counting_wrong_codes()
def put_item_down(code: str) -> Response:
    return forms.stay(forms.perform(items.put_down, code))

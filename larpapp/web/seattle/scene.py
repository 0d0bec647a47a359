"""What staff do to the whole room: call for tests, announce, set the scene, order new hands."""

from dataclasses import replace

from flask import Response, url_for

from larpapp.moves.seattle import calling, discipline, games, messages
from larpapp.rules import text
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.screens.seattle.calling import call_screen
from larpapp.screens.seattle.settings import scene_screen
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages

_HAND_ORDERS = {
    "inspect": discipline.inspect_hands,
    "new": discipline.order_new_cards,
    "swap": discipline.swap_hands,
}


@staff_pages.get("/call-for-test")
def call_page() -> Response:
    screen = call_screen(viewer())
    return page(
        "Call for a test", Panel("call", "seattle/desk/_call.html", screen), tab="staff.desk"
    )


@staff_pages.post("/call-for-test")
@slow
def call_for_test() -> Response:
    who, everyone = forms.words("character"), forms.ticked("everyone")
    secrecy = forms.choice("secrecy", "who sees the result", list(Secrecy))
    goal = forms.number("goal", "Successes needed", 1, 999, 0)
    if action := forms.word("action_name"):
        notice = forms.perform(
            calling.call_for_action,
            who,
            action,
            secrecy,
            every_player=everyone,
            target_id=forms.word("target"),
            goal=goal,
            modifier=pool_forms.modifier("other", default=0),
        )
    else:
        plan = replace(pool_forms.plan(), kind=Kind.EXTENDED if goal else Kind.SIMPLE, goal=goal)
        notice = forms.perform(calling.call_for_test, who, plan, secrecy, every_player=everyone)
    return forms.go(url_for("staff.desk"), notice)


@staff_pages.get("/scene")
def scene() -> Response:
    panel = Panel("scene", "seattle/desk/_scene.html", scene_screen(viewer()))
    return page("Scene", panel, tab="staff.desk")


@staff_pages.post("/announce")
@slow
def announce() -> Response:
    words = forms.line("text", "The announcement", text.LONGEST_PROSE, required=True)
    return forms.stay(forms.perform(messages.announce, words))


@staff_pages.post("/scene/end")
@slow
def end_scene() -> Response:
    return forms.stay(forms.perform(games.end_scene, forms.count("scene")))


@storyteller_pages.post("/hands")
@slow
def order_hands() -> Response:
    return forms.stay(forms.perform(_HAND_ORDERS[forms.choice("order", "an order", _HAND_ORDERS)]))

"""The Play screen, starting tests from it, and a player's own log."""

from flask import Response

from larpapp.moves.seattle import etiquette, paper, saved_tests, starting
from larpapp.screens.seattle.builder import builder_of, pool_facts
from larpapp.screens.seattle.fairness import own_cards
from larpapp.screens.seattle.log import own_log
from larpapp.screens.seattle.play import home_screen, opponents
from larpapp.screens.seattle.stage import stage
from larpapp.store.seattle.characters import character_of
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import character_pages
from larpapp.web.wrong_codes import counting_wrong_codes

character_pages.add_app_template_global(pool_facts)


@character_pages.get("/play")
def play() -> Response:
    """The pool builder comes with the page, so that New test costs no round trip."""
    now = stage(viewer())
    is_hidden = is_update() and now.is_urgent
    met = () if is_hidden else opponents(viewer())
    panels = [
        Panel("play", "seattle/play/_play.html", now, now.due_at),
        Panel("home", "seattle/play/_home.html", None if now.main else home_screen(viewer(), met)),
    ]
    if not is_hidden:
        builder = builder_of(viewer().game, character_of(viewer().seat.id), met)
        panels.append(Panel("builder", "seattle/play/_builder.html", builder))
    return page("Play", *panels, assets=["js/pool.js"])


@character_pages.post("/tests")
@counting_wrong_codes()
def request_draw() -> Response:
    against, helpers = forms.word("against"), forms.words("helper")
    match forms.word("do"):
        case "save":
            forms.name("purpose", "A name for the test")
            return forms.stay(forms.perform(saved_tests.save_test, pool_forms.plan(), helpers))
        case "paper":
            drawn = pool_forms.paper(pool_forms.plan())
            return forms.stay(forms.perform(paper.enter_paper, drawn))
    return forms.stay(forms.perform(starting.request_draw, pool_forms.plan(), against, helpers))


@character_pages.post("/tests/saved")
@counting_wrong_codes()
def use_action() -> Response:
    name, targets = forms.word("name"), forms.words("against")
    return forms.stay(forms.perform(starting.use_action, name, targets))


@character_pages.post("/auto-lend")
def set_auto_lend() -> Response:
    return forms.stay(forms.perform(etiquette.set_auto_lend, is_on=forms.ticked("on")))


@character_pages.get("/log")
def log() -> Response:
    screen = own_log(viewer(), forms.asked_number("before"))
    return page("Log", Panel("log", "seattle/play/_log.html", screen))


@character_pages.get("/log/cards")
def cards() -> Response:
    panel = Panel("cards", "seattle/play/_own_cards.html", own_cards(viewer()))
    return page("My cards", panel, tab="play.log")

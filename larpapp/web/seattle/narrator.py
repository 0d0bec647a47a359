"""A player's line to staff, and the rules."""

from flask import Response, request

from larpapp.moves.seattle import messages
from larpapp.screens.seattle.narrator import narrator_screen
from larpapp.screens.seattle.rulebook import rules_found
from larpapp.screens.seattle.settings import settings_screen
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import character_pages, member_pages


@character_pages.get("/narrator")
def narrator() -> Response:
    return page(
        "Narrator", Panel("narrator", "seattle/play/_narrator.html", narrator_screen(viewer()))
    )


@member_pages.get("/help")
def help_page() -> Response:
    chart = settings_screen(viewer()).chart
    found = rules_found(viewer(), request.args.get("search", ""))
    return page(
        "How to play",
        Panel("found", "seattle/rulebook/_found.html", found),
        Panel("help", "seattle/_help.html", chart),
        template="seattle/help.html",
        tab="play.narrator",
        assets=["js/filters.js"],
    )


@character_pages.post("/call")
def call_narrator() -> Response:
    where = forms.line("where", "Where you are")
    return forms.stay(forms.perform(messages.call_narrator, where, forms.word("test")))


@character_pages.post("/call/withdraw")
def withdraw_call() -> Response:
    return forms.stay(forms.perform(messages.withdraw_call))


@character_pages.post("/report")
def report() -> Response:
    return forms.stay(forms.perform(messages.report, forms.prose("text", "The report")))


@character_pages.post("/messages/answer")
def answer_note() -> Response:
    text, entry_id = forms.prose("text", "The answer"), forms.count("entry")
    if forms.ticked("ok") and not text:
        return mark_read()
    return forms.stay(forms.perform(messages.answer_note, text, entry_id))


@character_pages.post("/messages/read")
def mark_read() -> Response:
    shown = [*forms.counts("earlier"), forms.count("entry")]
    return forms.stay(forms.perform(messages.mark_read, *shown))

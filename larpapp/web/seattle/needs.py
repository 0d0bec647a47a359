"""Needs you: its panel, and what staff do to its items."""

from collections.abc import Callable
from typing import Concatenate

from flask import Response, request

from larpapp.moves.seattle import characters, desk, needs
from larpapp.moves.transaction import Move
from larpapp.rules import text
from larpapp.rules.seattle.experience import MOST_EXPERIENCE
from larpapp.screens.seattle.desk import desk_screen, due_needs
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.forms import Arguments
from larpapp.web.modes import Panel
from larpapp.web.seattle.blueprints import staff_pages

# Nothing wakes a page when a phone goes quiet.
SECONDS_BETWEEN_HEAD_COUNTS = 20


def needs_panel() -> Panel:
    waiting, next_due = due_needs(viewer())
    head_count = viewer().now + SECONDS_BETWEEN_HEAD_COUNTS
    due_at = min(next_due or head_count, head_count)
    return Panel("needs", "seattle/desk/_needs.html", desk_screen(viewer(), waiting), due_at)


def perform_for_item(
    action: Callable[Concatenate[Move, Arguments], str | None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> str:
    """A form on the desk names its item, so that of two taps on it only the first is made."""
    need_id = forms.word("need") if viewer().is_staff else ""

    def handle(move: Move) -> str | None:
        if need_id:
            needs.take_up(move, need_id)
        return action(move, *args, **kwargs)

    return forms.perform(handle)


@staff_pages.post("/needs/<need_id>/claim")
def claim(need_id: str) -> Response:
    return forms.stay(forms.perform(desk.claim, need_id))


@staff_pages.post("/needs/<need_id>/unclaim")
def unclaim(need_id: str) -> Response:
    return forms.stay(forms.perform(desk.unclaim, need_id))


@staff_pages.post("/needs/<need_id>/dismiss")
def dismiss(need_id: str) -> Response:
    return forms.stay(forms.perform(desk.dismiss, need_id))


@staff_pages.post("/needs/<need_id>/reply")
def reply(need_id: str) -> Response:
    words = forms.line("text", "The reply", text.LONGEST_PROSE)
    return forms.stay(forms.perform(desk.reply, need_id, words, is_done=forms.ticked("done")))


@staff_pages.post("/needs/<need_id>/sheet")
def decide_on_sheet(need_id: str) -> Response:
    seen, approve = forms.word("seen"), forms.ticked("approve")
    is_priced = "price" in request.form
    price = forms.number("price", "The price", 0, MOST_EXPERIENCE) if is_priced else None
    return forms.stay(
        forms.perform(characters.decide_on_sheet, need_id, seen, approve=approve, price=price)
    )

"""One test: its page, its receipt, and what its sides can do."""

from collections.abc import Callable

from flask import Blueprint, Response

from larpapp.moves.seattle import (
    adding,
    answering,
    contests,
    draws,
    effects,
    etiquette,
    holds,
    paper,
    starting,
    teamwork,
)
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import NotFound
from larpapp.rules.seattle.etiquette import Request
from larpapp.screens.seattle.export import receipt
from larpapp.screens.seattle.record import record_screen
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import character_pages, member_pages, staff_pages
from larpapp.web.seattle.needs import perform_for_item
from larpapp.web.wrong_codes import counting_wrong_codes


def _one_tap(blueprint: Blueprint, path: str, action: Callable[[Move, str], str | None]) -> None:
    """A route for a move that needs nothing but the test. Its endpoint has the move's name."""

    def view(challenge_id: str) -> Response:
        return forms.stay(perform_for_item(action, challenge_id))

    blueprint.add_url_rule(path, action.__name__, view, methods=["POST"])


_one_tap(character_pages, "/tests/<challenge_id>/lend", etiquette.lend)
_one_tap(character_pages, "/tests/<challenge_id>/decline-to-lend", etiquette.decline_to_lend)
_one_tap(character_pages, "/tests/<challenge_id>/withdraw-request", etiquette.withdraw_request)
_one_tap(character_pages, "/tests/<challenge_id>/spend-willpower", adding.spend_willpower)
_one_tap(character_pages, "/tests/<challenge_id>/decline", contests.decline)
_one_tap(character_pages, "/tests/<challenge_id>/repeat", starting.repeat)
_one_tap(character_pages, "/tests/<challenge_id>/dismiss-result", starting.dismiss_result)
_one_tap(member_pages, "/tests/<challenge_id>/stop", draws.stop)
_one_tap(member_pages, "/tests/<challenge_id>/call-off", draws.call_off)
_one_tap(member_pages, "/tests/<challenge_id>/go-on", teamwork.go_on)
_one_tap(member_pages, "/tests/<challenge_id>/confirm-paper", paper.confirm_paper)
_one_tap(staff_pages, "/tests/<challenge_id>/lend-staff-hand", holds.lend_staff_hand)
_one_tap(staff_pages, "/tests/<challenge_id>/draw-for-them", draws.draw_for_them)
_one_tap(staff_pages, "/tests/<challenge_id>/land-wounds", effects.land_wounds)


@member_pages.get("/tests/<challenge_id>")
def record(challenge_id: str) -> Response:
    try:
        panel = Panel("record", "seattle/test/_record.html", record_screen(viewer(), challenge_id))
    except NotFound as gone:
        if not is_update():
            raise
        # Someone was watching their own hand being drawn from, and it has moved on.
        panel = Panel("record", "seattle/test/_gone.html", str(gone))
    return page("Test", panel, tab="staff.desk" if viewer().is_staff else "play.log")


@member_pages.get("/tests/<challenge_id>/receipt.json")
def save_receipt(challenge_id: str) -> Response:
    body = "".join(receipt(viewer(), challenge_id)).encode()
    return download(body, f"receipt {challenge_id}", "json", "application/json")


@character_pages.post("/tests/<challenge_id>/pick")
def pick(challenge_id: str) -> Response:
    seal, position = forms.word("seal"), forms.number("position", "The card’s place", 1, 10)
    return forms.stay(forms.perform(draws.pick, challenge_id, seal, position))


@character_pages.post("/tests/<challenge_id>/ask")
@counting_wrong_codes()
def ask(challenge_id: str) -> Response:
    wanted = forms.choice("for", "what to ask for", list(Request))
    code = forms.line("code", "The code", required=forms.ticked("needs_code"))
    return forms.stay(forms.perform(etiquette.ask, challenge_id, wanted, code))


@member_pages.post("/tests/<challenge_id>/accept")
def accept(challenge_id: str) -> Response:
    gives = forms.number("gives", "The Vitae given", 1, 100, 0)
    answer = answering.Answer(pool_forms.recipe(), forms.ticked("relent"), gives)
    return forms.stay(perform_for_item(answering.accept, challenge_id, answer))


@character_pages.post("/tests/<challenge_id>/add")
def add_to_pool(challenge_id: str) -> Response:
    return forms.stay(forms.perform(adding.add_to_pool, challenge_id, pool_forms.recipe()))


@member_pages.post("/tests/<challenge_id>/stakes")
def mark_stakes(challenge_id: str) -> Response:
    return forms.stay(forms.perform(holds.mark_stakes, challenge_id, pool_forms.stakes()))

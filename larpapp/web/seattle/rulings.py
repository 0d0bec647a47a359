"""Staff's decisions on a test, before its pick and after."""

from flask import Response

from larpapp.moves.seattle import answering, holds, rulings
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.draw import Result
from larpapp.rules.seattle.state import STAFF_HOLDS
from larpapp.web import forms
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import staff_pages
from larpapp.web.seattle.needs import perform_for_item


def _reason(what: str = "The reason") -> str:
    return forms.line("reason", what, 1000, required=True)


@staff_pages.post("/tests/<challenge_id>/go-ahead")
def let_go_ahead(challenge_id: str) -> Response:
    hold = forms.choice("hold", "what to allow", STAFF_HOLDS)
    revision = forms.count("revision") if forms.word("revision") else None
    return forms.stay(perform_for_item(answering.let_go_ahead, challenge_id, hold, revision))


@staff_pages.post("/tests/<challenge_id>/pool")
def change_pool(challenge_id: str) -> Response:
    revision, lines = forms.count("revision"), pool_forms.lines()
    return forms.stay(forms.perform(holds.change_pool, challenge_id, revision, lines))


@staff_pages.post("/tests/<challenge_id>/void")
def void(challenge_id: str) -> Response:
    return forms.stay(forms.perform(rulings.void, challenge_id, forms.count("revision"), _reason()))


@staff_pages.post("/tests/<challenge_id>/correct")
def correct_pool(challenge_id: str) -> Response:
    revision, lines = forms.count("revision"), pool_forms.lines()
    return forms.stay(forms.perform(rulings.correct_pool, challenge_id, revision, _reason(), lines))


@staff_pages.post("/tests/<challenge_id>/overrule")
def overrule(challenge_id: str) -> Response:
    is_botch = forms.ticked("botch")
    successes = forms.number("successes", "Successes", 0, 99, 0 if is_botch else None)
    if is_botch and successes:
        raise Refusal("A botch has no successes; clear the number, or untick A botch.")
    result = Result(successes, is_botch)
    revision = forms.count("revision")
    return forms.stay(forms.perform(rulings.overrule, challenge_id, revision, _reason(), result))


@staff_pages.post("/tests/<challenge_id>/botch")
def describe_botch(challenge_id: str) -> Response:
    revision, words = forms.count("revision"), _reason("The description")
    return forms.stay(perform_for_item(rulings.describe_botch, challenge_id, revision, words))

"""Staff's decisions on a test, before its pick and after."""

from flask import Response

from larpapp.moves.seattle import holds, rulings
from larpapp.rules.seattle.draw import Result
from larpapp.web import forms
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import staff_pages


def _reason(what: str = "The reason") -> str:
    return forms.line("reason", what, 1000, required=True)


@staff_pages.post("/tests/<challenge_id>/go-ahead")
def let_go_ahead(challenge_id: str) -> Response:
    hold = forms.choice("hold", "what to allow", holds.STAFF_HOLDS)
    return forms.stay(forms.perform(holds.let_go_ahead, challenge_id, hold))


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
    result = Result(0 if is_botch else forms.number("successes", "Successes", 0, 99), is_botch)
    revision = forms.count("revision")
    return forms.stay(forms.perform(rulings.overrule, challenge_id, revision, _reason(), result))


@staff_pages.post("/tests/<challenge_id>/botch")
def describe_botch(challenge_id: str) -> Response:
    revision, words = forms.count("revision"), _reason("The description")
    return forms.stay(forms.perform(rulings.describe_botch, challenge_id, revision, words))

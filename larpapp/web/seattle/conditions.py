"""Putting a condition on a character or the scene, and ending one."""

from flask import Response

from larpapp.moves.seattle import conditions
from larpapp.rules.seattle.conditions import POOLS, Condition, Lasts, Modifier, To
from larpapp.screens.seattle.conditions import pool_kinds
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import character_pages, staff_pages


@staff_pages.post("/standing")
def set_condition() -> Response:
    seat_id = forms.word("character")
    if forms.ticked("lift"):
        name, source_id = forms.word("label"), forms.word("source")
        return forms.stay(forms.perform(conditions.take_off, seat_id, name, source_id))
    if forms.ticked("listed"):
        name = forms.line("condition", "The condition", required=True)
        dots = forms.number("dots", "Its dots", 1, 10, 1)
        return forms.stay(forms.perform(conditions.give, seat_id, name, dots))
    return forms.stay(forms.perform(conditions.give, seat_id, _own_condition()))


def _own_condition() -> Condition:
    name, size = forms.name("label", "The condition’s name"), pool_forms.modifier("value")
    pools = forms.choice("applies_to", "what it applies to", ("", *pool_kinds(viewer().game)))
    ends = [each for each in Lasts if each is not Lasts.ALWAYS]
    lasts = forms.choice("lasts", "when it ends", ends) if forms.word("lasts") else Lasts.LIFTED
    modifier = Modifier(pools + POOLS if pools else To.EVERY_POOL.value, size)
    return Condition(name, lasts, (modifier,) if size else ())


@character_pages.post("/conditions/end")
def end_condition() -> Response:
    return forms.stay(forms.perform(conditions.end_own, forms.word("name")))

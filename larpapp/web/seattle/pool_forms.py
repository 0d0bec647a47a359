"""Reading a pool from a form. Only choices are read: the numbers come from the stored sheet."""

import re
from collections.abc import Iterable

from flask import request

from larpapp.moves.seattle.paper import Paper
from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import CHOOSABLE_KINDS, Kind, Plan
from larpapp.rules.seattle.draw import AGAIN_CHOICES, MOST_CARDS
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.pool import LARGEST_POOL, MOST_TRAITS, Line, Recipe, Source
from larpapp.rules.seattle.sheet import LARGEST_BONUS, LONGEST_LIST
from larpapp.rules.seattle.traits import RESISTANCES
from larpapp.screens.seattle.settings import nameable_traits
from larpapp.store.seattle.characters import character_of, is_cards_only
from larpapp.web import forms
from larpapp.web.access import viewer

LONGEST_LABEL = 120


def modifier(field: str, what: str = "The modifier", default: int | None = None) -> int:
    return forms.number(field, what, -LARGEST_BONUS, LARGEST_BONUS, default)


def recipe() -> Recipe:
    has_plain = bool(forms.line("plain", "The pool"))
    return Recipe(
        traits=[each for field in ("attribute", "skill", "trait") for each in forms.words(field)],
        plain=forms.number("plain", "The pool", -LARGEST_POOL, LARGEST_POOL) if has_plain else None,
        specialty=forms.word("specialty"),
        equipment=forms.word("equipment"),
        bonus=modifier("bonus", "The equipment bonus", 0),
        modifiers=forms.words("modifier"),
        other=modifier("other", default=0),
        other_label=forms.line("other_label", "The modifier’s name", text.LONGEST_NAME),
        willpower=forms.ticked("willpower"),
        vitae=forms.number("vitae", "Vitae", 0, LARGEST_POOL, 0),
    )


def plan() -> Plan:
    # With sheets in the app, initiative comes from a combat.
    kinds = (*CHOOSABLE_KINDS, *[Kind.INITIATIVE] * is_cards_only(viewer().game))
    kind = forms.choice("kind", "a kind of test", kinds) if forms.word("kind") else None
    against: list[str] = []
    if kind is Kind.RESISTED:
        against = [forms.choice("resistance", "what the target resists with", RESISTANCES)]
    elif kind is Kind.CONTESTED:
        known = {*nameable_traits(viewer().game), *_own_traits()}
        asked = dict.fromkeys(each for each in forms.words("answer") if each in known)
        against = list(asked)[:MOST_TRAITS]
    return _plan(kind or Kind.SIMPLE, against)


def _plan(kind: Kind, against: list[str]) -> Plan:
    return Plan(
        recipe(),
        kind,
        purpose=forms.line("purpose", "What the test is for", text.LONGEST_NAME),
        again=forms.number("again", "Again", min(AGAIN_CHOICES), max(AGAIN_CHOICES), 10),
        stakes=stakes() if forms.word("stakes") else None,
        against=against,
        goal=forms.number("goal", "Successes needed", 1, 999) if kind is Kind.EXTENDED else 0,
    )


def plan_as_a_phone_had_it() -> Plan:
    """It may be any action's, and its traits may have left the game since."""
    kinds = (*CHOOSABLE_KINDS, Kind.DEFENCE, Kind.NO_DRAW)
    kind = forms.choice("kind", "a kind of test", kinds) if forms.word("kind") else Kind.SIMPLE
    field = {Kind.RESISTED: "resistance", Kind.CONTESTED: "answer"}.get(kind, "")
    return _plan(kind, list(dict.fromkeys(forms.words(field)))[:MOST_TRAITS])


def _own_traits() -> Iterable[str]:
    return () if viewer().is_staff else character_of(viewer().seat.id).sheet.other_traits()


def stakes() -> Stakes:
    return forms.choice("stakes", "lethal or key plot", list(Stakes))


def paper(made: Plan) -> Paper:
    has_cards = made.kind_traits.has_cards
    typed = forms.line("cards", "The cards drawn", required=True) if has_cards else ""
    cards = [text.number(each, "Each card", 1, 10) for each in re.findall(r"[^\s,;.·]+", typed)]
    if len(cards) > MOST_CARDS:
        raise Refusal(f"One draw holds at most {MOST_CARDS} cards.")
    is_resisted = made.kind is Kind.RESISTED
    said = (
        forms.number("said", "The resistance that they said", 0, LARGEST_POOL) if is_resisted else 0
    )
    return Paper(made, forms.word("against"), cards, said)


def lines() -> list[Line]:
    """Staff's edit of a pool. A line whose number is cleared is taken out."""
    found = []
    columns = (request.form.getlist(field) for field in ("label", "value", "source"))
    for label, value, source in zip(*columns, strict=False):
        name = text.line(label, "A line’s name", LONGEST_LABEL) or "Modifier"
        if value.strip():
            size = text.number(value, name, -LARGEST_POOL, LARGEST_POOL)
            found.append(Line(name, size, source if source in list(Source) else Source.STAFF))
    if not 1 <= len(found) <= LONGEST_LIST:
        raise Refusal(f"A pool needs from 1 to {LONGEST_LIST} lines.")
    return found

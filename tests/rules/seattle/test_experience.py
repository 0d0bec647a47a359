"""Prices, as a player would work them out."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpapp.rules.seattle.experience import price_of, purchases
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.sheet import Sheet

BOOK = Rulebook(has_stock=True)
DOTS = {**Sheet("").attributes, "Strength": 3}
MARA = Sheet(
    "Mara", clan="Mekhet (Khaibit)", attributes=DOTS, disciplines={"Auspex": 1, "Cruac": 1}
)


def price(before=MARA, **changed):
    return price_of(purchases(before, replace(before, **changed), BOOK))


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"attributes": DOTS | {"Strength": 5}}, 20 + 25),
        ({"skills": {"Occult": 2}}, 3 + 6),
        ({"specialties": {"Occult": ("Ghosts", "Runes")}}, 3 + 3),
        ({"disciplines": {"Auspex": 2, "Celerity": 1}}, 10 + 5),
        ({"disciplines": {"Crúac": 2}}, 14),
        ({"disciplines": {"Dominate": 1}, "clan": "Ventrue"}, 7),
        ({"merits": {"Haven": 2}}, 2 + 4),
        ({"blood_potency": 2, "humanity": 8}, 16 + 24),
        ({"attributes": DOTS | {"Strength": 1, "Wits": 2}}, 10),
        ({"notes": "New", "equipment": {"Knife": 1}, "humanity": 6}, 0),
    ],
)
def test_each_new_dot_is_paid_for_in_turn(changed, expected):
    assert price(**changed) == expected


def test_making_a_character_is_free():
    assert price(Sheet("New"), attributes=DOTS, skills={"Occult": 3}) == 0


@given(st.lists(st.integers(0, 5), min_size=3, max_size=3).map(sorted))
def test_two_raises_cost_what_one_does(dots):
    low, middle, high = (replace(MARA, skills={"Occult": each}) for each in dots)
    in_two = price(low, skills=middle.skills) + price(middle, skills=high.skills)
    assert in_two == price(low, skills=high.skills)


@pytest.mark.parametrize(("clan", "expected"), [("Mek", 10), ("Me", 14), ("Nos", 14)])
def test_a_clan_is_known_by_its_first_three_letters(clan, expected):
    assert price(replace(MARA, clan=clan), disciplines={"Auspex": 2}) == expected

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpapp.rules.codes import ALPHABET
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.draw_code import HAND_NAMES, Pick, read_draw_code, write_draw_code

FACE = "K7CDM"
picks = st.builds(Pick, st.sampled_from(HAND_NAMES), st.integers(1, 10), st.integers(1, 10))
faces = st.text(ALPHABET, min_size=5, max_size=5)


def is_taken(typed, face=FACE):
    try:
        return bool(read_draw_code(typed, face))
    except Refusal:
        return False


def some_codes(count):
    chance = Random(15)
    for _ in range(count):
        pick = Pick(chance.choice(HAND_NAMES), chance.choice(CARDS), chance.choice(CARDS))
        yield write_draw_code([pick], FACE)


@given(st.lists(picks, min_size=1, max_size=6), faces)
def test_a_code_gives_back_each_hand_place_and_card_however_it_is_typed(run, face):
    code = write_draw_code(run, face)
    assert [len(group) for group in code.split("-")] == [5] * len(run)
    for typed in (code, code.lower(), code.replace("-", " "), f" {code.replace('-', '')}\n"):
        assert read_draw_code(typed, face) == run


def test_one_wrong_missing_or_extra_character_or_two_swapped_is_always_caught():
    for code in some_codes(60):
        slips = {code[:n] + code[n + 1 :] for n in range(5)}
        slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(4)}
        for n, other in product(range(5), ALPHABET):
            slips |= {code[:n] + other + code[n + 1 :], code[:n] + other + code[n:]}
        assert [each for each in slips if is_taken(each)] == [code] * (code in slips)


def test_any_other_slip_is_caught_99_times_in_100():
    """Of all that can be typed after one hand's name, only its hundred picks pass."""
    typed = [f"{HAND_NAMES[77]}{''.join(rest)}" for rest in product(ALPHABET, repeat=3)]
    assert sum(map(is_taken, typed)) == 100 < len(typed) / 100


def test_a_code_is_seldom_good_for_another_holder():
    chance = Random(3)
    others = ("".join(chance.choices(ALPHABET, k=5)) for _ in range(5000))
    assert sum(map(is_taken, some_codes(5000), others)) < 60


@given(st.lists(picks, min_size=2, max_size=4, unique=True))
def test_no_part_of_a_run_stands_alone_or_in_another_order(run):
    groups = write_draw_code(run, FACE).split("-")
    for cut in (groups[:-1], groups[1:], groups[::-1]):
        assert not is_taken("".join(cut))


@pytest.mark.parametrize("typed", ["", "OOOOO", "ÄÖÜßé", "<b>12", "-" * 5])
def test_what_is_no_code_is_refused(typed):
    assert not is_taken(typed)

"""Tests named test_source_... state a rule of the game's authors."""

import itertools
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS, POOLS, read_chart, with_labels, write_grid
from larpapp.rules.seattle.draw import Outcome, Reading, Result, odds
from larpapp.rules.seattle.paper_cards import paper_cards
from larpapp.rules.seattle.seal import Hand, check_draw, shuffled

DEFAULT = Reading()
EVERY_POOL = range(-3, 20)


@pytest.mark.parametrize(
    ("pool", "cards", "words"),
    [
        (6, [8], "2 successes"),
        (3, [6], "Failure"),
        (5, [1], "Botch"),
        (6, [1], "Failure"),
        (3, [10, 9, 4], "3 successes"),
        (3, [10, 1], "2 successes"),
        (-2, [10, 8, 10, 7], "3 successes"),
        (19, [2], "3 successes"),
        (3, [7], "1 success"),
    ],
)
def test_the_worked_examples(pool, cards, words):
    assert DEFAULT.result(pool, cards).words == words


def test_source_a_hand_is_1_to_10_and_each_card_has_a_column_for_pools_0_to_15():
    assert sorted(shuffled(Random(1)).order) == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    assert [len(row) for row in read_chart(DEFAULT.chart).rows] == [10] * 16


def test_source_pool_6_with_card_8_is_2_successes_and_none_is_a_failure():
    assert DEFAULT.result(6, [8]) == Result(2)
    assert DEFAULT.result(6, [3]).outcome is Outcome.FAILURE


def test_source_card_1_at_pool_5_or_less_is_a_botch():
    botches = {(p, c) for p in EVERY_POOL for c in CARDS if DEFAULT.result(p, [c]).botch}
    assert botches == {(pool, 1) for pool in range(-3, 6)}


def test_source_after_a_10_an_8_9_or_10_adds_exactly_one_and_any_other_card_ends_the_run():
    assert [card for card in CARDS if DEFAULT.offers_again([card])] == [10]
    assert [card for card in CARDS if DEFAULT.offers_again([10, card])] == [8, 9, 10]
    assert [DEFAULT.result(15, [10, card]).successes for card in CARDS] == [6] * 7 + [7] * 3


def test_card_1_at_a_large_pool_reads_the_chart_unless_the_game_says_it_always_fails():
    assert DEFAULT.result(12, [1]) == Result(2)
    assert Reading(one_always_fails=True).result(12, [1]) == Result(0, botch=False)


def test_five_successes_are_exceptional():
    assert [Result(n).outcome for n in (4, 5)] == [Outcome.SUCCESS, Outcome.EXCEPTIONAL]


@pytest.mark.parametrize(("again", "starters"), [(9, [9, 10]), (8, [8, 9, 10])])
def test_9_and_8_again_lower_only_the_card_that_starts_the_run(again, starters):
    assert [card for card in CARDS if Reading(again=again).offers_again([card])] == starters


@pytest.mark.parametrize("cards", [[], [0], [11], [7, 9], [10, 4, 9]])
def test_cards_that_no_draw_could_give_are_refused(cards):
    with pytest.raises(Refusal):
        DEFAULT.result(5, cards)


@given(first=st.integers(2, 20), step=st.integers(1, 6), one_fails=st.booleans())
def test_more_pool_or_a_higher_card_never_reads_fewer_successes(first, step, one_fails):
    reading = Reading(f"{first}/{first + step}", one_always_fails=one_fails)
    for pool, card in itertools.product(EVERY_POOL, CARDS):
        here = reading.result(pool, [card]).successes
        assert reading.result(pool + 1, [card]).successes >= here
        assert reading.result(pool, [min(card + 1, 10)]).successes >= here


@pytest.mark.parametrize("reading", [DEFAULT, Reading("8/11/14", 8, one_always_fails=True)])
def test_odds_sum_to_1_and_agree_with_enumerating_the_draws(reading):
    depth = 5
    for pool in (-1, *POOLS):
        counted, botch, runs = Counter(), 0, [[card] for card in CARDS]
        while runs:
            cards = runs.pop()
            if not reading.offers_again(cards):
                result = reading.result(pool, cards)
                counted[result.successes] += Fraction(1, 10 ** len(cards))
                botch += Fraction(result.botch, 10)
            elif len(cards) < depth:
                runs += [[*cards, card] for card in CARDS]
        exact = odds(pool, reading)
        assert 0 <= 1 - sum(exact.successes.values()) < 1e-9
        assert exact.botch == pytest.approx(botch)
        # A run too long to be enumerated has at least this many successes.
        certain = reading.first_card(pool, reading.again).successes + depth - 1
        for successes in range(certain):
            assert exact.successes[successes] == pytest.approx(counted[successes])


def test_the_grid_takes_what_our_own_cards_print():
    rows = zip(*(card.column for card in paper_cards(DEFAULT)), strict=True)
    typed = "\n".join(" ".join(row) for row in rows)
    for each in (typed, typed.replace("–", "-").replace("Botch", "b"), with_labels(typed)):
        assert read_chart(each).rows == read_chart(DEFAULT.chart).rows


@pytest.mark.parametrize("corner", ["", "Pool", "Pool \\ Card"])
def test_a_grid_pasted_from_a_spreadsheet_may_have_its_headings(corner):
    rows = read_chart("8/11/14").rows
    table = [(corner, *CARDS), *((pool, *row) for pool, row in enumerate(rows))]
    assert read_chart("\n".join("\t".join(map(str, row)) for row in table)).rows == rows


@pytest.mark.parametrize(
    ("typed", "slip", "cause"),
    [
        ("  7: 0 ", "  7: ", "row for pool 7 needs 10 numbers, and has 9"),
        ("  7: ", "", "row for pool 7 must begin with 7"),
        ("  7: 0", "  7: Botch", "Pool 7, card 1 cannot be a botch"),
        ("\n  7:", "", "needs 16 rows, for pools 0 to 15, and has 15"),
    ],
)
def test_a_slip_in_a_labelled_grid_is_named_and_never_shifts_a_row(typed, slip, cause):
    grid = with_labels(write_grid(read_chart("10/13/16").rows))
    with pytest.raises(Refusal, match=cause):
        read_chart(grid.replace(typed, slip))


def test_a_typed_grid_reads_back_as_the_same_chart():
    ladder = read_chart("8/11/14")
    assert read_chart(write_grid(ladder.rows).replace(" ", ", ")).rows == ladder.rows


def test_a_chart_that_disagrees_with_the_known_cell_or_is_not_monotonic_says_so():
    rows = [list(row) for row in read_chart("10/13/16").rows]
    rows[9][4] = 0
    assert read_chart("10/13/16").warnings() == []
    assert "pool 6 with card 8" in read_chart("8/11/14").warnings()[0]
    assert "Pool 9, card 5 gives fewer" in read_chart(write_grid(rows)).warnings()[0]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("10/13/17", "even steps"),
        ("13/10", "even steps"),
        ("10/x", "“x”"),
        ("ten", "a ladder such as"),
        ("0 0\n0 0", "needs 16 rows"),
        ("\n".join(["0 " * 10] * 15 + ["0 " * 9]), "pool 15 needs 10 numbers"),
        ("\n".join(["0 " * 10] * 15 + ["0 " * 9 + "two"]), "Pool 15, card 10"),
    ],
)
def test_a_broken_chart_names_its_fault(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_chart(typed)


def test_the_seal_is_the_sha_256_of_the_salt_a_colon_and_the_order():
    # printf '00000000000000000000000000000000:4,10,1,2,3,5,6,7,8,9' | sha256sum
    hand = Hand("0" * 32, [4, 10, 1, 2, 3, 5, 6, 7, 8, 9])
    assert hand.seal == "71ea92881431c9530d57681e46a515609db1cf8fc82a9c8a96bc787223140683"
    assert hand.pick(2)["card"] == 10


@given(seed=st.integers(), position=st.integers(1, 10))
def test_every_honest_pick_checks_out_and_each_shuffle_has_a_new_salt(seed, position):
    chance = Random(seed)
    first, second = shuffled(chance), shuffled(chance)
    check_draw(first.pick(position))
    assert len(first.salt) == 32
    assert first.salt != second.salt

"""Draws in which sides are compared."""

import pytest

from tests.support.ace import exported


def call(phones, letters):
    """The letters are the Director's, then each player's. A dash is out."""
    sides = zip(phones, letters, strict=True)
    chosen = {f"side-{each.seat_id}": side.replace("-", "Out") for each, side in sides}
    return phones[0].tap("Call a draw", **chosen)


def test_nobody_wins_against_a_side_that_turned_nothing(demo, phones):
    demo.chance.stack("spades")
    hazel = call(phones, "-AB-").tap("Turn for Ines")
    assert hazel.sees("So far: a bad failure for Ines.")
    assert hazel.tap("Close the draw").sees("The outcome: a bad failure for Ines.")
    assert hazel.open("story").sees("The cards gave a bad failure (Ines turned Spades).")


def test_sides_keep_the_letters_that_they_were_given(demo, phones):
    demo.chance.stack("clubs", "hearts")
    hazel = call(phones, "-BC-")
    assert hazel.sees("Side B") and hazel.sees("Side C") and not hazel.sees("Side A")
    assert "not an outcome" in hazel.tap("Turn the rest").refused("Close the draw", ruling="A")
    assert hazel.tap("Close the draw").sees("The outcome: a win for Theo.")
    assert exported(hazel)[-1]["outcome"] == "C"
    assert hazel.open("story").sees("(Ines turned Clubs against Theo turned Hearts)")


def test_sides_keep_their_letters_when_another_is_removed(phones):
    hazel = call(phones, "-ABC").open("players").tap("Remove Ines").open("table")
    assert hazel.sees("Side B") and hazel.sees("Side C") and not hazel.sees("Side A")


def test_one_side_alone_is_a_group_whatever_its_letter(demo, phones):
    demo.chance.stack("hearts", "hearts")
    assert call(phones, "-CC-").tap("Turn the rest").sees("Together: a clear success.")


@pytest.mark.parametrize(
    ("card", "words"), [("hearts", "Red favours Ines."), ("clubs", "Black favours Theo.")]
)
def test_the_table_is_told_whom_a_tiebreaker_favours_before_and_after(demo, phones, card, words):
    demo.chance.stack("diamonds", "diamonds", card)
    hazel, wren = call(phones, "-BC-").tap("Turn the rest"), phones[3]
    assert wren.sees("A red tiebreaker favours Ines; a black one, Theo.")
    hazel.tap("Draw a tiebreaker")
    assert wren.sees(f"The tiebreaker is {card.title()}. {words}")

"""Complications and acclaim."""

import pytest

from tests.support.ace import balances, stored

FOR_THE_LAST_CLIP = "Complication: +1 for Ines, last clip"


@pytest.mark.parametrize("onward", ["Start the next clip", "Start the next scene"])
def test_the_last_narrator_can_be_paid_once_for_a_complication_after_the_clip(demo, phones, onward):
    hazel, _, theo, _ = phones
    again = hazel.tap(onward, to=theo.seat_id).look().fill(FOR_THE_LAST_CLIP)
    assert FOR_THE_LAST_CLIP not in hazel.tap(FOR_THE_LAST_CLIP).buttons()
    assert hazel.send(again).status_code == 409
    assert balances(stored(demo))["Ines"] == 3


def test_one_who_ends_a_clip_and_opens_the_next_can_be_paid_for_each_narration(demo, phones):
    hazel = phones[0].tap("Start the next clip", to=phones[1].seat_id)
    hazel.tap("Complication: +1 for Ines")
    hazel.tap(FOR_THE_LAST_CLIP)
    assert balances(stored(demo))["Ines"] == 4


def test_a_narration_that_was_paid_in_its_clip_is_not_paid_in_the_next(phones):
    hazel = phones[0].tap("Complication").tap("Start the next clip")
    assert FOR_THE_LAST_CLIP not in hazel.buttons()


def test_only_its_proposer_can_withdraw_acclaim(phones):
    _, ines, theo, wren = phones
    theo.tap("Acclaim Ines")
    assert "Withdraw the acclaim" not in wren.buttons() + ines.buttons()
    tap = theo.look().fill("Withdraw the acclaim")
    tap.url = tap.url.replace(theo.seat_id, wren.seat_id)
    assert wren.send(tap).status_code == 409 and wren.notice == "That proposal is Theo’s."
    theo.tap("Withdraw the acclaim")
    assert wren.sees("Theo withdrew the acclaim for Ines.") and "I agree" not in wren.buttons()


def test_a_player_who_has_agreed_can_think_again(phones):
    hazel, _, theo, wren = phones
    theo.tap("Acclaim Ines")
    wren.tap("I agree").tap("Not this time")
    assert hazel.sees("No acclaim for Ines this time") and "Confirm acclaim" not in hazel.buttons()


def test_the_table_is_reminded_of_a_feat_that_was_paid_already(phones):
    hazel, _, theo, wren = phones
    for feat in ("The leap", "The knot"):
        theo.tap("Acclaim Ines", text=feat)
        hazel.tap("They all said so aloud")
    wren.tap("Acclaim Ines", text="the LEAP")
    assert hazel.sees("Ines was already acclaimed in scene 1, clip 1, for “The leap”.")
    assert wren.tap("Withdraw").tap("Acclaim Ines").sees("for “The knot”. A feat is paid once.")
    assert not wren.tap("Withdraw").tap("Acclaim Theo").sees("already acclaimed")


def test_calling_a_draw_clears_a_seed_question_from_the_table(phones):
    hazel, ines, *_ = phones
    hazel.tap("Ask the table", text="Who rang the bell?")
    assert ines.look().sees("Who rang the bell?")
    hazel.tap("Call a draw")
    assert not ines.look().sees("Who rang the bell?")

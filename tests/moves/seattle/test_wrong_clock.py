"""The laptop's clock is set back, or forward and back, in the middle of a night."""

import pytest

from tests.support.seattle import PISTOL

HOUR, YEAR = 3600, 365 * 86400


@pytest.mark.parametrize("back", [10, HOUR, YEAR])
def test_what_waits_for_staff_stays_under_needs_you_and_before_what_comes_later(night, back):
    night.mara.open("narrator").tap("Call a Narrator")
    night.request(night.dario, attribute="Wits", stakes="lethal")
    night.skip(-back)
    night.ilse.open("narrator").tap("Call a Narrator")
    items = [each.attributes["data-item"] for each in night.narrator.open("desk").page.css(".need")]
    assert items == [
        "Call for a Narrator · Mara Voss",
        "Lethal test · Dario Quill",
        "Call for a Narrator · Sister Ilse",
    ]


def test_a_target_who_has_not_answered_reaches_staff_after_the_clock_goes_back(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, kind="resisted", **PISTOL)
    assert not night.narrator.open("desk").sees("Target has not accepted")
    night.skip(-HOUR)
    assert night.narrator.sees("Target has not accepted")


def test_tries_go_on_counting_after_the_clock_goes_back(night):
    night.narrator.open("scene").tap("End the scene")
    for seconds in (0, -HOUR, 0, -HOUR):
        night.skip(seconds)
        night.draw(night.mara, 3)
    assert [each["try"] for each in night.entries("test")] == [1, 2, 3, 4]


def test_after_a_year_forward_and_back_only_a_quick_repeat_is_called_one(night):
    for seconds in (YEAR, -YEAR, 600, 5):
        night.skip(seconds)
        night.draw(night.mara, 3)
    flagged = ["quick repeat" in each["flags"] for each in night.entries("test")]
    assert flagged == [False, False, False, True]


def test_an_extended_test_adds_up_in_the_order_that_it_was_drawn(night):
    night.draw(night.mara, 8, kind="extended", goal="9", **PISTOL)
    first = night.entries("test")[0]["successes"]
    night.skip(-HOUR)
    night.stack(8)
    assert night.mara.tap("Draw on").tap("Card 1").sees(f"{2 * first} of 9 in all")


def test_a_phone_last_seen_in_the_future_is_not_counted_until_it_reports_again(night):
    night.skip(YEAR)
    night.mara.client.post(f"/s/{night.mara.seat_id}/here")
    night.skip(-YEAR)
    assert night.narrator.open("desk").sees("0 of 6 phones")
    night.mara.client.post(f"/s/{night.mara.seat_id}/here")
    assert night.narrator.sees("1 of 6 phones")

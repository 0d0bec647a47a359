from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.seattle import OCCULT, PISTOL, STEALTH


def test_both_phones_and_the_desk_see_the_result_and_only_the_drawer_and_staff_its_traits(night):
    night.ready_to_pick(8, **STEALTH).tap("Card 1")
    assert night.mara.sees("2 successes")
    assert night.tomas.sees("2 successes")
    assert "Pool 6" in night.tomas.text
    assert "Dexterity 3" not in night.tomas.page.css_first("#play").text()
    assert night.narrator.sees("Mara Voss → Tomas Reyl Dexterity 3 + Stealth 3 = 6")
    assert night.mara.open("log").sees("2 successes")
    assert not night.ilse.open("log").sees("successes")


def test_an_unopposed_test_needs_no_pairing_and_is_marked_as_from_the_narrators_hand(night):
    night.draw(night.mara, 5)
    assert night.narrator.sees("from the Narrator’s hand")


def test_the_server_takes_dots_from_the_stored_sheet_and_not_from_the_phone(night):
    night.draw(night.mara, 5, **PISTOL, pool="15", dots="9")
    assert night.entries("test")[0]["pool"] == 5


def test_source_a_hand_is_shuffled_after_every_card_10_again_included(night):
    mara = night.ready_to_pick(10, 9, 4, **PISTOL, modifier="Medium range")
    seals = [night.seal(mara), night.seal(mara.tap("Card 1"))]
    assert "10 Again" in mara.text
    seals.append(night.seal(mara.tap("Card 1")))
    assert mara.tap("Card 1").sees("3 successes")
    assert [draw["seal"] for draw in night.entries("test")[0]["draws"]] == seals
    assert len(set(seals)) == 3


def test_a_player_may_stop_after_a_10_but_not_call_the_test_off(night):
    mara = night.ready_to_pick(10)
    call_off = mara.fill("Call it off")
    mara.tap("Card 1").send(call_off)
    assert "A card has been picked" in mara.notice
    assert mara.tap("Stop here").sees("2 successes")


def test_source_a_botch_says_so_and_staff_describe_it(night):
    assert night.draw(night.mara, 1).sees("Botch")
    night.narrator.tap("Send to the players", reason="The gun jams")
    assert night.mara.sees("The gun jams")
    assert not night.narrator.sees("Botch to describe")


def test_source_a_failure_can_be_tried_again_and_shows_which_try_it_was(night):
    night.draw(night.mara, 2)
    night.mara.tap("Same test again").tap("Card 2")
    assert night.mara.sees("try 2")
    assert night.narrator.sees("quick repeat")
    assert not night.mara.sees("quick repeat")


def test_source_a_failed_mental_or_social_action_waits_a_scene_against_the_same_character(night):
    warning = "usually waits one scene"
    night.ready_to_pick(2, **OCCULT).tap("Card 1")
    assert night.mara.tap("Same test again").sees(warning)
    assert night.open_test().sees("should wait a scene")
    night.mara.tap("Call it off")
    assert not night.request(night.mara, **OCCULT, against=night.code(night.ilse)).sees(warning)


@pytest.mark.parametrize("ending", ["an hour", "staff"])
def test_the_wait_ends_with_the_scene(night, ending):
    night.ready_to_pick(2, **OCCULT).tap("Card 1")
    if ending == "staff":
        night.narrator.open("scene").tap("End the scene")
    else:
        night.skip(3601)
    assert not night.mara.tap("Same test again").sees("waits one scene")


def test_a_failed_physical_action_has_no_wait(night):
    night.ready_to_pick(2).tap("Card 1")
    assert not night.mara.tap("Same test again").sees("waits one scene")


def test_a_resent_pick_gets_the_first_answer_and_no_second_card(night):
    mara = night.ready_to_pick(10, 10)
    pick = mara.fill("Card 1")
    assert [mara.send(pick).status_code for _ in range(3)] == [200] * 3
    mara.tap("Stop here")
    assert night.entries("test")[0]["cards"] == [10]


def test_a_resent_request_opens_one_test(night):
    request = night.mara.fill("Pistol")
    night.mara.send(request)
    night.mara.tap("Call it off")
    assert night.mara.send(request).status_code == 200
    assert not night.mara.sees("Pick a card")


def test_overlapping_picks_from_several_devices_give_exactly_one_card(night):
    night.ready_to_pick(10)
    phones = [night.site.signed_in("Mara Voss") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda phone: phone.send(phone.fill("Card 1")), phones))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    night.mara.tap("Stop here")
    assert night.entries("test")[0]["cards"] == [10]


def test_a_key_cannot_be_used_for_another_choice(night):
    mara = night.ready_to_pick(10)
    first, second = mara.fill("Card 1"), mara.fill("Card 2")
    mara.send(first)
    assert mara.send(second).status_code == 409
    assert "the first one stands" in mara.notice


def test_a_pick_that_crosses_a_shuffle_is_refused(night):
    mara = night.ready_to_pick(8)
    pick = mara.fill("Card 1")
    night.tomas.tap("Ask to shuffle")
    assert mara.send(pick).status_code == 409
    assert "shuffled" in mara.notice
    assert mara.sees("Pick a card")


def test_a_restart_at_any_step_comes_back_to_that_step_with_the_same_seal(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    night.stack(10, 3)
    steps = [(night.tomas, "Show hand"), (night.mara, "Card 1"), (night.mara, "Card 1")]
    for phone, button in [*steps, (night.mara, "Done")]:
        before = [night.mara.look().text, night.tomas.look().text]
        night.site.restart()
        assert [night.mara.look().text, night.tomas.look().text] == before
        phone.tap(button)
    assert night.entries("test")[0]["cards"] == [10, 3]


def test_a_test_called_off_before_the_pick_stays_in_the_log(night):
    night.ready_to_pick().tap("Call it off")
    assert night.narrator.sees("Called off")
    assert night.tomas.sees("New test")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"plain": "lots"}, "“lots” is not one"),
        ({"plain": "1000"}, "from -99 to 99"),
        ({}, "Choose an Attribute"),
        (PISTOL | {"kind": "contested"}, "needs a target"),
        (PISTOL | {"kind": "teamwork"}, "helpers"),
        (PISTOL | {"kind": "extended", "goal": ""}, "Successes needed is missing"),
    ],
)
def test_a_bad_pool_is_refused_by_its_cause_and_opens_nothing(night, typed, cause):
    assert cause in night.mara.refused("Request draw", **typed)
    assert night.mara.sees("Your pairing code")


def test_a_plain_number_is_marked_for_the_opponent_and_staff(night):
    night.ready_to_pick(5, plain="19").tap("Card 1")
    assert night.tomas.sees("plain number")
    assert night.narrator.sees("Plain number 19, counts as 15")


def test_a_result_keeps_its_chart_when_the_chart_changes(night):
    night.draw(night.mara, 8, **STEALTH)
    night.storyteller.open("settings").tap("Preview the ladder", chart="8/11/14")
    assert "Warning: On the real cards" in night.storyteller.text
    night.storyteller.tap("Use this chart")
    assert night.mara.sees("2 successes")
    assert night.draw(night.mara, 8, **STEALTH).sees("3 successes")
    assert [each["reading"]["chart"] for each in night.entries("test")] == ["10/13/16", "8/11/14"]


def test_9_again_starts_a_run_on_a_9_and_staff_see_that(night):
    night.draw(night.mara, 9, 8, 2, **PISTOL, again="9")
    assert night.mara.sees("3 successes")
    assert night.narrator.sees("9-again")

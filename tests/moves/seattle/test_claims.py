"""A claim means something, and a caller is always told the truth."""

import pytest

from tests.support.seattle import PISTOL


@pytest.fixture
def lethal(night):
    night.request(night.mara, **PISTOL, stakes="lethal")
    night.narrator.open("desk").tap("Claim")
    night.storyteller.open("desk")


@pytest.fixture
def call(night):
    night.mara.open("narrator").tap("Call a Narrator", where="the cellar")
    for staff in (night.narrator, night.storyteller):
        staff.open("desk")


def with_a_yes(phone, words, **values):
    tap = phone.look().fill(words, **values)
    asked = phone.send(tap)
    assert asked.status_code == 409
    question = phone.notice
    tap.values["anyway"] = asked.headers["Larp-Question"]
    assert phone.send(tap).status_code == 200
    return question


@pytest.mark.parametrize("words", ["Lend my hand", "Draw for them", "Let it go ahead", "Release"])
def test_another_narrator_is_asked_before_acting_on_a_claimed_item(night, lethal, words):
    assert night.storyteller.refused(words).startswith("Bram is on it.")
    assert night.storyteller.sees("Bram is on it")
    with_a_yes(night.storyteller, words)
    assert not night.storyteller.sees("Bram is on it")


@pytest.mark.parametrize("words", ["Lend my hand", "Draw for them", "Call it off", "Set the pool"])
def test_the_tests_own_page_is_no_way_round_a_claim(night, lethal, words):
    page = night.open_test(night.storyteller, "Mara Voss")
    assert with_a_yes(page, words) == "Bram is on it. Go ahead anyway?"


def test_neither_the_claimer_nor_the_player_is_asked(night, lethal):
    night.mara.tap("Call it off")
    night.request(night.mara, **PISTOL, stakes="lethal")
    assert not night.narrator.tap("Claim").tap("Draw for them").sees("Lethal test")


def test_one_narrator_cannot_lend_a_hand_while_another_draws(night):
    night.request(night.mara, **PISTOL, stakes="lethal")
    draw = night.storyteller.open("desk").fill("Draw for them")
    night.narrator.open("desk").tap("Lend my hand")
    assert night.storyteller.send(draw).status_code == 409
    assert night.storyteller.notice == "Bram has already dealt with that."
    assert night.mara.sees("Pick a card")


def test_closing_a_call_is_logged_and_its_caller_is_told(night, call):
    night.narrator.tap("Claim").tap("Done")
    assert night.narrator.sees("Bram closed Mara Voss’s call")
    assert night.mara.open("play").sees("Bram closed your call")
    assert not night.mara.sees("on the way")


def test_a_page_from_the_first_release_can_still_close_a_call(night, call):
    done = night.narrator.fill("Done")
    done.url = done.url.replace("/reply", "/dismiss")
    assert night.narrator.send(done).status_code == 200
    assert len(night.entries("call_closed")) == 1


def test_a_caller_never_sees_two_narrators_on_the_way(night, call):
    night.narrator.tap("Claim").tap("Release")
    assert night.mara.open("play").sees("Bram is no longer on the way")
    night.storyteller.tap("Claim")
    assert night.mara.sees("Odile is on the way")
    assert not night.mara.sees("Bram")
    night.mara.open("narrator").tap("Never mind")
    assert not night.mara.open("play").sees("on the way")
    assert night.narrator.sees("Mara Voss withdrew a call")


def test_a_call_is_answered_in_words_and_stays_with_whoever_answered(night, call):
    assert night.narrator.refused("Send") == "The reply is missing."
    night.narrator.tap("Send", text="Two minutes")
    assert night.mara.sees("Two minutes")
    assert night.storyteller.refused("Send", text="Five").startswith("Bram is on it.")
    night.mara.tap("Send", near="Two minutes", text="Thanks")
    assert night.narrator.sees("Mara Voss: Thanks")


def test_a_new_night_closes_a_claimed_call_in_the_log(night, call):
    night.narrator.tap("Claim")
    night.new_night()
    assert len(night.entries("call_closed")) == 1


def test_a_narrator_does_not_learn_that_a_report_was_dealt_with(night):
    night.mara.open("narrator").tap("Send to the Storyteller", text="Hm")
    done = night.storyteller.open("desk").fill("Done")
    night.storyteller.send(done)
    need_id = done.url.split("/")[-2]
    assert need_id in night.storyteller.look().html
    assert need_id not in night.narrator.open("desk").html


def test_a_second_narrator_does_not_end_the_scene_that_has_only_just_begun(night):
    night.narrator.open("scene").tap("End the scene")
    assert "Bram ended a scene a moment ago" in night.storyteller.open("scene").refused("End the")
    night.skip(16)
    night.storyteller.tap("End the scene")
    assert len(night.entries("scene_ended")) == 2


def test_two_narrators_at_once_end_one_turn(night):
    night.narrator.open("combat").tap("Draw initiative", character=night.doorman_id)
    night.storyteller.open("combat")
    night.narrator.tap("Next turn")
    assert "Bram ended a turn a moment ago" in night.storyteller.refused("Next turn")
    assert night.narrator.sees("Round 2")


def test_an_approval_is_of_the_pool_that_was_shown(night):
    night.set_rules(approve_modifiers="on")
    night.request(night.mara, **PISTOL, other="2")
    approve = night.narrator.open("desk").fill("Approve")
    night.mara.tap("Spend Willpower")
    assert night.narrator.send(approve).status_code == 409
    assert night.narrator.tap("Approve").sees("Nothing needs you")


def test_a_claim_outlasts_the_player_amending_their_request(night):
    night.set_rules(sheets_locked="on")
    night.mara.open("sheet").follow("Edit").tap("Save", clan="Daeva")
    night.narrator.open("desk").tap("Claim")
    night.mara.follow("Edit").tap("Save", clan="Ventrue")
    assert night.storyteller.open("desk").refused("Approve").startswith("Bram is on it.")

"""Bad input, stale screens and undo."""

import pytest

from tests.support.ace import balances, exported, stored
from tests.support.phone import Tap


def refusal(phone, tap):
    assert phone.send(tap).status_code == 409
    return phone.notice


def adjust(director, player, change):
    director.open("ledger").tap("Adjust", to=player.seat_id, change=str(change)).open("table")


def test_spending_what_you_do_not_have(demo, phones):
    hazel, _, theo, _ = phones
    take = theo.look().fill("Take the story")
    adjust(hazel, theo, -2)
    assert refusal(theo, take) == "That takes 1 token, and Theo has 0."
    assert "Theo has 0" in hazel.open("ledger").refused("Adjust", to=theo.seat_id, change="-1")


def test_turning_twice(demo, phones):
    hazel, ines, *_ = phones
    hazel.tap("Call a draw")
    turn = ines.look().fill("Turn my card")
    hazel.tap("Turn for Ines")
    assert refusal(ines, turn) == "Ines’s card is already turned, and it stands."
    assert ines.sees("Deck: 51 left")


def test_changing_a_closed_card_or_someone_elses(demo, phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Call a draw")
    demo.chance.stack("spades", "spades")
    assert "Only the Director" in ines.refused("Turn my card", who=theo.seat_id)
    ines.tap("Turn my card")
    theo.tap("Turn my card")
    assert "Only the Director" in ines.refused("Hearts", who=theo.seat_id)
    assert "already Spades" in ines.refused("Hearts", suit="spades")
    change = ines.look().fill("Hearts")
    hazel.tap("Close the draw").tap("Call a draw")
    assert "already closed" in refusal(ines, change)
    assert set(balances(stored(demo)).values()) == {2}


def test_closing_a_draw_whose_outcome_has_just_changed(demo, phones):
    hazel, ines, *_ = phones
    demo.chance.stack("spades")
    closing = hazel.tap("Call a draw").tap("Turn for Ines").look().fill("Close the draw")
    ines.tap("Hearts")
    assert "changed the outcome" in refusal(hazel, closing)


def test_a_stale_tap_does_not_skip_the_next_player(phones):
    hazel, ines, theo, _ = phones
    late = hazel.tap("Start the next scene").look().fill("Ines has answered")
    ines.tap("I have answered")
    assert "moved on" in refusal(hazel, late)
    assert theo.sees("Your turn to answer")


def test_removing_the_narrator_whom_a_draw_is_waiting_for(demo, phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Call a draw").open("players").tap("Remove Ines")
    assert theo.sees("Hazel is narrating") and theo.sees("Waiting for you, Wren and Hazel.")
    assert ines.look().status == 401
    hazel.tap("Let back in")
    assert demo.signed_in("Ines", "ace").sees("2 tokens")


def test_removing_the_only_one_in_a_draw_calls_it_off(phones):
    hazel, _, theo, _ = phones
    hazel.tap("Call a draw", offered=theo.seat_id).open("players").tap("Remove Theo")
    assert "Call a draw" in hazel.open("table").buttons()


def test_a_round_goes_on_when_its_last_speaker_steps_away(phones):
    hazel, ines, theo, wren = phones
    hazel.tap("Start the next scene")
    ines.tap("I have answered")
    theo.tap("I have answered")
    wren.tap("Step away")
    assert hazel.tap("On to the narration").sees("Who narrates first?")
    assert wren.tap("Come back").sees("Hazel picks who narrates")


def test_undo_gives_back_the_tokens_and_the_scene_and_is_logged(demo, phones):
    hazel, ines, theo, _ = phones
    adjust(hazel, theo, 3)
    theo.tap("End scene")
    hazel.tap("Undo: Theo brought the scene to a swift end")
    assert ines.sees("Scene 1 · Clip 1 You are narrating") and theo.sees("5 tokens")
    assert "Scene 2" not in ines.open("story").text
    ledger = [
        each["change"]
        for each in exported(ines)
        if each["kind"] == "tokens" and each["by"] == "Theo"
    ]
    assert ledger == [2, 3, -5, 5]
    assert ines.open("ledger").follow("Theo").sees("Theo by an undo +5 5")


def test_an_undo_never_buys_a_fresh_card(demo, phones):
    hazel, ines, theo, _ = phones
    undo_call = hazel.tap("Call a draw").look().fill("Undo")
    demo.chance.stack("spades", "clubs", "hearts")
    ines.tap("Turn my card")
    assert "stays turned" in refusal(hazel, undo_call)
    ines.tap("Hearts")
    theo.tap("Turn my card")
    hazel.tap("Close the draw").tap("Undo: The draw ended").tap("Undo: Ines changed")
    assert ines.sees("Spades: you fail badly") and ines.sees("51 left ●● 2 tokens")
    assert theo.sees("Clubs: you barely fail")
    assert not any(each.startswith("Undo") for each in hazel.buttons())


def test_an_undo_names_its_step_and_keeps_a_latecomer(demo, phones):
    hazel, _, theo, wren = phones
    theo.tap("Take the story")
    undo_take = hazel.look().fill("Undo")
    wren.tap("Step away")
    assert "Something else has happened" in refusal(hazel, undo_take)
    hazel.tap("Add player", name="Yusuf").tap("Undo: Wren stepped away").tap("Undo: Theo took")
    assert balances(stored(demo)) == {"Ines": 2, "Theo": 2, "Wren": 2, "Yusuf": 2}


@pytest.mark.parametrize("value", ["", "nobody", "7", "9" * 400])
def test_every_move_answers_nonsense_without_a_fault(demo, phones, value):
    hazel = phones[0]
    names = "who to of hero seen draw id npc step suit offered ruling narrator change progress"
    for number, rule in enumerate(demo.app.url_map.iter_rules()):
        if "/ace/" in rule.rule:
            values = dict.fromkeys(names.split(), value) | {"key": f"nonsense-{number}"}
            reply = hazel.send(Tap(rule.rule.replace("<seat_id>", hazel.seat_id), values))
            assert reply.status_code == 200 or hazel.notice.endswith("."), rule.rule
    assert hazel.look().status == 200


@pytest.mark.parametrize("words", ["Call a draw", "Main characters"])
def test_a_tap_meant_for_one_clip_does_not_land_in_the_next(demo, phones, words):
    late = phones[0].look().fill(words)
    demo.signed_in("Hazel", "ace").tap("Start the next clip")
    assert "moved on" in refusal(phones[0], late)


def test_calling_a_draw_off_never_closes_one_with_cards(demo, phones):
    hazel, ines, theo, _ = phones
    call_off = hazel.tap("Call a draw").look().fill("Call it off")
    demo.chance.stack("spades", "hearts")
    for each in (ines, theo):
        each.tap("Turn my card")
    assert "look again" in refusal(hazel, call_off) and stored(demo).open_draw


def test_a_late_resume_does_not_reopen_a_narrative_that_has_ended(phones):
    hazel, ines, *_ = phones
    resume = ines.tap("Put it down").look().fill("Resume")
    hazel.tap("Resume").tap("End the Narrative")
    assert refusal(ines, resume) == "The Narrative has ended."


def test_closing_a_draw_again_takes_its_undoing_off_the_table(phones):
    hazel = phones[0].tap("Call a draw").tap("Turn the rest").tap("Close the draw").tap("Undo")
    assert hazel.sees("Undone")
    assert not hazel.tap("Close the draw").open("table").sees("Undone")

"""The Table says what matters now, and the recap says what happened."""

import pytest

from larpapp.rules.ace.prompts import QUESTIONS
from tests.support.ace import stored, top_up
from tests.support.phone import words_of


def headline(phone):
    return words_of(phone.look().page.css_first(".verdict"))


def test_the_director_and_the_tv_lead_with_the_joint_result(demo, phones):
    hazel, ines, *_ = phones
    demo.chance.stack("clubs", "clubs", "clubs", "diamonds")
    hazel.tap("Call a draw").tap("Turn the rest")
    for each in (hazel, demo.signed_in("Table screen")):
        assert headline(each) == "Together: a narrow failure."
    assert headline(ines) == "Clubs: you barely fail"
    assert hazel.sees("Ines has Clubs ●● 2 tokens")


def test_spends_wait_until_the_card_is_turned(phones):
    hazel, ines, *_ = phones
    hazel.tap("Call a draw")
    assert [words_of(each) for each in ines.look().page.css(".dock button")] == ["Turn my card"]
    assert ines.tap("Turn my card").sees("Pass the story")


def test_turning_the_rest_leaves_turned_cards_alone(demo, phones):
    hazel, ines, *_ = phones
    demo.chance.stack("spades", "hearts", "hearts", "hearts")
    again = hazel.tap("Call a draw").look().fill("Turn the rest")
    assert "Turn the rest" not in ines.tap("Turn my card").buttons()
    hazel.tap("Turn the rest")
    assert stored(demo).draw.hands == [["spades", "hearts", "hearts", "hearts"]]
    assert hazel.send(again).status_code == 409 and "already turned" in hazel.notice


def test_the_buyer_wraps_up_the_scene_and_the_recap_tells_it_there(phones):
    hazel, ines, theo, _ = phones
    top_up(hazel, theo, 3)
    assert theo.tap("End scene").sees("Scene 1 · A swift end Your turn to wrap up the scene")
    assert "I have answered" not in ines.buttons()
    theo.tap("That ends the scene", text="We land.")
    assert ines.sees("Scene 2 · Questions Your turn to answer")
    assert ines.open("story").sees("swift end. Theo wrapped up the scene: We land. Scene 2")


def test_the_buyer_describes_the_new_setting(phones):
    hazel, ines, theo, _ = phones
    top_up(hazel, theo, 8)
    assert theo.sees("● × 10")
    theo.tap("New setting")
    assert ines.sees("Theo’s turn to describe the new setting")
    hazel.tap("Theo has described it", text="The moon")
    assert ines.sees("Your turn to answer a question The moon")


def test_a_buyer_who_steps_away_does_not_hold_up_the_table(phones):
    hazel, ines, theo, _ = phones
    top_up(hazel, theo, 3)
    theo.tap("End scene").tap("Step away")
    hazel.tap("Ask the first question")
    assert ines.sees("Your turn to answer")


def test_each_player_has_a_suggested_question_and_sees_who_is_in(phones):
    hazel, ines, *_ = phones
    assert hazel.tap("Start the next scene").sees(f"Try: {QUESTIONS[3]}")
    hazel.tap("Show it")
    assert ines.sees(QUESTIONS[3]) and ines.sees("At the table Ines (you)")
    assert hazel.tap("Ines has answered").sees(f"Try: {QUESTIONS[4]}")


def test_the_recap_has_all_that_gave_a_result_and_no_breaks(demo, phones):
    hazel, ines, *_ = phones
    demo.chance.stack("spades", "hearts", "clubs", "clubs", "hearts")
    hazel.tap("Complication").tap("Call a draw").tap("Turn the rest")
    ines.tap("Clubs")
    hazel.tap("Draw a tiebreaker").tap("Close the draw")
    hazel.tap("Put it down").tap("Resume")
    told = ines.open("story").text
    assert "Ines brought in a complication." in told
    assert (
        "a clear success (Ines turned Spades, Theo turned Hearts, Wren turned Clubs, Hazel turned "
        "Clubs; Ines changed Spades to Clubs for a token; the tiebreaker was Hearts)."
    ) in told
    assert "resumed" not in told and "Narrative down" not in told


def test_a_neutral_outcome_is_said_once(demo, phones):
    demo.chance.stack("clubs", "clubs", "diamonds", "diamonds")
    hazel = phones[0].tap("Call a draw").tap("Turn the rest").tap("Close the draw")
    assert headline(hazel) == "The outcome is neutral."


def test_a_director_with_no_name_is_not_named_twice(site):
    director = site.signed_in("host").tap("Create game", mode="ace", name="Low Tide")
    director.tap("Add player", name="Theo")
    assert not director.open("players").sees("Director Director")
    assert director.open("story").sees("Low Tide Told by Theo.")


def test_a_saved_setting_is_confirmed_and_shown_to_the_table(phones):
    hazel, ines, *_ = phones
    assert hazel.tap("Save the setting", text="The mooring mast").notice == "The setting is saved."
    assert ines.sees("The mooring mast")


def test_undo_names_the_act(phones):
    hazel, ines, *_ = phones
    ines.open("story").tap("Add the line", text="It rains.")
    assert "Undo: Ines added a line to the story" in hazel.buttons()
    assert "Undo: Hazel asked a seed question" in hazel.tap("Ask the table").buttons()


@pytest.mark.parametrize("stop", ["Put it down for now", "End the Narrative"])
def test_the_ledger_the_players_and_the_tv_stay_in_reach_when_play_stops(phones, stop):
    hazel = phones[0].tap(stop)
    assert hazel.follow("Ledger").sees("to start with")
    assert "Replace this code" in hazel.open("table").follow("and TV").follow("Table screen").text
    assert phones[1].follow("Players").sees("Theo Doctor Pell")


def test_a_player_who_has_stepped_away_can_reach_the_ledger_and_the_players(phones):
    theo = phones[2].tap("Step away")
    assert theo.follow("Ledger").sees("to start with")
    assert theo.open("table").follow("Players").sees("Theo Away")

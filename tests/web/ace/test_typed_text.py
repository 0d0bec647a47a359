"""What is typed is sent with the main button, or late, and changes nothing else."""

from tests.support.ace import exported, stored, top_up
from tests.support.phone import Tap


def test_the_directors_opening_goes_with_the_red_button_and_outlasts_an_undo(demo, phones):
    hazel, ines, *_ = phones
    hazel.tap("The opening").tap("On to the narration", text="Fog.\r\n\r\nThen bells.")
    assert ines.sees("Hazel picks who narrates Fog. Then bells.")
    assert hazel.tap("Undo").sees("You set the scene")
    assert stored(demo).opening == "Fog.\n\nThen bells."


def test_an_untouched_opening_does_not_replace_a_newer_one(demo, phones):
    onward = phones[0].tap("The opening").look().fill("On to the narration")
    demo.signed_in("Hazel", "ace").tap("Low tide")
    assert phones[0].send(onward).status_code == 200
    assert "the sea went out" in stored(demo).opening


def test_the_directors_question_goes_with_the_red_button(phones):
    hazel = phones[0].tap("Start the next scene")
    hazel.tap("Ines has answered", question="Who follows us?", text="Nobody")
    assert hazel.open("story").sees("Ines was asked: Who follows us? “Nobody”")


def test_a_typed_question_can_be_shown_without_ending_the_turn(phones):
    phones[0].tap("Start the next scene").tap("Show this question", question="Who follows us?")
    assert phones[1].sees("Your turn to answer a question Who follows us?")


def test_the_director_is_asked_before_a_stock_text_takes_the_place_of_a_typed_one(demo, phones):
    hazel = phones[0].tap("The opening")
    assert hazel.refused("Low tide", text="Fog.") == "Go ahead, and discard “Fog.”?"
    assert "discard “Why?”" in hazel.refused("What is missing?", text="Why?")
    assert "zeppelin" in stored(demo).opening and stored(demo).seed is None
    assert hazel.tap("Low tide", text="Fog.", anyway="discard").sees("the sea went out")


def test_an_answer_sent_late_is_told_with_its_question_and_skips_nobody(phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Start the next scene").tap("What is missing?", near="Your question")
    hazel.tap("Ines has answered", question="Who follows us?")
    ines.tap("Send my answer", text="The mayor")
    assert "Send my answer" not in ines.buttons() and theo.sees("Your turn to answer")
    told = ines.open("story").text
    assert "Ines was asked: Who follows us? “The mayor”" in told and told.count("follows us") == 1


def test_an_answer_that_crosses_the_directors_tap_is_kept(phones):
    hazel, ines, *_ = phones
    hazel.tap("Start the next scene")
    answer = ines.look().fill("I have answered", text="The mayor")
    hazel.tap("Skip this step").tap("Theo").tap("Start the next scene")
    hazel.tap("Skip this step")
    assert ines.send(answer).status_code == 200 and "in the Story" in ines.notice
    assert ines.open("story").sees("Scene 2 Ines gave an answer: “The mayor” Clip 1")


def test_a_character_can_be_sent_after_the_narration_has_begun(phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Main characters").tap("Skip this step").tap("Ines")
    assert "moved on" in ines.refused("Send my character")
    ines.tap("Send my character", name="Ash", text="A stowaway")
    assert theo.sees("Ines is narrating as Ash")


def test_a_late_ending_is_told_in_the_scene_that_it_ends(phones):
    hazel, _, theo, _ = phones
    top_up(hazel, theo, 3)
    theo.tap("End scene")
    hazel.tap("Theo has wrapped it up")
    theo.tap("Send the ending", text="We land.")
    assert theo.open("story").sees("Theo wrapped up the scene: We land. Scene 2")


def test_a_page_of_the_first_release_can_still_answer_in_turn_and_late(demo, phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Start the next scene")
    missed = stored(demo).moment
    hazel.tap("Ines has answered")
    for phone, seen in ((ines, missed), (theo, stored(demo).moment)):
        values = {"key": "an old page", "who": phone.seat_id, "seen": seen, "text": "Fog"}
        assert phone.send(Tap(f"/s/{phone.seat_id}/ace/answer", values)).status_code == 200
    assert [(each["by"], each["text"]) for each in exported(ines)[-2:]] == [
        ("Ines", "Fog"),
        ("Theo", "Fog"),
    ]
    assert phones[3].sees("Your turn to answer")


def test_a_form_changes_only_what_its_person_changed(demo, phones):
    hazel, tablet = phones[0].look(), demo.signed_in("Hazel", "ace")
    stale = [hazel.fill("Save goal", goal="Find a cabin"), hazel.fill("Save the setting")]
    stale.append(hazel.open("players").fill("Rename", near="Theo"))
    tablet.tap("Save goal", obstacle="It is locked").tap("Save the setting", text="Dawn")
    tablet.open("players").tap("Rename", near="Theo", name="Teo")
    assert [hazel.send(each).status_code for each in stale] == [200] * 3
    story = stored(demo)
    assert (story.goal, story.obstacle, story.setting) == ("Find a cabin", "It is locked", "Dawn")
    assert story.players[1].name == "Teo"


def test_the_directors_late_note_does_not_rename_a_character(phones):
    hazel, ines, *_ = phones
    hazel.tap("Main characters")
    ines.tap("That is my character", name="Mirela")
    assert "named their character Mirela" in hazel.refused("Send my note", name="Mirella")
    hazel.tap("Send my note", text="A stowaway")
    assert ines.open("story").sees("Ines plays Mirela: A stowaway")


def test_the_next_clip_suggests_who_has_paid_or_else_who_has_had_no_turn(phones):
    hazel, ines, theo, wren = phones
    hazel.tap("Start the next clip")
    assert theo.sees("You are narrating")
    wren.tap("Take the story")
    hazel.look().tap("Start the next clip")
    assert ines.sees("Clip 3 Wren is narrating")

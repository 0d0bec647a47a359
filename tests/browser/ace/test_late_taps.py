"""A tap or a sentence that comes after the table has moved on."""

import pytest
from playwright.sync_api import expect

from tests.support.ace import balances, stored, top_up
from tests.support.chromium import assert_accessible, button, tap
from tests.support.touch import catch_up

_CONTROLS_IN = """({x, y, width, height}) => [0.05, 0.5, 0.95].flatMap((down) => [0.2, 0.8].map(
  (across) => document.elementFromPoint(x + width * across, y + height * down)
    .closest("button, summary")?.textContent.trim())).filter(Boolean)"""


def controls_in(page, box):
    return set(page.evaluate(_CONTROLS_IN, box))


def unfold(page, words):
    page.locator("summary", has_text=words).click()


def test_take_the_story_never_has_the_place_of_turn_my_card(demo, device):
    hazel, theo = demo.signed_in("Hazel", "ace"), device("Theo", mode="ace")
    take = button(theo, "Take the story · 1").bounding_box()
    hazel.tap("Call a draw")
    turn = button(theo, "Turn my card").bounding_box()
    assert controls_in(theo, take) == set()
    tap(theo, "Turn my card")
    expect(button(theo, "Take the story · 1")).to_be_visible()
    assert controls_in(theo, turn) == set()
    hazel.tap("Close the draw")
    catch_up(theo, demo, "Theo", "ace")
    assert "Take the story · 1" not in controls_in(theo, turn)


def test_take_the_story_never_has_the_place_of_pass_the_story(demo, device):
    ines = device("Ines", mode="ace")
    place = button(ines, "Pass the story · 1").bounding_box()
    demo.signed_in("Theo").tap("Take the story")
    expect(button(ines, "Take the story · 1")).to_be_visible()
    assert "Take the story · 1" not in controls_in(ines, place)


def test_the_directors_card_has_a_place_of_its_own_and_keeps_it(demo, device):
    hazel = device("Hazel", mode="ace")
    call = button(hazel, "Call a draw").bounding_box()
    tap(hazel, "Call a draw")
    turn = button(hazel, "Turn my card").bounding_box()
    assert controls_in(hazel, call) == set()
    demo.chance.stack("clubs", "clubs", "diamonds", "diamonds")
    for name in ("Ines", "Theo", "Wren"):
        demo.signed_in(name, "ace").tap("Turn my card")
    catch_up(hazel, demo, "Hazel", "ace")
    assert controls_in(hazel, turn) == {"Turn my card"}
    tap(hazel, "Turn my card")
    expect(button(hazel, "Draw a tiebreaker")).to_be_visible()
    assert controls_in(hazel, turn) == {"Choose the outcome, or who narrates it"}


@pytest.mark.parametrize("spend", ["End scene · 5", "New setting · 10"])
def test_a_big_spend_asks_first(demo, device, spend):
    top_up(demo.signed_in("Hazel", "ace"), demo.signed_in("Theo"), 8)
    theo, asked = device("Theo", answers=False), []
    theo.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tap(theo, spend)
    assert asked[0].startswith(f"Spend {spend.split()[-1]} tokens")
    assert balances(stored(demo))["Theo"] == 10


def test_a_character_being_typed_stays_under_the_fingers_and_can_be_sent(demo, device):
    hazel = demo.signed_in("Hazel", "ace").tap("Main characters")
    ines, theo = device("Ines", mode="ace"), device("Theo")
    unfold(ines, "Note it down")
    ines.get_by_label("Character’s name").press_sequentially("As")
    hazel.tap("That is Ines’s character").tap("Skip this step").tap("Ines")
    catch_up(ines, demo, "Ines", "ace")
    ines.keyboard.type("h")
    expect(ines.get_by_label("Character’s name")).to_have_value("Ash")
    assert_accessible(ines)
    tap(ines, "Send my character")
    expect(theo.locator(".now")).to_contain_text("Ines is narrating as Ash")
    for page in (ines, theo):
        expect(page.get_by_text("You can still send")).to_be_hidden()
        expect(page.locator("#strays")).to_be_empty()


def test_enter_in_the_directors_question_shows_it_and_in_the_answer_ends_the_turn(demo, device):
    demo.signed_in("Hazel", "ace").tap("Start the next scene")
    hazel = device("Hazel", mode="ace")
    unfold(hazel, "Another question")
    hazel.locator(".dock").get_by_label("Your question").fill("Who follows us?")
    hazel.keyboard.press("Enter")
    expect(hazel.get_by_role("heading", name="Who follows us?")).to_be_visible()
    hazel.get_by_label("The answer").fill("The mayor")
    hazel.keyboard.press("Enter")
    expect(button(hazel, "Theo has answered")).to_be_visible()


def test_the_directors_note_can_be_sent_after_the_player_has_moved_on(demo, device):
    demo.signed_in("Hazel", "ace").tap("Start the next scene")
    hazel, ines = device("Hazel", mode="ace"), demo.signed_in("Ines", "ace")
    unfold(hazel, "Another question")
    hazel.locator(".dock").get_by_label("Your question").fill("Who follows us?")
    hazel.get_by_label("The answer").press_sequentially("The ma")
    ines.tap("I have answered")
    expect(button(hazel, "Theo has answered")).to_be_visible()
    hazel.keyboard.type("yor")
    tap(hazel, "Send my note")
    expect(hazel.locator("#notice")).to_contain_text("it is in the Story")
    expect(hazel.locator("#strays")).to_be_empty()
    expect(button(hazel, "Theo has answered")).to_be_visible()
    assert "Scene 2 Ines was asked: Who follows us? “The mayor”" in ines.open("story").text

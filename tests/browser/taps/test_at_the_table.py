"""Ace of Spades: what is typed or chosen outlasts the others' moves, and the news is in sight."""

import pytest
from playwright.sync_api import expect

from tests.support.ace import demo_phones, exported, stored
from tests.support.chromium import assert_accessible, button
from tests.support.touch import moves_of, named, notice, open_menu, spot, touch, visit

IS_ON_TOP = """each => {
  const {left, top, width, height} = each.getBoundingClientRect();
  const at = (y) => each.contains(document.elementFromPoint(left + width / 2, y));
  return at(top + 2) && at(top + height - 2);
}"""


def at_the_table(phone, name, **options):
    return visit(phone(name, mode="ace", **options), "table")


def test_the_narrator_who_is_chosen_narrates_after_someone_steps_away(demo, phone):
    _, ines, _, wren = demo_phones(demo)
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "Next clip or scene")
    hazel.locator("#onward").get_by_label("Goal").fill("Reach the roof")
    ines.open("table").tap("Step away")
    expect(hazel.get_by_label("Who narrates first").locator("option")).to_have_count(3)
    hazel.get_by_label("Who narrates first").select_option(label="Wren")
    button(hazel, "Start the next clip").tap()
    expect(hazel.get_by_text("Wren is narrating").first).to_be_visible()
    assert wren.sees("Goal Reach the roof")


def test_a_chosen_narrator_who_steps_away_is_named(demo, phone):
    director, ines, theo, _ = demo_phones(demo)
    director.tap("Call a draw").tap("Turn the rest")
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "Choose the outcome")
    hazel.get_by_label("Who narrates it").select_option(label="Theo")
    ines.tap("Step away")
    expect(hazel.get_by_label("Who narrates it").locator("option")).to_have_count(4)
    expect(hazel.get_by_label("Who narrates it")).to_have_value(theo.seat_id)
    theo.tap("Step away")
    expect(notice(hazel)).to_contain_text("“Theo” is no longer on offer")


def test_a_tap_that_comes_long_after_my_card_was_turned_spends_nothing(demo, phone):
    director, *_ = demo_phones(demo)
    director.tap("Call a draw")
    theo = at_the_table(phone, "Theo")
    place, sent = spot(button(theo, "Turn my card")), moves_of(theo)
    director.tap("Turn the rest")
    expect(named(theo, "Take the story")).to_be_enabled()
    touch(theo, place)
    theo.wait_for_timeout(200)
    assert sent == []


def test_the_red_button_sends_the_opening_and_the_question_typed_above_it(demo, phone):
    director, ines, *_ = demo_phones(demo)
    director.tap("The opening")
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "Pick or write an opening")
    hazel.get_by_label("Or your own").fill("Fog.\n\nThen bells.")
    hazel.locator("#dock .primary").tap()
    expect(hazel.get_by_text("You pick who narrates").first).to_be_visible()
    assert stored(demo).opening == "Fog.\n\nThen bells."
    director.tap("Questions")
    open_menu(hazel, "Pick or write a question")
    hazel.locator("#prelude").get_by_label("Your question").fill("Who rang them?")
    button(hazel, "Ines has answered").tap()
    expect(button(hazel, "Theo has answered")).to_be_visible()
    assert [each["question"] for each in exported(ines) if "question" in each][
        -1
    ] == "Who rang them?"
    expect(hazel.locator("#strays")).to_be_empty()


def test_a_players_answer_outlasts_the_director_moving_on_and_a_line_another_tab(demo, phone):
    director, *_ = demo_phones(demo)
    director.tap("Main characters")
    ines = at_the_table(phone, "Ines")
    open_menu(ines, "Note it down")
    ines.locator("#dock").get_by_label("About them").fill("A stowaway with a key")
    director.tap("That is Ines’s character")
    expect(ines.locator("#strays")).to_contain_text("A stowaway with a key")
    ines.get_by_role("link", name="Story", exact=True).tap()
    open_menu(ines, "Add a line")
    ines.get_by_label("What just happened").fill("The rope gave")
    for tab in ("Rules", "Story"):
        ines.get_by_role("link", name=tab, exact=True).tap()
    expect(ines.get_by_label("What just happened")).to_have_value("The rope gave")
    expect(ines.get_by_label("What just happened")).to_be_visible()


def test_the_director_is_told_that_nobody_has_joined_only_until_someone_has(site, phone):
    host = site.signed_in("host").tap("Create game", mode="ace", name="New", leader="Dee")
    dee = at_the_table(phone, "Dee")
    expect(dee.get_by_text("Nobody has joined yet")).to_be_visible()
    expect(button(dee, "Ask the first question")).to_be_disabled()
    host.tap("Add player", name="Ana")
    expect(dee.get_by_text("Nobody has joined yet")).to_have_count(0)
    expect(button(dee, "Ask the first question")).to_be_enabled()


def a_full_draw(demo, latecomers, *, has_sides=False):
    director, *_ = demo_phones(demo)
    for number in range(latecomers):
        director.tap("Add player", name=f"Alexandria Montgomery {number}")
    against = {f"side-{demo.seat(name, 'ace').id}": "B" for name in ("Theo", "Wren") if has_sides}
    director.tap("Call a draw", text="Do they hold the ladder in the storm?", **against)
    demo.chance.stack("joker", "hearts")
    director.tap("Turn my card").tap("Turn the rest")


@pytest.mark.parametrize(("latecomers", "has_sides"), [(0, False), (0, True), (5, True)])
def test_a_1080p_table_screen_shows_the_verdict_the_joker_and_every_card(
    demo, device, latecomers, has_sides
):
    a_full_draw(demo, latecomers, has_sides=has_sides)
    screen = device("Table screen", {"width": 1920, "height": 1080})
    for each in (".verdict", ".extra-card", ".ace-sides"):
        expect(screen.locator(each)).to_be_in_viewport(ratio=1)


def test_a_phone_shows_the_groups_outcome_and_change_my_suit(demo, phone):
    a_full_draw(demo, 0)
    theo = at_the_table(phone, "Theo")
    expect(theo.locator(".so-far")).to_contain_text("Together:")
    for each in (theo.locator(".so-far"), named(theo, "Change my suit")):
        assert each.evaluate(IS_ON_TOP)
    assert theo.locator("#dock button:disabled").count() == 0
    assert_accessible(theo)

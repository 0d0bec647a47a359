"""Ace of Spades: what is typed or chosen outlasts the others' moves."""

import time

from playwright.sync_api import expect

from tests.support.ace import demo_phones
from tests.support.chromium import button
from tests.support.touch import moves_of, named, notice, open_menu, spot, touch, visit


def at_the_table(phone, name, **options):
    return visit(phone(name, mode="ace", **options), "table")


def test_the_narrator_who_is_chosen_narrates_after_someone_steps_away(demo, phone):
    _, ines, _, wren = demo_phones(demo)
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "More")
    hazel.get_by_text("Next clip", exact=True).tap()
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


def test_a_line_of_the_story_outlasts_another_tab(demo, phone):
    ines = at_the_table(phone, "Ines")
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


def test_an_outcome_and_a_narrator_that_are_folded_away_are_still_named(demo, phone):
    demo_phones(demo)[0].tap("Call a draw").tap("Turn the rest")
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "Choose the outcome")
    hazel.locator("[name=ruling]").select_option(label="a bad failure")
    hazel.get_by_label("Who narrates it").select_option(label="Theo")
    expect(hazel.locator(".closing summary")).to_have_text(
        "You rule it a bad failure; Theo narrates it"
    )


def test_a_latecomer_is_not_put_into_a_draw_whose_sides_are_chosen(demo, phone):
    director, *_ = demo_phones(demo)
    hazel = at_the_table(phone, "Hazel")
    director.tap("Add player", name="Early")
    expect(hazel.locator(".who-draws .sides")).to_have_count(5)
    open_menu(hazel, "Everyone draws")
    hazel.get_by_role("group", name="Ines", exact=True).get_by_label("B").tap()
    director.tap("Add player", name="Larry")
    expect(hazel.get_by_role("group", name="Larry", exact=True).get_by_label("Out")).to_be_checked()
    expect(hazel.locator(".who-draws summary")).to_contain_text("Early and Hazel against Ines")


def test_a_double_tap_on_discard_loses_one_unsent_text_and_a_resume_clears_the_news(demo, phone):
    _, ines, *_ = demo_phones(demo)
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "More")
    hazel.get_by_text("Next clip", exact=True).tap()
    for label in ("Goal", "Obstacle"):
        hazel.locator("#onward").get_by_label(label).fill(f"The {label}")
    ines.tap("Put it down")
    discards = hazel.locator("#strays").get_by_role("button", name="Discard")
    expect(discards).to_have_count(2)
    place = spot(discards.first)
    hazel.clock.set_fixed_time(time.time())  # so that a slow machine cannot stretch the gap
    touch(hazel, place)
    hazel.wait_for_timeout(100)
    touch(hazel, place)
    expect(discards).to_have_count(1)
    ines.tap("Resume")
    expect(hazel.locator("#onward").get_by_label("Obstacle")).to_have_value("The Obstacle")
    expect(notice(hazel)).to_be_empty()


def test_a_refusal_goes_with_the_next_news_once_there_was_time_to_read_it(demo, phone):
    director, *_ = demo_phones(demo)
    hazel = at_the_table(phone, "Hazel")
    open_menu(hazel, "More")
    open_menu(hazel, "Add a latecomer")
    hazel.locator("form[action$='/players'] [name=name]").fill("Ines")
    button(hazel, "Add player").tap()
    expect(notice(hazel)).to_contain_text("Ines")
    director.tap("Call a draw")
    expect(button(hazel, "Turn my card")).to_be_visible()
    expect(notice(hazel)).to_contain_text("Ines")
    hazel.clock.set_fixed_time(time.time() + 20)
    director.tap("Turn the rest")
    expect(notice(hazel)).to_be_empty()

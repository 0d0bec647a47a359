"""− and + count every tap, on any network."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLET, assert_accessible, button
from tests.support.field import expect_link, until
from tests.support.touch import named, open_menu, spot, touch, visit

AFTER_FIVE = {"Take lethal": "5", "Spend Vitae": "5", "Spend Willpower": "0"}


def total(page, words):
    return page.locator("form", has=button(page, words)).locator("output")


def changes(night):
    return [each["text"] for each in night.entries("track")]


@pytest.fixture
def mara(night, device):
    page = visit(device("Mara Voss", has_touch=True, is_mobile=True), "sheet")
    open_menu(page, "Take or heal a wound")
    until(page, "performance.getEntriesByType('resource').some(e => e.name.endsWith('counter.js'))")
    return page


@pytest.mark.parametrize("failure", ["restore", "cut", "go_silent"])
def test_five_taps_count_five_at_any_pace(night, wifi, mara, failure):
    for gap, (words, shown) in zip((100, 300, 1000), AFTER_FIVE.items(), strict=True):
        getattr(wifi, failure)()
        if failure == "cut":
            expect_link(mara, "lost")
        place = spot(button(mara, words))
        for _ in range(5):
            touch(mara, place)
            mara.wait_for_timeout(gap)
        assert total(mara, words).inner_text() == shown
    wifi.restore()
    until(mara, lambda: night.mara.open("sheet").sees("Willpower 0 of 5 − + Vitae 5 of 10"))
    assert night.mara.sees("Lethal X 5")
    for words, shown in AFTER_FIVE.items():
        expect(total(mara, words)).to_have_text(shown)


def test_taps_a_second_apart_are_one_move_one_line_and_one_undo(night, mara):
    place = spot(button(mara, "Take lethal"))
    mara.clock.pause_at(2e9)
    for count in range(1, 6):
        touch(mara, place)
        assert total(mara, "Take lethal").inner_text() == str(count)
        mara.clock.run_for(1000)
    mara.clock.resume()
    expect(named(mara, "Undo: Took 5 lethal wounds")).to_be_visible()
    assert changes(night) == ["took 5 lethal wounds"]
    assert_accessible(mara)
    named(mara, "Undo").tap()
    expect(total(mara, "Take lethal")).to_have_text("0")


@pytest.mark.parametrize("leave", ["by a tab", "by reloading"])
def test_a_count_lands_although_its_page_is_left_at_once(night, mara, leave):
    for _ in range(3):
        button(mara, "Spend Vitae").tap()
    mara.get_by_role("link", name="Log").tap() if leave == "by a tab" else mara.reload()
    until(mara, lambda: night.mara.open("sheet").sees("Vitae 7 of 10"))


def test_a_narrator_gives_three_wounds_from_combat_while_the_room_plays_on(night, device):
    night.narrator.open("combat").tap("Draw initiative", character=night.doorman_id)
    bram = visit(device("Bram", TABLET, has_touch=True), "combat")
    open_menu(bram, "Change")
    place = spot(button(bram, "+ lethal to The Doorman"))
    for player in (night.mara, night.tomas, night.ilse):
        touch(bram, place)
        player.open("narrator").tap("Call a Narrator")
    expect(bram.get_by_role("img", name="3 lethal")).to_be_visible()
    expect(named(bram, "Undo")).to_be_visible()
    assert_accessible(bram)


@pytest.mark.parametrize("banner", ["an announcement", "a lost link"])
def test_a_banner_that_arrives_during_a_run_does_not_move_it_to_another_track(
    night, wifi, mara, banner
):
    announce = night.narrator.open("scene").fill("Announce", text="Dawn is near.")
    button(mara, "Spend Vitae").tap(trial=True)
    box = button(mara, "Spend Vitae").bounding_box()
    mara.clock.pause_at(2e9)
    for count in range(5):
        touch(mara, (box["x"] + 20, box["y"] + 20))
        if count == 1 and banner == "a lost link":
            mara.evaluate("dispatchEvent(new Event('offline'))")
        elif count == 1:
            night.narrator.send(announce)
            expect(mara.get_by_text("Dawn is near.").first).to_be_attached()
        mara.clock.run_for(600)
    mara.clock.resume()
    until(mara, lambda: night.mara.open("sheet").sees("Willpower 5 of 5 − + Vitae 5 of 10"))

"""Two phones lose the server and play on, with touch, on an insecure origin."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.away import needs
from tests.support.chromium import assert_accessible, button, read_qr
from tests.support.field import expect_link, logged_tests, ready, until
from tests.support.hands import (
    come_back,
    enter,
    expect_away,
    lend,
    lose_range,
    pick,
    press,
    reopened,
    store,
    stored,
    waiting,
)

MARA, TOMAS, DARIO = "Mara Voss", "Tomas Reyl", "Dario Quill"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps += 1, true)"


@pytest.fixture
def pair(night, device):
    def make(drawer, holder=TOMAS):
        night.aim(night.site.signed_in(drawer), holder)
        night.aim(night.site.signed_in(holder), drawer)
        return [ready(device(name, has_touch=True)) for name in (drawer, holder)]

    return make


@pytest.mark.parametrize("order", [1, -1], ids=["drawer first", "holder first"])
def test_a_night_out_of_range(night, wifi, pair, order):
    night.change(DARIO, disciplines={"Dominate": 2}, skills={"Weaponry": 3, "Expression": 3})
    dario, tomas = pair(DARIO)
    wifi.cut()
    for page in (dario, tomas):
        expect_away(page).evaluate(COUNT_TAPS)

    press(dario, "Notice")
    expect(enter(dario, lend(tomas, 6))).to_have_text("1 success")
    assert dario.evaluate("taps") + tomas.evaluate("taps") == 4
    press(dario, "Done")

    press(dario, "Notice")
    code = lend(tomas, 10, 9, 4)
    dario, tomas = reopened(dario), reopened(tomas)
    expect(tomas.get_by_label("Draw code", exact=True)).to_have_text(code)
    expect(enter(dario, code)).to_have_text("3 successes")
    press(dario, "Done")

    press(dario, "Mesmerize")
    dario.get_by_text("Add to the pool").tap()
    dario.get_by_role("checkbox", name="Willpower").tap()
    expect(enter(dario, lend(tomas, 6))).to_have_text("3 successes")
    expect(dario.locator("main")).to_contain_text("They draw back with Resolve + Blood Potency")
    press(tomas, "Answer their contest")
    expect(tomas.get_by_role("button", name="Resolve + Blood Potency")).to_be_in_viewport()
    press(tomas, "Resolve + Blood Potency")
    expect(enter(tomas, lend(dario, 7))).to_have_text("1 success")
    for page in (tomas, dario, dario):
        press(page, "Done")

    press(dario, "Stiletto")
    press(tomas, "Lend my hand")
    expect(tomas.locator("main")).to_contain_text("Defense + armour 2")
    dario.get_by_role("radio", name="2", exact=True).tap()
    enter(dario, pick(tomas, 8))
    expect(dario.locator("main")).to_contain_text("Tomas Reyl takes 2 lethal")
    expect(tomas.locator("main")).to_contain_text("Defense + armour 2")
    press(tomas, "Take wounds")
    for _ in range(2):
        press(tomas, "Take lethal")
    for page in (dario, tomas):
        press(page, "Done")
    expect(tomas.get_by_role("img", name="0 aggravated, 2 lethal")).to_be_visible()
    expect(dario.locator(".away .vitals")).to_contain_text("Willpower 3")

    contexts = [page.context for page in (dario, tomas)][::order]
    for page in (dario, tomas):
        page.close()
    wifi.replies_to_lose = 2
    wifi.restore()
    for context in contexts:
        (page := context.new_page()).goto("/offline")
        until(page, lambda page=page: page.url.endswith("/play") and not waiting(page))
    tests = night.entries("test")
    assert sorted(each["cards"] for each in tests) == [[6], [6], [7], [8], [10, 9, 4]]
    assert all(each["out_of_range"] and len(each["draws"]) == len(each["cards"]) for each in tests)
    assert (night.wounds(TOMAS), night.conditions(TOMAS)) == ({"lethal": 2}, ["Mesmerize"])
    night.skip(3600)
    assert (night.state(DARIO)["willpower"], needs(night)) == (3, [])


def test_a_stranger_a_slip_a_scan_and_wifi_that_comes_and_goes(night, device):
    mara, tomas = (ready(device(name, has_touch=True)) for name in (MARA, TOMAS))
    lose_range(mara, tomas)
    assert_accessible(mara)
    press(mara, "Type a code")
    mara.get_by_label("Their pairing code").locator("visible=true").fill(night.code(night.tomas))
    press(mara, "Pair")
    press(mara, "Pistol")
    press(tomas, "Lend my hand")
    first = tomas.locator(".named").inner_text()
    press(tomas, "Shuffle")
    expect(tomas.locator(".named")).not_to_have_text(first)
    assert_accessible(tomas)
    for page in (mara, tomas):
        page.context.set_offline(False)
        expect(page.locator("header.away")).to_contain_text("In range")
    code = pick(tomas, 8)
    field = mara.get_by_role("textbox", name="Draw code")
    expect(tomas.locator(".named")).to_have_text(night.code(night.tomas))
    press(mara, "Keep this result")
    expect(mara.locator("#notice")).to_contain_text("Type the Draw code")
    field.fill(night.code(night.tomas))
    expect(mara.locator("#notice")).to_be_empty()
    expect(mara.locator(".reading-of")).to_contain_text("That is their pairing code")
    field.fill(code + "A")
    expect(mara.locator(".reading-of")).to_contain_text("That is not a code from")
    for slip in set("ACDEFGH") - {code[4]}:
        field.fill(code[:4] + slip)
        expect(mara.locator(".reading-of")).to_contain_text("Check each character, and whose hand")
    lose_range(mara)
    assert_accessible(tomas)
    mara.evaluate("to => location.assign(to)", read_qr(tomas.locator(".draw-qr")))
    expect(mara.locator(".reading-of")).to_contain_text("2 successes")
    expect(button(mara, "Call it off")).to_be_hidden()
    assert_accessible(mara)
    press(mara, "Keep this result")
    press(mara, "Done")
    press(mara, "Notice")
    field.fill(code)
    expect(mara.locator(".reading-of")).to_contain_text("That code has been used already")
    press(mara, "Call it off")
    come_back(mara, tomas)
    expect(mara.locator("header.away")).to_have_count(0)
    assert mara.url.endswith("/play")
    assert ([each["cards"] for each in night.entries("test")], needs(night)) == ([[8]], [])


def test_what_is_edited_in_a_phones_storage_reaches_the_desk(night, pair):
    mara, tomas = pair(MARA)
    lose_range(mara, tomas)
    stock = stored(tomas, "stock")
    name, order = stock["hands"][0]
    store(tomas, "stock", stock | {"hands": [[name, order[::-1]], *stock["hands"][1:]]})
    press(mara, "Pistol")
    enter(mara, lend(tomas, 7))
    press(mara, "Done")
    press(mara, "Pistol")
    enter(mara, code := lend(tomas, 9))
    press(mara, "Done")
    store(mara, "used", [])
    press(mara, "Notice")
    enter(mara, code)
    lend(tomas, 2)
    come_back(tomas, mara)
    night.skip(601)
    told = " ".join(needs(night))
    for fact in ("Their phone showed the 7", "claimed for another test", "has claimed the 2"):
        assert fact in told
    assert len(night.entries("test")) == 3


def test_the_last_willpower_is_spent_once_and_a_spent_stock_says_so(night, pair):
    night.set_points(MARA, "Willpower", 1)
    mara, tomas = pair(MARA)
    lose_range(mara, tomas)
    stock = stored(tomas, "stock")
    store(tomas, "stock", stock | {"hands": stock["hands"][:1]})
    press(mara, "Pistol")
    mara.get_by_text("Add to the pool").tap()
    mara.get_by_role("checkbox", name="Willpower").tap()
    enter(mara, lend(tomas, 3))
    press(mara, "Done")
    press(mara, "Pistol")
    expect(mara.locator(".drawing")).to_contain_text("Add to the pool")
    expect(mara.locator(".drawing")).not_to_contain_text("Willpower")
    press(tomas, "Lend again")
    expect(tomas.locator("#notice")).to_contain_text("no sealed hands left")
    press(tomas, "Done")
    come_back(mara, tomas)
    until(tomas, lambda: len(stored(tomas, "stock")["hands"]) == 60)
    assert (night.state(MARA)["willpower"], needs(night)) == (0, [])


def test_a_phone_that_may_store_nothing_still_lends_and_draws(night, device):
    night.aim(night.mara, TOMAS)
    mara, tomas = (device(name, has_touch=True) for name in (MARA, TOMAS))
    for page in (mara, tomas):
        page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
        page.evaluate("localStorage.clear()")
        with page.expect_response("**/away/hands"):
            page.reload()
        expect_link(page, "live")
    lose_range(mara, tomas)
    expect(mara.locator("main")).to_contain_text("keep this page open")
    press(mara, "Pistol")
    press(tomas, "Lend my hand")
    button(tomas, "Card 3").tap()
    if button(tomas, "Stop here").is_visible():
        press(tomas, "Stop here")
    enter(mara, tomas.get_by_label("Draw code", exact=True).inner_text())
    mara.context.set_offline(False)
    until(mara, lambda: logged_tests(night.site))
    assert logged_tests(night.site)[0]["draws"][0]["position"] == 3


def test_a_sealed_test_is_not_drawn_again_and_a_waiting_tap_outlasts_its_page(night, wifi, device):
    mara = ready(device(MARA, has_touch=True))
    night.stack(7)
    mara.get_by_role("button", name="Pistol").tap()
    expect(button(mara, "Card 1")).to_be_visible()
    wifi.cut()
    button(mara, "Card 1").tap()
    mara = expect_away(reopened(mara))
    press(mara, "Pistol")
    expect(mara.locator("#notice")).to_contain_text("under way with sealed cards")
    wifi.restore()
    expect(mara.get_by_role("heading", name="1 success")).to_be_visible()
    assert [test["cards"] for test in logged_tests(night.site)] == [[7]]


def test_a_request_that_got_no_answer_carries_on_out_of_range(night, wifi, pair):
    mara, tomas = pair(MARA)
    wifi.go_silent()
    mara.get_by_role("button", name="Pistol").tap()
    button(mara, "Play out of range").tap()
    wifi.cut()
    expect(mara.get_by_role("heading", name="Pistol vs Tomas Reyl")).to_be_visible()
    enter(mara, lend(expect_away(tomas), 8))
    wifi.restore()
    come_back(mara, tomas)
    assert "Show hand and shuffle" not in night.tomas.open("play").buttons()
    assert ([each["cards"] for each in night.entries("test")], needs(night)) == ([[8]], [])


@pytest.mark.parametrize("hostname", ["localhost"])
@pytest.mark.parametrize("failure", ["cut", "go_silent"])
def test_the_installed_app_opens_straight_to_play(wifi, device, failure):
    mara = ready(device(MARA, has_touch=True))
    getattr(wifi, failure)()
    mara.goto("/")
    press(expect_away(mara), "Pistol")
    mara.reload()
    expect(mara.get_by_role("heading", name="Pistol")).to_be_visible()
    expect(mara.get_by_role("heading", name="No connection")).to_be_hidden()


def test_a_cards_only_game_plays_on_with_a_number_and_no_word_of_sheets(night, wifi, pair):
    night.storyteller.open("settings").tap("Show only the cards and the log")
    mara, tomas = pair(MARA)
    wifi.cut()
    for page in (mara, tomas):
        expect(expect_away(page).locator("main > .away")).not_to_contain_text("Vitae")
    press(mara, "Pool 6")
    expect(enter(mara, lend(tomas, 8))).to_have_text("2 successes")
    expect(tomas.locator("main > .away")).not_to_contain_text(re.compile("wounds|Defense"))
    press(mara, "Done")
    press(mara, "Other tests")
    mara.get_by_role("radio", name="6", exact=True).tap()
    mara.locator(".away").get_by_text("Contested, lethal and other kinds").tap()
    mara.get_by_role("radio", name="Contested").tap()
    press(mara, "Request draw")
    enter(mara, lend(tomas, 8))
    press(tomas, "Answer their contest")
    press(tomas, "Pool 4")
    enter(tomas, lend(mara, 6))
    expect(tomas.locator("main")).to_contain_text("You win unless Mara Voss has 2 or more.")
    wifi.restore()
    until(mara, lambda: not waiting(mara) and not waiting(tomas))
    assert sorted(each["pool"] for each in night.entries("test")) == [4, 6, 6]
    assert [each["winner"] for each in night.entries("contest")] == ["contested"]
    assert needs(night) == []


def test_a_contest_answered_with_other_traits_is_still_its_answer(night, wifi, pair):
    night.change(DARIO, disciplines={"Dominate": 2}, skills={"Expression": 3})
    dario, tomas = pair(DARIO)
    wifi.cut()
    for page in (dario, tomas):
        expect_away(page)
    press(dario, "Mesmerize")
    enter(dario, lend(tomas, 9))
    press(tomas, "Answer their contest")
    tomas.locator(".away summary", has_text="Other traits").tap()
    press(tomas, "Something else")
    tomas.locator(".away").get_by_role("radio", name="Wits").tap()
    press(tomas, "Request draw")
    enter(tomas, lend(dario, 2))
    wifi.restore()
    until(dario, lambda: not waiting(dario) and not waiting(tomas))
    assert [each["winner"] for each in night.entries("contest")] == ["contested"]

import pytest
from playwright.sync_api import expect

from tests.support.chromium import button
from tests.support.field import KEEPS_TAPS, expect_link, logged_tests, ready, until
from tests.support.touch import visit

WAITING = "Waiting for the network"


def start_pistol(page):
    page.get_by_role("button", name="Pistol").click()


def pair(demo, first, second):
    code = demo.signed_in(second).page.css_first(".own-code .code").text()
    demo.signed_in(first).tap("Pair", code=code)


def test_going_offline_and_back_at_each_step_of_a_test(demo, device):
    pair(demo, "Mara Voss", "Tomas Reyl")
    mara, tomas = ready(device("Mara Voss")), ready(device("Tomas Reyl"))
    demo.chance.stack(10, 4)
    steps = [
        (mara, "Pistol", tomas, "asks to draw from your hand"),
        (tomas, "Show hand and shuffle", mara, "Pick a card"),
        (mara, "Card 1", mara, "10 Again"),
        (mara, "Card 1", tomas, "2 successes"),
        (mara, "Done", mara, "My code"),
    ]
    for tapper, words, reader, outcome in steps:
        for page in (mara, tomas):
            page.context.set_offline(True)
            expect_link(page, "lost")
            expect(button(page, "Play out of range")).to_be_visible()
        tapper.get_by_role("button", name=words).first.click()
        expect(tapper.locator("#notice")).to_contain_text(WAITING)
        for page in (mara, tomas):
            page.context.set_offline(False)
        expect(reader.locator("main")).to_contain_text(outcome, use_inner_text=True)
        expect(tapper.locator("#notice")).not_to_contain_text(WAITING)
    assert [test["cards"] for test in logged_tests(demo)] == [[10, 4]]


def test_a_silently_dead_stream_is_shown_within_20_seconds_and_nothing_is_missed(
    demo, wifi, device
):
    pair(demo, "Tomas Reyl", "Mara Voss")
    mara = device("Mara Voss")
    mara.clock.install()
    mara.reload()
    ready(mara)
    wifi.go_silent()
    demo.signed_in("Tomas Reyl").tap("Punch")
    mara.clock.run_for(19_000)
    assert mara.locator("#link-state").text_content() == "○ Reconnecting"
    expect(button(mara, "Lend my hand")).to_be_visible()
    wifi.restore()
    expect(button(mara, "Show hand and shuffle")).to_be_visible()
    expect_link(mara, "live")
    expect(mara.locator("#outage")).to_be_hidden()


@pytest.mark.parametrize("failure", ["cut", "go_silent"])
def test_a_tap_during_an_outage_says_that_it_waits_and_lands_once(demo, wifi, device, failure):
    mara = ready(device("Mara Voss"))
    demo.chance.stack(7)
    start_pistol(mara)
    expect(button(mara, "Card 1")).to_be_visible()
    getattr(wifi, failure)()
    button(mara, "Card 1").click()
    expect(mara.locator("#notice")).to_contain_text(WAITING)
    expect(button(mara, "Card 5")).to_be_disabled()
    button(mara, "Card 5").click(force=True)
    wifi.restore()
    expect(mara.get_by_role("heading", name="1 success")).to_be_visible()
    expect(mara.locator("#notice")).to_be_empty()
    assert [test["cards"] for test in logged_tests(demo)] == [[7]]


def back_in_a_new_page(page, wifi):
    address, again = page.url, page.context.new_page()
    page.close()
    wifi.restore()
    again.goto(address)
    return again


def test_a_waiting_tap_that_comes_to_need_a_yes_does_nothing(night, wifi, device):
    night.mara.open("narrator").tap("Call a Narrator")
    bram = visit(device("Bram"), "desk")
    until(bram, KEEPS_TAPS)
    wifi.cut()
    button(bram, "Done").press("Enter")
    expect(bram.locator("#notice")).to_contain_text(WAITING)
    night.storyteller.open("desk").tap("Claim")
    expect(back_in_a_new_page(bram, wifi).locator("#notice")).to_contain_text("needs your yes")
    assert night.narrator.open("desk").sees("Odile is on it")


def test_a_narrators_waiting_tap_outlasts_its_page_and_leaves_no_draft(night, wifi, device):
    bram = visit(device("Bram"), "scene")
    until(bram, KEEPS_TAPS)
    wifi.cut()
    bram.get_by_label("To every phone").fill("Dawn is near")
    button(bram, "Announce").press("Enter")
    expect(bram.locator("#notice")).to_contain_text(WAITING)
    again = back_in_a_new_page(bram, wifi)
    until(again, "localStorage.length === 0")
    expect(again.get_by_label("To every phone")).to_have_value("")
    assert night.export().count("Dawn is near") == 1


def test_a_tap_that_has_gone_stale_is_refused_in_plain_words(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    start_pistol(mara)
    expect(button(mara, "Card 1")).to_be_visible()
    wifi.cut()
    button(mara, "Card 1").click()
    demo.signed_in("Mara Voss").tap("Ask to shuffle")
    wifi.restore()
    expect(mara.locator("#notice[data-tone=bad]")).to_contain_text("shuffled")
    assert logged_tests(demo) == []
    button(mara, "Card 2").click()
    expect(mara.locator(".card").first).to_be_visible()


def test_a_move_whose_reply_is_lost_is_made_once(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    mara.get_by_role("link", name="Sheet", exact=True).click()
    wifi.replies_to_lose = 3
    button(mara, "Spend Willpower").click()
    until(mara, lambda: sum("/points" in path for path in wifi.requests) == 4)
    expect(mara.locator("form[aria-busy]")).to_have_count(0)
    expect(mara.locator("#notice")).to_be_empty()
    assert demo.signed_in("Mara Voss").open("log").text.count("Willpower") == 1


def test_a_request_that_hangs_does_not_hold_up_the_return(wifi, device):
    mara = ready(device("Mara Voss"))
    wifi.go_silent()
    wifi.requests.clear()
    gave_up = []
    mara.on("requestfailed", lambda request: gave_up.append(request))
    with mara.expect_request("**/play") as hanging:
        mara.evaluate("dispatchEvent(new Event('offline'))")
    until(mara, lambda: sum(path.endswith("/play") for path in wifi.requests) > 1)
    assert hanging.value not in gave_up


def test_a_proxys_error_page_is_no_answer(demo, device):
    mara = ready(device("Mara Voss"))
    mara.route("**/tests/saved", lambda route: route.fulfill(status=502, body="Bad"), times=1)
    start_pistol(mara)
    expect(button(mara, "Card 1")).to_be_visible()


@pytest.mark.parametrize("failure", ["cut", "go_silent"])
def test_a_tab_tapped_during_an_outage_opens_afterwards(wifi, device, failure):
    mara = ready(device("Mara Voss"))
    getattr(wifi, failure)()
    if failure == "cut":
        expect_link(mara, "lost")
    mara.get_by_role("link", name="Log", exact=True).click(no_wait_after=True)
    expect(mara.locator("#notice")).to_contain_text("That page will open")
    assert mara.url.endswith("/play")
    wifi.restore()
    expect(mara.get_by_role("heading", name="Your log")).to_be_visible()


def test_a_page_polls_when_streams_are_refused(demo, device):
    mara = device("Mara Voss")
    mara.route("**/live/**", lambda route: route.abort())
    mara.reload()
    expect_link(mara, "live")
    demo.signed_in("Mara Voss").tap("Pistol")
    expect(button(mara, "Card 1")).to_be_visible()


def test_a_page_follows_a_server_that_was_restored_to_an_earlier_version(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    mara.evaluate("document.body.dataset.version = 999")
    demo.clock.skip(60)
    demo.signed_in("Mara Voss").tap("Pistol")
    expect(button(mara, "Card 1")).to_be_visible()

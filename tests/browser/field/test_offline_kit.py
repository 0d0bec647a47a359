import pytest
from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, button, read_qr
from tests.support.field import (
    expect_link,
    keep_on_paper,
    kept_names,
    logged_tests,
    ready,
    until,
)

secure = pytest.mark.parametrize("hostname", ["localhost"])


def expect_whole_kit(kit):
    button(kit, "Sheet").click()
    expect(kit.get_by_role("heading", name="Mara Voss")).to_be_visible()
    button(kit, "Code").click()
    code = kit.locator(".code").inner_text()
    assert read_qr(kit.get_by_role("img", name="Your pairing code")).endswith(f"/p/{code}")
    button(kit, "Rules").click()
    expect(kit.get_by_role("region", name="The chart")).to_be_visible()
    button(kit, "Cards").click()


def test_on_plain_http_an_open_page_carries_on_with_paper_in_the_middle_of_a_test(
    demo, wifi, device
):
    mara = ready(device("Mara Voss"))
    mara.get_by_role("button", name="Notice").click()
    expect(button(mara, "Card 1")).to_be_visible()
    wifi.cut()
    button(mara, "Use paper cards").click()
    kit = mara.get_by_role("dialog")
    expect(kit).to_contain_text("do not draw it again on paper")
    expect_whole_kit(kit)
    keep_on_paper(mara, 10, 9, 4)
    expect(kit.locator("[data-unsent]")).to_contain_text("3 successes")
    assert_accessible(mara)
    wifi.replies_to_lose = 2
    wifi.restore()
    expect(kit).to_contain_text("Paper result logged")
    assert [(test["pool"], test["cards"]) for test in logged_tests(demo)] == [(5, [10, 9, 4])]
    button(kit, "Close").click()
    expect(button(mara, "Card 1")).to_be_visible()


def test_the_sheet_tab_opens_the_kept_sheet_during_an_outage(wifi, device):
    mara = ready(device("Mara Voss"))
    mara.get_by_role("link", name="Narrator", exact=True).click()
    expect(button(mara, "Call a Narrator")).to_be_visible()
    wifi.cut()
    expect_link(mara, "lost")
    mara.get_by_role("link", name="Sheet", exact=True).click()
    expect(mara.get_by_role("dialog").get_by_text("Auspex", exact=True).last).to_be_visible()


@secure
def test_a_queued_result_survives_offline_reloads_and_is_logged_once(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    wifi.cut()
    mara.goto("/")
    expect(mara.get_by_role("heading", name="No connection")).to_be_visible()
    button(mara, "Use paper cards").click()
    expect_whole_kit(mara.get_by_role("dialog"))
    keep_on_paper(mara, 8)
    mara.reload()
    expect(mara.locator("[data-unsent]")).to_contain_text("2 successes")
    assert_accessible(mara)
    assert logged_tests(demo) == []
    wifi.restore()
    expect(mara.get_by_role("heading", name="2 successes")).to_be_visible()
    mara.reload()
    expect_link(mara, "live")
    expect(mara.locator("[data-unsent]")).to_be_empty()
    assert [test["shown"] for test in logged_tests(demo)] == [{"pool": 5, "result": "2 successes"}]


@secure
def test_a_reload_into_a_silent_network_ends_on_the_offline_page(wifi, device):
    mara = ready(device("Mara Voss"))
    wifi.go_silent()
    mara.reload()
    expect(button(mara, "Use paper cards")).to_be_visible()


def test_the_builder_reads_paper_cards_as_they_are_typed_and_keeps_them_in_an_outage(
    demo, wifi, device
):
    mara = ready(device("Mara Voss"))
    button(mara, "New test").click()
    mara.get_by_role("radio", name="Dexterity").check()
    mara.get_by_text("I drew paper cards").click()
    for typed, reading in [("1", "Botch"), ("10", "10 Again"), ("7 3", "The 7 ends the draw")]:
        mara.get_by_label("The cards, in order").fill(typed)
        expect(mara.locator("p:has([data-result])")).to_contain_text(reading)
    button(mara, "Log the paper result").click()
    expect(mara.get_by_label("The cards, in order")).to_have_value("7 3")
    mara.get_by_label("The cards, in order").fill("7")
    wifi.cut()
    button(mara, "Log the paper result").click()
    expect(mara.locator("[data-unsent]")).to_contain_text("Kept on this phone")
    wifi.restore()
    expect(mara.get_by_role("heading", name="1 success")).to_be_visible()
    assert len(logged_tests(demo)) == 1


def queue_a_result_that_will_be_refused(demo, wifi, mara):
    wifi.cut()
    button(mara, "Use paper cards").click()
    mara.get_by_role("dialog").get_by_role("checkbox", name="Willpower").check()
    button(keep_on_paper(mara, 5), "Close").click()
    elsewhere = demo.signed_in("Mara Voss").open("sheet")
    for _ in range(5):
        elsewhere.tap("Spend Willpower")
    wifi.restore()
    expect(mara.locator("[data-unsent]")).to_contain_text("Not logged. That needs 1 Willpower")
    return elsewhere


def test_a_refused_result_stays_on_the_phone_until_it_can_be_logged(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    elsewhere = queue_a_result_that_will_be_refused(demo, wifi, mara)
    mara.reload()
    elsewhere.tap("Regain Willpower")
    button(mara, "Try again").click()
    expect(mara.get_by_role("heading", name="2 successes")).to_be_visible()
    expect(mara.locator("[data-unsent]")).to_be_empty()


@secure
def test_signing_out_warns_of_unsent_results_and_then_clears_the_phone(demo, wifi, device):
    mara = ready(device("Mara Voss"))
    queue_a_result_that_will_be_refused(demo, wifi, mara)
    mara.get_by_role("link", name="Menu").click()
    expect_link(mara, "live")
    asked = []
    mara.on("dialog", lambda dialog: asked.append(dialog.message))
    button(mara, "Sign out").click()
    expect(mara.get_by_role("heading", name="Come in")).to_be_visible()
    assert asked[0].startswith("1 paper result on this phone has not been logged")
    assert kept_names(mara) == []
    assert mara.evaluate("caches.keys()") == []


@pytest.mark.parametrize("is_open", [True, False])
def test_a_revoked_seats_things_leave_the_phone(demo, device, is_open):
    mara = ready(device("Mara Voss"))
    if not is_open:
        mara.goto("about:blank")
    odile = demo.signed_in("Odile")
    odile.open(f"people/{demo.seat('Mara Voss').id}").tap("Replace")
    if not is_open:
        mara.goto("/")
    expect(mara.locator("body")).not_to_have_attribute("data-live", "stream")
    until(mara, "localStorage.length === 0")


@secure
def test_ace_of_spades_keeps_its_rules(demo, wifi, device):
    player = ready(device("Ines", mode="ace"))
    wifi.cut()
    player.reload()
    expect(player.get_by_role("heading", name="No connection")).to_be_visible()
    button(player, "Read the rules").click()
    expect(player.get_by_role("dialog")).to_contain_text("In doubt, turn a card")

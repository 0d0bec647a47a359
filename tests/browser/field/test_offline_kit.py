import pytest
from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, button, read_qr
from tests.support.field import expect_link, kept_names, logged_tests, ready, until
from tests.support.hands import expect_away, press, reopened

secure = pytest.mark.parametrize("hostname", ["localhost"])


def keep_on_paper(page, *cards):
    press(page, "New test")
    for trait in ("Dexterity", "Firearms"):
        page.locator("#away-builder").get_by_role("radio", name=trait).check()
    press(page, "Request draw")
    page.locator(".drawing").get_by_text("I drew paper cards").tap()
    for card in cards:
        button(page, f"Add {card}").tap()
    press(page, "Keep this result")


def test_the_sheet_code_rules_and_paper_cards_are_there_out_of_range(demo, wifi, device):
    mara = ready(device("Mara Voss", has_touch=True))
    wifi.cut()
    press(expect_away(mara), "My code")
    kept = mara.locator("main > .away")
    code = kept.locator(".code").inner_text()
    assert read_qr(kept.get_by_role("img", name="Your pairing code")).endswith(f"/p/{code}")
    for tab, words in (("Sheet", "Auspex"), ("Rules", "10 Again"), ("Log", "left to lend: 60")):
        button(mara, tab).tap()
        expect(kept).to_contain_text(words)
        assert_accessible(mara)
    button(mara, "Play").tap()
    keep_on_paper(mara, 10, 9, 4)
    expect(mara.get_by_role("heading", name="3 successes")).to_be_visible()
    mara = reopened(mara)
    expect(mara.get_by_role("heading", name="3 successes")).to_be_visible()
    wifi.replies_to_lose = 2
    wifi.restore()
    expect(mara.locator("#notice")).to_contain_text("Paper result logged")
    logged = [(test["shown"], test["cards"]) for test in logged_tests(demo)]
    assert logged == [({"pool": 5, "result": "3 successes"}, [10, 9, 4])]


def test_a_result_that_the_first_release_left_waiting_is_logged(demo, device):
    mara = ready(device("Mara Voss"))
    body = "attribute=Wits&skill=Occult&cards=8&shown_pool=5&shown_result=2+successes"
    mara.evaluate(
        """(fields) => {
          const [key, seat] = ["0123456789abcdef", document.body.dataset.seat];
          const body = `key=${key}&${fields}`;
          const result = { key, at: Date.now(), body, result: "2 successes", words: "Wits 3" };
          localStorage[`larpapp:${seat}:paper:${key}`] = JSON.stringify(result);
          localStorage[`larpapp:${seat}:kit`] = JSON.stringify({ html: "<p>Old", release: "0" });
          localStorage.removeItem(`larpapp:${seat}:page`);
        }""",
        body,
    )
    mara.reload()
    expect(mara.get_by_role("heading", name="2 successes")).to_be_visible()
    assert [test["cards"] for test in logged_tests(demo)] == [[8]]


def test_the_sheet_tab_opens_the_kept_sheet_during_an_outage(wifi, device):
    mara = ready(device("Mara Voss"))
    mara.get_by_role("link", name="Narrator", exact=True).click()
    expect(button(mara, "Call a Narrator")).to_be_visible()
    wifi.cut()
    expect_link(mara, "lost")
    mara.get_by_role("link", name="Sheet", exact=True).click()
    expect(mara.locator("main > .away").get_by_text("Auspex", exact=True).last).to_be_visible()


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
    expect(mara.locator("[data-unsent]")).to_contain_text("Kept on this phone", use_inner_text=True)
    wifi.restore()
    expect(mara.get_by_role("heading", name="1 success")).to_be_visible()
    assert len(logged_tests(demo)) == 1


@secure
def test_signing_out_warns_of_unsent_results_and_then_clears_the_phone(demo, wifi, device):
    mara = ready(device("Mara Voss", has_touch=True))
    mara.context.route("**/paper?*", lambda route: route.abort())
    wifi.cut()
    keep_on_paper(expect_away(mara), 5)
    wifi.restore()
    press(mara, "Back to the game")
    mara.get_by_role("link", name="Menu").click()
    expect_link(mara, "live")
    asked = []
    mara.on("dialog", lambda dialog: asked.append(dialog.message))
    button(mara, "Sign out").click()
    expect(mara.get_by_role("heading", name="Come in")).to_be_visible()
    assert asked[0].startswith("1 result on this phone has not been logged")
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

"""What the phone itself offers: installing, the camera, the screen, a buzz, and new releases."""

import pytest
from playwright.sync_api import expect

from larpapp.web.assets import static_files
from tests.support import chromium
from tests.support.camera import photo_of_a_screen, picture_of, scan_photo
from tests.support.chromium import button
from tests.support.field import expect_link, ready, until
from tests.support.touch import moves_of

secure = pytest.mark.parametrize("hostname", ["localhost"])
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"


def pairing_link(demo, name):
    return "http://larp.test/p/" + demo.signed_in(name).page.css_first(".own-code .code").text()


@pytest.fixture
def whole_browser(playwright, demo, origin, tmp_path):
    """Mara's phone, with a profile (a private window cannot install) and Tomas's QR on camera."""
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(picture_of(pairing_link(demo, "Tomas Reyl")) * 3)
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile",
        executable_path=chromium.find_chromium(playwright),
        args=[*chromium.FLAGS, *camera],
        viewport=chromium.PHONE,
        permissions=["camera"],
    ) as context:
        page = context.new_page()
        page.goto(origin + demo.sign_in_path("Mara Voss"))
        button(page, "Continue").click()
        yield ready(page)


@secure
def test_it_can_be_installed_with_no_errors(whole_browser):
    tools = whole_browser.context.new_cdp_session(whole_browser)
    assert tools.send("Page.getAppManifest")["errors"] == []
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@secure
def test_the_live_scanner_pairs_and_lets_go_of_the_camera(whole_browser):
    mara = whole_browser
    mara.evaluate(
        """() => {
          const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
          navigator.mediaDevices.getUserMedia = async (...all) => window.film = await open(...all);
        }"""
    )
    button(mara, "Scan").click()
    expect(mara.locator("#notice")).to_have_text("Paired with Tomas Reyl.")
    expect(mara.get_by_role("dialog")).to_have_count(0)
    until(mara, "!film.active")


@secure
def test_at_the_door_the_live_scanner_stays_open_and_sends_a_code_in_view_once(demo, whole_browser):
    door, sent = whole_browser, moves_of(whole_browser)
    door.goto(door.url.partition("/s/")[0] + demo.sign_in_path("Bram"))
    button(door, "Continue").click()
    door.get_by_role("link", name="Door", exact=True).click()
    door.wait_for_url("**/door")
    button(door, "Scan").click()
    expect(door.get_by_role("dialog")).to_contain_text("Tomas Reyl is in.")
    door.wait_for_timeout(1000)
    expect(door.get_by_role("dialog")).to_contain_text("Tomas Reyl is in.")
    assert sum(path.endswith("/door/scan") for path, _ in sent) == 1


@secure
def test_without_a_camera_the_scanner_says_so_and_takes_a_photo(demo, device):
    mara = ready(device("Mara Voss"))
    button(mara, "Scan").click()
    expect(mara.get_by_role("dialog")).to_contain_text("The camera could not be started")
    scan_photo(mara, picture_of(pairing_link(demo, "Tomas Reyl")), "Take a photo instead")
    expect(mara.locator("#notice")).to_have_text("Paired with Tomas Reyl.")


def test_on_plain_http_scan_reads_a_photo(demo, device):
    mara = ready(device("Mara Voss"))
    mara.route("**/qr-scanner.min.js?0", lambda route: route.abort())
    button(mara, "Scan").click()
    expect(mara.locator("#notice")).to_contain_text("The scanner could not be loaded")
    for photo, answer in [
        (b"not a picture", "No QR code could be read"),
        (picture_of("http://larp.test/menu"), "That QR is not a pairing code."),
        (photo_of_a_screen(pairing_link(demo, "Tomas Reyl")), "Paired with Tomas Reyl."),
    ]:
        scan_photo(mara, photo)
        expect(mara.locator("#notice")).to_contain_text(answer)


def test_a_browser_that_is_too_old_gets_a_sentence_and_no_buttons(device):
    def without_has(route):
        styles = static_files()["css/frame.css"].replace(b":has(", b":unknown(")
        route.fulfill(body=styles, content_type="text/css")

    mara = device("Mara Voss")
    expect(mara.get_by_text("This browser is too old")).to_be_hidden()
    mara.route("**/frame.css", without_has)
    mara.reload()
    expect(mara.get_by_text("This browser is too old")).to_be_visible()
    expect(mara.get_by_role("button").or_(mara.get_by_role("link"))).to_have_count(0)


@pytest.mark.parametrize(
    ("hostname", "options", "hint"),
    [
        ("larp.test", {}, "Keep this tab open"),
        ("localhost", {}, "in the browser’s menu"),
        ("localhost", {"user_agent": IPHONE, "has_touch": True}, "tap Share"),
    ],
)
def test_the_menus_hint_suits_the_phone(device, options, hint):
    mara = device("Mara Voss", **options)
    mara.get_by_role("link", name="Menu").click()
    expect(mara.locator("[data-install]:visible")).to_contain_text(hint)


@secure
def test_the_screen_stays_on_during_a_test_only(demo, device):
    mara = ready(device("Mara Voss"))
    mara.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
        }"""
    )
    demo.chance.stack(5)
    mara.get_by_role("button", name="Pistol").click()
    until(mara, "locks === 1")
    button(mara, "Card 1").click()
    until(mara, "locks === 0")


def test_a_request_buzzes_once(demo, device):
    mara = ready(device("Mara Voss"))
    mara.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    code = mara.locator(".own-code .code").inner_text()
    mara.get_by_role("heading", level=1).click()
    demo.signed_in("Tomas Reyl").tap("Pair", code=code).tap("Punch")
    expect(button(mara, "Show hand and shuffle")).to_be_visible()
    for is_offline, state in [(True, "lost"), (False, "live")]:
        mara.context.set_offline(is_offline)
        expect_link(mara, state)
    assert mara.evaluate("buzzes") == 1


@secure
def test_a_new_release_replaces_kept_files_but_waits_for_typing(demo, wifi, device):
    mara = device("Mara Voss")
    mara.clock.install()
    mara.get_by_role("link", name="Narrator", exact=True).click()
    ready(mara)
    mara.get_by_label("Where are you?").fill("The cellar")
    demo.app.config["RELEASE"] = "next"
    for _ in range(2):
        wifi.cut()
        expect_link(mara, "lost")
        wifi.restore()
        expect_link(mara, "live")
        mara.clock.run_for(10_000)
    expect(mara.get_by_label("Where are you?")).to_have_value("The cellar")
    # The clock's jump can flash the lost banner, and a tap on a button that just moved is void.
    button(mara, "Call a Narrator").press("Enter")
    expect(mara.locator("body")).to_have_attribute("data-release", "next")
    until(mara, "async () => (await caches.keys()).join() === 'larpapp-next'")
    wifi.cut()
    mara.reload()
    expect(button(mara, "Lend my hand")).to_be_visible()

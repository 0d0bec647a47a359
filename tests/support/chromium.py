"""Finding and starting Chromium, and reading what it shows."""

import io
import os
import shutil
from pathlib import Path

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1024, "height": 768}
_FEATURES_OFF = (
    # Pages of the browser's own, which would take two thirds of the work of each new context.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # This list takes the place of Playwright's, which has these.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "LensOverlay"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "MediaRouter"),
    *("ThirdPartyStoragePartitioning", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch"),
)
FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    # localhost would be a secure origin, which a laptop in a hall is not.
    "--host-resolver-rules=MAP larp.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, "
    "EXCLUDE localhost",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"]
_VIOLATIONS = """async (rules) => (await axe.run({ ...rules, resultTypes: ["violations"] }))
  .violations.flatMap((each) => each.nodes.map((node) => `${node.html} ${node.failureSummary}`))"""
_SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16).map((each) => each.name)"""


def find_chromium(playwright):
    """The machine's own, or else the one that Playwright has downloaded."""
    chosen = os.environ.get("LARPAPP_CHROMIUM")
    for name in [chosen] if chosen else [*_NAMES, playwright.chromium.executable_path]:
        if found := shutil.which(name):
            return Path(found)
    if chosen:
        raise SystemExit(f"LARPAPP_CHROMIUM is {chosen}, and there is no program there.")
    return None


def launch(playwright, *flags):
    found = find_chromium(playwright)
    return playwright.chromium.launch(executable_path=found, args=[*FLAGS, *flags])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, name):
    button(page, name).click()


def read_qr(locator):
    """Decode what is on the screen, as a camera would."""
    return zxingcpp.read_barcode(Image.open(io.BytesIO(locator.screenshot()))).text


def assert_accessible(page):
    """In both themes, with nothing wider than the screen, and no field that iOS would zoom to."""
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    # A theme changes nothing but colours.
    for theme, rules in (("light", {"runOnly": _RULES_ON_COLOUR}), ("dark", {})):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found = page.evaluate(_VIOLATIONS, rules)
        assert not found, "\n".join([f"{page.url}, {theme}:", *found])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.evaluate(_SMALL_FIELDS) == [], page.url

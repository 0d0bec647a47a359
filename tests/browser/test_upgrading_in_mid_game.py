"""The first release is stopped in mid-combat, and today's is started under its open pages.

Its server is `git archive a80caa1 larpapp templates static | xz -9`.
"""

import json
import shutil
import tarfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import chromium
from tests.support.chromium import button
from tests.support.field import expect_link, kept_names, until
from tests.support.processes import LARPAPP, free_port, running

FORMATS = Path(__file__).parents[1] / "formats"
LINKS = json.loads((FORMATS / "revision-0002" / "facts.json").read_text())["links"]


def test_open_pages_a_combat_and_a_waiting_paper_result_all_carry_on(browser, larpapp, tmp_path):
    old, data, port = tmp_path / "old", tmp_path / "games", free_port()
    with tarfile.open(FORMATS / "first-release.tar.xz") as archive:
        archive.extractall(old, filter="data")
    data.mkdir()
    shutil.copy(FORMATS / "revision-0002" / "larpapp.sqlite3", data)
    serve = (*LARPAPP, "serve", "--host", "127.0.0.1", "--port", port, "--instance", data)
    links = {each["name"]: each for each in LINKS}

    def phone(name):
        page = browser.new_page(viewport=chromium.PHONE, has_touch=True)
        page.goto(f"http://larp.test:{port}{urlsplit(links[name]['sign_in']).path}")
        button(page, "Continue").tap()
        expect_link(page, "live")
        return page

    with running(*serve, ready="Ctrl-C", cwd=old):
        dario, mara, bram = map(phone, ("Dario Quill", "Mara Voss", "Bram"))
        bram.get_by_role("link", name="Combat", exact=True).tap()
        expect(bram.locator("main")).to_contain_text("Round 1")
        until(dario, lambda: any(name.endswith(":kit") for name in kept_names(dario)))
        first_release = dario.locator("body").get_attribute("data-release")

    button(dario, "Use paper cards").tap()
    kit = dario.get_by_role("dialog")
    for trait in ("Strength", "Weaponry"):
        kit.get_by_role("radio", name=trait).check()
    button(kit, "Add 8").tap()
    button(kit, "Keep this result").tap()
    expect(kit.locator("[data-unsent]")).to_contain_text("Kept on this phone")
    button(mara, "Card 1").tap()  # on the old page, at a hand that the old server sealed

    with running(*serve, "--no-browser", ready="Ctrl-C"):
        expect(kit).to_contain_text("Paper result logged", timeout=30_000)
        expect(mara.locator("main")).to_contain_text("2 successes", timeout=30_000)
        button(kit, "Close").tap()
        for page in (dario, bram):
            expect(page.locator("body")).not_to_have_attribute("data-release", first_release)
        for _ in range(2):
            acting = bram.locator(".fighter[aria-current] a").first.inner_text()
            bram.wait_for_timeout(700)  # a button that has just arrived takes no tap
            button(bram, "Next turn").tap()
            expect(bram.locator(".fighter[aria-current] a").first).not_to_have_text(acting)
        expect(dario.locator("main")).to_contain_text("Round 2")
        for page in (dario, mara, bram):
            page.context.close()

    exported = larpapp("export", "--game", links["Bram"]["game"], "--instance", data)
    (file := tmp_path / "log.json").write_text(exported, "utf-8")
    assert larpapp("verify", file).startswith("Consistent")
    before = json.loads((FORMATS / "revision-0002" / "seattle.json").read_text("utf-8"))
    since = json.loads(exported)["entries"][len(before["entries"]) :]
    drawn = sorted((each["by"], each["cards"]) for each in since if each["kind"] == "test")
    assert drawn == [("Dario Quill", [8]), ("Mara Voss", [8])]

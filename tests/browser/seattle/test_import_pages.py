"""Importing files, in Chromium."""

import json

from playwright.sync_api import expect

from larpapp.sheets import read_cast
from tests.support.chromium import PHONE, assert_accessible
from tests.support.importing import SAMPLES, cast_file

EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
POSTED = json.loads((SAMPLES / "posted" / "expected.json").read_text("utf-8"))


def preview(page, sample):
    page.get_by_label("A file").set_input_files(SAMPLES / sample)
    page.get_by_role("button", name="Preview", exact=True).click()


def test_every_sample_goes_through_the_browser(site, device):
    host = site.signed_in("host").tap("Create game", name="Samples", leader="Avery")
    page = device()
    page.goto(site.sign_in_path("Avery"))
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("link", name="Cast", exact=True).click()
    page.get_by_role("link", name="Import").click()
    page.on("dialog", lambda dialog: dialog.accept())

    def stored_from(sample, count):
        preview(page, sample)
        page.get_by_role("button", name=f"Import {count}").click()
        expect(page.get_by_role("link", name="Print their sheets")).to_be_visible()
        stored = read_cast(cast_file(host)).to_json()
        page.get_by_role("button", name="Undo it").click()
        expect(page.locator("#notice")).to_contain_text(f"removed {count}")
        return json.loads(json.dumps(stored))

    samples = dict.fromkeys(("roster.csv", "roster-excel-europe.csv", "roster.xlsx"), EXPECTED)
    samples |= {"stat-block.txt": EXPECTED[:1], "dots.txt": EXPECTED[2:]}
    samples |= {f"posted/{name}": wanted for name, wanted in POSTED.items()}
    for sample, wanted in samples.items():
        read = stored_from(sample, len(wanted))["characters"]
        assert [{name: each[name] for name in wanted[0]} for each in read] == sorted(
            wanted, key=lambda each: each["name"]
        ), sample
    stored = stored_from("merged-and-hidden.xlsx", 4)
    assert sorted(each["clan"] for each in stored["characters"]) == ["Daeva"] * 2 + ["Mekhet"] * 2
    assert all(each["staff_fields"].keys() == {"Virtue"} for each in stored["characters"])
    assert any(stored["experience"].values())

    preview(page, "roster-two-mistakes.csv")
    for place in ("row 2, Wits", "row 3, Strength"):
        expect(page.get_by_text(place)).to_be_visible()
    expect(page.get_by_role("button", name="Import")).to_have_count(0)
    page.get_by_label("Or paste").fill("\nAnn\nWits ●●●○○")
    page.get_by_role("button", name="Preview", exact=True).click()
    expect(page.get_by_role("button", name="Import 1 character")).to_be_visible()
    expect(page.get_by_label("Or paste")).to_have_value("\nAnn\nWits ●●●○○")


def test_a_preview_is_settled_by_touch_and_back_leads_to_a_page(demo, device):
    page = device("Bram", PHONE, has_touch=True)
    page.get_by_role("link", name="Cast", exact=True).tap()
    page.get_by_role("link", name="Import").tap()
    page.get_by_label("Or paste").fill("Name,Wits,Virtue\nAnn,2,Hope\nSpare,2,")
    page.get_by_role("button", name="Preview").tap()
    expect(page.get_by_role("button", name="Import 2 characters")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("combobox", name="Virtue").select_option("public")
    expect(page.get_by_role("button", name="Import")).to_be_hidden()
    page.get_by_text("Rename, match or leave out: Spare").tap()
    page.get_by_role("checkbox", name="Leave this one out").tap()
    page.get_by_role("button", name="Preview my changes").tap()
    page.get_by_role("button", name="Import 1 character").tap()
    expect(page.get_by_role("link", name="Print their sheets")).to_be_visible()
    for _ in range(2):
        page.go_back()
        expect(page.get_by_label("Or paste")).to_be_visible()


def test_leaving_a_preview_that_holds_corrections_asks_first(demo, device):
    page, asked = device("Odile", answers=False), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.goto(page.url.replace("/desk", "/import"))
    page.locator("[name=pasted]").fill("Name,Wits\nAnn,3?")
    page.get_by_role("button", name="Preview", exact=True).click()
    page.get_by_label("Correct Wits for Ann").fill("3")
    page.get_by_role("button", name="Preview my changes").click()
    expect(page.get_by_role("button", name="Import 1")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Desk", exact=True).click(no_wait_after=True)
    page.get_by_role("button", name="Import 1").click()
    expect(page.get_by_role("link", name="Print their sheets")).to_be_visible()
    assert asked == ["beforeunload"]

"""Tapping dots and importing files, in Chromium."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from larpapp.sheets import read_cast
from tests.support.chromium import PHONE, TABLET, assert_accessible

SAMPLES = Path(__file__).parents[2] / "sheets" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_dots_are_tapped_and_a_refusal_keeps_them(demo, device, size):
    page = device("Mara Voss", size, has_touch=True)
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Edit").click()

    def dot(name):
        return page.locator(f'input[aria-label="{name}"]')

    expect(dot("Wits 6")).to_be_hidden()
    for name in ("Blood Potency 6", "Wits 6", "Brawl 1", "Brawl 1", "Stealth 3", "Blood Potency 2"):
        dot(name).tap()
    page.get_by_label("Character’s name").fill("Mara Vesper")
    page.get_by_role("button", name="Save").tap()
    expect(page.locator("#notice")).to_contain_text("Wits 6 is too high for Blood Potency 2")
    for name in ("Wits 6", "Brawl 0", "Stealth 2"):
        expect(dot(name)).to_be_checked()
    assert_accessible(page)
    dot("Wits 6").tap()
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_role("heading", name="Mara Vesper", level=2)).to_be_visible()
    expect(page.locator("main")).to_contain_text("Wits ●●●●●")


def test_every_sample_goes_through_the_browser(site, device):
    host = site.signed_in("host")
    page = device()

    def preview(sample):
        host.open("/host/").tap("Create game", name=sample, leader=sample)
        page.goto(site.sign_in_path(sample))
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("link", name="Cast", exact=True).click()
        page.get_by_role("link", name="Import").click()
        page.get_by_label("A file").set_input_files(SAMPLES / sample)
        page.get_by_role("button", name="Preview").click()

    rosters = dict.fromkeys(("roster.csv", "roster-excel-europe.csv", "roster.xlsx"), EXPECTED)
    blocks = {"stat-block.txt": EXPECTED[:1], "dots.txt": EXPECTED[2:]}
    for sample, wanted in (rosters | blocks).items():
        preview(sample)
        page.get_by_role("button", name=f"Import {len(wanted)}").click()
        expect(page.get_by_role("link", name="Print their sheets")).to_be_visible()
        stored = read_cast(host.get(f"/s/{host.seat_id}/cast.csv").content).to_json()
        read = json.loads(json.dumps(stored["characters"]))
        assert [{name: each[name] for name in wanted[0]} for each in read] == sorted(
            wanted, key=lambda each: each["name"]
        )

    preview("roster-two-mistakes.csv")
    for place in ("row 2, Wits", "row 3, Strength"):
        expect(page.get_by_text(place)).to_be_visible()
    expect(page.get_by_role("button", name="Import")).to_have_count(0)
    page.get_by_label("Or paste").fill("\nAnn\nWits ●●●○○")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("button", name="Import 1 character")).to_be_visible()
    expect(page.get_by_label("Or paste")).to_have_value("\nAnn\nWits ●●●○○")
    assert_accessible(page)

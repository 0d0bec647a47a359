"""Tapping dots, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, TABLET, assert_accessible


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

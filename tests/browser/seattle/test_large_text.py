"""A small phone at 200% text, where one thing and one button fill the screen."""

import pytest
from playwright.sync_api import expect

_IS_ON_TOP = """(element) => {
  const box = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 20));
}"""


@pytest.fixture
def mara(night, device):
    page = device("Mara Voss", {"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    return page


def assert_in_sight(page, locator):
    page.reload()
    expect(locator).to_be_visible()
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert locator.evaluate(_IS_ON_TOP)


def test_neither_buttons_nor_a_note_cover_a_result(night, mara):
    night.sheet_of(night.mara).tap("Send the note", text="Two minutes, and I will be there")
    night.draw(night.mara, 9)
    assert_in_sight(mara, mara.locator("#play .outcome"))
    assert_in_sight(mara, mara.locator("#play .endings .primary"))


def test_a_note_does_not_hide_who_attacks(night, mara):
    night.sheet_of(night.mara).tap("Send the note", text="Two minutes, and I will be there")
    night.pair(night.tomas, night.mara)
    night.tomas.tap("Unarmed")
    assert_in_sight(mara, mara.locator("#play h2").filter(has_text="Tomas Reyl"))


def test_done_does_not_cover_a_wound(night, mara):
    night.blow(night.tomas, "Unarmed", night.mara, 9)
    assert_in_sight(mara, mara.locator("#play .middle").get_by_text("You take"))


def test_the_chart_does_not_widen_the_help(night, mara):
    mara.goto(f"/s/{night.mara.seat_id}/help")
    assert mara.evaluate("document.documentElement.scrollWidth") == 320


def test_done_sits_at_the_foot_of_a_phone_on_its_side(night, device):
    night.blow(night.tomas, "Unarmed", night.mara, 9)
    page = device("Tomas Reyl", {"width": 568, "height": 320}, has_touch=True, is_mobile=True)
    done = page.get_by_role("button", name="Done").bounding_box()
    assert done["y"] + done["height"] == pytest.approx(320, abs=1)

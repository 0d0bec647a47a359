"""The second half of a double tap does nothing, whatever the first has put under the finger.

The page's clock stands still until the answer is on screen. That is the worst case, and it keeps a
slow machine from stretching the gap.
"""

import pytest
from playwright.sync_api import expect

from tests.support.ace import demo_phones
from tests.support.touch import moves_of, named, spot, touch, touch_as_ios, visit

GAPS_MS = (100, 200, 300, 450)
ON_SCREEN = """() => [location.href, history.length, "building" in document.body.dataset,
  document.querySelectorAll("[open], :checked").length]"""

pytestmark = pytest.mark.parametrize("finger", [touch, touch_as_ios])


class Stutterer:
    """Someone whose every tap is followed by more."""

    def __init__(self, page, finger):
        self.page, self.finger, self.sent = page, finger, moves_of(page)
        page.clock.pause_at(2e9)

    def tap(self, words, then, moves=1):
        """`then` is a locator for what the tap brings."""
        page = self.page
        expect(named(page, words)).to_be_visible()
        page.clock.run_for(600)
        place, before = spot(named(page, words)), len(self.sent)
        self.finger(page, place)
        expect(then).to_be_visible()
        page.wait_for_load_state()
        expect(page.locator("[aria-busy]")).to_have_count(0)
        shown = page.evaluate(ON_SCREEN)
        for earlier, gap in zip((0, *GAPS_MS), GAPS_MS, strict=False):
            page.clock.run_for(gap - earlier)
            self.finger(page, place)
            assert page.evaluate(ON_SCREEN) == shown, f"{words}, again after {gap} ms"
        page.clock.run_for(600)
        assert len(self.sent) - before == moves, f"{words}: {self.sent[before:]}"


def heading(page, words):
    return page.get_by_role("heading", name=words).first


def test_a_players_main_buttons(demo, night, phone, finger):
    page = phone()
    page.goto(demo.sign_in_path("Mara Voss"))
    mara = Stutterer(page, finger)
    mara.tap("Continue", named(page, "New test"))
    night.stack(10, 8, 4, 5, 6)
    mara.tap("Pistol", heading(page, "Pick a card"))
    mara.tap("Card 1", heading(page, "10 Again"))
    mara.tap("Card 1", page.locator(".card").nth(1))
    mara.tap("Stop here", heading(page, "3 successes"))
    night.stack(5)
    mara.tap("Same test again", heading(page, "Pick a card"))
    mara.tap("Card 1", named(page, "Done"))
    mara.tap("Done", named(page, "New test"))
    mara.tap("New test", named(page, "Request draw"), moves=0)
    page.get_by_role("radio", name="Wits").tap()
    mara.tap("Request draw", heading(page, "Pick a card"))
    mara.tap("Call it off", named(page, "New test"))
    night.pair(night.tomas, night.mara)
    night.request(night.tomas, attribute="Wits")
    mara.tap("Show hand and shuffle", heading(page, "Tomas Reyl is picking"))
    night.tomas.tap("Call it off")
    night.request(night.tomas, attribute="Wits", kind="contested")
    mara.tap("Resist", heading(page, "Pick a card"))


def test_a_narrators_main_buttons(night, tablet, finger):
    night.mara.open("narrator").tap("Call a Narrator")
    night.tomas.open("narrator").tap("Call a Narrator")
    page = visit(tablet("Bram"), "combat")
    bram = Stutterer(page, finger)
    page.clock.run_for(600)
    for fighter in ("Mara Voss", "Tomas Reyl"):
        page.get_by_role("checkbox", name=fighter).tap()
    bram.tap("Draw initiative", named(page, "Draw for the rest"))
    bram.tap("Draw for the rest", named(page, "Next turn"))
    bram.tap("Next turn", page.locator(".fighter + .fighter[aria-current]"))
    bram.tap("Next turn", heading(page, "Round 2"))
    bram.tap("Claim", page.get_by_text("You are on it"))
    bram.tap("Done", page.get_by_text("Dealt with by you"))


def test_the_directors_main_buttons(demo, phone, finger):
    demo_phones(demo)[0].tap("Main characters")
    page = visit(phone("Hazel"), "table")
    hazel = Stutterer(page, finger)
    hazel.tap("That is Ines’s character", named(page, "That is Theo’s"))
    hazel.tap("That is Theo’s character", named(page, "That is Wren’s"))
    hazel.tap("That is Wren’s character", heading(page, "Who narrates first?"))
    hazel.tap("Theo", named(page, "Call a draw"))
    hazel.tap("Call a draw", named(page, "Turn my card"))
    hazel.tap("Turn my card", named(page, "Close the draw"))
    hazel.tap("Turn the rest", page.locator("#dock .primary"))
    hazel.tap("Close the draw", named(page, "Call a draw"))


def test_a_tellers_main_buttons(demo, phone, finger):
    director, *_ = demo_phones(demo)
    page = visit(phone("Theo"), "table")
    theo = Stutterer(page, finger)
    theo.tap("Take the story", named(page, "Pass the story"))
    director.tap("Call a draw")
    theo.tap("Turn my card", named(page, "Change my suit"))
    director.tap("Close the draw").tap("Ines").tap("Questions").tap("Ines has answered")
    theo.tap("I have answered", page.get_by_text("Wren’s turn").first)

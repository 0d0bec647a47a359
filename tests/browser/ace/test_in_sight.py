"""What matters can be seen without scrolling, and can be told apart."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLET, assert_accessible, button, tap

TV = {"width": 1920, "height": 1080}
ALIKE = ("Alexandria Montgomery-Smith", "Alexandria Montgomery-Jones")
_IS_UNCOVERED = """each => {
  const {left, right, top, bottom} = each.getBoundingClientRect();
  const isAt = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
  return isAt(top + 2) && isAt(bottom - 2);
}"""


def a_full_table(site, players=8):
    hazel = site.signed_in("Hazel", "ace")
    for name in [*ALIKE, *(f"Guest {number}" for number in range(players))][: players - 3]:
        hazel.tap("Add player", name=name)
    return hazel


def a_draw_with_a_joker(site, hazel, players=8):
    site.chance.stack(*["hearts"] * players, "joker", "hearts")
    hazel.tap("Call a draw", text="Do they hold the ladder as the mooring mast gives way?")
    hazel.tap("Turn the rest")


def assert_in_sight(*places):
    for each in places:
        expect(each).to_be_in_viewport(ratio=0.99)
        assert each.evaluate(_IS_UNCOVERED), each


@pytest.mark.parametrize(("size", "players"), [(TV, 8), (TV, 30), (TABLET, 8)])
def test_the_table_screen_shows_the_verdict_the_joker_and_everyone(demo, device, size, players):
    hazel, screen = a_full_table(demo, players), device("Table screen", size)
    a_draw_with_a_joker(demo, hazel, players)
    hazel.tap("Ask the table", text="What is missing?").tap("Acclaim Ines")
    expect(screen.locator(".tv").get_by_text("Acclaim for Ines?")).to_be_visible()
    assert_in_sight(
        *(screen.locator(".draw").get_by_text(each) for each in ("Together", "A Joker!"))
    )
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize(("height", "players"), [(740, 3), (740, 8), (640, 8)])
def test_a_phone_shows_the_groups_outcome_and_change_my_suit(demo, device, height, players):
    hazel = a_full_table(demo, players)
    theo = device("Theo", {"width": 360, "height": height}, "ace")
    a_draw_with_a_joker(demo, hazel, players)
    outcome = theo.locator(".draw").get_by_text("Together: a clear success.")
    assert_in_sight(outcome, button(theo, "Change my suit · 1"))
    expect(theo.locator(".dock button:disabled")).to_have_count(0)
    assert_accessible(theo)


def test_long_names_that_begin_alike_are_shown_whole(demo, device):
    a_full_table(demo).tap("Call a draw").tap("Turn the rest")
    demo.signed_in(ALIKE[1]).tap("Take the story")
    hazel = device("Hazel", mode="ace")
    labels = [hazel.locator(".ace-cards p", has_text=name) for name in ALIKE]
    for each in (*labels, button(hazel, f"Undo: {ALIKE[1]} took the story")):
        assert each.evaluate("e => e.scrollWidth <= e.clientWidth && e.clientWidth > 0")


def test_nobody_has_joined_yet_is_said_only_until_someone_does(site, device):
    site.signed_in("host").tap("Create game", mode="ace", name="Low Tide", leader="Hazel")
    hazel = device("Hazel")
    expect(hazel.get_by_text("Nobody has joined yet")).to_be_visible()
    expect(button(hazel, "Ask the first question")).to_be_disabled()
    site.phone().open(f"/join/{site.seat('Hazel').game.join_code}").tap("Join", name="Ines")
    expect(hazel.get_by_text("Nobody has joined yet")).to_have_count(0)
    tap(hazel, "Ask the first question")
    expect(button(hazel, "Ines has answered")).to_be_visible()

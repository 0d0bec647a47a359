"""What needs no clock, counted in Chromium: bytes, requests and taps. tests/budgets guards them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playwright.async_api import Page

from bench.rig.browser import Room, is_live, pair_up, room, stop_drawing, tap
from bench.rig.seeding import SAVED_TEST
from bench.table import Effort, Line, line

_ROUND_TRIP = 0.01
_NOTE_TOUCHES = """() => addEventListener("pointerdown", () => window.touches += 1, true)"""
_FETCHED_BEFORE_USABLE = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const awaited = (each) => each.transferSize && each.responseEnd <= page.domContentLoadedEventEnd;
  return [page, ...performance.getEntriesByType("resource")].filter(awaited).length;
}"""
_HAS_ITS_HANDS = "() => Object.keys(localStorage).some((name) => name.endsWith(':stock'))"
_IN_THE_BACKGROUND = re.compile(r"/(kit|icon\.svg|offline|stranded\.js|away\.css)$|/away/|/lean-qr")

# Whose tap it is, 0 for the drawer and 1 for the holder, and on what.
Steps = Sequence[tuple[int, str]]
_POOL = ((0, "New test"), (0, "Dexterity"), (0, "Stealth"))
KINDS = (0, "Contested, lethal and other kinds")
REQUEST, LEND, PICK = (0, "Request draw"), (1, "Show hand and shuffle"), (0, "Card 1")
WITH_AUTO_LEND: dict[str, Steps] = {
    "saved": ((0, SAVED_TEST), PICK),
    "repeated": ((0, "Same test again"), PICK),
}
BY_HAND: dict[str, Steps] = {"new": (*_POOL, REQUEST, LEND, PICK)}
RARER: dict[str, Steps] = {
    "resisted": (*_POOL, KINDS, (0, "Resisted"), REQUEST, (1, "Defend"), PICK),
    "extended": (*_POOL, KINDS, (0, "Extended"), REQUEST, LEND, PICK),
    "contested": (*_POOL, KINDS, (0, "Contested"), REQUEST, (1, "Resist"), PICK, (1, "Card 1")),
}


class Cost(NamedTuple):
    drawers_taps: int
    holders_taps: int
    requests: int


@dataclass
class Counts:
    first_load_bytes: int
    background_bytes: int
    later_load_requests: dict[str, int]
    tests: dict[str, Cost]


async def count(by_hand: dict[str, Steps]) -> Counts:
    async with room(2, _ROUND_TRIP, auto_lend=True) as here:
        drawer = await here.phone(here.cast.players[0])
        await drawer.wait_for_function(_HAS_ITS_HANDS)
        loaded = here.proxy.bytes_down.copy()
        late = sum(size for path, size in loaded.items() if _IN_THE_BACKGROUND.search(path))
        later_loads = await _later_loads(drawer)
        phones = (drawer, await here.phone(here.cast.players[1]))
        await phones[1].wait_for_function(_HAS_ITS_HANDS)
        await pair_up(drawer, here.cast.players[1])
        for phone in phones:
            await phone.evaluate(_NOTE_TOUCHES)
        tests = {name: await _cost(here, phones, steps) for name, steps in WITH_AUTO_LEND.items()}
        await _stop_lending(phones[1])
        for name, steps in by_hand.items():
            await _put_results_away(phones)
            tests[name] = await _cost(here, phones, steps)
    return Counts(loaded.total() - late, late, later_loads, tests)


async def _later_loads(phone: Page) -> dict[str, int]:
    """Each of a player's tabs, opened for the second time."""
    requests = {}
    for tab in ("Sheet", "Log", "Narrator", "Play") * 2:
        async with phone.expect_navigation():
            await phone.get_by_role("navigation").get_by_role("link", name=tab).tap()
        await is_live(phone)
        requests[tab] = await phone.evaluate(_FETCHED_BEFORE_USABLE)
    return requests


async def _stop_lending(holder: Page) -> None:
    switch = holder.locator("form[action$='/auto-lend']").first
    await switch.evaluate("form => form.requestSubmit()")
    await switch.locator("[aria-pressed=true]").wait_for(state="detached")


async def _put_results_away(phones: Sequence[Page]) -> None:
    for phone in phones:
        await phone.locator("form[action$='/dismiss-result']").first.wait_for()
    for phone in phones:
        await tap(phone, "Done")
        await phone.locator("[data-check]").wait_for(state="detached")


async def _cost(here: Room, phones: Sequence[Page], steps: Steps) -> Cost:
    """Up to the first card: what a 10 adds is the game's doing."""
    for phone in phones:
        await phone.evaluate("window.touches = 0")
    here.proxy.requests.clear()
    for whose, words in steps:
        await tap(phones[whose], words)
    pickers = [phones[whose] for whose, words in steps if words == PICK[1]]
    for phone in pickers:
        await phone.locator("form[data-draw$=':0']").wait_for(state="detached")
    drawers, holders = [await phone.evaluate("window.touches") for phone in phones]
    requests = len(set(here.proxy.requests))  # a slow machine has a tap sent again, under its key
    for phone in pickers:
        await stop_drawing(phone)
    return Cost(drawers, holders, requests)


async def loads_and_taps(_effort: Effort) -> list[Line]:
    counts = await count(BY_HAND)
    quick, new = [counts.tests[name] for name in WITH_AUTO_LEND], counts.tests["new"]
    later = max(counts.later_load_requests.values())
    return [
        line("First load of Play, until usable", [counts.first_load_bytes / 1000], "KB", 60, 40),
        line(
            "… and then all that play out of range needs, and the icon",
            [counts.background_bytes / 1000],
            "KB",
        ),
        line("Requests before a later page load is usable", [later], "", 1),
        line(
            "Taps for a saved or repeated test, auto-lend",
            [max(c.drawers_taps for c in quick)],
            "",
            2,
        ),
        line("… by the holder", [max(cost.holders_taps for cost in quick)], "", 0),
        line("Taps for a new Attribute + Skill test", [new.drawers_taps], "", 5),
        line("… by the holder", [new.holders_taps], "", 1),
    ]

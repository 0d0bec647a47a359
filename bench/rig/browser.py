"""Phones in real Chromium, on an insecure origin, behind the proxy."""

import importlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from playwright.async_api import Browser, Page, async_playwright

from bench.rig.games import add_game
from bench.rig.proxy import Proxy
from bench.rig.seeding import Cast, Person, scratch_folder
from bench.rig.server import Server
from larpapp.web.access import DEVICE_COOKIE

# By name, because the tests have no annotations for mypy to follow.
_chromium = importlib.import_module("tests.support.chromium")
_MILLISECONDS_UNTIL_STUCK = 60_000


@dataclass
class Room:
    browser: Browser
    proxy: Proxy
    cast: Cast

    async def phone(self, person: Person) -> Page:
        """A browser with an empty cache, on Play, with its stream open."""
        origin = f"http://larp.test:{self.proxy.port}"
        context = await self.browser.new_context(viewport=_chromium.PHONE, has_touch=True)
        context.set_default_timeout(_MILLISECONDS_UNTIL_STUCK)
        await context.add_cookies([{"name": DEVICE_COOKIE, "value": person.cookie, "url": origin}])
        page = await context.new_page()
        await page.goto(f"{origin}/s/{person.seat_id}/play")
        await is_live(page)
        return page


@asynccontextmanager
async def room(players: int, round_trip: float, *, auto_lend: bool) -> AsyncIterator[Room]:
    with scratch_folder() as folder:
        cast = add_game(folder, players, auto_lend=auto_lend)
        async with (
            Server.larpapp(folder) as server,
            Proxy(server, round_trip) as proxy,
            async_playwright() as playwright,
            await _chromium.launch(playwright) as browser,
        ):
            yield Room(browser, proxy, cast)


async def is_live(page: Page) -> None:
    await page.locator("#link-state[data-state=live]").wait_for(state="attached")


async def tap(page: Page, words: str) -> None:
    """The first button or choice that begins with these words, or the menu that they name."""
    named = f"starts-with(normalize-space(), '{words}') or @aria-label='{words}'"
    menu = f"//summary[normalize-space()='{words}']"
    controls = page.locator(f"xpath=//*[self::button or self::label][{named}] | {menu}")
    await controls.locator("visible=true").first.tap()


async def pair_up(page: Page, other: Person) -> None:
    form = page.locator("form[action$='/pair']:has(input[name=code]:not([type=hidden]))").first
    await form.evaluate(
        "(form, code) => { form.elements.code.value = code; form.requestSubmit(); }",
        other.pairing_code,
    )
    await page.locator(f"input[name=against][value='{other.pairing_code}']").first.wait_for(
        state="attached"
    )


async def stop_drawing(page: Page) -> None:
    """Wait for the first card, and decline another if it was a 10."""
    await page.locator("[data-check]").first.wait_for(state="attached")
    if await page.locator("form[action$='/stop']").count():
        await tap(page, "Stop here")
        await page.locator("form[action$='/stop']").wait_for(state="detached")

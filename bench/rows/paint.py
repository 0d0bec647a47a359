"""From a touch on one phone to the card painted on the other, over a slow link."""

import statistics

from playwright.async_api import Page

from bench.rig.browser import pair_up, room, stop_drawing, tap
from bench.rig.seeding import SAVED_TEST
from bench.table import Effort, Line, line

ROUND_TRIP_MS = 80

_NOTE_TOUCHES = """() => addEventListener("pointerdown", () => window.touched = Date.now(), true)"""
# A message posted from an animation frame is handled once that frame has been painted.
_AWAIT_PAINT = """seal => {
  window.painted = new Promise((resolve, reject) => {
    setTimeout(reject, 30000);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(`[data-draws*="${seal}"]`)) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(Date.now());
      requestAnimationFrame(() => port2.postMessage(0));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""


async def other_phone(effort: Effort) -> list[Line]:
    async with room(2, ROUND_TRIP_MS / 1000, auto_lend=False) as here:
        drawer, holder = [await here.phone(person) for person in here.cast.players]
        await pair_up(drawer, here.cast.players[1])
        await drawer.evaluate(_NOTE_TOUCHES)
        await _one_test(drawer, holder, SAVED_TEST)
        medians = []
        for _ in range(effort.rounds):
            times = [await _one_test(drawer, holder, "Same test") for _ in range(effort.seconds)]
            medians.append(statistics.median(times))
    what = f"Tap to result painted on the other phone, in round trips of {ROUND_TRIP_MS} ms"
    return [
        line(what, [each / ROUND_TRIP_MS for each in medians], "×", 1.5, 1.15),
        line("Tap to the other phone painted, over 80 ms", medians, "ms", of_earlier=(1, None)),
    ]


async def _one_test(drawer: Page, holder: Page, button: str) -> float:
    await tap(drawer, button)
    await tap(holder, "Show hand and shuffle")
    seal = await drawer.locator("form[data-draw] input[name=seal]").get_attribute("value")
    await holder.evaluate(_AWAIT_PAINT, seal)
    await tap(drawer, "Card 1")
    painted: float = await holder.evaluate("window.painted")
    touched: float = await drawer.evaluate("window.touched")
    await stop_drawing(drawer)
    return painted - touched

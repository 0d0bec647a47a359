"""What a whole attack costs the server, beside a simple test on the same one."""

import asyncio
from collections.abc import Awaitable, Callable

from bench.rig.pair import Hall, Pair, hall
from bench.rig.phone import awake
from bench.rig.seeding import WEAPON
from bench.table import Effort, Line, line, ratios

PAIRS = 32
EACH = 3  # so that nobody falls


async def _attack(pair: Pair) -> None:
    await pair.drawer.tap("tests/saved", name=WEAPON, against=pair.holder.person.pairing_code)
    await pair.holder.tap(await pair.holder.offered("accept"))
    await pair.pick_to_the_end()


async def _lent_by_hand(pair: Pair) -> None:
    await pair.request()
    await pair.holder.tap(await pair.holder.offered("lend"))
    await pair.pick_to_the_end()


async def _milliseconds(ours: Hall, play: Callable[[Pair], Awaitable[None]], times: int) -> float:
    used = ours.server.processor_seconds()
    for _ in range(times):
        await asyncio.gather(*map(play, ours.pairs))
    return (ours.server.processor_seconds() - used) * 1000 / (times * len(ours.pairs))


async def beside_a_simple_test(effort: Effort) -> list[Line]:
    lent, by_hand, attacks = [], [], []
    for _ in range(effort.rounds):
        async with hall(2 * PAIRS) as ours, awake(ours.phones):
            await _milliseconds(ours, Pair.whole_test, 1)
            lent.append(await _milliseconds(ours, Pair.whole_test, 2 * EACH))
            await asyncio.gather(*(pair.holder.tap("auto-lend") for pair in ours.pairs))
            await _milliseconds(ours, _lent_by_hand, 1)
            by_hand.append(await _milliseconds(ours, _lent_by_hand, EACH))
            await _milliseconds(ours, _attack, 1)
            attacks.append(await _milliseconds(ours, _attack, EACH))
    what = "A whole attack (3 taps), against a simple test"
    return [
        line(f"{what} whose holder taps too", ratios(attacks, by_hand), "×", 1.5),
        line("… against one with auto-lend (2 taps)", ratios(attacks, lent), "×", 1.5),
        line("… the attack’s processor time", attacks, "ms"),
        line("… the simple test’s, lent by hand", by_hand, "ms"),
        line("… the simple test’s, with auto-lend", lent, "ms"),
    ]

"""A pair who leave the wifi, draw from each other's phones, and come back in any order."""

import asyncio
from contextlib import suppress
from random import Random

from bench.faults.record import Record
from bench.rig.kit import Kit
from bench.rig.phone import SECONDS_UNTIL_STUCK, Phone
from bench.rig.seeding import SAVED_TEST, sheet
from larpapp.rules.seattle.draw import LOWEST_EXTRA_SUCCESS, Reading
from larpapp.rules.seattle.draw_code import HANDS_IN_STOCK, Pick, write_draw_code

Letter = tuple[str, dict[str, str | int]]
_SHEET = sheet("Anyone")
_POOL = _SHEET.attributes["Dexterity"] + _SHEET.skills["Firearms"]


async def play(record: Record, chance: Random, *pair: Phone) -> None:
    kits = {phone: await _stocked(phone) for phone in pair}
    waiting: dict[Phone, list[Letter]] = {phone: [] for phone in pair}
    for phone in pair:
        await phone.sleep()
    record.faults["spells out of range"] += 1
    for _ in range(chance.randint(1, 3)):
        drawer, holder = chance.sample(pair, 2)
        picks, face = _picks(kits[holder], chance), kits[holder].face
        codes = [write_draw_code(picks[: n + 1], face) for n in range(len(picks))]
        waiting[holder] += [("away/lent", {"face": face, "code": code}) for code in codes]
        cards = [each.card for each in picks]
        test: dict[str, str | int] = {
            **{"name": SAVED_TEST, "attribute": "Dexterity", "skill": "Firearms"},
            **{"against": face, "holder": face, "code": codes[-1]},
            **{"shown_pool": _POOL, "shown_result": Reading().result(_POOL, cards).words},
        }
        waiting[drawer].append(("paper", test | {"cards": " ".join(map(str, cards))}))
        record.lent.update((drawer.person.seat_id, each.place, each.card) for each in picks)
        record.entries[drawer.person.seat_id, "test"] += 1
        record.draws += len(picks)
    await asyncio.gather(
        *(_come_back(each, waiting[each], chance.uniform(0, 0.2)) for each in pair)
    )


async def _stocked(phone: Phone) -> Kit:
    assert phone.kit
    async with asyncio.timeout(SECONDS_UNTIL_STUCK):
        while len(phone.kit.hands) < HANDS_IN_STOCK:
            with suppress(OSError):
                await phone.kit.top_up()
            await asyncio.sleep(phone.patience.retry)
    return phone.kit


def _picks(kit: Kit, chance: Random) -> list[Pick]:
    picks: list[Pick] = []
    while not picks or picks[-1].card >= (LOWEST_EXTRA_SUCCESS if picks[1:] else Reading.again):
        (name, order), place = kit.hands.popitem(), chance.randint(1, 10)
        picks.append(Pick(name, place, order[place - 1]))
    return picks


async def _come_back(phone: Phone, waiting: list[Letter], after: float) -> None:
    await asyncio.sleep(after)
    phone.wake(was_offline=True)
    for path, values in waiting:
        await phone.tap(path, **values)

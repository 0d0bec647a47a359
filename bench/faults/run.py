"""One fault run, from seeding to the audit."""

import asyncio
import sys
import time
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bench.faults import audit
from bench.faults.network import UnluckyPhone
from bench.faults.players import Players
from bench.faults.record import Record
from bench.rig.phone import Phone, Refused, awake
from bench.rig.seeding import Cast, Person, add_court, add_table, opened, scratch_folder
from bench.rig.server import LARPAPP, Server
from larpapp.moves.transaction import run as make_move
from larpapp.store.seattle.characters import character_of

KEYLESS = (sys.executable, "-m", "bench.faults.keyless")
MOST_PROBLEMS_SHOWN = 20


class Size(NamedTuple):
    draws: int
    kills: int
    pairs: int  # half of them lend their hands automatically
    most_minutes: float


FULL = Size(draws=5_000, kills=50, pairs=4, most_minutes=30)
SHORT = Size(draws=50, kills=2, pairs=2, most_minutes=5)


@dataclass
class Report:
    seed: int
    seconds: float
    record: Record

    @property
    def passed(self) -> bool:
        return not self.record.problems

    def __str__(self) -> str:
        record = self.record
        faults = ", ".join(f"{count:,} {fault}" for fault, count in sorted(record.faults.items()))
        return "\n".join(
            [
                f"Seed {self.seed}: {record.draws:,} draws in {self.seconds:.0f} s, through "
                f"{faults}. Problems found: {len(record.problems)}.",
                *(f"- {problem}" for problem in record.problems[:MOST_PROBLEMS_SHOWN]),
            ]
        )


async def run(size: Size, seed: int, launcher: Sequence[str] = LARPAPP) -> Report:
    began, record, chance = time.monotonic(), Record(), Random(seed)
    with scratch_folder() as folder:
        with opened(folder):
            court, table = add_court(2 * size.pairs), add_table(3)
            _lend_by_hand(court.players[: size.pairs // 2 * 2])
        async with Server.larpapp(folder, launcher) as server:
            await _play(server, record, court, table, chance, size)
        record.problems += audit.problems(folder, record, court, table)
        if errors := server.errors.read_text():
            record.problems.append(f"server: {errors}")
    return Report(seed, time.monotonic() - began, record)


def _lend_by_hand(people: Sequence[Person]) -> None:
    def switch_off(_move: object) -> None:
        for person in people:
            character_of(person.seat_id).auto_lend = False

    make_move(switch_off)


async def _play(
    server: Server, record: Record, court: Cast, table: Cast, chance: Random, size: Size
) -> None:
    def phones(people: Sequence[Person], page: str) -> list[Phone]:
        return [
            UnluckyPhone(server, each, page, record, Random(chance.random())) for each in people
        ]

    def players() -> Players:
        return Players(record, Random(chance.random()), size.draws)

    kindred, desk = phones(court.players, "play"), phones(court.staff[:1], "desk")
    director, *tellers = phones([*table.staff, *table.players], "table")
    async with awake([*kindred, *desk, director, *tellers]):
        parts = [
            players().seattle(kindred[2 * pair : 2 * pair + 2], auto_lend=pair >= size.pairs // 2)
            for pair in range(size.pairs)
        ]
        parts += [players().ace(director, tellers), players().give_tokens(director, tellers)]
        # Early enough that every kill lands among moves in flight.
        moments = sorted(chance.sample(range(1, size.draws * 9 // 10), size.kills))
        parts.append(_kill(server, record, moments, chance))
        late = f"time: the run was stopped after {size.most_minutes:g} minutes"
        asyncio.get_running_loop().call_later(60 * size.most_minutes, record.problems.append, late)
        await asyncio.gather(*(_noting_failure(part, record) for part in parts))


async def _kill(server: Server, record: Record, moments: Sequence[int], chance: Random) -> None:
    for draws in moments:
        while record.draws < draws and not record.problems:
            await asyncio.sleep(0.005)
        if record.problems:
            return
        await asyncio.sleep(chance.uniform(0, 0.05))
        await server.kill()
        record.faults["kills"] += 1
        await server.start()


async def _noting_failure(part: Coroutine[None, None, None], record: Record) -> None:
    """Everyone taps only what is open to them, so any refusal is a problem."""
    try:
        await part
    except Refused as refusal:
        record.problems.append(f"refused: {refusal}")
    except TimeoutError:
        record.problems.append("stuck: a phone never showed its next step")

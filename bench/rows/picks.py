"""From a pick to the opponent's stream: beside the floor and the peer, and in a crowd."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from bench.beside import floor, peer
from bench.rig.pair import Hall, hall
from bench.rig.phone import awake
from bench.rig.schedule import Drawing, timed_picks
from bench.rig.seeding import scratch_folder
from bench.table import Effort, Line, line, percentile, ratios

PAIRS = 100
CROWD = 1_000

Contender = Callable[[], AbstractAsyncContextManager[Sequence[Drawing]]]
Rounds = list[list[float]]


@asynccontextmanager
async def playing(where: Hall) -> AsyncIterator[Sequence[Drawing]]:
    async with awake(where.phones):
        yield where.pairs


async def alternate(effort: Effort, *contenders: Contender) -> list[Rounds]:
    """Each round starts with another of them. Those who wait have no phone connected."""
    times: list[Rounds] = [[] for _ in contenders]
    for round_number in range(effort.rounds):
        for turn in range(len(contenders)):
            place = (round_number + turn) % len(contenders)
            async with contenders[place]() as pairs:
                times[place].append(await timed_picks(pairs, effort.seconds, seed=round_number))
    return times


def each_round(rounds: Rounds, share: int) -> list[float]:
    return [percentile(times, share) for times in rounds]


async def beside_others(effort: Effort) -> list[Line]:
    with scratch_folder() as floors_folder, scratch_folder() as peers_folder:
        async with (
            peer.server(peers_folder) as peers,
            floor.server(floors_folder) as floors,
            hall(2 * PAIRS) as ours,
        ):
            times = await alternate(
                effort,
                partial(playing, ours),
                partial(floor.playing, floors, PAIRS),
                partial(peer.playing, peers, PAIRS),
            )
            peaks = [server.megabytes(peak=True) for server in (ours.server, floors, peers)]
    our_p95, floor_p95, peer_p95 = (each_round(rounds, 95) for rounds in times)
    what = "Pick to the opponent’s stream, 100 pairs, p95"
    lines = [
        line(f"{what}, against the floor", ratios(our_p95, floor_p95), "×", 2),
        line(f"{what}, against the peer", ratios(our_p95, peer_p95), "×", aim=1),
    ]
    for name, rounds, peak in zip(("larpapp", "the floor", "the peer"), times, peaks, strict=True):
        lines += [line(f"… {name}, p{n}", each_round(rounds, n), "ms") for n in (50, 95)]
        lines.append(line(f"… {name}, peak memory", [peak], "MB"))
    return lines


async def in_a_crowd(effort: Effort) -> list[Line]:
    async with hall(2 * PAIRS) as few, hall(CROWD) as many:
        times = await alternate(effort, partial(playing, few), partial(playing, many))
        peak = many.server.megabytes(peak=True)
    few_p95, many_p95 = (each_round(rounds, 95) for rounds in times)
    return [
        line("The same with 1,000 phones, against 100 pairs", ratios(many_p95, few_p95), "×", 1.5),
        line("… 1,000 phones, p95", many_p95, "ms"),
        line("… 100 pairs in the same rounds, p95", few_p95, "ms"),
        line("Peak memory with 1,000 phones", [peak], "MB", 150, 100),
    ]

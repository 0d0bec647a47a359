"""What a check-in and a scan cost the server in a large chronicle, beside a whole test."""

from collections import defaultdict
from collections.abc import Awaitable, Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path

from bench.rig.pair import Pair
from bench.rig.phone import Phone, awake
from bench.rig.seeding import Cast, add_court, opened, pair_off, scratch_folder
from bench.rig.server import LARPAPP, Server
from bench.table import Effort, Line, line, ratios
from larpapp.moves.seattle.props import import_props
from larpapp.moves.transaction import run
from larpapp.store.database import db
from larpapp.store.seattle.props import props_of
from larpapp.store.tables import Game

SIZE = 600  # characters, and props
PAIRS = 16
EACH_ROUND = 96
_CLUE = {"Kind": "clue", "Action": "Wits + Occult", "Needs 1": "1 success", "Reveals 1": "Ash."}


def _seed(folder: Path) -> tuple[Cast, list[str], list[str]]:
    """With the codes of its clues, and of its items."""
    with opened(folder):
        cast = add_court(SIZE)
        pair_off(cast)
        rows = {
            f"{n}": {**(_CLUE if n % 2 else {"Kind": "item"}), "Name": f"Prop {n}", "Text": "Old."}
            for n in range(SIZE)
        }
        run(lambda move: import_props(move, rows), game_id=cast.game_id)
        props = props_of(db.session.get_one(Game, cast.game_id))
        clues, items = ([e.code for e in props if e.kind == kind] for kind in ("clue", "item"))
    return cast, clues, items


async def _scan(phone: Phone, code: str) -> None:
    """As the phone's own camera does it: the printed link, then the page that it leads to."""
    await phone.pool.send(phone.request("GET", f"/prop/{code}", {}))
    await phone.get(phone.own(f"prop/{code}"))


async def _take(phone: Phone, code: str) -> None:
    await _scan(phone, code)
    await phone.tap(f"prop/{code}/take")


async def _milliseconds(server: Server, jobs: Iterable[Awaitable[object]]) -> float:
    """One after another, as they come in a hall."""
    used, count = server.processor_seconds(), 0
    for job in jobs:
        await job
        count += 1
    return (server.processor_seconds() - used) * 1000 / count


async def beside_a_whole_test(effort: Effort) -> list[Line]:
    figures: dict[str, list[float]] = defaultdict(list)
    with scratch_folder() as folder:
        cast, clues, items = _seed(folder)
        async with Server.larpapp(folder, LARPAPP) as server:
            phones = [Phone(server, person) for person in cast.players[: 2 * PAIRS]]
            pairs = [Pair(*two) for two in zip(phones[::2], phones[1::2], strict=True)]
            door, desk = Phone(server, cast.staff[0], "door"), Phone(server, cast.staff[1], "desk")
            jobs: dict[str, Iterator[Awaitable[object]]] = {
                "test": (pair.whole_test() for pair in cycle(pairs)),
                "A check-in": (door.tap("door/scan", code=e.pairing_code) for e in cast.players),
                "A scan of a clue": map(_scan, cycle(phones), clues),
                "A scan of an item, and taking it": map(_take, cycle(phones), items),
            }
            async with awake([*phones, door, desk]):
                for each in jobs.values():
                    await _milliseconds(server, islice(each, 4))
                for _ in range(effort.rounds):
                    for what, each in jobs.items():
                        figures[what].append(await _milliseconds(server, islice(each, EACH_ROUND)))
    tests = figures.pop("test")
    return [
        *(
            line(f"{what}, against a whole test", ratios(e, tests), "×", 1)
            for what, e in figures.items()
        ),
        line(f"… the test’s processor time, with {SIZE} characters and props", tests, "ms"),
    ]

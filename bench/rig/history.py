"""A long log: some tests played by the real moves, and then their rows copied into the past."""

import secrets
from functools import partial
from typing import Any

from sqlalchemy import func, insert, select, update

from bench.rig.seeding import SAVED_TEST, Cast, Person
from larpapp.moves.seattle import draws, starting
from larpapp.moves.transaction import Move, run
from larpapp.store.database import Base, db, new_id
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.tables import CardCount, Challenge
from larpapp.store.tables import Entry, UsedKey

TESTS_PLAYED = 100
_SECONDS_BETWEEN_COPIES = 60


def add_history(cast: Cast, entries: int) -> None:
    """All in one night and one scene, which is the most that any screen has to look through."""
    for place in range(TESTS_PLAYED):
        drawer, holder = (cast.players[(2 * place + n) % len(cast.players)] for n in (0, 1))
        run(partial(_play_test, holder=holder), game_id=cast.game_id, seat_id=drawer.seat_id)
    run(lambda _: _copy_tests(cast.game_id, entries))


def _play_test(move: Move, holder: Person) -> None:
    starting.use_action(move, SAVED_TEST, [holder.pairing_code])
    draws.draw_to_the_end(move, open_for(move.game, move.seat.id)[0])


def _rows(model: type[Base], **wanted: str) -> list[dict[str, Any]]:
    query = select(model.__table__).filter_by(**wanted)
    return [dict(row) for row in db.session.execute(query).mappings()]


def _copy_tests(game_id: str, wanted: int) -> None:
    tests = {row["id"]: row for row in _rows(Challenge, game_id=game_id)}
    played = _rows(Entry, game_id=game_id, kind="test")
    present = db.session.scalars(select(func.count()).where(Entry.game_id == game_id)).one()
    copies: dict[type[Base], list[dict[str, Any]]] = {Challenge: [], Entry: [], UsedKey: []}
    for place in reversed(range(wanted - present)):
        entry = played[place % len(played)]
        earlier = (place // len(played) + 1) * _SECONDS_BETWEEN_COPIES
        test_id, entry_id, at = new_id(), entry["id"] - earlier * 1_000_000, entry["at"] - earlier
        moved = {"id": test_id, "entry_id": entry_id, "created_at": at, "finished_at": at}
        copies[Challenge].append(tests[entry["subject_id"]] | moved)
        copies[Entry].append(entry | {"id": entry_id, "at": at, "subject_id": test_id})
        copies[UsedKey] += [
            {"key": secrets.token_hex(12), "fingerprint": secrets.token_hex(12), "answer": ""}
            for _ in ("request", "pick")
        ]
    for model, rows in copies.items():
        db.session.connection().execute(insert(model), rows)
    times = CardCount.times * (wanted // len(played))
    db.session.execute(update(CardCount).filter_by(game_id=game_id).values(times=times))

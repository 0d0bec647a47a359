"""The one gate for every write: lock, catch up, apply, log, commit, then wake the streams."""

import secrets
import threading
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from flask import current_app
from sqlalchemy import Connection, select

from larpapp.rules.refusal import GameGone, Refusal
from larpapp.rules.roles import STAFF, Audience, Role
from larpapp.rules.text import fold
from larpapp.store import keys, postgres
from larpapp.store.database import begin_writing, db
from larpapp.store.instance import is_sqlite
from larpapp.store.log import append_entry, last_entry_id
from larpapp.store.seats import find_seat, raise_versions
from larpapp.store.tables import Game, Seat

_ROLES_WOKEN = {
    Audience.EVERYONE: frozenset(Role),
    Audience.BOTH: STAFF,
    Audience.SEAT: STAFF,
    Audience.STAFF: STAFF,
    Audience.STORYTELLER: frozenset({Role.STORYTELLER}),
}


@dataclass
class Gate:
    chance: Random = field(default_factory=secrets.SystemRandom)
    clock: Callable[[], float] = time.time
    # Each is told, after a commit, the new version of every seat that the move concerned.
    listeners: list[Callable[[Mapping[str, int]], None]] = field(default_factory=list)
    # Queuing here is fairer, and far quicker on a slow disk, than SQLite's sleep and retry.
    lock: threading.Lock = field(default_factory=threading.Lock)


def gate() -> Gate:
    found: Gate = current_app.extensions["gate"]
    return found


class Once(NamedTuple):
    """A form's one-time key, and a fingerprint of what was sent with it."""

    key: str
    fingerprint: str


class Event(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def audience(self) -> Audience: ...

    def facts(self) -> dict[str, Any]: ...

    def words(self) -> str:
        """For searches."""


class Move:
    """What one move acts with. The host's moves have no seat, and some have no game."""

    game: Game
    seat: Seat  # whose move it is
    actor: Seat  # who tapped: the same seat, or staff acting for it
    agreed: Collection[str] = ()  # the yes of each Question that they have answered
    device = ""  # the browser that it came from

    def __init__(self, now: float, chance: Random) -> None:
        self.now = now
        self.chance = chance
        self._woken_seats: set[str] = set()
        self._woken_roles: set[Role] = set()
        self._versions: dict[str, int] = {}
        self._last_entry_id = 0

    def sit(self, seat: Seat, actor: Seat | None = None) -> None:
        self.game, self.seat, self.actor = seat.game, seat, actor or seat
        self.wake(seat.id)

    def log(
        self,
        event: Event,
        seat_id: str | None = None,
        *,
        other_id: str | None = None,
        subject_id: str | None = None,
        audience: Audience | None = None,
        more_words: str = "",
    ) -> int:
        """Append an entry about a seat, wake its audience, and give its id."""
        audience = audience or event.audience
        last = self._last_entry_id or last_entry_id(self.game)
        self._last_entry_id = max(last + 1, int(self.now * 1_000_000))
        append_entry(
            game_id=self.game.id,
            id=self._last_entry_id,
            at=self.now,
            night=self.game.night,
            scene=self.game.scene,
            kind=event.kind,
            audience=audience,
            seat_id=seat_id,
            other_id=other_id,
            actor_id=self.actor.id if hasattr(self, "actor") else None,
            subject_id=subject_id,
            facts=event.facts(),
            words=fold(f"{more_words} {event.words()}"),
        )
        self.wake_audience(audience)
        if audience in (Audience.BOTH, Audience.SEAT):
            self.wake(seat_id, other_id if audience is Audience.BOTH else None)
        return self._last_entry_id

    def wake(self, *seat_ids: str | None) -> None:
        self._woken_seats.update(seat_id for seat_id in seat_ids if seat_id)

    def wake_audience(self, audience: Audience) -> None:
        self._woken_roles |= _ROLES_WOKEN[audience]

    def raise_versions(self) -> dict[str, int]:
        """Of those woken since the last call. Gives all that this move has raised."""
        if hasattr(self, "game") and (self._woken_seats or self._woken_roles):
            self._versions |= raise_versions(self.game, self._woken_seats, self._woken_roles)
            self._woken_seats, self._woken_roles = set(), set()
        return self._versions


def run(
    action: Callable[[Move], str | None],
    *,
    game_id: str | None = None,
    seat_id: str | None = None,
    actor_id: str | None = None,
    once: Once | None = None,
) -> str:
    """Do all of a move or none of it, and give its answer. A repeated key gets the first answer."""
    has_one_writer = is_sqlite(db.engine.url)
    with gate().lock if has_one_writer else nullcontext():
        try:
            connection = begin_writing()
            if not has_one_writer:
                _lock_game(connection, game_id)
            move = _start(game_id, seat_id, actor_id)
            if once and (first := keys.first_use(once.key)):
                db.session.commit()  # of nothing, where a rollback would unload every row
                return _repeat(once, *first)
            answer = action(move) or ""
            if once:
                keys.use(once.key, once.fingerprint, answer)
            versions = move.raise_versions()
            if not has_one_writer:
                postgres.announce(connection, versions)
            db.session.commit()
        finally:
            if db.session().in_transaction():
                db.session.rollback()
    for listener in gate().listeners:
        listener(versions)
    return answer


def _lock_game(connection: Connection, game_id: str | None) -> None:
    if game_id:
        connection.execute(select(Game.id).filter_by(id=game_id).with_for_update())
    else:
        postgres.lock(connection, postgres.Lock.MOVES_WITHOUT_A_GAME)


def _start(game_id: str | None, seat_id: str | None, actor_id: str | None) -> Move:
    move = Move(gate().clock(), gate().chance)
    if seat_id and (seat := find_seat(seat_id)):
        move.sit(seat, find_seat(actor_id or seat_id))
    elif game_id and (game := db.session.get(Game, game_id)):
        move.game = game
    elif game_id or seat_id:
        raise GameGone
    return move


def _repeat(once: Once, fingerprint: str, answer: str) -> str:
    if fingerprint != once.fingerprint:
        raise Refusal("This form was already sent with another choice, and the first one stands.")
    return answer

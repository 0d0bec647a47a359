"""Putting things before staff, and taking them away again."""

from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.store.database import db, delete_rows
from larpapp.store.seats import seat_in
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.needs import needs_for
from larpapp.store.seattle.tables import Challenge, Need, NeedKind

# The others stand for a test or an edit that is waiting, and go only when that is settled.
DISMISSIBLE = frozenset(
    {
        *(NeedKind.CALL, NeedKind.ANSWER, NeedKind.REPORT),
        *(NeedKind.BOTCH, NeedKind.STALLING, NeedKind.PAPER),
    }
)


def raise_need(
    move: Move,
    kind: NeedKind,
    seat_id: str,
    challenge: Challenge | None = None,
    text: str = "",
    after_seconds: float = 0,
) -> None:
    need = Need(
        game_id=move.game.id,
        kind=kind,
        seat_id=seat_id,
        challenge=challenge,
        text=text,
        due_at=move.now + after_seconds,
    )
    db.session.add(need)
    _wake(move, need)


def close_needs(move: Move, challenge: Challenge, *kinds: NeedKind) -> None:
    delete_rows(Need, Need.challenge_id == challenge.id, Need.kind.in_(kinds))
    move.wake_audience(Audience.STAFF)


def close_need(move: Move, need: Need) -> None:
    db.session.delete(need)
    _wake(move, need)


def claim(move: Move, need_id: str) -> None:
    need = _need(move, need_id)
    if need.claimed_by_id not in (None, move.seat.id):
        raise Refusal(f"{seat_in(move.game, need.claimed_by_id or '').name} is already on it.")
    if need.kind == NeedKind.CALL and need.claimed_by_id is None:
        entry_id = move.log("coming", Audience.SEAT, seat_id=need.seat_id, text=move.seat.name)
        character_of(need.seat_id).put_on_screen(entry_id)
    need.claimed_by_id = move.seat.id
    _wake(move, need)


def unclaim(move: Move, need_id: str) -> None:
    need = _need(move, need_id)
    need.claimed_by_id = None
    _wake(move, need)


def dismiss(move: Move, need_id: str) -> None:
    need = _need(move, need_id)
    if need.kind not in DISMISSIBLE:
        raise Refusal("Someone is waiting on that, so it needs a decision.")
    close_need(move, need)


def _need(move: Move, need_id: str) -> Need:
    for need in needs_for(move.seat):
        if need.id == need_id:
            return need
    raise Refusal("That has already been dealt with.")


def _wake(move: Move, need: Need) -> None:
    move.wake_audience(Audience.STORYTELLER if need.kind == NeedKind.REPORT else Audience.STAFF)
    if need.kind == NeedKind.CALL:
        move.wake(need.seat_id)

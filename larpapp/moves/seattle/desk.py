"""What staff do to an item under Needs you: claim it, release it, answer it or close it."""

from larpapp.moves.seattle.messages import send_note, tell_caller
from larpapp.moves.seattle.needs import (
    ask_about_claim,
    close_need,
    take_up,
    waiting_need,
    wake_for,
)
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.events.messages import CallClosed, Coming, NotComing
from larpapp.store.seats import seat_in
from larpapp.store.seattle.tables import Need, NeedKind

# The others stand for a test or an edit that is waiting, and go only when that is settled.
DISMISSIBLE = frozenset(
    {
        *(NeedKind.CALL, NeedKind.ANSWER, NeedKind.REPORT),
        *(NeedKind.BOTCH, NeedKind.STALLING, NeedKind.PAPER),
        *(NeedKind.FALLEN, NeedKind.ODDITY, NeedKind.UNMATCHED, NeedKind.DISAGREES),
    }
)


def claim(move: Move, need_id: str) -> None:
    need = waiting_need(move, need_id)
    if need.claimed_by_id not in (None, move.seat.id):
        raise Refusal(f"{seat_in(move.game, need.claimed_by_id or '').name} is already on it.")
    if need.kind == NeedKind.CALL and need.claimed_by_id is None:
        tell_caller(move, need, Coming(move.seat.name))
    need.claimed_by_id = move.seat.id
    wake_for(move, need)


def unclaim(move: Move, need_id: str) -> None:
    need = waiting_need(move, need_id)
    if need.claimed_by_id is None:
        raise Refusal("That has already been released.")
    ask_about_claim(move, need.claimed_by_id, "Take it off them?")
    release_claim(move, need)


def release_claim(move: Move, need: Need) -> None:
    if need.kind == NeedKind.CALL and need.claimed_by_id:
        tell_caller(move, need, NotComing(seat_in(move.game, need.claimed_by_id).name))
    need.claimed_by_id = None
    wake_for(move, need)


def dismiss(move: Move, need_id: str) -> None:
    need = take_up(move, need_id)
    if need.kind not in DISMISSIBLE:
        raise Refusal("Someone is waiting on that, so it needs a decision.")
    if need.kind == NeedKind.CALL:
        tell_caller(move, need, CallClosed(move.seat.name))
    close_need(move, need)


def reply(move: Move, need_id: str, text: str, *, is_done: bool) -> str:
    """A call that is answered and left open becomes the answerer's, so nobody answers twice."""
    need = take_up(move, need_id, NeedKind.CALL, NeedKind.ANSWER)
    if not text and not is_done:
        raise Refusal("The reply is missing.")
    seat_id = need.seat_id
    if is_done or need.kind == NeedKind.ANSWER:
        dismiss(move, need_id)
    elif need.claimed_by_id is None:
        need.claimed_by_id = move.seat.id
        wake_for(move, need)
    return send_note(move, seat_id, text) if text else ""

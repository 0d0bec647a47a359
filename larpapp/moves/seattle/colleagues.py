"""Two of the staff reaching for the same thing at once."""

from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Question, Refusal
from larpapp.rules.roles import STAFF
from larpapp.store.seats import seat_in
from larpapp.store.seattle.characters import character_of, find_face
from larpapp.store.seattle.lately import Act, note_act, recent_acts

SECONDS_TO_NOTICE = 10


def staff_acting(move: Move) -> str | None:
    """A command's move has no actor."""
    return move.actor.id if hasattr(move, "actor") and move.actor.role in STAFF else None


def note_done(move: Move, key: str) -> None:
    note_act(move.game, "deeds", key, Act(move.actor.id, move.now, {}))


def who_else_just_did(move: Move, key: str, seconds: float) -> str:
    last = recent_acts(move.game, "deeds", move.now, seconds).get(key)
    return seat_in(move.game, last.actor_id).name if last and last.actor_id != move.actor.id else ""


def require_not_just_done(move: Move, deed: str, seconds: float) -> None:
    """For a button that is there again at once, and that nobody means to tap twice."""
    if name := who_else_just_did(move, deed, seconds):
        raise Refusal(f"{name} {deed} a moment ago, so this tap has not ended another.")
    note_done(move, deed)


def ask_if_just_done(move: Move, key: str, deed: str) -> None:
    """For what may be meant twice. Only `key` is stored, so it must hold nobody's name."""
    if staff_acting(move):
        _ask(move, key, deed)
        note_done(move, key)


def ask_if_just_aimed(move: Move) -> None:
    ask_if_just_done(move, f"aimed:{move.seat.id}", f"chose a target for {move.seat.name}")


def ask_if_just_played(move: Move) -> None:
    ask_if_just_done(move, f"played:{move.seat.id}", f"acted for {move.seat.name}")
    target_id = staff_acting(move) and character_of(move.seat.id).partner_face_id
    if target_id and (target := find_face(target_id)):
        _ask(move, f"aimed:{move.seat.id}", f"aimed {move.seat.name} at {target.name}")


def _ask(move: Move, key: str, deed: str) -> None:
    if (name := who_else_just_did(move, key, SECONDS_TO_NOTICE)) and key not in move.agreed:
        raise Question(f"{name} {deed} a moment ago. Go ahead anyway?", key)

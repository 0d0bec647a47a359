"""Meeting other players."""

from collections.abc import Sequence

from sqlalchemy import insert

from larpapp.moves.seattle.colleagues import ask_if_just_aimed
from larpapp.moves.transaction import Move
from larpapp.rules.codes import PAIRING_LENGTH, read_code
from larpapp.rules.refusal import Refusal, UnknownCode
from larpapp.rules.roles import Audience
from larpapp.store.database import db
from larpapp.store.seats import find_seat, seat_in
from larpapp.store.seattle.characters import (
    character_of,
    combat_in,
    face_by_code,
    pairing_between,
    pairings_of,
)
from larpapp.store.seattle.tables import Character, Face, Pairing
from larpapp.store.tables import Seat, Status

SECONDS_STILL_RECENT = 60  # so that a flurry of tests does not rewrite the pairing for each


def face_in_game(seat: Seat, typed: str) -> Face:
    code = read_code(typed)
    if len(code) != PAIRING_LENGTH:
        raise Refusal(f"A pairing code has {PAIRING_LENGTH} characters, and that has {len(code)}.")
    face = face_by_code(code)
    owner = find_seat(face.seat_id) if face else None
    if face is None or owner is None or owner.status == Status.ERASED:
        raise UnknownCode(f"Nobody in this game has the pairing code {code}.")
    if owner.game_id != seat.game_id:
        raise UnknownCode(f"The pairing code {code} belongs to another game.")
    return face


def require_in_play(move: Move, face: Face) -> None:
    if seat_in(move.game, face.seat_id).status in (Status.RETIRED, Status.ERASED):
        raise Refusal(f"{face.name} has left the game.")


def other_face(seat: Seat, typed: str) -> Face:
    face = face_in_game(seat, typed)
    if face.seat_id == seat.id:
        raise Refusal("That is your own code, and nobody draws from their own hand.")
    return face


def meet(move: Move, seat_id: str, face: Face) -> Pairing:
    """Put a face among a seat's recent opponents."""
    pairing = pairing_between(seat_id, face.id) or Pairing(
        seat_id=seat_id, face=face, face_id=face.id, at=0, muted=False, hand_shown=False
    )
    if not pairing.muted and abs(move.now - pairing.at) > SECONDS_STILL_RECENT:
        pairing.at = move.now
        move.wake(seat_id)
    db.session.add(pairing)
    return pairing


def meet_all(move: Move, meetings: Sequence[tuple[str, str]]) -> None:
    """Each is a seat's id and a face's. Thousands cost two statements."""
    known = pairings_of({seat_id for seat_id, _ in meetings})
    for pairing in (known[each] for each in meetings if each in known):
        if not pairing.muted:
            pairing.at = move.now
    new = [
        {"seat_id": seat_id, "face_id": face_id, "at": move.now}
        for seat_id, face_id in meetings
        if (seat_id, face_id) not in known
    ]
    if new:
        db.session.execute(insert(Pairing), new)
    move.wake(*(seat_id for seat_id, _ in meetings))


def pair(move: Move, code: str) -> str:
    face = other_face(move.seat, code)
    _pair_with(move, face)
    return f"Paired with {face.name}."


def aim(character: Character, face: Face) -> None:
    character.partner_face_id, character.has_aimed = face.id, True


def _pair_with(move: Move, face: Face) -> Pairing | None:
    """Gives the other side's view of the pairing. Whom they aim at is theirs alone to change."""
    require_in_play(move, face)
    ask_if_just_aimed(move)
    me, them = character_of(move.seat.id), character_of(face.seat_id)
    meet(move, me.seat_id, face).at = move.now
    aim(me, face)
    if move.actor is not move.seat:
        move.wake_audience(Audience.STAFF)  # Combat shows whom an NPC aims at
    combat = combat_in(move.game)
    if (fighter := combat and combat.fighter(me.seat_id)) and fighter.is_hidden:
        return None
    theirs = meet(move, them.seat_id, me.face)
    if not theirs.muted:
        theirs.at = move.now
        move.wake(them.seat_id)
    return theirs


def unpair(move: Move) -> None:
    me = character_of(move.seat.id)
    me.partner_face_id, me.has_aimed = None, me.has_aimed or bool(me.partner_face_id)


def show_hand_unasked(move: Move, code: str) -> str:
    """It also answers their next request, so that the hand need not be shown twice."""
    face = other_face(move.seat, code)
    if theirs := _pair_with(move, face):
        theirs.hand_shown = not theirs.muted
    return f"{face.name} can see your hand, 1 to 10."

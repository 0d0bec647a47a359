"""Lending a hand, and all that either side may ask for before a pick."""

from larpapp.moves.seattle.dealing import (
    ask_holder,
    challenge_to,
    refuse_hand,
    shuffle_and_seal,
    take_hand,
    tell_concerned,
)
from larpapp.moves.seattle.holds import release, wait_for_staff
from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.seattle.pairing import face_in_game, meet, other_face
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.etiquette import Request, is_stalling
from larpapp.rules.seattle.state import Advice, Hold, Workflow
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind

_HOLD_FOR = {Request.STAFF_CARDS: Hold.STAFF_CARDS, Request.STAFF_DRAW: Hold.STAFF_DRAW}


def lend(move: Move, challenge_id: str) -> None:
    challenge = challenge_to(move, Act.LEND, challenge_id)
    character_of(move.seat.id).showing_id = None
    shuffle_and_seal(move, challenge)


def set_auto_lend(move: Move, *, is_on: bool) -> None:
    character_of(move.seat.id).auto_lend = is_on
    for challenge in open_for(move.game, move.seat.id):
        if is_on and challenge.awaits_hand_of(move.seat.id):
            shuffle_and_seal(move, challenge)


def decline_to_lend(move: Move, challenge_id: str) -> None:
    refuse_hand(challenge_to(move, Act.LEND, challenge_id))


def ask(move: Move, challenge_id: str, request: Request, code: str) -> None:
    """`code` is the player whose hand or cards are wanted; without one, the Narrator's."""
    is_again = request in (Request.SHUFFLE, Request.SHOW)
    challenge = challenge_to(move, Act.ASK_AGAIN if is_again else Act.ASK, challenge_id)
    side = challenge.side_of(move.seat.id)
    if request in _HOLD_FOR and _HOLD_FOR[request] not in challenge.holds:
        challenge.end_requests(_HOLD_FOR[request], "drawer", "opponent")  # staff have met those
    challenge.requests = [*challenge.requests, {"for": request, "by": side}]
    if request in _HOLD_FOR:
        wait_for_staff(move, challenge, _HOLD_FOR[request])
    elif is_again:
        _ask_again(move, challenge)
    else:
        _change_hands(move, challenge, code)
    if is_stalling(len(challenge.requests)) and Advice.STALLING not in challenge.flags:
        challenge.flag(Advice.STALLING)
        raise_need(move, NeedKind.STALLING, challenge.drawer_id, challenge)


def _ask_again(move: Move, challenge: Challenge) -> None:
    if move.seat.id == challenge.holder_id:
        shuffle_and_seal(move, challenge)
    else:
        ask_holder(move, challenge)


def _change_hands(move: Move, challenge: Challenge, code: str) -> None:
    face = face_in_game(move.seat, code) if code else None
    is_drawer = move.seat.id == challenge.drawer_id
    if face and (face is challenge.drawer_face or (is_drawer and face.seat_id == move.seat.id)):
        raise Refusal("That is the drawer’s own code, and nobody draws from their own hand.")
    if face and face.seat_id != move.seat.id:
        meet(move, move.seat.id, face)
    take_hand(move, challenge, face)


def withdraw_request(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.WITHDRAW, challenge_id)
    holds = challenge.staff_requests_by(move.seat.id)
    for hold in holds:
        challenge.end_requests(hold, challenge.side_of(move.seat.id))
    unwanted = [hold for hold in holds if not challenge.sides_asking(hold)]
    release(move, challenge, *unwanted)
    return "" if unwanted == holds else "Withdrawn, but the other side is still asking for staff."


def set_muted(move: Move, code: str, *, is_muted: bool) -> str:
    face = other_face(move.seat, code)
    meet(move, move.seat.id, face).muted = is_muted
    if not is_muted:
        return f"{face.name} can ask you again."
    for challenge in open_for(move.game, move.seat.id):
        if challenge.drawer_face is face:
            tell_concerned(move, challenge)
            if challenge.opponent_id == move.seat.id and challenge.kind != Kind.DEFENCE:
                challenge.flag(Workflow.MUTED)
            if challenge.awaits_hand_of(move.seat.id):
                refuse_hand(challenge)
    return (
        f"{face.name} is muted. You lend them no hand, and staff answer their contests and attacks."
    )

"""Steps that many moves on a test share: finding it, giving it a hand, telling those concerned."""

from collections.abc import Sequence

from larpapp.moves.seattle.needs import ask_about_claims_on
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF, Audience
from larpapp.rules.seattle.allowed import Act, why_not
from larpapp.rules.seattle.pool import Line, in_order
from larpapp.rules.seattle.seal import shuffled
from larpapp.rules.seattle.state import Workflow
from larpapp.store.seattle.cases import case_of
from larpapp.store.seattle.challenges import challenge_for, group_of
from larpapp.store.seattle.characters import character_of, pairing_between
from larpapp.store.seattle.tables import Challenge, Face


def is_staff(move: Move) -> bool:
    return move.seat.role in STAFF


def challenge_to(
    move: Move, act: Act, challenge_id: str, open_tests: Sequence[Challenge] | None = None
) -> Challenge:
    """The test, if this act on it is allowed and no other Narrator has claimed it."""
    challenge = challenge_for(move.seat, challenge_id)
    if reason := why_not(act, case_of(challenge, move.seat, move.device, open_tests)):
        raise Refusal(reason)
    ask_about_claims_on(move, challenge)
    if challenge.is_open:
        tell_concerned(move, challenge)
    return challenge


def tell_concerned(move: Move, challenge: Challenge) -> None:
    move.wake(*challenge.concerned)
    move.wake_audience(Audience.STAFF)


def both_sides(challenge: Challenge) -> list[Challenge]:
    """The test, and the other half of it if it is a contest."""
    return list(group_of(challenge)) if challenge.traits.is_contest else [challenge]


def shuffle_and_seal(move: Move, challenge: Challenge) -> None:
    challenge.sealed_hand = shuffled(move.chance).to_json()
    challenge.unflag(Workflow.HOLDER_DECLINED)
    tell_concerned(move, challenge)


def set_lines(move: Move, challenge: Challenge, lines: list[Line]) -> None:
    challenge.stored_lines = in_order(lines)
    challenge.revision += 1
    if challenge.sealed_hand:
        shuffle_and_seal(move, challenge)  # so that a pick made at the old pool is refused
    tell_concerned(move, challenge)


def take_hand(move: Move, challenge: Challenge, face: Face | None) -> None:
    """Move the test to this face's hand, or to the Narrator's."""
    tell_concerned(move, challenge)
    challenge.holder_face = face
    # A disguised drawer's own hand is left unanswered: a refusal would unmask them.
    challenge.holder_id = face.seat_id if face and face.seat_id != challenge.drawer_id else None
    ask_holder(move, challenge)


def ask_holder(move: Move, challenge: Challenge) -> None:
    """Ask for the hand to be shown and shuffled. Some holders' answer is known at once."""
    challenge.sealed_hand = None
    challenge.unflag(Workflow.HOLDER_DECLINED)
    tell_concerned(move, challenge)
    if challenge.holder_face is None:
        shuffle_and_seal(move, challenge)
    elif challenge.holder_id is None:
        return
    elif meet(move, challenge.holder_id, challenge.drawer_face).muted:
        refuse_hand(challenge)
    elif _lends_at_once(challenge.drawer_id, challenge.holder_face):
        shuffle_and_seal(move, challenge)


def refuse_hand(challenge: Challenge) -> None:
    challenge.holder_id = None
    challenge.flag(Workflow.HOLDER_DECLINED)


def _lends_at_once(drawer_id: str, holder: Face) -> bool:
    pairing = pairing_between(drawer_id, holder.id)
    if pairing and pairing.hand_shown:
        pairing.hand_shown = False
        return True
    return character_of(holder.seat_id).auto_lend

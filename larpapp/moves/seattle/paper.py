"""Results drawn with paper cards."""

from dataclasses import replace
from typing import Any

from larpapp.moves.seats import require_active
from larpapp.moves.seattle.dealing import is_staff, tell_concerned
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import other_face
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.seattle.tracks import pay
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.store.seattle.challenges import challenge_for, count_card
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Flag, NeedKind

MOST_CARDS = 30


def enter_paper(
    move: Move, /, plan: Plan, opponent_code: str, cards: list[int], **extra: Any
) -> None:
    """`extra` facts go into the log entry."""
    require_active(move.seat)
    if len(cards) > MOST_CARDS:
        raise Refusal(f"One draw holds at most {MOST_CARDS} cards.")
    opponent = other_face(move.seat, opponent_code) if opponent_code else None
    plan = replace(plan, kind=Kind.SIMPLE, against=(), goal=0)
    challenge = new_challenge(move, character_of(move.seat.id), plan, opponent)
    challenge.cards = cards
    challenge.flag(Flag.PAPER)
    if move.actor.role not in STAFF:
        challenge.flag(Flag.UNCONFIRMED)
        raise_need(move, NeedKind.PAPER, challenge.drawer_id, challenge)
    record_result(move, challenge, **extra)
    pay(move, challenge.costs)
    for card in cards:
        count_card(move.game, card, on_paper=True)


def confirm_paper(move: Move, challenge_id: str) -> str:
    challenge = challenge_for(move.seat, challenge_id)
    if Flag.UNCONFIRMED not in challenge.flags or not challenge.stands:
        raise Refusal("That result is not waiting to be confirmed.")
    if not is_staff(move):
        if move.seat.id != challenge.opponent_id:
            raise Refusal("Only the opponent or staff can confirm a paper result.")
        if challenge.stakes:
            raise Refusal(f"A {challenge.stakes} result needs a member of staff to confirm it.")
    challenge.unflag(Flag.UNCONFIRMED)
    close_needs(move, challenge, NeedKind.PAPER)
    log_about(move, "confirmed", challenge, about=challenge.entry_id, by_staff=is_staff(move))
    tell_concerned(move, challenge)
    return "Confirmed."

"""Tests that wait for staff, and what staff do about them."""

from larpapp.moves.seattle.costs import reprice
from larpapp.moves.seattle.dealing import (
    both_sides,
    challenge_to,
    set_lines,
    shuffle_and_seal,
    tell_concerned,
)
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF, Role
from larpapp.rules.seattle.allowed import MARKING, Act
from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.events.draws import PoolSet, StaffActed
from larpapp.rules.seattle.pool import Line, Source
from larpapp.rules.seattle.state import Advice, Hold, Workflow
from larpapp.store.seats import seat_in
from larpapp.store.seattle.characters import settings_of
from larpapp.store.seattle.landings import could_kill
from larpapp.store.seattle.tables import Challenge, NeedKind


def wait_for_staff(move: Move, challenge: Challenge, hold: Hold) -> None:
    if hold not in challenge.holds:
        challenge.hold(hold)
        raise_need(move, NeedKind(hold), challenge.drawer_id, challenge)


def release(move: Move, challenge: Challenge, *holds: Hold) -> None:
    """A contest's stakes are one matter, so they are cleared for both sides at once."""
    challenge.release(*holds)
    close_needs(move, challenge, *map(NeedKind, holds))
    if Hold.STAKES in holds:
        for side in both_sides(challenge):
            side.release(Hold.STAKES)
            close_needs(move, side, NeedKind.STAKES)
            tell_concerned(move, side)


def hold_for_stakes(move: Move, challenge: Challenge) -> None:
    wait_for_staff(move, challenge, Hold.STAKES)
    for side in both_sides(challenge):
        if side.is_open and not side.cards:
            side.stakes = challenge.stakes
            side.hold(Hold.STAKES)
            tell_concerned(move, side)


def needs_approval(move: Move, challenge: Challenge) -> bool:
    is_chosen = any(line.source in (Source.CHOSEN, Source.PLAIN) for line in challenge.lines)
    is_chosen = is_chosen or challenge.reading.again != Reading.again
    return (is_chosen or Advice.OTHER_TRAITS in challenge.flags) and (
        settings_of(move.game).approve_modifiers and move.actor.role not in STAFF
    )


def hold_for_approval(move: Move, challenge: Challenge) -> None:
    if needs_approval(move, challenge):
        wait_for_staff(move, challenge, Hold.APPROVAL)


def mark_if_lethal(move: Move, challenge: Challenge) -> None:
    """It waits for staff, unless they are making this move or will pick its card."""
    is_answered = Hold.TARGET not in challenge.holds
    if is_answered and challenge.stakes != Stakes.LETHAL and could_kill(move.game, challenge):
        challenge.stakes = Stakes.LETHAL
        is_an_npcs = seat_in(move.game, challenge.drawer_id).role == Role.NPC
        if move.actor.role not in STAFF and not is_an_npcs:
            hold_for_stakes(move, challenge)


def mark_stakes(move: Move, challenge_id: str, stakes: Stakes) -> None:
    challenge = challenge_to(move, MARKING[stakes], challenge_id)
    challenge.stakes = stakes
    if move.seat.id != challenge.drawer_id:
        challenge.flag(Workflow.LOCKED)  # or the drawer could call it off and ask again unmarked
    hold_for_stakes(move, challenge)


def lend_staff_hand(move: Move, challenge_id: str) -> None:
    challenge = challenge_to(move, Act.LEND_STAFF_HAND, challenge_id)
    for side in both_sides(challenge):
        if side is challenge or (Hold.STAKES in side.holds and side.traits.has_cards):
            tell_concerned(move, side)
            side.holder_face, side.holder_id = None, move.seat.id
            shuffle_and_seal(move, side)
    release(move, challenge, Hold.STAKES, Hold.STAFF_CARDS)
    note_staff_act(move, challenge, "lent a hand")


def change_pool(move: Move, challenge_id: str, revision: int, lines: list[Line]) -> str:
    challenge = challenge_to(move, Act.CHANGE_POOL, challenge_id)
    if revision != challenge.revision:
        raise Refusal("This pool has changed since you opened it; check it and send again.")
    were = challenge.lines
    set_lines(move, challenge, lines)
    reprice(move, challenge, were)
    mark_if_lethal(move, challenge)
    challenge.flag(
        Workflow.LOCKED
    )  # or the drawer could call it off and ask again without the change
    release(move, challenge, Hold.APPROVAL)
    move.log(PoolSet(challenge.stored_lines), challenge.drawer_id, subject_id=challenge.id)
    return f"The pool is now {challenge.pool}."


def note_staff_act(move: Move, challenge: Challenge, text: str) -> None:
    move.log(StaffActed(text), challenge.drawer_id, subject_id=challenge.id)

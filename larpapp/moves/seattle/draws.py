"""Picking a card, stopping a run of 10 Again, and calling a test off."""

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import combat, contests, teamwork
from larpapp.moves.seattle.dealing import (
    is_staff,
    open_challenge,
    shuffle_and_seal,
    take_hand,
    unpicked_challenge,
)
from larpapp.moves.seattle.holds import STAFF_HOLDS, release
from larpapp.moves.seattle.opening import count_try
from larpapp.moves.seattle.results import record_call_off, record_result
from larpapp.moves.seattle.tracks import pay
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import Kind, Step
from larpapp.rules.seattle.chart import CARDS
from larpapp.store.seattle.challenges import count_card, group_of
from larpapp.store.seattle.tables import Challenge, Flag, Hold


def pick(move: Move, challenge_id: str, seal: str, position: int) -> None:
    require_active(move.seat)
    challenge = open_challenge(move, challenge_id)
    if challenge.drawer_id != move.seat.id:
        raise Refusal("That card is not yours to pick.")
    if any(draw["seal"] == seal for draw in challenge.draws):
        raise Refusal("A card has already been picked from that hand.")
    if challenge.hand is None or challenge.hand.seal != seal:
        raise Refusal("The hand was shuffled or changed before your pick arrived; pick again.")
    if challenge.step is not Step.PICK:
        raise Refusal(f"That test is waiting for {challenge.step}, so no card was drawn.")
    _take_card(move, challenge, position)


def draw_for_them(move: Move, challenge_id: str) -> str:
    challenge = open_challenge(move, challenge_id)
    if Hold.TARGET in challenge.holds:
        raise Refusal("The target has not answered; accept for them first.")
    if Hold.HELPERS in challenge.holds:
        teamwork.go_on(move, challenge_id)
    release(move, challenge, *STAFF_HOLDS)
    challenge.flag(Flag.STAFF_DREW)
    draw_to_the_end(move, challenge)
    return f"{challenge.drawer_face.name}: {challenge.result_words}."


def draw_to_the_end(move: Move, challenge: Challenge) -> None:
    if not challenge.sealed_hand:
        take_hand(move, challenge, None)
    while challenge.is_open:
        _take_card(move, challenge, move.chance.choice(CARDS))


def _take_card(move: Move, challenge: Challenge, position: int) -> None:
    assert challenge.hand
    if not challenge.cards:
        count_try(move, challenge)
        pay(move, challenge.costs)
        if challenge.kind == Kind.HELP:
            teamwork.leader_of(challenge).flag(Flag.LOCKED)
    draw = challenge.hand.pick(position)
    challenge.draws = [*challenge.draws, draw]
    challenge.cards = [*challenge.cards, draw["card"]]
    if challenge.kind != Kind.INITIATIVE and challenge.reading.offers_again(challenge.cards):
        shuffle_and_seal(move, challenge)
    else:
        finish(move, challenge)
    count_card(move.game, draw["card"])


def stop(move: Move, challenge_id: str) -> None:
    challenge = open_challenge(move, challenge_id)
    if not challenge.cards or not (is_staff(move) or challenge.drawer_id == move.seat.id):
        raise Refusal("Only the drawer can stop, and only after a card.")
    finish(move, challenge)


def finish(move: Move, challenge: Challenge) -> None:
    record_result(move, challenge)
    follow_up(move, challenge)


def follow_up(move: Move, challenge: Challenge) -> None:
    """Carry a result, or a ruling on it, to the rest of its group."""
    match challenge.kind:
        case Kind.CONTESTED | Kind.DEFENCE:
            contests.settle(move, challenge)
        case Kind.HELP:
            teamwork.count_help(move, teamwork.leader_of(challenge))
        case Kind.INITIATIVE:
            combat.place(move, challenge)


def call_off(move: Move, challenge_id: str) -> str:
    challenge = unpicked_challenge(move, challenge_id)
    if not is_staff(move):
        if challenge.drawer_id != move.seat.id:
            raise Refusal("Only the drawer or staff can call a test off.")
        if Flag.LOCKED in challenge.flags:
            raise Refusal("From here only staff can call this test off; call a Narrator.")
    end_early(move, challenge)
    return "Called off."


def end_early(move: Move, challenge: Challenge) -> None:
    """Close an open test and whatever hangs on it. A card that was drawn always stands."""
    hangs_together = challenge.kind in (Kind.CONTESTED, Kind.DEFENCE, Kind.TEAMWORK)
    others = [each for each in group_of(challenge) if each is not challenge and hangs_together]
    for each in (challenge, *others):
        if each.is_open:
            (record_result if each.cards else record_call_off)(move, each)
    if challenge.kind in (Kind.HELP, Kind.INITIATIVE):
        follow_up(move, challenge)

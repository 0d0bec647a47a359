"""Picking a card, stopping a run of 10 Again, and calling a test off."""

from larpapp.moves.seattle import teamwork
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.dealing import (
    challenge_to,
    shuffle_and_seal,
    take_hand,
)
from larpapp.moves.seattle.holds import release
from larpapp.moves.seattle.opening import count_try
from larpapp.moves.seattle.results import close, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import Also
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.state import STAFF_HOLDS, Hold, Origin, Workflow
from larpapp.store.seattle.challenges import contests_of, count_card, group_of
from larpapp.store.seattle.tables import Challenge


def pick(move: Move, challenge_id: str, seal: str, position: int) -> None:
    challenge = challenge_to(move, Act.PICK, challenge_id)
    if any(draw["seal"] == seal for draw in challenge.draws):
        raise Refusal("A card has already been picked from that hand.")
    if challenge.hand is None or challenge.hand.seal != seal:
        raise Refusal("The hand was shuffled or changed before your pick arrived; pick again.")
    _take_card(move, challenge, position)


def draw_for_them(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.DRAW_FOR_THEM, challenge_id)
    if Hold.HELPERS in challenge.holds:
        teamwork.go_on(move, challenge_id)
    release(move, challenge, *STAFF_HOLDS)
    challenge.flag(Origin.STAFF_DREW)
    draw_to_the_end(move, challenge)
    return f"{challenge.drawer_face.name}: {challenge.result_words}."


def draw_to_the_end(move: Move, challenge: Challenge) -> None:
    if not challenge.sealed_hand:
        take_hand(move, challenge, None)
    while challenge.is_open:
        _take_card(move, challenge, move.chance.choice(CARDS))
    for each in group_of(challenge) if challenge.has(Also.FAILURE_ENDS) else ():
        if each.is_open:
            draw_to_the_end(move, each)


def _take_card(move: Move, challenge: Challenge, position: int) -> None:
    assert challenge.hand
    if not challenge.cards:
        count_try(move, challenge)
        if challenge.kind == Kind.HELP:
            teamwork.leader_of(challenge).flag(Workflow.LOCKED)
    draw = challenge.hand.pick(position)
    with following(move, challenge):
        challenge.draws = [*challenge.draws, draw]
        challenge.cards = [*challenge.cards, draw["card"]]
        is_a_test = challenge.traits.is_read_on_the_chart
        wants_more = challenge.kind == Kind.BARE_CARDS and len(challenge.cards) < challenge.goal
        if wants_more or (is_a_test and challenge.reading.offers_again(challenge.cards)):
            shuffle_and_seal(move, challenge)
        else:
            record_result(move, challenge)
    count_card(move.game, draw["card"])


def stop(move: Move, challenge_id: str) -> None:
    finish(move, challenge_to(move, Act.STOP, challenge_id))


def finish(move: Move, challenge: Challenge) -> None:
    """A card that was drawn always stands."""
    with following(move, challenge):
        close(move, challenge)


def call_off(move: Move, challenge_id: str) -> str:
    end_early(move, challenge_to(move, Act.CALL_OFF, challenge_id))
    return "Called off."


def end_early(move: Move, challenge: Challenge) -> None:
    """Close an open test and whatever hangs on it. A contest that ends so has no winner."""
    if challenge.kind == Kind.SEVERAL and not challenge.cards:
        hanging = contests_of(challenge)
    elif challenge.traits.ends_its_group:
        hanging = group_of(challenge)
    else:
        finish(move, challenge)
        hanging = group_of(challenge) if challenge.has(Also.FAILURE_ENDS) else ()
    for each in dict.fromkeys((challenge, *hanging)):
        if each.is_open:
            close(move, each)

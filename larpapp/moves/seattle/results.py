"""Ending a test, with a result or without one, and logging it."""

from typing import Any

from larpapp.moves.seattle.dealing import tell_concerned
from larpapp.moves.seattle.needs import close_needs
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.bare_cards import bare_total
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.chart import CARDS, held
from larpapp.rules.seattle.draw import Outcome, Result
from larpapp.rules.seattle.events.actions import DrewBareCards, Used
from larpapp.rules.seattle.events.base import Event
from larpapp.rules.seattle.events.draws import CalledOff, Drew, DrewInitiative
from larpapp.rules.seattle.seal import shuffled
from larpapp.rules.seattle.state import Origin
from larpapp.store.seattle.challenges import count_card, find_challenge
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind

_NEEDS_OF_AN_OPEN_TEST = (
    *(NeedKind.STAKES, NeedKind.APPROVAL, NeedKind.STAFF_CARDS, NeedKind.STAFF_DRAW),
    *(NeedKind.TARGET, NeedKind.UNDRAWN),
)


def close(move: Move, challenge: Challenge) -> None:
    """Bare cards that were left undrawn are drawn for them, so that stopping gains nothing."""
    while challenge.kind == Kind.BARE_CARDS and 0 < len(challenge.cards) < challenge.goal:
        draw = shuffled(move.chance).pick(move.chance.choice(CARDS))
        challenge.draws, challenge.cards = (
            [*challenge.draws, draw],
            [*challenge.cards, draw["card"]],
        )
        count_card(move.game, draw["card"])
    if challenge.kind == Kind.SHARE:
        mark_over(move, challenge)  # the draw that it stands for has the entry
    else:
        (record_result if challenge.cards else _record_call_off)(move, challenge)


def record_result(move: Move, challenge: Challenge, **from_a_phone: Any) -> None:
    made, cards, draws = vars(_as_it_was_made(challenge)), challenge.cards, challenge.draws
    event: Event
    if challenge.traits.is_read_on_the_chart:
        result = challenge.result_of_its_cards
        challenge.outcome, challenge.successes = result.outcome, result.successes
        event = Drew(
            **made,
            cards=cards,
            draws=draws,
            read_at=held(challenge.pool),
            successes=result.successes,
            botch=result.botch,
            reading=challenge.stored_reading,
            **from_a_phone,
        )
    elif challenge.kind == Kind.BARE_CARDS:
        total = bare_total(cards)
        challenge.outcome, challenge.successes = Result(max(0, total)).outcome, max(0, total)
        event = DrewBareCards(**made, cards=cards, draws=draws, total=total, wanted=challenge.goal)
    elif not challenge.traits.has_cards:
        challenge.outcome, event = Outcome.SUCCESS, Used(**made)
    else:
        challenge.outcome, challenge.successes = Outcome.SUCCESS, 0
        event = DrewInitiative(**made, cards=cards, draws=draws, total=challenge.pool + cards[0])
    challenge.entry_id = log_about(move, challenge, event)
    mark_over(move, challenge)
    for seat_id in challenge.watchers(is_a_players_hand=challenge.holder_face is not None):
        show(seat_id, challenge)


def _record_call_off(move: Move, challenge: Challenge) -> None:
    challenge.entry_id = log_about(move, challenge, _as_it_was_made(challenge))
    mark_over(move, challenge)
    if move.seat.id != challenge.drawer_id and challenge.kind != Kind.HELP:
        show(challenge.drawer_id, challenge)


def log_about(move: Move, challenge: Challenge, event: Event) -> int:
    """A search for the test finds it too."""
    labels = [challenge.purpose, *(line.label for line in challenge.lines)]
    return move.log(
        event,
        challenge.drawer_id,
        other_id=challenge.opponent_id,
        subject_id=challenge.id,
        audience=None if challenge.secrecy == Secrecy.OPEN else Audience.STAFF,
        more_words="" if event.is_shown_as_its_test else " ".join(labels),
    )


def _as_it_was_made(challenge: Challenge) -> CalledOff:
    faces = (challenge.drawer_face, challenge.opponent_face, challenge.holder_face)
    return CalledOff(
        form=challenge.kind,
        purpose=challenge.purpose,
        pool=challenge.pool,
        lines=challenge.stored_lines,
        faces=[face.id if face else None for face in faces],
        holder_id=challenge.holder_id,
        stakes=challenge.stakes,
        secrecy=challenge.secrecy,
        try_=challenge.attempt,
        flags=challenge.flags,
        requests=challenge.requests,
        rules=challenge.stored_action
        and {**challenge.stored_action, "against": challenge.against, "goal": challenge.goal},
    )


def mark_over(move: Move, challenge: Challenge) -> None:
    is_plain = (
        challenge.kind in (Kind.SIMPLE, Kind.NO_DRAW) and Origin.CALLED not in challenge.flags
    )
    if challenge.holds or not is_plain:
        close_needs(move, challenge, *_NEEDS_OF_AN_OPEN_TEST)
    challenge.finished_at, challenge.sealed_hand, challenge.holds = move.now, None, []
    tell_concerned(move, challenge)


def show(seat_id: str, challenge: Challenge) -> None:
    """Someone else's result never pushes a player's own off their screen."""
    character = character_of(seat_id)
    if seat_id != challenge.drawer_id and character.showing_id:
        showing = find_challenge(character.showing_id)
        if showing and showing.drawer_id == seat_id:
            return
    character.showing_id = challenge.id

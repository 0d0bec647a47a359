"""Ending a test, with a result or without one, and logging it."""

from typing import Any

from larpapp.moves.seattle.dealing import tell_concerned
from larpapp.moves.seattle.needs import close_needs
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import Outcome
from larpapp.rules.seattle.events.base import Event
from larpapp.rules.seattle.events.draws import CalledOff, Drew, DrewInitiative
from larpapp.rules.seattle.state import Origin
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind

_NEEDS_OF_AN_OPEN_TEST = (
    *(NeedKind.STAKES, NeedKind.APPROVAL, NeedKind.STAFF_CARDS, NeedKind.STAFF_DRAW),
    *(NeedKind.TARGET, NeedKind.UNDRAWN),
)


def close(move: Move, challenge: Challenge) -> None:
    (record_result if challenge.cards else _record_call_off)(move, challenge)


def record_result(move: Move, challenge: Challenge, **on_paper: Any) -> None:
    made, cards, draws = vars(_as_it_was_made(challenge)), challenge.cards, challenge.draws
    event: Event
    if challenge.traits.is_read_on_the_chart:
        result = challenge.reading.result(challenge.pool, cards)
        challenge.outcome, challenge.successes = result.outcome, result.successes
        event = Drew(
            **made,
            cards=cards,
            draws=draws,
            read_at=held(challenge.pool),
            successes=result.successes,
            botch=result.botch,
            reading=challenge.stored_reading,
            **on_paper,
        )
    else:
        challenge.outcome, challenge.successes = Outcome.SUCCESS, 0
        event = DrewInitiative(**made, cards=cards, draws=draws, total=challenge.pool + cards[0])
    challenge.entry_id = log_about(move, challenge, event)
    _put_away(move, challenge)
    for seat_id in challenge.watchers(is_a_players_hand=challenge.holder_face is not None):
        _show(seat_id, challenge)


def _record_call_off(move: Move, challenge: Challenge) -> None:
    challenge.entry_id = log_about(move, challenge, _as_it_was_made(challenge))
    _put_away(move, challenge)
    if move.seat.id != challenge.drawer_id and challenge.kind != Kind.HELP:
        _show(challenge.drawer_id, challenge)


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
    )


def _put_away(move: Move, challenge: Challenge) -> None:
    if challenge.holds or challenge.kind != Kind.SIMPLE or Origin.CALLED in challenge.flags:
        close_needs(move, challenge, *_NEEDS_OF_AN_OPEN_TEST)
    challenge.finished_at, challenge.sealed_hand, challenge.holds = move.now, None, []
    tell_concerned(move, challenge)


def _show(seat_id: str, challenge: Challenge) -> None:
    """Someone else's result never pushes a player's own off their screen."""
    character = character_of(seat_id)
    if seat_id != challenge.drawer_id and character.showing_id:
        showing = find_challenge(character.showing_id)
        if showing and showing.drawer_id == seat_id:
            return
    character.showing_id = challenge.id

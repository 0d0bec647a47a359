"""Ending a test, with a result or without one, and logging it."""

from typing import Any

from larpapp.moves.seattle.dealing import tell_concerned
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import Outcome, Result
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, Flag, NeedKind

_NEEDS_OF_AN_OPEN_TEST = (
    *(NeedKind.STAKES, NeedKind.APPROVAL, NeedKind.STAFF_CARDS, NeedKind.STAFF_DRAW),
    *(NeedKind.TARGET, NeedKind.UNDRAWN),
)


def record_result(move: Move, challenge: Challenge, **extra: Any) -> None:
    if challenge.kind == Kind.INITIATIVE:
        challenge.outcome, challenge.successes = Outcome.SUCCESS, 0
        facts: dict[str, Any] = {"total": challenge.pool + challenge.cards[0]}
    else:
        result = challenge.reading.result(challenge.pool, challenge.cards)
        set_result(move, challenge, result)
        facts = {
            "read_at": held(challenge.pool),
            "successes": result.successes,
            "botch": result.botch,
            "reading": challenge.stored_reading,
        }
    challenge.entry_id = log_about(
        move,
        "initiative" if challenge.kind == Kind.INITIATIVE else "test",
        challenge,
        **_how_it_was_made(challenge),
        cards=challenge.cards,
        draws=challenge.draws,
        **facts,
        **extra,
    )
    _close(move, challenge)
    for seat_id in challenge.watchers:
        _show(seat_id, challenge)


def record_call_off(move: Move, challenge: Challenge) -> None:
    challenge.entry_id = log_about(move, "called_off", challenge, **_how_it_was_made(challenge))
    _close(move, challenge)
    if move.seat.id != challenge.drawer_id and challenge.kind != Kind.HELP:
        _show(challenge.drawer_id, challenge)


def set_result(move: Move, challenge: Challenge, result: Result) -> None:
    if result.botch and challenge.outcome != Outcome.BOTCH:
        raise_need(move, NeedKind.BOTCH, challenge.drawer_id, challenge)
    elif challenge.outcome == Outcome.BOTCH and not result.botch:
        close_needs(move, challenge, NeedKind.BOTCH)
    challenge.outcome, challenge.successes = result.outcome, result.successes


def log_about(move: Move, entry_kind: str, challenge: Challenge, **facts: Any) -> int:
    labels = [line.label for line in challenge.lines]
    return move.log(
        entry_kind,
        Audience.BOTH if challenge.secrecy == Secrecy.OPEN else Audience.STAFF,
        seat_id=challenge.drawer_id,
        other_id=challenge.opponent_id,
        subject_id=challenge.id,
        words=" ".join([challenge.purpose, *labels, facts.get("text", "")]),
        **facts,
    )


def _how_it_was_made(challenge: Challenge) -> dict[str, Any]:
    faces = (challenge.drawer_face, challenge.opponent_face, challenge.holder_face)
    return {
        "form": challenge.kind,
        "purpose": challenge.purpose,
        "pool": challenge.pool,
        "lines": challenge.stored_lines,
        "faces": [face and face.id for face in faces],
        "holder_id": challenge.holder_id,
        "stakes": challenge.stakes,
        "secrecy": challenge.secrecy,
        "try": challenge.attempt,
        "flags": challenge.flags,
        "requests": challenge.requests,
    }


def _close(move: Move, challenge: Challenge) -> None:
    if challenge.holds or challenge.kind != Kind.SIMPLE or Flag.CALLED in challenge.flags:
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

"""Staff's word on a finished test. Each ruling is a new entry; the original stays."""

from typing import Any

from larpapp.moves.seattle.dealing import set_lines, tell_concerned
from larpapp.moves.seattle.draws import follow_up
from larpapp.moves.seattle.needs import ask_about_claims_on, close_needs
from larpapp.moves.seattle.results import log_about, set_result
from larpapp.moves.seattle.tracks import refund
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import Outcome, Result
from larpapp.rules.seattle.pool import Line
from larpapp.store.seattle.challenges import challenge_for
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind


def void(move: Move, challenge_id: str, revision: int, reason: str) -> str:
    challenge = _to_rule_on(move, challenge_id, revision)
    challenge.outcome = Outcome.VOID
    refund(move, challenge.costs)
    close_needs(move, challenge, NeedKind.BOTCH, NeedKind.PAPER)
    _rule(move, challenge, "void", reason)
    follow_up(move, challenge)
    return "Voided."


def correct_pool(
    move: Move, challenge_id: str, revision: int, reason: str, lines: list[Line]
) -> str:
    """The cards stay, and are read again on the chart that they were first read on."""
    challenge = _to_rule_on(move, challenge_id, revision)
    set_lines(move, challenge, lines)
    kept = challenge.costs_still_in_pool()
    refund(move, [cost for cost in challenge.costs if cost not in kept])
    challenge.stored_costs = kept
    result = challenge.reading.result(challenge.pool, challenge.cards)
    pool = {
        "pool": challenge.pool,
        "read_at": held(challenge.pool),
        "lines": challenge.stored_lines,
    }
    return _change_result(move, challenge, "correct", reason, result, **pool)


def overrule(move: Move, challenge_id: str, revision: int, reason: str, result: Result) -> str:
    challenge = _to_rule_on(move, challenge_id, revision)
    return _change_result(move, challenge, "set", reason, result)


def describe_botch(move: Move, challenge_id: str, revision: int, description: str) -> str:
    challenge = _to_rule_on(move, challenge_id, revision)
    if challenge.outcome != Outcome.BOTCH:
        raise Refusal("That test is not a botch.")
    close_needs(move, challenge, NeedKind.BOTCH)
    _rule(move, challenge, "botch", description)
    if challenge.secrecy != Secrecy.OPEN:
        return f"Noted in the log. The test was {challenge.secrecy}, so no player has been told."
    return "Described."


def _to_rule_on(move: Move, challenge_id: str, revision: int) -> Challenge:
    challenge = challenge_for(move.seat, challenge_id)
    if challenge.outcome == Outcome.VOID:
        raise Refusal("That test has already been voided.")
    if not challenge.stands or challenge.kind == Kind.INITIATIVE:
        raise Refusal("That test has no result to rule on.")
    if revision != challenge.revision:
        raise Refusal(
            "Someone ruled on this test while you were looking; read it, then send again."
        )
    ask_about_claims_on(move, challenge)
    return challenge


def _change_result(
    move: Move, challenge: Challenge, ruling: str, reason: str, result: Result, **facts: Any
) -> str:
    set_result(move, challenge, result)
    _rule(move, challenge, ruling, reason, successes=result.successes, botch=result.botch, **facts)
    follow_up(move, challenge)
    return f"The result is now: {result.words}."


def _rule(move: Move, challenge: Challenge, ruling: str, text: str, **facts: Any) -> None:
    challenge.revision += 1
    entry_id = log_about(
        move, "ruling", challenge, about=challenge.entry_id, ruling=ruling, text=text, **facts
    )
    challenge.rulings = [*challenge.rulings, entry_id]
    if challenge.secrecy == Secrecy.OPEN:
        for seat_id in challenge.sides:
            character_of(seat_id).put_on_screen(entry_id)
    tell_concerned(move, challenge)

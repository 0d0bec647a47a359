"""Staff's word on a finished test. Each ruling is a new entry; the original stays."""

from larpapp.moves.seattle import several
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.costs import reprice
from larpapp.moves.seattle.dealing import both_sides, challenge_to, set_lines, tell_concerned
from larpapp.moves.seattle.needs import close_needs
from larpapp.moves.seattle.results import close, log_about
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import Outcome, Result
from larpapp.rules.seattle.events.draws import BotchDescribed, Corrected, Overruled, Ruling, Voided
from larpapp.rules.seattle.pool import Line
from larpapp.store.seattle.challenges import contests_of
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind


def void(move: Move, challenge_id: str, revision: int, reason: str) -> str:
    """A contest is voided on both sides, and a draw on several for all of them."""
    challenge = _to_rule_on(move, Act.VOID, challenge_id, revision)
    others = contests_of(challenge) if challenge.kind == Kind.SEVERAL else both_sides(challenge)
    for each in dict.fromkeys((challenge, *others)):
        if each.kind == Kind.SHARE:
            several.void_share(move, each)
            continue
        with following(move, each):
            if each.is_open:
                close(move, each)
            if each.stands:
                each.outcome = Outcome.VOID
                close_needs(move, each, NeedKind.PAPER, NeedKind.UNMATCHED, NeedKind.DISAGREES)
                is_news = each is challenge or challenge.kind == Kind.SEVERAL
                _rule(move, each, Voided(each.entry_id, reason), is_news=is_news)
    return "Voided."


def correct_pool(
    move: Move, challenge_id: str, revision: int, reason: str, lines: list[Line]
) -> str:
    """The cards stay, and are read again on the chart that they were first read on."""
    challenge = _to_rule_on(move, Act.CORRECT, challenge_id, revision)
    with following(move, challenge):
        were = challenge.lines
        set_lines(move, challenge, lines)
        reprice(move, challenge, were)
        result = challenge.result_of_its_cards
        challenge.outcome, challenge.successes = result.outcome, result.successes
        ruling = Corrected(
            about=challenge.entry_id,
            text=reason,
            successes=result.successes,
            botch=result.botch,
            pool=challenge.pool,
            read_at=held(challenge.pool),
            lines=challenge.stored_lines,
        )
        _rule(move, challenge, ruling)
    return f"The result is now: {result.words}."


def overrule(move: Move, challenge_id: str, revision: int, reason: str, result: Result) -> str:
    challenge = _to_rule_on(move, Act.SET_RESULT, challenge_id, revision)
    with following(move, challenge):
        challenge.outcome, challenge.successes = result.outcome, result.successes
        ruling = Overruled(challenge.entry_id, reason, result.successes, result.botch)
        _rule(move, challenge, ruling)
    return f"The result is now: {result.words}."


def describe_botch(move: Move, challenge_id: str, revision: int, description: str) -> str:
    challenge = _to_rule_on(move, Act.DESCRIBE_BOTCH, challenge_id, revision)
    close_needs(move, challenge, NeedKind.BOTCH)
    _rule(move, challenge, BotchDescribed(challenge.entry_id, description))
    if challenge.secrecy != Secrecy.OPEN:
        return f"Noted in the log. The test was {challenge.secrecy}, so no player has been told."
    return "Described."


def _to_rule_on(move: Move, act: Act, challenge_id: str, revision: int) -> Challenge:
    challenge = challenge_to(move, act, challenge_id)
    if revision != challenge.revision:
        raise Refusal(
            "Someone ruled on this test while you were looking; read it, then send again."
        )
    return challenge


def _rule(move: Move, challenge: Challenge, ruling: Ruling, *, is_news: bool = True) -> None:
    challenge.revision += 1
    entry_id = log_about(move, challenge, ruling)
    challenge.rulings = [*challenge.rulings, entry_id]
    if is_news and challenge.secrecy == Secrecy.OPEN:
        for seat_id in challenge.sides:
            character_of(seat_id).put_on_screen(entry_id)
    tell_concerned(move, challenge)

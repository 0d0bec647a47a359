"""Results drawn with paper cards."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from larpapp.moves.seats import require_active
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.dealing import challenge_to, is_staff, tell_concerned
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import count_try, new_challenge
from larpapp.moves.seattle.pairing import other_face
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.events.draws import Confirmed, PaperNoted
from larpapp.rules.seattle.rulebook import Act
from larpapp.rules.seattle.state import Advice, Origin, Workflow
from larpapp.rules.text import counted
from larpapp.store.seattle.challenges import count_card
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind

MOST_CARDS = 30
_SECONDS_WORTH_MENTIONING = 60


@dataclass(frozen=True)
class Shown:
    """How a phone read the cards, from the sheet and chart that it had at the time."""

    pool: int
    result: str
    seconds_ago: int


def enter_paper(move: Move, plan: Plan, opponent_code: str, cards: list[int]) -> None:
    _record(move, _new_paper(move, plan, opponent_code, cards), cards)


def enter_from_phone(
    move: Move, plan: Plan, opponent_code: str, cards: list[int], shown: Shown
) -> str:
    """The server's reading stands. If the players acted on another, staff are told."""
    challenge = _new_paper(move, plan, opponent_code, cards)
    result = challenge.reading.result(challenge.pool, cards).words
    notes = []
    if shown.seconds_ago >= _SECONDS_WORTH_MENTIONING:
        challenge.unflag(Advice.QUICK_REPEAT)  # a queue arrives all at once, however it was drawn
        notes.append(f"Drawn {counted(shown.seconds_ago // 60, 'minute')} before it was logged.")
    if (shown.pool, shown.result) != (challenge.pool, result):
        notes.append(
            f"The phone showed {shown.result.lower()} at pool {shown.pool}, "
            f"and the server reads {result.lower()} at pool {challenge.pool}."
        )
    note = " ".join(notes)
    _record(
        move,
        challenge,
        cards,
        note,
        drawn_at=datetime.fromtimestamp(int(move.now - shown.seconds_ago), UTC).isoformat(),
        shown={"pool": shown.pool, "result": shown.result},
    )
    if note:
        log_about(move, challenge, PaperNoted(note))
    return f"Paper result logged. {note}".strip()


def _new_paper(move: Move, plan: Plan, opponent_code: str, cards: list[int]) -> Challenge:
    require_active(move.seat)
    if len(cards) > MOST_CARDS:
        raise Refusal(f"One draw holds at most {MOST_CARDS} cards.")
    opponent = other_face(move.seat, opponent_code) if opponent_code else None
    plan = replace(plan, kind=Kind.SIMPLE, against=(), goal=0)
    challenge = new_challenge(move, character_of(move.seat.id), plan, opponent)
    count_try(move, challenge)
    challenge.flag(Origin.PAPER)
    return challenge


def _record(
    move: Move, challenge: Challenge, cards: list[int], note: str = "", **facts: Any
) -> None:
    if move.actor.role not in STAFF:
        challenge.flag(Workflow.UNCONFIRMED)
        raise_need(move, NeedKind.PAPER, challenge.drawer_id, challenge, note)
    with following(move, challenge):
        challenge.cards = cards
        record_result(move, challenge, **facts)
    for card in challenge.cards:
        count_card(move.game, card, on_paper=True)


def confirm_paper(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.CONFIRM, challenge_id)
    challenge.unflag(Workflow.UNCONFIRMED)
    close_needs(move, challenge, NeedKind.PAPER)
    log_about(move, challenge, Confirmed(challenge.entry_id, by_staff=is_staff(move)))
    tell_concerned(move, challenge)
    return "Confirmed."

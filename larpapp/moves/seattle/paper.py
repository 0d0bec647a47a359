"""Results drawn with paper cards."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from larpapp.moves.seats import require_active
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.dealing import challenge_to, is_staff, tell_concerned
from larpapp.moves.seattle.holds import needs_approval
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import count_try, new_challenge
from larpapp.moves.seattle.pairing import other_face
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.events.draws import Confirmed, PaperNoted
from larpapp.rules.seattle.pool import Line, Source
from larpapp.rules.seattle.state import Advice, Origin, Workflow
from larpapp.rules.text import counted
from larpapp.store.database import new_id
from larpapp.store.seattle.challenges import count_card, goes_on, group_of, last_try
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


@dataclass(frozen=True)
class Paper:
    plan: Plan
    opponent_code: str
    cards: list[int]
    resistance: int = 0  # as the target said it aloud, so that nobody reads their sheet this way


def enter_paper(move: Move, paper: Paper) -> None:
    _record(move, _new_paper(move, paper), paper.cards)


def enter_from_phone(move: Move, paper: Paper, shown: Shown) -> str:
    """The server's reading stands. If the players acted on another, staff are told."""
    challenge, cards = _new_paper(move, paper), paper.cards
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


def _new_paper(move: Move, paper: Paper) -> Challenge:
    """Of a contest or a team, it is this player's own draw alone."""
    require_active(move.seat)
    if len(paper.cards) > MOST_CARDS:
        raise Refusal(f"One draw holds at most {MOST_CARDS} cards.")
    plan, code = paper.plan, paper.opponent_code
    opponent = other_face(move.seat, code) if code else None
    challenge = new_challenge(move, character_of(move.seat.id), plan, opponent)
    challenge.device = move.device
    if plan.kind is Kind.RESISTED:
        said = Line(f"Target’s {plan.against[0]}", -paper.resistance, Source.RESISTANCE)
        challenge.stored_lines = [*challenge.lines, said]
    elif plan.kind is Kind.EXTENDED:
        last = last_try(challenge)
        is_same = last and last.goal == plan.goal and goes_on(last, group_of(last))
        challenge.group_id = last.group_id if last and is_same else new_id()
    count_try(move, challenge)
    challenge.flag(Origin.PAPER)
    return challenge


def _record(
    move: Move, challenge: Challenge, cards: list[int], note: str = "", **facts: Any
) -> None:
    if move.actor.role not in STAFF:
        challenge.flag(Workflow.UNCONFIRMED)
        if needs_approval(move, challenge):
            challenge.flag(Workflow.UNAPPROVED)
            note = f"{note} Its modifiers need your approval.".strip()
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

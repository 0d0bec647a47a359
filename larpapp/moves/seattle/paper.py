"""Results drawn with paper cards."""

from dataclasses import dataclass

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import effects
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.dealing import both_sides, challenge_to, is_staff, tell_concerned
from larpapp.moves.seattle.holds import needs_approval
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import count_try, new_challenge
from larpapp.moves.seattle.pairing import other_face
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.actions import resistance_words
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.events.draws import Confirmed
from larpapp.rules.seattle.pool import Line, Source
from larpapp.rules.seattle.state import Origin, Workflow, goes_on
from larpapp.store.database import new_id
from larpapp.store.seattle.challenges import count_card, group_of, last_try
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind


@dataclass(frozen=True)
class Paper:
    plan: Plan
    opponent_code: str
    cards: list[int]
    resistance: int = 0  # as the target said it aloud, so that nobody reads their sheet this way


def enter_paper(move: Move, paper: Paper) -> None:
    """Of a contest or a team, it is this player's own draw alone."""
    require_active(move.seat)
    plan, code = paper.plan, paper.opponent_code
    opponent = other_face(move.seat, code) if code else None
    challenge = new_challenge(move, character_of(move.seat.id), plan, opponent)
    challenge.device = move.device
    challenge.stored_lines = [*challenge.lines, *said_aloud(plan, paper.resistance)]
    if plan.kind is Kind.EXTENDED:
        join_its_series(challenge)
    count_try(move, challenge)
    challenge.flag(Origin.PAPER)
    if move.actor.role not in STAFF:
        challenge.flag(Workflow.UNCONFIRMED)
        if is_unapproved := needs_approval(move, challenge):
            challenge.flag(Workflow.UNAPPROVED)
        note = "Its modifiers need your approval." * is_unapproved
        raise_need(move, NeedKind.PAPER, challenge.drawer_id, challenge, note)
    with following(move, challenge):
        challenge.cards = paper.cards
        record_result(move, challenge)
    for card in challenge.cards:
        count_card(move.game, card, on_paper=True)


def said_aloud(plan: Plan, resistance: int) -> list[Line]:
    if plan.kind is not Kind.RESISTED:
        return []
    return [Line(f"Target’s {resistance_words(plan.against)}", -resistance, Source.RESISTANCE)]


def join_its_series(draw: Challenge, *, may_go_on: bool = True) -> bool:
    """Says whether it carries on an extended test, and does not begin one."""
    last = last_try(draw) if may_go_on else None
    is_same = bool(last and last.goal == draw.goal and goes_on(last, group_of(last)))
    draw.group_id = last.group_id if last and is_same else new_id()
    return is_same


def confirm_paper(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.CONFIRM, challenge_id)
    challenge.unflag(Workflow.UNCONFIRMED)
    close_needs(move, challenge, NeedKind.PAPER)
    log_about(move, challenge, Confirmed(challenge.entry_id, by_staff=is_staff(move)))
    for side in both_sides(challenge):
        effects.reconcile(move, side)
        tell_concerned(move, side)
    return "Confirmed."

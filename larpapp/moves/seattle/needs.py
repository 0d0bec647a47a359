"""Putting things before staff, and taking them away again. A claim holds however that is done."""

from larpapp.moves.seattle.colleagues import staff_acting
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Question, Refusal
from larpapp.rules.roles import STAFF, Audience
from larpapp.rules.seattle.etiquette import SECONDS_TO_ANSWER
from larpapp.store.database import db
from larpapp.store.seats import has_a_phone, seat_in
from larpapp.store.seattle.characters import is_fighting
from larpapp.store.seattle.lately import Act, note_act, recent_acts
from larpapp.store.seattle.needs import claimers_of, needs_for, remove_needs_about
from larpapp.store.seattle.tables import Challenge, Need, NeedKind


def raise_need(
    move: Move,
    kind: NeedKind,
    seat_id: str,
    challenge: Challenge | None = None,
    text: str = "",
    after_seconds: float = 0,
) -> Need:
    need = Need(
        game_id=move.game.id,
        kind=kind,
        seat_id=seat_id,
        challenge=challenge,
        text=text,
        due_at=move.now + after_seconds,
    )
    db.session.add(need)
    wake_for(move, need)
    return need


def raise_need_if_unanswered(move: Move, challenge: Challenge, kind: NeedKind) -> None:
    """Staff answer at once for an NPC, or for a player with no phone, unless Combat shows it."""
    awaited = challenge.opponent_id if kind is NeedKind.TARGET else challenge.drawer_id
    is_on_combat = kind is NeedKind.UNDRAWN and is_fighting(move.game, awaited)
    is_attended = is_on_combat or has_a_phone(seat_in(move.game, awaited or ""), move.now)
    wait = SECONDS_TO_ANSWER if is_attended else 0
    raise_need(move, kind, challenge.drawer_id, challenge, after_seconds=wait)


def close_needs(move: Move, challenge: Challenge, *kinds: NeedKind) -> None:
    for need_id, claimer_id in remove_needs_about(challenge, kinds):
        _note_handled(move, need_id, claimer_id)
    move.wake_audience(Audience.STAFF)


def close_need(move: Move, need: Need) -> None:
    _note_handled(move, need.id, need.claimed_by_id, is_private=need.kind == NeedKind.REPORT)
    db.session.delete(need)
    wake_for(move, need)


def _note_handled(
    move: Move, need_id: str, claimer_id: str | None, *, is_private: bool = False
) -> None:
    ask_about_claim(move, claimer_id)
    if staff_id := staff_acting(move):
        note_act(move.game, "needs", need_id, Act(staff_id, move.now, {"is_private": is_private}))


def waiting_need(move: Move, need_id: str, *kinds: NeedKind) -> Need:
    for need in needs_for(move.seat):
        if need.id == need_id and (need.kind in kinds or not kinds):
            return need
    handled = recent_acts(move.game, "needs", move.now).get(need_id)
    if handled is None or handled.facts["is_private"]:
        raise Refusal("That has already been dealt with, or is no longer waiting.")
    if handled.actor_id == move.actor.id:
        raise Refusal("You have already dealt with that.")
    raise Refusal(f"{seat_in(move.game, handled.actor_id).name} has already dealt with that.")


def take_up(move: Move, need_id: str, *kinds: NeedKind) -> Need:
    """The item that a tap on the desk was for, if it still waits and is theirs to handle."""
    need = waiting_need(move, need_id, *kinds)
    ask_about_claim(move, need.claimed_by_id)
    return need


def ask_about_claims_on(move: Move, challenge: Challenge) -> None:
    """A test's own page is no way round a claim on its item."""
    if move.seat.role in STAFF:
        for claimer_id in claimers_of(challenge):
            ask_about_claim(move, claimer_id)


def ask_about_claim(move: Move, claimer_id: str | None, question: str = "Go ahead anyway?") -> None:
    is_anothers = staff_acting(move) not in (None, claimer_id)
    if claimer_id and is_anothers and claimer_id not in move.agreed:
        raise Question(f"{seat_in(move.game, claimer_id).name} is on it. {question}", claimer_id)


def wake_for(move: Move, need: Need) -> None:
    move.wake_audience(Audience.STORYTELLER if need.kind == NeedKind.REPORT else Audience.STAFF)
    if need.kind == NeedKind.CALL:
        move.wake(need.seat_id)

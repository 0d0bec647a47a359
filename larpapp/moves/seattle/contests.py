"""Contested and resisted tests. A target's traits count only once they, or staff, accept."""

from dataclasses import replace

from larpapp.moves.seattle.dealing import (
    challenge_to,
    is_staff,
    set_lines,
    shuffle_and_seal,
    tell_concerned,
)
from larpapp.moves.seattle.holds import hold_for_approval, note_staff_act
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.seattle.results import close, log_about
from larpapp.moves.seattle.tracks import promise
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import Kind, Plan, contest_winner
from larpapp.rules.seattle.etiquette import SECONDS_TO_ANSWER
from larpapp.rules.seattle.events.draws import AttackWon, Contest, DefenceWon, Tied
from larpapp.rules.seattle.pool import Recipe, resistance
from larpapp.rules.seattle.rulebook import Act
from larpapp.rules.seattle.state import Hold, Verdict, Workflow
from larpapp.store.database import new_id
from larpapp.store.seats import has_a_phone, seat_in
from larpapp.store.seattle.challenges import group_named, group_of
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.tables import Challenge, Cost, NeedKind

_VERDICTS: dict[Kind | None, type[Contest]] = {
    Kind.CONTESTED: AttackWon,
    Kind.DEFENCE: DefenceWon,
    None: Tied,
}


def ask_target(move: Move, challenge: Challenge) -> None:
    assert challenge.opponent_id
    challenge.holder_face, challenge.holder_id = challenge.opponent_face, challenge.opponent_id
    challenge.hold(Hold.TARGET)
    if meet(move, challenge.opponent_id, challenge.drawer_face).muted:
        _send_to_staff(move, challenge)
    else:
        _send_to_staff_if_unanswered(move, challenge, NeedKind.TARGET)


def decline(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.ANSWER, challenge_id)
    if Workflow.TARGET_DECLINED not in challenge.flags:  # or its item would lose its claim
        close_needs(move, challenge, NeedKind.TARGET)
        _send_to_staff(move, challenge)
    return "A Narrator will decide this test."


def _send_to_staff(move: Move, challenge: Challenge) -> None:
    challenge.flag(Workflow.TARGET_DECLINED)
    raise_need(move, NeedKind.TARGET, challenge.drawer_id, challenge)


def _send_to_staff_if_unanswered(move: Move, challenge: Challenge, kind: NeedKind) -> None:
    """Staff answer at once for an NPC, or for a player with no phone."""
    awaited = challenge.opponent_id if kind is NeedKind.TARGET else challenge.drawer_id
    wait = SECONDS_TO_ANSWER if has_a_phone(seat_in(move.game, awaited or ""), move.now) else 0
    raise_need(move, kind, challenge.drawer_id, challenge, after_seconds=wait)


def accept(move: Move, challenge_id: str, answer: Recipe) -> None:
    """In a resisted test, only the answer's Willpower counts."""
    challenge = challenge_to(move, Act.ANSWER, challenge_id)
    assert challenge.opponent_id
    challenge.release(Hold.TARGET)
    challenge.unflag(Workflow.TARGET_DECLINED)
    close_needs(move, challenge, NeedKind.TARGET)
    character_of(challenge.opponent_id).showing_id = None
    if challenge.kind == Kind.RESISTED:
        _resist(move, challenge, challenge.opponent_id, willpower=answer.willpower)
    else:
        hold_for_approval(move, _defend(move, challenge, answer))
    # Each side has now learnt something of the other's sheet.
    challenge.flag(Workflow.LOCKED)
    _send_to_staff_if_unanswered(move, challenge, NeedKind.UNDRAWN)
    # By face: were it by seat, a disguised target's other hand would answer and unmask them.
    if challenge.holder_face is challenge.opponent_face:
        shuffle_and_seal(move, challenge)
    if is_staff(move):
        note_staff_act(move, challenge, "accepted for the target")


def _resist(move: Move, challenge: Challenge, target_id: str, *, willpower: bool) -> None:
    lines = resistance(challenge.against[0], character_of(target_id).sheet, willpower=willpower)
    if willpower:
        if not settings_of(move.game).uses("willpower"):
            raise Refusal("This game does not spend Willpower on tests.")
        promise(move, challenge, Cost(target_id, "Willpower", 1, lines[-1].label))
    set_lines(move, challenge, [*challenge.lines, *lines])


def _defend(move: Move, attack: Challenge, answer: Recipe) -> Challenge:
    assert attack.opponent_id
    defence = new_challenge(
        move,
        character_of(attack.opponent_id),
        Plan(answer, Kind.DEFENCE, stakes=attack.plan.stakes),
        attack.drawer_face,
        face=attack.opponent_face,
        group_id=attack.group_id,
    )
    if Hold.STAKES in attack.holds:
        defence.hold(Hold.STAKES)
    _deal_from_opponent(move, defence)
    return defence


def _deal_from_opponent(move: Move, side: Challenge) -> None:
    side.holder_face, side.holder_id = side.opponent_face, side.opponent_id
    side.flag(Workflow.LOCKED)
    shuffle_and_seal(move, side)
    _send_to_staff_if_unanswered(move, side, NeedKind.UNDRAWN)


def settle(move: Move, side: Challenge) -> None:
    """Name the winner once both sides have a result."""
    sides = {each.kind: each for each in group_of(side)}
    for each in sides.values():
        tell_concerned(move, each)
    if len(sides) < 2 or not all(each.stands for each in sides.values()):
        return
    attack, defence = sides[Kind.CONTESTED], sides[Kind.DEFENCE]
    if Verdict.DRAWN_AGAIN in attack.flags:
        return
    ties_draw_again = settings_of(move.game).ties_draw_again
    winner = contest_winner(attack.result, defence.result, ties_draw_again=ties_draw_again)
    entry_id = log_about(move, attack, _VERDICTS[winner]([attack.successes, defence.successes]))
    if winner:
        (defence if winner is Kind.CONTESTED else attack).flag(Verdict.LOST)
        return
    for tied in (attack, defence):
        tied.flag(Verdict.DRAWN_AGAIN)
        character_of(tied.drawer_id).put_on_screen(entry_id)
        _deal_from_opponent(move, _same_again(move, tied, _replay_of(tied)))


def unsettle(move: Move, side: Challenge) -> None:
    """A tie's replay is called off too, unless a card has been picked in it."""
    replay = group_named(_replay_of(side)) if Verdict.DRAWN_AGAIN in side.flags else ()
    is_unplayed = replay and not any(each.cards for each in replay)
    for each in group_of(side):
        each.unflag(Verdict.LOST)
        if is_unplayed:
            each.unflag(Verdict.DRAWN_AGAIN)
    unused_id = new_id()
    for each in replay if is_unplayed else ():
        each.group_id = unused_id
        if each.is_open:
            close(move, each)


def _replay_of(tied: Challenge) -> str:
    return f"{tied.group_id}+"


def _same_again(move: Move, tied: Challenge, group_id: str) -> Challenge:
    """The same pool, whose points have been paid once already."""
    return new_challenge(
        move,
        character_of(tied.drawer_id),
        replace(tied.plan, recipe=replace(tied.recipe, willpower=False, vitae=0)),
        tied.opponent_face,
        face=tied.drawer_face,
        lines=tied.lines,
        group_id=group_id,
    )

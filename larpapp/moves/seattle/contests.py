"""Asking a target, and settling a contest."""

from dataclasses import replace

from larpapp.moves.seattle.dealing import (
    challenge_to,
    shuffle_and_seal,
    tell_concerned,
)
from larpapp.moves.seattle.needs import close_needs, raise_need, raise_need_if_unanswered
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.seattle.results import close, log_about
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, Plan, contest_winner
from larpapp.rules.seattle.events.draws import AttackWon, Contest, DefenceWon, Tied
from larpapp.rules.seattle.pool import Recipe
from larpapp.rules.seattle.state import Hold, Verdict, Workflow
from larpapp.store.database import new_id
from larpapp.store.seattle.challenges import group_named, group_of
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.tables import Challenge, NeedKind

_VERDICTS: dict[Kind | None, type[Contest]] = {
    Kind.CONTESTED: AttackWon,
    Kind.DEFENCE: DefenceWon,
    None: Tied,
}


def ask_target(move: Move, challenge: Challenge) -> None:
    assert challenge.opponent_id
    challenge.hold(Hold.TARGET)
    if meet(move, challenge.opponent_id, challenge.drawer_face).muted:
        _send_to_staff(move, challenge)
    else:
        raise_need_if_unanswered(move, challenge, NeedKind.TARGET)


def decline(move: Move, challenge_id: str) -> str:
    challenge = challenge_to(move, Act.ANSWER, challenge_id)
    if Workflow.TARGET_DECLINED not in challenge.flags:  # or its item would lose its claim
        close_needs(move, challenge, NeedKind.TARGET)
        _send_to_staff(move, challenge)
    return "A Narrator will decide this test."


def _send_to_staff(move: Move, challenge: Challenge) -> None:
    challenge.flag(Workflow.TARGET_DECLINED)
    raise_need(move, NeedKind.TARGET, challenge.drawer_id, challenge)


def open_defence(move: Move, contest: Challenge, answer: Recipe) -> Challenge:
    assert contest.opponent_id
    defence = new_challenge(
        move,
        character_of(contest.opponent_id),
        Plan(answer, Kind.DEFENCE, stakes=contest.plan.stakes),
        contest.drawer_face,
        face=contest.opponent_face,
        group_id=contest.group_id,
        is_asked_for=True,
    )
    if Hold.STAKES in contest.holds:
        defence.hold(Hold.STAKES)
    _deal_from_opponent(move, defence)
    return defence


def _deal_from_opponent(move: Move, side: Challenge) -> None:
    side.holder_face, side.holder_id = side.opponent_face, side.opponent_id
    side.flag(Workflow.LOCKED)
    shuffle_and_seal(move, side)
    raise_need_if_unanswered(move, side, NeedKind.UNDRAWN)


def settle(move: Move, side: Challenge) -> Challenge:
    """Name the winner once both sides have a result. Gives the side that began it."""
    sides = sorted(group_of(side), key=lambda each: each.kind == Kind.DEFENCE)
    for each in sides:
        tell_concerned(move, each)
    is_ready = len(sides) == 2 and all(each.stands for each in sides)
    if is_ready and Verdict.DRAWN_AGAIN not in sides[0].flags:
        _name_the_winner(move, *sides)
    return sides[0]


def _name_the_winner(move: Move, contest: Challenge, defence: Challenge) -> None:
    ties_draw_again = settings_of(move.game).ties_draw_again and contest.kind != Kind.SHARE
    winner = contest_winner(contest.result, defence.result, ties_draw_again=ties_draw_again)
    entry_id = log_about(move, contest, _VERDICTS[winner]([contest.successes, defence.successes]))
    if winner:
        (defence if winner is Kind.CONTESTED else contest).flag(Verdict.LOST)
        return
    for tied in (contest, defence):
        tied.flag(Verdict.DRAWN_AGAIN)
        if tied.device:
            continue  # their phones have drawn again by themselves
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
    action = tied.as_action
    return new_challenge(
        move,
        character_of(tied.drawer_id),
        replace(tied.plan, recipe=replace(tied.recipe, willpower=False, vitae=0)),
        tied.opponent_face,
        face=tied.drawer_face,
        action=action and replace(action, cost=()),
        lines=tied.lines,
        group_id=group_id,
    )

"""Requesting a draw, or using an action."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import answering, contests, teamwork
from larpapp.moves.seattle.colleagues import ask_if_just_played
from larpapp.moves.seattle.dealing import challenge_to, take_hand, tell_concerned
from larpapp.moves.seattle.draws import finish
from larpapp.moves.seattle.holds import hold_for_approval, hold_for_stakes
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import aim, meet, other_face, require_in_play
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.actions import MOST_TARGETS, Action, Targets
from larpapp.rules.seattle.allowed import Act, why_no_new_test
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.repertoire import action_named, why_useless
from larpapp.rules.seattle.state import Origin, Workflow, goes_on
from larpapp.store.database import new_id
from larpapp.store.seattle.challenges import (
    challenge_for,
    group_of,
    open_for,
    share_group,
)
from larpapp.store.seattle.characters import body_of, character_of
from larpapp.store.seattle.tables import Challenge, Character, Face


def request_draw(move: Move, plan: Plan, opponent_code: str, helper_codes: Sequence[str]) -> None:
    targets, helpers = _faces(move, [opponent_code]), _faces(move, helper_codes)
    drawer, _ = ready(move)
    make_room(move, open_for(move.game, move.seat.id))
    start(move, drawer, plan, targets, helpers=helpers)


def use_action(move: Move, name: str, target_codes: Sequence[str]) -> None:
    drawer, body = ready(move)
    action = _own_action(body, name)
    targets = [] if action.targets is Targets.SELF else _faces(move, target_codes)
    helpers = _faces(move, action.helpers) or targets * (action.plan.kind is Kind.TEAMWORK)
    if action.plan.kind is not Kind.NO_DRAW:  # which is over at once, and so is in nobody's way
        make_room(move, open_for(move.game, move.seat.id))
    start(move, drawer, action.plan, targets, action=action, helpers=helpers)


def repeat(move: Move, challenge_id: str) -> None:
    """The pool is worked out afresh, and no point that was chosen is spent again."""
    open_tests = open_for(move.game, move.seat.id)
    last = challenge_to(move, Act.REPEAT, challenge_id, open_tests)
    (drawer, body), group, action = ready(move), group_of(last), last.as_action
    make_room(move, open_tests)
    plan = replace(last.plan, recipe=replace(last.recipe, willpower=False, vitae=0))
    series = last.group_id if goes_on(last, group) else None
    if action and series:
        action = replace(action, cost=())
    elif last.is_from_the_rulebook:
        action = _own_action(body, last.purpose)
        plan = action.plan
    start(
        move,
        drawer,
        plan,
        [last.opponent_face] if last.opponent_face else [],
        action=action,
        helpers=[each.drawer_face for each in group if each.kind == Kind.HELP],
        series=series,
        is_called=Origin.CALLED in last.flags,
    )


def _faces(move: Move, codes: Sequence[str]) -> list[Face]:
    return list(dict.fromkeys(other_face(move.seat, code) for code in codes if code))


def ready(move: Move) -> tuple[Character, Body]:
    require_active(move.seat)
    ask_if_just_played(move)
    drawer = character_of(move.seat.id)
    body = body_of(move.game, drawer)
    if body.stopped_by:
        raise Refusal(f"{body.stopped_by}: you cannot act until staff lift it.")
    return drawer, body


def _own_action(body: Body, name: str) -> Action:
    action = action_named(body, name)
    if action is None or action.owner.is_called:
        raise Refusal(f"{name} is no longer one of your actions.")
    if reason := why_useless(action, body):
        raise Refusal(reason)
    return action


def start(
    move: Move,
    drawer: Character,
    plan: Plan,
    targets: Sequence[Face],
    *,
    action: Action | None = None,
    helpers: Sequence[Face] = (),
    series: str | None = None,
    is_called: bool = False,
) -> Challenge:
    if plan.kind is Kind.TEAMWORK:  # pairing with a helper had made them the target
        targets = [each for each in targets if each not in helpers]
    _require_targets(move, plan, targets, action)
    for face in helpers:
        require_in_play(move, face)
    opponent = targets[0] if targets and plan.kind is not Kind.SEVERAL else None
    group_id = series or (new_id() if plan.kind_traits.starts_a_group else None)
    challenge = new_challenge(
        move, drawer, plan, opponent, action=action, group_id=group_id, is_called=is_called
    )
    drawer.showing_id = None
    for face in targets:
        meet(move, drawer.seat_id, face)
    if opponent and not is_called:
        aim(drawer, opponent)
    if plan.kind_traits.has_cards and not plan.kind_traits.needs_a_target:
        take_hand(move, challenge, opponent)
    if plan.kind is Kind.TEAMWORK:
        teamwork.ask_helpers(move, challenge, helpers)
    if plan.stakes and move.actor.role not in STAFF:  # staff who make a test are part of it
        hold_for_stakes(move, challenge)
    if not challenge.is_from_the_rulebook and not is_called:
        hold_for_approval(move, challenge)
    tell_concerned(move, challenge)
    if plan.kind_traits.needs_a_target:
        _ask(move, challenge)
    elif action and plan.kind is Kind.SEVERAL:
        for place, face in enumerate(targets):
            _ask(move, _share(move, drawer, challenge, action, face, place))
    else:
        answering.carry_on(move, challenge)
    return challenge


def _require_targets(
    move: Move, plan: Plan, targets: Sequence[Face], action: Action | None
) -> None:
    is_several = plan.kind is Kind.SEVERAL
    if not targets and (is_several or plan.kind_traits.needs_a_target):
        what = action.name if action else f"A {plan.kind} test"
        raise Refusal(f"{what} needs a target; tap their name first, or pair with them.")
    if len(targets) > (most := MOST_TARGETS if is_several else 1):
        raise Refusal(f"That has {len(targets)} targets, and the most is {most}.")
    for face in targets:
        require_in_play(move, face)
        is_aimed = is_several or plan.kind_traits.needs_a_target
        if is_aimed and body_of(move.game, character_of(face.seat_id)).is_dead:
            raise Refusal(f"{face.name} is already dead.")


def _share(
    move: Move, drawer: Character, lead: Challenge, action: Action, target: Face, place: int
) -> Challenge:
    plan = replace(lead.plan, kind=Kind.SHARE)
    return new_challenge(
        move,
        drawer,
        plan,
        target,
        action=replace(action, plan=plan, cost=()),
        lines=lead.lines,
        group_id=share_group(lead, place),
    )


def _ask(move: Move, challenge: Challenge) -> None:
    challenge.holder_face, challenge.holder_id = challenge.opponent_face, challenge.opponent_id
    tell_concerned(move, challenge)
    if answering.answers_by_itself(move, challenge):
        answering.give_answer(move, challenge, answering.Answer())
    else:
        contests.ask_target(move, challenge)


def make_room(move: Move, open_tests: Sequence[Challenge]) -> None:
    own = [each for each in open_tests if each.drawer_id == move.seat.id]
    if reason := why_no_new_test(own):
        raise Refusal(reason)
    for challenge in own:
        if challenge.cards:
            finish(move, challenge)


def dismiss_result(move: Move, challenge_id: str) -> None:
    character, challenge = character_of(move.seat.id), challenge_for(move.seat, challenge_id)
    if character.showing_id == challenge.id:
        character.showing_id = None
    if challenge.awaits_witness(move.seat.id):
        challenge.flag(Workflow.PUT_AWAY)

"""Requesting a draw."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import contests, teamwork
from larpapp.moves.seattle.dealing import challenge_to, take_hand, tell_concerned
from larpapp.moves.seattle.draws import finish
from larpapp.moves.seattle.holds import hold_for_approval, hold_for_stakes
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import meet, other_face, require_in_play
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.challenge import Kind, Plan, traits_of
from larpapp.rules.seattle.pool import recipe_of
from larpapp.rules.seattle.rulebook import Act, why_no_new_test
from larpapp.rules.seattle.state import Workflow
from larpapp.store.database import new_id
from larpapp.store.seattle.challenges import challenge_for, group_of, open_for, progress
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, Face


def request_draw(move: Move, plan: Plan, opponent_code: str, helper_codes: Sequence[str]) -> None:
    opponent = other_face(move.seat, opponent_code) if opponent_code else None
    helpers = [other_face(move.seat, code) for code in helper_codes]
    require_active(move.seat)
    _make_room(move, open_for(move.game, move.seat.id))
    _start(move, plan, opponent, helpers)


def request_saved(move: Move, name: str, opponent_code: str) -> None:
    sheet = character_of(move.seat.id).sheet
    for saved in sheet.saved_tests:
        if saved.name == name:
            plan = Plan(recipe_of(saved, sheet), purpose=name)
            return request_draw(move, plan, opponent_code, ())
    raise Refusal(f"{name} is no longer one of your saved tests.")


def repeat(move: Move, challenge_id: str) -> None:
    """The pool is worked out afresh, and no point is spent again without being chosen."""
    open_tests = open_for(move.game, move.seat.id)
    last = challenge_to(move, Act.REPEAT, challenge_id, open_tests)
    _make_room(move, open_tests)
    plan = replace(last.plan, recipe=replace(last.recipe, willpower=False, vitae=0))
    group = group_of(last)
    helpers = [each.drawer_face for each in group if each.kind == Kind.HELP]
    goes_on = last.kind == Kind.EXTENDED and progress(group) < last.goal
    _start(move, plan, last.opponent_face, helpers, last.group_id if goes_on else None)


def _start(
    move: Move, plan: Plan, opponent: Face | None, helpers: list[Face], series: str | None = None
) -> None:
    if plan.kind is Kind.TEAMWORK and opponent in helpers:
        opponent = None  # pairing with a helper had made them the target
    if traits_of(plan.kind).needs_a_target and opponent is None:
        raise Refusal(f"A {plan.kind} test needs a target; pair with them first.")
    for face in filter(None, (opponent, *helpers)):
        require_in_play(move, face)
    drawer = character_of(move.seat.id)
    group_id = series or (new_id() if traits_of(plan.kind).starts_a_group else None)
    challenge = new_challenge(move, drawer, plan, opponent, group_id=group_id)
    drawer.showing_id = None
    if opponent:
        meet(move, drawer.seat_id, opponent)
        drawer.partner_face_id = opponent.id
    if traits_of(plan.kind).needs_a_target:
        contests.ask_target(move, challenge)
    else:
        take_hand(move, challenge, opponent)
    if plan.kind is Kind.TEAMWORK:
        teamwork.ask_helpers(move, challenge, helpers)
    if plan.stakes and move.actor.role not in STAFF:  # staff who make a test are part of it
        hold_for_stakes(move, challenge)
    hold_for_approval(move, challenge)
    tell_concerned(move, challenge)


def _make_room(move: Move, open_tests: Sequence[Challenge]) -> None:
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

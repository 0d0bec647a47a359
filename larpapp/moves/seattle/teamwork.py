"""Teamwork: helpers draw first, from the leader's hand, and adjust the leader's pool."""

from collections.abc import Sequence

from larpapp.moves.seattle.dealing import (
    challenge_to,
    set_lines,
    shuffle_and_seal,
    tell_concerned,
)
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.seattle.results import close
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, Plan, help_given
from larpapp.rules.seattle.pool import Line, Recipe, Source
from larpapp.rules.seattle.state import Hold
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.store.seattle.challenges import group_of
from larpapp.store.seattle.characters import character_of, settings_of
from larpapp.store.seattle.tables import Challenge, Face

MOST_HELPERS = 12


def ask_helpers(move: Move, leader: Challenge, helpers: Sequence[Face]) -> None:
    # Not Disciplines: a refusal would tell the leader who lacks one.
    common = {*ATTRIBUTES, *settings_of(move.game).skills()}
    traits = [trait for trait in leader.recipe.traits if trait in common]
    if not traits:
        raise Refusal("Teamwork needs an Attribute or a Skill for the helpers to draw on.")
    if not 1 <= len(set(helpers)) <= MOST_HELPERS:
        raise Refusal(
            f"Teamwork needs 1 to {MOST_HELPERS} helpers; pair with them, then tick them."
        )
    leader.hold(Hold.HELPERS)
    plan = Plan(Recipe(traits), Kind.HELP, leader.purpose)
    for face in dict.fromkeys(helpers):
        if not meet(move, face.seat_id, leader.drawer_face).muted:
            helper = character_of(face.seat_id)
            helping = new_challenge(move, helper, plan, face=face, group_id=leader.group_id)
            helping.holder_face, helping.holder_id = leader.drawer_face, leader.drawer_id
            shuffle_and_seal(move, helping)
    count_help(move, leader)


def leader_of(helping: Challenge) -> Challenge:
    return next(each for each in group_of(helping) if each.kind == Kind.TEAMWORK)


def count_help(move: Move, leader: Challenge) -> None:
    """After the leader's pick, only a ruling changes their pool."""
    tell_concerned(move, leader)
    if leader.cards or not leader.is_open:
        return
    helpers = [each for each in group_of(leader) if each.kind == Kind.HELP]
    # Someone asked under two faces helps once, by their first result.
    results = {
        each.drawer_id: each.result
        for each in sorted(helpers, key=lambda each: -(each.entry_id or 0))
        if each.stands
    }
    own = [line for line in leader.lines if line.source != Source.HELP]
    given = [Line("Helper", help_given(result), Source.HELP) for result in results.values()]
    set_lines(move, leader, own + given)
    if not any(each.is_open for each in helpers):
        leader.release(Hold.HELPERS)


def go_on(move: Move, challenge_id: str) -> None:
    """Stop waiting for the helpers who have not drawn."""
    leader = challenge_to(move, Act.GO_ON, challenge_id)
    for each in group_of(leader):
        if each.kind == Kind.HELP and each.is_open:
            close(move, each)
    count_help(move, leader)

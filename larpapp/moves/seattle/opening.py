"""Making a test's row: its pool from the stored sheet, its costs, and which try it is."""

from dataclasses import asdict, replace

from larpapp.moves.seattle.costs import promise
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.actions import Action
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.etiquette import SECONDS_FOR_A_QUICK_REPEAT
from larpapp.rules.seattle.pool import Line, category_of
from larpapp.rules.seattle.state import Advice, Cost, Origin, Verdict, Workflow
from larpapp.rules.seattle.traits import Category
from larpapp.store.database import db, new_id
from larpapp.store.seattle import characters
from larpapp.store.seattle.challenges import last_try, last_try_under_its_face
from larpapp.store.seattle.tables import Challenge, Character, Face


def new_challenge(
    move: Move,
    drawer: Character,
    plan: Plan,
    opponent: Face | None = None,
    *,
    action: Action | None = None,
    face: Face | None = None,
    lines: list[Line] | None = None,
    group_id: str | None = None,
    secrecy: Secrecy = Secrecy.OPEN,
    is_called: bool = False,
    is_asked_for: bool = False,
    is_spent: bool = False,
) -> Challenge:
    """`face` is the one by which the drawer was asked, if not the one being worn.

    `is_spent` is for what has already happened, whether its points were there or not.
    """
    settings = characters.settings_of(move.game)
    if lines is None and action:
        lines = characters.body_of(move.game, drawer).action_pool(replace(action, plan=plan))
    elif lines is None:
        body = characters.body_of(move.game, drawer)
        lines = body.pool(plan.recipe, is_asked_for=is_called or is_asked_for)
    is_known_by_name = plan.kind is Kind.INITIATIVE or (action and not action.is_saved)
    challenge = Challenge(
        id=new_id(),
        game_id=move.game.id,
        group_id=group_id,
        night=move.game.night,
        scene=move.game.scene,
        created_at=move.now,
        kind=plan.kind,
        secrecy=secrecy,
        drawer_id=drawer.seat_id,
        drawer_face=face or drawer.face,
        opponent_id=opponent.seat_id if opponent else None,
        opponent_face=opponent,
        holder_face=None,
        stored_recipe=asdict(plan.recipe),
        stored_lines=lines,
        stored_action=action.terms() if action else None,
        landed=None,
        device=None,
        stored_reading=asdict(settings.reading(plan.again)),
        stored_costs=[],
        action=(plan.purpose or "Initiative") if is_known_by_name else plan.recipe.action,
        purpose=plan.purpose,
        against=list(plan.against),
        goal=plan.goal,
        stakes=plan.stakes,
        attempt=1,
        holds=[],
        flags=[Origin.CALLED, Workflow.LOCKED] * is_called,
        requests=[],
        cards=[],
        draws=[],
        successes=0,
        revision=0,
    )
    chosen = (("Willpower", int(plan.recipe.willpower)), ("Vitae", plan.recipe.vitae))
    costs = [Cost(drawer.seat_id, *each, line="") for each in (action.cost if action else ())]
    costs += [Cost(drawer.seat_id, track, points, line=track) for track, points in chosen if points]
    if is_spent:
        challenge.stored_costs = costs
    for cost in () if is_spent else costs:
        promise(move, challenge, cost)
    if opponent and plan.kind is not Kind.DEFENCE:
        _warn_of_the_wait(move, challenge, opponent)
        known = characters.pairing_between(opponent.seat_id, challenge.drawer_face.id)
        if known and known.muted:
            challenge.flag(Workflow.MUTED)
    db.session.add(challenge)
    return challenge


def _warn_of_the_wait(move: Move, challenge: Challenge, opponent: Face) -> None:
    settings = characters.settings_of(move.game)
    if category_of(challenge.recipe.traits, settings) in (Category.MENTAL, Category.SOCIAL):
        last = last_try(challenge, against=opponent)
        if last and _seconds_since(move, last) >= settings.scene_minutes * 60:
            return
        if last and challenge.group_id and challenge.group_id == last.group_id:
            return  # the next draw of an extended test
        if last and last.stands and (not last.successes or Verdict.LOST in last.flags):
            challenge.flag(Advice.WAIT)


def count_try(move: Move, challenge: Challenge) -> None:
    """So that nobody can draw until they like the card, however many tests they hold open."""
    if challenge.secrecy != Secrecy.OPEN or not challenge.traits.is_read_on_the_chart:
        return
    if last := last_try(challenge):
        # Counted by face, or a stranger's first test would show that its wearer had played.
        is_same_face = last.drawer_face is challenge.drawer_face
        seen = last if is_same_face else last_try_under_its_face(challenge)
        challenge.attempt = seen.attempt + 1 if seen else 1
        is_quick = _seconds_since(move, last) < SECONDS_FOR_A_QUICK_REPEAT
        is_one_series = challenge.group_id and challenge.group_id == last.group_id
        is_asked_for = challenge.kind == Kind.HELP or Origin.CALLED in challenge.flags
        is_unopposed = not challenge.opponent_id and not last.opponent_id
        if is_quick and is_unopposed and not is_one_series and not is_asked_for:
            challenge.flag(Advice.QUICK_REPEAT)


def _seconds_since(move: Move, finished: Challenge) -> float:
    return abs(move.now - (finished.finished_at or 0))  # the clock may have been set back

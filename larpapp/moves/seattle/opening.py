"""Making a test's row: its pool from the stored sheet, its costs, and which try it is."""

from dataclasses import asdict

from larpapp.moves.seattle.tracks import promise
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.etiquette import SECONDS_FOR_A_QUICK_REPEAT
from larpapp.rules.seattle.pool import Line, build_pool, category_of
from larpapp.rules.seattle.traits import Category
from larpapp.store.database import db, new_id
from larpapp.store.seattle import characters
from larpapp.store.seattle.challenges import last_try
from larpapp.store.seattle.tables import Challenge, Character, Cost, Face, Flag


def new_challenge(
    move: Move,
    drawer: Character,
    plan: Plan,
    opponent: Face | None = None,
    *,
    face: Face | None = None,
    lines: list[Line] | None = None,
    group_id: str | None = None,
    secrecy: Secrecy = Secrecy.OPEN,
) -> Challenge:
    """`face` is the one by which the drawer was asked, if not the one being worn."""
    settings = characters.settings_of(move.game)
    standing = [*characters.standing_on_scene(move.game), *characters.standing_on(drawer)]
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
        stored_lines=lines
        or build_pool(plan.recipe, drawer.sheet, settings, drawer.wounds, standing),
        stored_reading=asdict(settings.reading(plan.again)),
        stored_costs=[],
        action="Initiative" if plan.kind is Kind.INITIATIVE else plan.recipe.action,
        purpose=plan.purpose,
        against=list(plan.against),
        goal=plan.goal,
        stakes=plan.stakes,
        attempt=1,
        holds=[],
        flags=[],
        requests=[],
        cards=[],
        draws=[],
        successes=0,
        revision=0,
    )
    for track, points in (("Willpower", int(plan.recipe.willpower)), ("Vitae", plan.recipe.vitae)):
        if points:
            promise(move, challenge, Cost(drawer.seat_id, track, points, line=track))
    if secrecy is Secrecy.OPEN and plan.kind is not Kind.INITIATIVE:
        _count_tries(move, challenge)
    db.session.add(challenge)
    return challenge


def _count_tries(move: Move, challenge: Challenge) -> None:
    """So that nobody can draw until they like the card."""
    scene_began = move.game.state.get("scene_began", 0)
    if not (last := last_try(challenge.drawer_id, challenge.action, scene_began)):
        return
    challenge.attempt = last.attempt + 1
    settings = characters.settings_of(move.game)
    if challenge.opponent_face is None:
        is_quick = move.now - (last.finished_at or 0) < SECONDS_FOR_A_QUICK_REPEAT
        if is_quick and challenge.kind == Kind.SIMPLE and last.opponent_id is None:
            challenge.flag(Flag.QUICK_REPEAT)
    elif challenge.kind != Kind.DEFENCE and category_of(challenge.recipe.traits, settings) in (
        Category.MENTAL,
        Category.SOCIAL,
    ):
        since = max(scene_began, move.now - settings.scene_minutes * 60)
        last = last_try(challenge.drawer_id, challenge.action, since, challenge.opponent_face.id)
        if last and last.stands and (not last.successes or Flag.LOST in last.flags):
            challenge.flag(Flag.WAIT)

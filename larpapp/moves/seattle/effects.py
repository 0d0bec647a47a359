"""Landing an action's effects, and taking them back when a ruling changes its result."""

from dataclasses import replace

from larpapp.moves.seattle import conditions, late_healing
from larpapp.moves.seattle.characters import store_sheet
from larpapp.moves.seattle.costs import add_points
from larpapp.moves.seattle.dealing import challenge_to, tell_concerned
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.seattle import wounds_away
from larpapp.rules.seattle.actions import Also, is_attack
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import Condition
from larpapp.rules.seattle.effects import Change, Part, with_softening
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.events.actions import ConditionGained
from larpapp.rules.seattle.events.characters import HealthChanged
from larpapp.rules.seattle.state import Origin, Verdict, Workflow, progress
from larpapp.rules.seattle.wounds import without_change
from larpapp.rules.seattle.wounds_away import Wound
from larpapp.store.seattle.challenges import group_of, open_for
from larpapp.store.seattle.characters import body_of, character_of, is_fighting
from larpapp.store.seattle.landings import landing_of
from larpapp.store.seattle.log import entries_by_id
from larpapp.store.seattle.tables import Challenge, Character, NeedKind
from larpapp.store.tables import Status


def has_succeeded(test: Challenge) -> bool | None:
    """None while that is undecided."""
    if not test.stands or Workflow.UNCONFIRMED in test.flags:
        return None
    if test.traits.is_contest and Origin.RELENTED not in test.flags:
        sides = group_of(test)
        if any(Workflow.UNCONFIRMED in each.flags for each in sides):
            return None
        losers = [each for each in sides if Verdict.LOST in each.flags]
        return losers[0] is not test if losers else None
    if test.kind == Kind.EXTENDED:
        if not test.successes:
            return False if test.has(Also.FAILURE_ENDS) else None
        earlier = [e for e in group_of(test) if (e.entry_id or 0) < (test.entry_id or 0)]
        return 0 < test.goal - progress(earlier) <= test.successes or None
    return test.successes > 0 or test.kind in (Kind.NO_DRAW, Kind.CONSENT)


def reconcile(move: Move, test: Challenge, *, is_allowed: bool = False) -> None:
    """Make what has landed agree with the result as it now stands."""
    if not test.is_from_the_rulebook or test.kind == Kind.SEVERAL:
        return
    action, succeeded = test.as_action, has_succeeded(test)
    assert action
    result = None if succeeded is None else [succeeded, test.successes * action.counts_successes]
    if result == (test.landed and test.landed["result"]) and not is_allowed:
        return
    _take_back(move, test)
    if result is None:
        return
    landing, changes = landing_of(move.game, test, action), []
    tapped = _tapped_for(test)
    landing.tapped = [each.kind for each in tapped]
    is_dead = bool(landing.target and landing.target.is_dead)
    if not is_dead:
        landing.of_a_success(test.successes) if succeeded else landing.of_a_failure()
        if is_attack(test.plan, action) and not is_fighting(move.game, test.opponent_id):
            landing.end_the_targets_turn()
        changes = landing.changes
    if test.device:
        drawer, at = character_of(test.drawer_id), test.created_at
        changes = [late_healing.sparing_later_wounds(drawer, each, at) for each in changes]
    if landing.is_fatal and test.stakes != Stakes.LETHAL and not is_allowed:
        test.flag(Workflow.WOUNDS_WAIT)
        raise_need(move, NeedKind.WOUNDS, test.drawer_id, test)
        changes = []
    test.landed = {"result": result, "changes": changes, "was_dead": is_dead}
    for change in (each for each in changes if not each.is_made):
        _apply(move, test, change)
    if test.device and test.opponent_id and changes:
        _note_wounds_away(move, test, tapped[: len(tapped) - len(landing.tapped)])
        if landing.was_tapped_wrongly:
            words = "Its target tapped in another kind of wound, and that stands."
            raise_need(move, NeedKind.DISAGREES, test.drawer_id, test, words)


def _tapped_for(test: Challenge) -> list[Wound]:
    if not test.device or not test.opponent_id:
        return []
    return wounds_away.tapped_for(character_of(test.opponent_id).wounds_away, test.created_at)


def _note_wounds_away(move: Move, test: Challenge, adopted: list[Wound]) -> None:
    target = character_of(test.opponent_id or "")
    landed = [
        Wound(change.name, test.created_at, test.id, move.now, overflowed=_overflowed(change))
        for change in test.changes
        if change.part == Part.HEALTH and not change.on_self and not change.is_made
        for _ in range(change.by)
    ]
    target.keep_wounds_away(wounds_away.without(target.wounds_away, adopted) + landed)


def _overflowed(change: Change) -> bool:
    return len(str(change.after)) - len(str(change.before)) < change.by


def land_wounds(move: Move, challenge_id: str) -> str:
    test = challenge_to(move, Act.LAND_WOUNDS, challenge_id)
    reconcile(move, test, is_allowed=True)
    tell_concerned(move, test)
    return "The wounds have landed."


def _bearer(test: Challenge, change: Change) -> Character:
    return character_of(test.drawer_id if change.on_self else test.opponent_id or "")


def _apply(move: Move, test: Challenge, change: Change) -> None:
    bearer, entry_id = _bearer(test, change), None
    match change.part:
        case Part.HEALTH:
            bearer.wounds = str(change.after)
            event = HealthChanged(change.name, change.by, left=bearer.wounds)
            entry_id = move.log(event, bearer.seat_id, subject_id=test.id)
            if test.device and change.by < 0:
                late_healing.tell_staff_if_it_mattered(move, bearer, test.created_at)
        case Part.CONDITION if after := change.condition_after:
            entry_id = conditions.put_on(move, bearer, after, test)
        case Part.CONDITION:
            conditions.lift(move, bearer, lambda each: each == change.condition_before, test)
        case _:
            _count(move, test, change, change.by)
    if entry_id and not (move.seat.id in test.sides and _will_read_it(move, bearer, test)):
        conditions.tell(move, bearer, entry_id)


def _will_read_it(move: Move, bearer: Character, test: Challenge) -> bool:
    """The result is on their screen, and no draw of their own is about to take its place."""
    group = group_of(test)
    if bearer.showing_id not in [each.id for each in group]:
        return False
    own = (each for each in open_for(move.game, bearer.seat_id) if each.drawer_id == bearer.seat_id)
    return all(each in group for each in own)


def _take_back(move: Move, test: Challenge) -> None:
    if Workflow.WOUNDS_WAIT in test.flags:
        test.unflag(Workflow.WOUNDS_WAIT)
        close_needs(move, test, NeedKind.WOUNDS)
    if test.device and test.opponent_id and test.landed:
        target = character_of(test.opponent_id)
        target.keep_wounds_away([each for each in target.wounds_away if each.test_id != test.id])
    for change in reversed(test.changes):
        bearer = _bearer(test, change)
        if bearer.seat.status == Status.ERASED:
            continue
        _withdraw_news(move, bearer, test)
        if change.part == Part.HEALTH:
            health = body_of(move.game, bearer).health
            steps = str(change.before), str(change.after)
            bearer.wounds = without_change(bearer.wounds, *steps, health)
            event = HealthChanged(change.name, change.by, is_undoing=True, left=bearer.wounds)
            move.log(event, bearer.seat_id, subject_id=test.id)
        elif change.part == Part.CONDITION:
            _put_back(move, test, bearer, change.condition_before, change.condition_after)
        else:
            _count(move, test, change, -change.by)
    test.landed = None


def _withdraw_news(move: Move, bearer: Character, test: Challenge) -> None:
    effects = (HealthChanged.kind, ConditionGained.kind)
    unread = entries_by_id(move.game, bearer.unread)
    bearer.unread = [e.id for e in unread if not (e.subject_id == test.id and e.kind in effects)]


def _put_back(
    move: Move, test: Challenge, bearer: Character, old: Condition | None, new: Condition | None
) -> None:
    """What has run out or been lifted since is not brought back."""
    if new:
        is_current = bool(
            conditions.lift(
                move, bearer, lambda e: (e.name, e.cause_id) == (new.name, test.id), test
            )
        )
    else:
        is_current = (test.night, test.scene) == (move.game.night, move.game.scene)
    if old and is_current:
        conditions.put_on(move, bearer, old, test)


def _count(move: Move, test: Challenge, change: Change, by: int) -> None:
    bearer = _bearer(test, change)
    if change.part == Part.POINTS:
        add_points(move, bearer, change.name, by, test)
    elif change.part == Part.SOFTENED:
        conditions.store_conditions(
            move, bearer, with_softening(bearer.conditions, change.name, by)
        )
    else:
        humanity = min(10, max(0, bearer.sheet.humanity + by))
        store_sheet(move, bearer, replace(bearer.sheet, humanity=humanity))

"""What is happening to a character right now. It is on every one of their pages."""

from dataclasses import dataclass
from enum import IntEnum

from larpapp.rules.seattle.challenge import Kind, Step
from larpapp.rules.seattle.state import Origin, Workflow
from larpapp.screens.seattle.challenge import ChallengeScreen, challenge_screen
from larpapp.screens.seattle.combat import CombatScreen, combat_screen
from larpapp.screens.seattle.log import Row, unread_rows
from larpapp.screens.seattle.offers import Offered, offered
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.challenges import on_stage
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.log import entries_by_id
from larpapp.store.seattle.tables import Challenge, Character

# After this, a drawer who does not pick no longer holds the other side's screen.
SECONDS_OF_WATCHING = 60


class Urgency(IntEnum):
    """Which test gets the screen, the most pressing first."""

    MY_DRAW = 0
    ASKS_ME = 1
    MY_RESULT = 2
    MINE_WAITING = 3
    WATCHING = 4
    TO_CONFIRM = 5
    THEIR_RESULT = 6
    QUIET = 7  # a hand lent without asking, or a test that has gone to staff or stalled


_BEFORE_THE_BUILDER = (Urgency.MY_DRAW, Urgency.ASKS_ME, Urgency.MY_RESULT, Urgency.TO_CONFIRM)


@dataclass(frozen=True)
class Stage:
    main: ChallengeScreen | None  # takes over the Play screen
    is_urgent: bool
    others: tuple[ChallengeScreen, ...]
    unread: tuple[Row, ...]
    offers: tuple[Offered, ...]
    combat: CombatScreen | None
    auto_lend: bool
    status: str
    due_at: float | None


def stage(viewer: Viewer, *, except_id: str = "") -> Stage:
    me = character_of(viewer.seat.id)
    tests = on_stage(viewer.game, me.seat_id, me.showing_id)
    result = next((e for e in tests if e.id == me.showing_id and e.drawer_id == me.seat_id), None)
    urgencies = {
        each: Urgency.MINE_WAITING if _is_behind(each, result) else _urgency(each, me, viewer.now)
        for each in tests
        if each.id != except_id and not _is_left_out(each, me)
    }
    ranked = sorted(urgencies, key=urgencies.__getitem__)
    main = ranked[0] if ranked and urgencies[ranked[0]] is not Urgency.QUIET else None
    others = [each for each in ranked if _is_also_shown(each, main, urgencies[each])]
    unread = entries_by_id(viewer.game, me.unread) if me.unread else ()
    return Stage(
        main=challenge_screen(main, viewer, tests) if main else None,
        is_urgent=main is not None and urgencies[main] in _BEFORE_THE_BUILDER,
        others=tuple(challenge_screen(each, viewer, tests) for each in others),
        unread=unread_rows(unread, viewer),
        offers=offered(viewer) if me.has_offers else (),
        combat=combat_screen(viewer),
        auto_lend=me.auto_lend,
        status=viewer.seat.status,
        due_at=_watched_until(main) if main and urgencies[main] is Urgency.WATCHING else None,
    )


def _watched_until(challenge: Challenge) -> float:
    return challenge.created_at + SECONDS_OF_WATCHING


def _is_left_out(challenge: Challenge, me: Character) -> bool:
    """The muted are not heard, and a leader follows their helpers or targets on their own test."""
    if challenge.is_muted and challenge.opponent_id == me.seat_id:
        return True
    if challenge.kind == Kind.SHARE and challenge.drawer_id == me.seat_id:
        return True
    if not challenge.is_open and challenge.id != me.showing_id:
        return not challenge.awaits_witness(me.seat_id) or Workflow.PUT_AWAY in challenge.flags
    is_theirs = challenge.kind == Kind.HELP and challenge.drawer_id != me.seat_id
    return is_theirs and not challenge.awaits_hand_of(me.seat_id)


def _is_behind(challenge: Challenge, result: Challenge | None) -> bool:
    """A draw that had been waiting its turn would otherwise hide the result before it was read."""
    if result is None or challenge.drawer_id != result.drawer_id or challenge.cards:
        return False
    is_asked_for = Origin.CALLED in challenge.flags or challenge.kind == Kind.HELP
    is_apart = not challenge.group_id or challenge.group_id != result.group_id
    was_waiting = challenge.is_open and challenge.created_at < (result.finished_at or 0)
    return is_asked_for and is_apart and was_waiting


def _is_also_shown(challenge: Challenge, main: Challenge | None, urgency: Urgency) -> bool:
    if main is None or urgency in (Urgency.ASKS_ME, Urgency.TO_CONFIRM):
        return challenge is not main
    is_other_side = challenge.group_id and challenge.group_id == main.group_id
    has_landed = urgency is Urgency.THEIR_RESULT and challenge.is_from_the_rulebook
    return challenge is not main and (challenge.is_open or has_landed) and not is_other_side


def _urgency(challenge: Challenge, me: Character, now: float) -> Urgency:
    if challenge.drawer_id == me.seat_id:
        if not challenge.is_open:
            return Urgency.MY_RESULT
        return (
            Urgency.MY_DRAW if challenge.step in (Step.PICK, Step.HOLDER) else Urgency.MINE_WAITING
        )
    if Workflow.TARGET_DECLINED in challenge.flags or Workflow.HOLDER_DECLINED in challenge.flags:
        return Urgency.QUIET
    is_target = challenge.step is Step.TARGET and challenge.opponent_id == me.seat_id
    if is_target or challenge.awaits_hand_of(me.seat_id):
        return Urgency.ASKS_ME
    if challenge.awaits_witness(me.seat_id):
        return Urgency.TO_CONFIRM
    is_at_stake = challenge.traits.needs_a_target or challenge.traits.is_contest or challenge.stakes
    if me.auto_lend and not is_at_stake and Workflow.UNCONFIRMED not in challenge.flags:
        return Urgency.QUIET
    if not challenge.is_open:
        return Urgency.THEIR_RESULT
    return (
        Urgency.WATCHING if abs(now - challenge.created_at) < SECONDS_OF_WATCHING else Urgency.QUIET
    )

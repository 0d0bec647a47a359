"""What is happening to a character right now. It is on every one of their pages."""

from dataclasses import dataclass
from enum import IntEnum

from larpapp.rules.seattle.challenge import NEEDS_A_TARGET, Kind, Step
from larpapp.screens.seattle.challenge import ChallengeScreen, challenge_screen
from larpapp.screens.seattle.combat import CombatScreen, combat_screen
from larpapp.screens.seattle.log import Row, rows
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.challenges import find_challenge, open_for
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.log import entries_by_id
from larpapp.store.seattle.tables import Challenge, Character, Flag


class Claim(IntEnum):
    """How strong a claim a test has on the screen, strongest first."""

    MY_DRAW = 0
    ASKS_ME = 1
    MY_RESULT = 2
    MINE_WAITING = 3
    WATCHING = 4
    THEIR_RESULT = 5
    QUIET = 6  # a hand lent without asking, or a test that has gone to staff


@dataclass(frozen=True)
class Stage:
    main: ChallengeScreen | None  # takes over the Play screen
    is_urgent: bool
    others: tuple[ChallengeScreen, ...]
    unread: tuple[Row, ...]
    combat: CombatScreen | None
    auto_lend: bool
    status: str


def stage(viewer: Viewer, *, except_id: str = "") -> Stage:
    me = character_of(viewer.seat.id)
    tests = list(open_for(viewer.game, me.seat_id))
    if me.showing_id and (showing := find_challenge(me.showing_id)):
        tests.append(showing)
    claims = {
        each: _claim(each, me)
        for each in tests
        if each.id != except_id and not _is_helping(each, me)
    }
    ranked = sorted(claims, key=claims.__getitem__)
    main = ranked[0] if ranked and claims[ranked[0]] is not Claim.QUIET else None
    others = [each for each in ranked if _is_also_shown(each, main, claims[each])]
    unread = entries_by_id(viewer.game, me.unread) if me.unread else ()
    return Stage(
        main=challenge_screen(main, viewer) if main else None,
        is_urgent=bool(ranked) and claims[ranked[0]] <= Claim.MY_RESULT,
        others=tuple(challenge_screen(each, viewer) for each in others),
        unread=rows(unread, viewer),
        combat=combat_screen(viewer),
        auto_lend=me.auto_lend,
        status=viewer.seat.status,
    )


def _is_helping(challenge: Challenge, me: Character) -> bool:
    """A leader follows their helpers on their own test."""
    is_theirs = challenge.kind == Kind.HELP and challenge.drawer_id != me.seat_id
    return is_theirs and not challenge.awaits_hand_of(me.seat_id)


def _is_also_shown(challenge: Challenge, main: Challenge | None, claim: Claim) -> bool:
    if main is None or claim is Claim.ASKS_ME:
        return challenge is not main
    is_other_side = challenge.group_id and challenge.group_id == main.group_id
    return challenge is not main and challenge.is_open and not is_other_side


def _claim(challenge: Challenge, me: Character) -> Claim:
    if challenge.drawer_id == me.seat_id:
        if not challenge.is_open:
            return Claim.MY_RESULT
        return Claim.MY_DRAW if challenge.step in (Step.PICK, Step.HOLDER) else Claim.MINE_WAITING
    if Flag.TARGET_DECLINED in challenge.flags or Flag.HOLDER_DECLINED in challenge.flags:
        return Claim.QUIET
    is_target = challenge.step is Step.TARGET and challenge.opponent_id == me.seat_id
    if is_target or challenge.awaits_hand_of(me.seat_id):
        return Claim.ASKS_ME
    is_at_stake = challenge.kind in (*NEEDS_A_TARGET, Kind.DEFENCE) or challenge.stakes
    if me.auto_lend and not is_at_stake and Flag.UNCONFIRMED not in challenge.flags:
        return Claim.QUIET
    return Claim.WATCHING if challenge.is_open else Claim.THEIR_RESULT

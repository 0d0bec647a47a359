"""What follows from a result, each with its undoing, so that a ruling leaves nothing behind."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from larpapp.moves.seattle import combat, contests, effects, findings, series, several, teamwork
from larpapp.moves.seattle.costs import pay, refund
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.actions import Also
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.draw import Outcome
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind

Step = Callable[[Move, Challenge, Any], object]


class Consequence(NamedTuple):
    causes: Callable[[Challenge], Sequence[object]]  # what it follows from, as the test now stands
    do: Step  # for each cause that is new
    undo: Step  # for each that has gone


def _result_of(*kinds: Kind) -> Callable[[Challenge], Sequence[object]]:
    return lambda test: [(test.outcome, test.successes)] * (test.kind in kinds and not test.is_open)


def _count_help(move: Move, helping: Challenge, _result: object) -> None:
    teamwork.count_help(move, teamwork.leader_of(helping))


def _settle(move: Move, side: Challenge, _result: object) -> None:
    main = contests.settle(move, side)
    if main.kind == Kind.SHARE:
        several.catch_up(move, main)
    effects.reconcile(move, main)


def _forget_attack(move: Move, test: Challenge, _cause: object) -> None:
    target = character_of(test.opponent_id) if test.opponent_id else None
    if target and test.id in target.attacks_met:
        target.note_this_turn(blows=[each for each in target.attacks_met if each != test.id])
        move.wake(target.seat_id)


def _nothing(_move: Move, _test: Challenge, _cause: object) -> None:
    pass


def _result_with_effects(test: Challenge) -> Sequence[object]:
    is_due = test.is_from_the_rulebook and not test.traits.is_contest and not test.is_open
    return [(test.outcome, test.successes)] * is_due


def _is_paid_for(test: Challenge) -> bool:
    return test.stands or (bool(test.cards) and test.is_open)


CONSEQUENCES = (
    Consequence(lambda test: test.costs if _is_paid_for(test) else (), pay, refund),
    Consequence(
        lambda test: [NeedKind.BOTCH] * (test.outcome == Outcome.BOTCH),
        lambda move, test, kind: raise_need(move, kind, test.drawer_id, test),
        close_needs,
    ),
    Consequence(
        _result_of(Kind.CONTESTED, Kind.DEFENCE),
        _settle,
        lambda move, test, _result: contests.unsettle(move, test),
    ),
    Consequence(_result_of(Kind.HELP), _count_help, _count_help),
    Consequence(
        _result_of(Kind.INITIATIVE),
        lambda move, test, _result: combat.place(move, [test]),
        lambda move, test, _result: combat.place(move, [test]),
    ),
    # The next four look at the result as it now stands, and so undo as they do.
    Consequence(
        _result_with_effects, lambda move, test, _: effects.reconcile(move, test), _nothing
    ),
    Consequence(
        lambda test: _result_with_effects(test) if test.clue_id else (),
        lambda move, test, _: findings.follow_result(move, test),
        _nothing,
    ),
    Consequence(
        _result_of(Kind.SEVERAL), lambda move, test, _: several.pass_on(move, test), _nothing
    ),
    Consequence(
        lambda test: _result_with_effects(test) if test.has(Also.FAILURE_ENDS) else (),
        lambda move, test, _: series.follow_on(move, test),
        _nothing,
    ),
    Consequence(
        lambda test: [True] * (test.kind == Kind.RESISTED and (test.is_open or test.stands)),
        _nothing,
        _forget_attack,
    ),
)


@contextmanager
def following(move: Move, challenge: Challenge) -> Iterator[None]:
    """Put it round whatever gives a test a card or a result, or changes one."""
    before = [each.causes(challenge) for each in CONSEQUENCES]
    yield
    for consequence, were in zip(CONSEQUENCES, before, strict=True):
        are = consequence.causes(challenge)
        for cause in (each for each in were if each not in are):
            consequence.undo(move, challenge, cause)
        for cause in (each for each in are if each not in were):
            consequence.do(move, challenge, cause)

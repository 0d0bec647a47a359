"""What follows from a result, each with its undoing, so that a ruling leaves nothing behind."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from larpapp.moves.seattle import combat, contests, teamwork
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.tracks import pay, refund
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.draw import Outcome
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


CONSEQUENCES = (
    Consequence(
        lambda test: test.costs if test.cards and test.outcome != Outcome.VOID else (),
        lambda move, _test, cost: pay(move, cost),
        lambda move, _test, cost: refund(move, cost),
    ),
    Consequence(
        lambda test: [NeedKind.BOTCH] * (test.outcome == Outcome.BOTCH),
        lambda move, test, kind: raise_need(move, kind, test.drawer_id, test),
        close_needs,
    ),
    Consequence(
        _result_of(Kind.CONTESTED, Kind.DEFENCE),
        lambda move, test, _result: contests.settle(move, test),
        lambda move, test, _result: contests.unsettle(move, test),
    ),
    Consequence(_result_of(Kind.HELP), _count_help, _count_help),
    Consequence(
        _result_of(Kind.INITIATIVE),
        lambda move, test, _result: combat.place(move, [test]),
        lambda move, test, _result: combat.place(move, [test]),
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

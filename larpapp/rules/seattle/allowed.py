"""Who may do what to a test. Moves refuse with `why_not`, and screens offer what it allows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from larpapp.rules.seattle.challenge import Kind, Step
from larpapp.rules.seattle.draw import Outcome
from larpapp.rules.seattle.etiquette import MOST_OPEN_TESTS, MOST_REQUESTS, Stakes
from larpapp.rules.seattle.pool import WILLPOWER_LINE
from larpapp.rules.seattle.state import STAFF_HOLDS, Hold, Origin, State, Workflow


class Act(StrEnum):
    PICK = auto()
    STOP = auto()
    LEND = auto()  # or decline to
    ANSWER = auto()  # accept or decline, as its target
    ASK = auto()  # for another hand, or for staff
    ASK_AGAIN = auto()  # to see or shuffle the hand
    WITHDRAW = auto()
    MARK_LETHAL = auto()
    MARK_KEY_PLOT = auto()
    SPEND_WILLPOWER = auto()
    ADD_TO_POOL = auto()  # of an action, which never went through the builder
    GO_ON = auto()
    CALL_OFF = auto()
    REPEAT = auto()
    CONFIRM = auto()
    LEND_STAFF_HAND = auto()
    DRAW_FOR_THEM = auto()
    LET_GO_AHEAD = auto()
    CHANGE_POOL = auto()
    VOID = auto()
    CORRECT = auto()
    SET_RESULT = auto()
    LAND_WOUNDS = auto()
    DESCRIBE_BOTCH = auto()


MARKING = {Stakes.LETHAL: Act.MARK_LETHAL, Stakes.KEY_PLOT: Act.MARK_KEY_PLOT}


@dataclass(frozen=True)
class Case:
    """A test, and someone who may know of it. The callables are asked only if they matter."""

    test: State
    seat_id: str
    is_staff: bool
    why_inactive: str  # empty unless they are suspended or retired
    group: Callable[[], Sequence[State]]
    own_open_tests: Callable[[], Sequence[State]]
    why_no_willpower: Callable[[], str]
    goes_on: Callable[[], bool]  # it is of an extended test that is short of its goal
    device: str = ""

    @property
    def is_drawer(self) -> bool:
        return self.seat_id == self.test.drawer_id


def why_not(act: Act, case: Case) -> str:
    """The reason in one sentence, or nothing if they may."""
    return next(filter(None, _reasons(act, case)), "")


def why_no_new_test(own_open: Sequence[State]) -> str:
    """A test that waits on someone else is no obstacle, and a run of 10 Again is stopped."""
    unpicked = [each for each in own_open if not each.cards and each.kind != Kind.SHARE]
    for each in unpicked:
        is_own_idea = each.traits.is_choosable or each.kind == Kind.SEVERAL
        if (
            is_own_idea
            and Origin.CALLED not in each.flags
            and each.step in (Step.HOLDER, Step.PICK)
        ):
            return "You have a test open; pick its card or call it off first."
    if len(unpicked) >= MOST_OPEN_TESTS:
        return f"You have {MOST_OPEN_TESTS} tests waiting; call one off first."
    return ""


_RULINGS = {Act.VOID, Act.CORRECT, Act.SET_RESULT, Act.DESCRIBE_BOTCH, Act.LAND_WOUNDS}
_FOR_STAFF = {Act.LEND_STAFF_HAND, Act.DRAW_FOR_THEM, Act.LET_GO_AHEAD, Act.CHANGE_POOL, *_RULINGS}
_WITHOUT_CARDS = {Act.ANSWER, Act.CALL_OFF, Act.LET_GO_AHEAD}
_FOR_THE_ACTIVE = {Act.PICK, Act.ASK, Act.ASK_AGAIN, Act.WITHDRAW, Act.REPEAT}
_ON_A_RESULT = {Act.REPEAT, Act.CONFIRM, *_RULINGS}
_BEFORE_THE_PICK = {
    *(Act.ANSWER, Act.MARK_LETHAL, Act.MARK_KEY_PLOT, Act.SPEND_WILLPOWER),
    *(Act.GO_ON, Act.CALL_OFF, Act.CHANGE_POOL, Act.ADD_TO_POOL),
}


def _reasons(act: Act, case: Case) -> Iterator[str]:
    test = case.test
    if act in _FOR_STAFF and not case.is_staff:
        yield "Only staff can do that."
    if act in _FOR_THE_ACTIVE:
        yield case.why_inactive
    if act in _ON_A_RESULT:
        yield from _on_a_result(act, case)
    elif not test.is_open:
        yield f"That test {'is over' if test.outcome else 'was called off'} already."
    elif act in _BEFORE_THE_PICK and test.cards:
        yield "A card has been picked, so only a ruling by staff can change this test."
    elif act not in _WITHOUT_CARDS and not test.traits.has_cards:
        yield "No card is drawn for that."
    else:
        yield from _on_the_hand(act, case)
        yield from _on_the_pool(act, case)
        yield from _on_its_course(act, case)


def _on_the_hand(act: Act, case: Case) -> Iterator[str]:
    test = case.test
    match act:
        case Act.PICK if not case.is_drawer:
            yield "That card is not yours to pick."
        case Act.PICK if not test.sealed_hand:
            yield "The hand was shuffled or changed before your pick arrived; pick again."
        case Act.PICK if test.holds:
            yield f"That test is waiting for {test.step}, so no card was drawn."
        case Act.LEND if not test.awaits_hand_of(case.seat_id):
            yield "That test is no longer waiting for your hand."
        case Act.ASK | Act.ASK_AGAIN | Act.WITHDRAW if case.seat_id not in test.sides:
            yield "Only the two sides of a test can ask for that."
        case Act.ASK | Act.ASK_AGAIN if len(test.requests) >= MOST_REQUESTS:
            yield f"That test has had {MOST_REQUESTS} requests; pick, or call a Narrator."
        case Act.ASK_AGAIN if not test.sealed_hand:
            yield "The hand is already waiting to be shown and shuffled."
        case Act.ASK_AGAIN if test.holds:
            yield f"That test is waiting for {test.step}; ask again once its hand is shown."
        case Act.WITHDRAW if not test.staff_requests_by(case.seat_id):
            yield "You have no request waiting for staff on that test."


def _on_the_pool(act: Act, case: Case) -> Iterator[str]:
    test, is_marking = case.test, act in MARKING.values()
    if is_marking and not case.is_staff and case.seat_id not in test.sides:
        yield "Only the two sides of a test, or staff, can mark it."
    elif is_marking and not test.traits.is_read_on_the_chart:
        yield f"That test is already marked as {test.kind}."
    elif is_marking and test.stakes and (test.stakes, act) != (Stakes.KEY_PLOT, Act.MARK_LETHAL):
        yield f"That test is already marked {test.stakes}."
    elif act is Act.CHANGE_POOL and test.kind == Kind.BARE_CARDS:
        yield "Bare cards have no pool."
    elif act in (Act.SPEND_WILLPOWER, Act.ADD_TO_POOL):
        if not case.is_drawer or not test.traits.is_read_on_the_chart:
            yield "You can add only to a pool of your own."
        if act is Act.ADD_TO_POOL and not test.is_from_the_rulebook:
            yield "That pool was built by hand; call it off and build another."
        if act is Act.SPEND_WILLPOWER and list(WILLPOWER_LINE) in test.stored_lines:
            yield "No more Willpower can go into that pool."
        if test.traits.starts_a_group or test.traits.is_contest:
            is_series = test.kind in (Kind.EXTENDED, Kind.TEAMWORK)
            if not is_series and any(side.cards for side in case.group()):
                yield "The other side has picked, so both pools are fixed."
        if act is Act.SPEND_WILLPOWER:
            yield case.why_no_willpower()


def _on_its_course(act: Act, case: Case) -> Iterator[str]:
    test, leads = case.test, case.is_staff or case.is_drawer
    match act:
        case Act.STOP if not (test.cards and leads):
            yield "Only the drawer can stop, and only after a card."
        case Act.STOP if test.kind == Kind.BARE_CARDS:
            yield "Every one of these cards must be drawn."
        case Act.ANSWER if Hold.TARGET not in test.holds:
            yield "That test has already been accepted."
        case Act.ANSWER if not case.is_staff and case.seat_id != test.opponent_id:
            yield "Only the target or staff can answer that test."
        case Act.GO_ON if not (Hold.HELPERS in test.holds and leads):
            yield "That test is not waiting for helpers of yours."
        case Act.CALL_OFF if test.kind == Kind.SHARE and not case.is_staff:
            yield "Only staff can leave one target out."
        case Act.CALL_OFF if not leads:
            yield "Only the drawer or staff can call a test off."
        case Act.CALL_OFF if Workflow.LOCKED in test.flags and not case.is_staff:
            yield "From here only staff can call this test off; call a Narrator."
        case Act.DRAW_FOR_THEM if Hold.TARGET in test.holds:
            yield "The target has not answered; accept for them first."
        case Act.LET_GO_AHEAD if not any(hold in test.holds for hold in STAFF_HOLDS):
            yield "That has already been dealt with."


def _on_a_result(act: Act, case: Case) -> Iterator[str]:
    test = case.test
    match act:
        case Act.REPEAT if not case.is_drawer or test.is_open or not test.traits.is_choosable:
            yield "Only a finished test of your own can be made again."
        case Act.REPEAT if test.clue_id:
            yield "A clue is examined once a scene, by scanning its card."
        case Act.REPEAT if Origin.PAPER in test.flags or (
            Origin.CALLED in test.flags and not case.goes_on()
        ):
            yield "A test that staff called for, or one on paper, is not made again this way."
        case Act.REPEAT if Origin.CALLED in test.flags and case.group()[-1].step is Step.CALLED_OFF:
            yield "This test was called off, and only staff can call for it again."
        case Act.REPEAT if test.traits.is_contest and test.awaits_other_side(case.group()):
            yield "The other side has still to draw."
        case Act.REPEAT:
            yield why_no_new_test(case.own_open_tests())
        case Act.CONFIRM if Workflow.UNCONFIRMED not in test.flags or not test.stands:
            yield "That result is not waiting to be confirmed."
        case Act.CONFIRM if not case.is_staff and case.seat_id != test.opponent_id:
            yield "Only the opponent or staff can confirm that result."
        case Act.CONFIRM if not case.is_staff and test.stakes:
            yield f"A {test.stakes} result needs a member of staff to confirm it."
        case Act.CONFIRM if not case.is_staff and Workflow.UNAPPROVED in test.flags:
            yield "Something in it needs approval, so a member of staff must confirm it."
        case Act.CONFIRM if not case.is_staff and test.device and case.device == test.device:
            yield "That result was entered on this phone, so a member of staff must confirm it."
        case Act.CONFIRM:
            pass
        case _ if test.outcome == Outcome.VOID:
            yield "That test has already been voided."
        case _ if not test.stands or test.kind in (Kind.INITIATIVE, Kind.SHARE):
            if act is not Act.LAND_WOUNDS or Workflow.WOUNDS_WAIT not in test.flags:
                yield "That test has no result to rule on."
        case Act.CORRECT if not test.traits.is_read_on_the_chart:
            yield "That has no pool to correct."
        case Act.SET_RESULT if not test.traits.has_cards:
            yield "That has no draw, so it can only be voided."
        case Act.DESCRIBE_BOTCH if test.outcome != Outcome.BOTCH:
            yield "That test is not a botch."
        case Act.LAND_WOUNDS if Workflow.WOUNDS_WAIT not in test.flags:
            yield "No wounds are waiting on that test."

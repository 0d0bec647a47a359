"""Where a test stands, and who may see it. A stored test is one of these."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from larpapp.rules.seattle.actions import Also
from larpapp.rules.seattle.challenge import Kind, Secrecy, Step, Traits, traits_of
from larpapp.rules.seattle.draw import Outcome


class Hold(StrEnum):
    """A reason why no card may be picked yet."""

    TARGET = "target"
    HELPERS = "helpers"
    STAKES = "stakes"
    APPROVAL = "approval"
    STAFF_CARDS = "staff_cards"
    STAFF_DRAW = "staff_draw"


STAFF_HOLDS = (Hold.STAKES, Hold.APPROVAL, Hold.STAFF_CARDS, Hold.STAFF_DRAW)


class Workflow(StrEnum):
    """These decide who may do what next."""

    LOCKED = "locked"  # only staff can call it off
    TARGET_DECLINED = "target declined"
    HOLDER_DECLINED = "holder declined"
    UNCONFIRMED = "unconfirmed"
    PUT_AWAY = "put away"  # by an opponent who would not confirm its paper cards
    MUTED = "muted"  # the opponent has muted the drawer
    UNAPPROVED = "unapproved"  # a phone's own result, which only staff may confirm
    WOUNDS_WAIT = "wounds wait"  # for staff, because they could kill


class Origin(StrEnum):
    """How it came to be drawn, which never changes."""

    CALLED = "called"  # by staff
    STAFF_DREW = "staff drew"
    PAPER = "paper"
    RELENTED = "relented"
    OUT_OF_RANGE = "out of range"
    UNCHECKED = "unchecked"  # its Draw code did not fit a hand that the server dealt


class Verdict(StrEnum):
    """Of a contest. A ruling can change it."""

    LOST = "lost"
    DRAWN_AGAIN = "drawn again"  # a tie that another contest replaces


class Advice(StrEnum):
    """For staff to weigh. It forbids nothing."""

    WAIT = "wait"
    QUICK_REPEAT = "quick repeat"
    STALLING = "stalling"
    OTHER_TRAITS = "other traits"  # than the answer was asked for with


Flag = Workflow | Origin | Verdict | Advice


class Cost(NamedTuple):
    """Willpower or Vitae, promised when a pool is built and paid with the pick."""

    seat_id: str
    track: str
    points: int
    line: str  # the label of the line that it buys; none for an action's own cost


class State:
    kind: str
    secrecy: str
    finished_at: float | None
    drawer_id: str
    opponent_id: str | None
    holder_id: str | None
    stakes: str | None
    holds: Sequence[str]
    flags: Sequence[str]
    requests: Sequence[Mapping[str, Any]]
    sealed_hand: Mapping[str, Any] | None
    cards: Sequence[int]
    outcome: str | None
    successes: int
    goal: int
    stored_costs: Sequence[Any]
    stored_lines: Sequence[Any]
    stored_action: Mapping[str, Any] | None
    device: str | None

    @property
    def traits(self) -> Traits:
        return traits_of(self.kind)

    @property
    def costs(self) -> list[Cost]:
        return [Cost(*cost) for cost in self.stored_costs]

    @property
    def is_open(self) -> bool:
        return self.finished_at is None

    @property
    def stands(self) -> bool:
        """It has a result that has not been voided."""
        return self.outcome not in (None, Outcome.VOID)

    @property
    def is_from_the_rulebook(self) -> bool:
        return self.stored_action is not None and not self.has(Also.SAVED)

    @property
    def clue_id(self) -> str:
        return str((self.stored_action or {}).get("clue_id", ""))

    def has(self, also: Also) -> bool:
        return self.stored_action is not None and also in self.stored_action.get("also", ())

    @property
    def step(self) -> Step:
        if not self.is_open:
            return Step.DONE if self.outcome else Step.CALLED_OFF
        if Hold.TARGET in self.holds:
            return Step.TARGET
        if Hold.HELPERS in self.holds:
            return Step.HELPERS
        if self.holds:
            return Step.STAFF
        return Step.PICK if self.sealed_hand or not self.traits.has_cards else Step.HOLDER

    @property
    def concerned(self) -> set[str]:
        """The seats that may follow this test."""
        if self.secrecy != Secrecy.OPEN:
            return set()
        return {seat for seat in (self.drawer_id, self.opponent_id, self.holder_id) if seat}

    @property
    def sides(self) -> set[str]:
        return {seat for seat in (self.drawer_id, self.opponent_id) if seat}

    def watchers(self, *, is_a_players_hand: bool) -> set[str]:
        """The characters whose phones show the result."""
        if Origin.OUT_OF_RANGE in self.flags:
            return set()  # they have shown it already
        lender = None if is_a_players_hand and self.kind != Kind.HELP else self.holder_id
        return self.concerned - {lender, self.opponent_id if self.is_muted else None}

    @property
    def is_muted(self) -> bool:
        """Its opponent is spared it, unless it has become an attack that staff have accepted."""
        is_answered = self.traits.needs_a_target and Hold.TARGET not in self.holds
        is_unconfirmed = Origin.PAPER in self.flags or Workflow.UNCONFIRMED in self.flags
        return Workflow.MUTED in self.flags and (is_unconfirmed or not is_answered)

    def awaits_hand_of(self, seat_id: str) -> bool:
        is_asked = self.is_open and not self.sealed_hand and Hold.TARGET not in self.holds
        return is_asked and self.holder_id == seat_id and self.traits.has_cards

    def awaits_witness(self, seat_id: str) -> bool:
        """A result that a phone made by itself is this seat's to confirm."""
        is_unconfirmed = self.stands and Workflow.UNCONFIRMED in self.flags
        needs_staff = self.stakes or Workflow.UNAPPROVED in self.flags
        return is_unconfirmed and seat_id == self.opponent_id and not needs_staff

    def awaits_other_side(self, group: Sequence["State"]) -> bool:
        return self.traits.is_contest and not self.is_open and any(e.is_open for e in group)

    def side_of(self, seat_id: str) -> str:
        return "drawer" if seat_id == self.drawer_id else "opponent"

    def sides_asking(self, hold: str) -> set[str]:
        return {each["by"] for each in self.requests if each["for"] == hold and "over" not in each}

    def staff_requests_by(self, seat_id: str) -> list[Hold]:
        """The holds that this side has asked for, and so may withdraw from."""
        return [
            Hold(each) for each in self.holds if self.side_of(seat_id) in self.sides_asking(each)
        ]


def progress(series: Sequence[State]) -> int:
    """The successes so far in an extended test."""
    return sum(each.successes for each in series if each.stands)


def goes_on(draw: State, series: Sequence[State]) -> bool:
    """An extended test that has neither reached its goal nor been ended."""
    has_failed = any(each.stands and not each.successes for each in series)
    never_began = draw.step is Step.CALLED_OFF and not any(each.stands for each in series)
    is_ended = never_began or (has_failed and draw.has(Also.FAILURE_ENDS))
    return draw.kind == Kind.EXTENDED and progress(series) < draw.goal and not is_ended


def promised(seat_id: str, track: str, open_tests: Sequence[State]) -> int:
    return sum(
        cost.points
        for challenge in open_tests
        for cost in challenge.costs
        if not challenge.cards and (cost.seat_id, cost.track) == (seat_id, track)
    )

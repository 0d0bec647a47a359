"""Tests: their results, and what staff and opponents say of them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, ClassVar

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.draw import Result
from larpapp.rules.seattle.events.base import Event, Group, Lines, Typed
from larpapp.rules.seattle.pool import Line, in_words
from larpapp.rules.seattle.seal import Draw


@dataclass(frozen=True)
class Ending(Event):
    """How a test was made. Its audience is staff alone if the test was not open."""

    audience, is_shown_as_its_test = Audience.BOTH, True
    form: str
    purpose: Typed
    pool: int
    lines: Lines
    faces: Sequence[str | None]  # the drawer's, the opponent's and the holder's
    holder_id: str | None
    stakes: str | None
    secrecy: str
    try_: int
    flags: Sequence[str]
    requests: Sequence[Mapping[str, Any]]
    _: KW_ONLY
    # Of a test that an action made: the rules that it was made under, and what opposed it.
    rules: Mapping[str, Any] | None = None

    def erased(self) -> Event:
        return Event.erased(replace(self, purpose="", rules=None))


class CalledOff(Ending):
    kind, group, pattern = "called_off", Group.CALLED_OFF, "{who}’s test was called off"


@dataclass(frozen=True)
class WithCards(Ending):
    pattern = "{who} drew {e.drawn} at {e.pool}: {result}"
    cards: Sequence[int]
    draws: Sequence[Draw]

    @property
    def drawn(self) -> str:
        return " · ".join(map(str, self.cards))


@dataclass(frozen=True)
class Drew(WithCards):
    kind, group = "test", Group.TESTS
    read_at: int
    successes: int
    botch: bool
    reading: Mapping[str, Any]
    # These two are for cards that a phone read by itself.
    drawn_at: str | None = None
    shown: Mapping[str, Any] | None = None

    def result(self) -> str:
        return Result(self.successes, self.botch).words


@dataclass(frozen=True)
class DrewInitiative(WithCards):
    kind, group = "initiative", Group.INITIATIVE
    total: int

    def result(self) -> str:
        return f"Initiative {self.total}"


@dataclass(frozen=True)
class BrokeATie(Event):
    kind, group = "tiebreak", Group.INITIATIVE
    pattern = "{who} drew {e.cards[0]} to break a tie in initiative"
    cards: Sequence[int]
    draws: Sequence[Draw]


@dataclass(frozen=True)
class SecretTestMade(Event):
    """The player's notice of a result that staff have beside it."""

    kind, group, pattern = "secret_test", None, "Staff made a secret test for {who}{colon_text}"
    text: Typed  # its traits


@dataclass(frozen=True)
class Contest(Event):
    kind, group, audience = "contest", Group.CONTESTS, Audience.BOTH
    scores: Sequence[int]  # the attack's, then the defence's

    def words(self) -> str:
        return "contest"


class AttackWon(Contest):
    marks: ClassVar = {"winner": Kind.CONTESTED}
    pattern = "{who} beat {other}, {e.scores[0]} to {e.scores[1]}"


class DefenceWon(Contest):
    marks: ClassVar = {"winner": Kind.DEFENCE}
    pattern = "{other} held off {who}, {e.scores[1]} to {e.scores[0]}"


class Tied(Contest):
    marks: ClassVar = {"winner": None}
    pattern = "{who} and {other} tied at {e.scores[0]}, and draw again"


@dataclass(frozen=True)
class Ruling(Event):
    kind, group, audience = "ruling", Group.RULINGS, Audience.BOTH
    about: int | None  # the entry of the result
    text: Typed


class Voided(Ruling):
    marks: ClassVar = {"ruling": "void"}
    pattern = "{by} voided {who}’s test: {text}"


class BotchDescribed(Ruling):
    marks: ClassVar = {"ruling": "botch"}
    pattern = "{who}’s botch: {text}"


@dataclass(frozen=True)
class Overruled(Ruling):
    marks: ClassVar = {"ruling": "set"}
    pattern = "{by} set {who}’s result to {result}: {text}"
    successes: int
    botch: bool

    def result(self) -> str:
        return Result(self.successes, self.botch).words


@dataclass(frozen=True)
class Corrected(Overruled):
    marks: ClassVar = {"ruling": "correct"}
    pattern = "{by} corrected {who}’s pool to {e.pool}, which reads {result}: {text}"
    pool: int
    read_at: int
    lines: Lines


@dataclass(frozen=True)
class Confirmed(Event):
    kind, group, audience = "confirmed", Group.RULINGS, Audience.BOTH
    pattern = "{who}’s paper result was confirmed"
    about: int | None
    by_staff: bool


@dataclass(frozen=True)
class StaffActed(Event):
    kind, group, audience = "staff", Group.RULINGS, Audience.STAFF
    pattern = "{by}, on {who}’s test: {text}"
    text: Typed  # the first release spelt a changed pool out in it


class PaperNoted(StaffActed):
    audience, pattern = Audience.BOTH, "On {who}’s test: {text}"


@dataclass(frozen=True)
class LendingNoted(Event):
    kind, group, audience = "lending", Group.RULINGS, Audience.STAFF
    pattern = "On a hand of {who}’s, out of range: {text}"
    text: Typed


@dataclass(frozen=True)
class PoolSet(Event):
    kind, group, audience, pattern = "staff", Group.RULINGS, Audience.STAFF, StaffActed.pattern
    set_to: Lines

    def details(self) -> str:
        return f"set the pool to {in_words(Line(*line) for line in self.set_to)}"

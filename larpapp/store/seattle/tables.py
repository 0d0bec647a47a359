"""Characters, the faces they show, tests, and what waits on the desk."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from larpapp.rules.seattle.actions import Action
from larpapp.rules.seattle.bare_cards import bare_total, bare_words
from larpapp.rules.seattle.challenge import Kind, Plan
from larpapp.rules.seattle.conditions import Condition
from larpapp.rules.seattle.draw import Outcome, Reading, Result
from larpapp.rules.seattle.effects import Change
from larpapp.rules.seattle.etiquette import Stakes
from larpapp.rules.seattle.pool import Line, Recipe, total
from larpapp.rules.seattle.seal import Hand
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.state import Flag, Hold, State
from larpapp.rules.seattle.wounds_away import MOST_KEPT, Wound
from larpapp.store.database import Base, Json, new_id
from larpapp.store.tables import Seat

MOST_UNREAD = 5  # older ones stay in the player's log


class Face(Base):
    """A character as other players know it: its own name, or a disguise.

    Players' screens name faces and never seats, so nothing in them links a disguise to its wearer.
    """

    __tablename__ = "face"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    seat_id: Mapped[str] = mapped_column(ForeignKey("seat.id"), index=True)
    name: Mapped[str]
    pairing_code: Mapped[str] = mapped_column(unique=True)
    is_disguise: Mapped[bool] = mapped_column(default=False)
    office: Mapped[str] = mapped_column(default="")
    city_status: Mapped[int] = mapped_column(default=0)


class Character(Base):
    __tablename__ = "character"

    seat_id: Mapped[str] = mapped_column(ForeignKey("seat.id"), primary_key=True)
    face_id: Mapped[str] = mapped_column(ForeignKey("face.id"))  # the one being worn
    stored_sheet: Mapped[Json]
    proposed_sheet: Mapped[Json | None]  # the fields that an edit to a locked sheet would change
    sheet_revision: Mapped[int] = mapped_column(default=0)
    wounds: Mapped[str] = mapped_column(default="")
    willpower_spent: Mapped[int] = mapped_column(default=0)
    vitae_spent: Mapped[int] = mapped_column(default=0)
    stored_conditions: Mapped[Sequence[Json]] = mapped_column(default=list)
    # In a combat: the attacks met ("blows"), and the "vitae" spent on each test, this turn.
    this_turn: Mapped[Json | None]
    stored_wounds_away: Mapped[Sequence[Any]] = mapped_column(default=list)
    stock_revision: Mapped[int] = mapped_column(default=0)  # tells their phones to look at theirs
    has_aimed: Mapped[bool] = mapped_column(default=False)  # at anyone, tonight
    auto_lend: Mapped[bool] = mapped_column(default=False)
    partner_face_id: Mapped[str | None] = mapped_column(ForeignKey("face.id"))
    showing_id: Mapped[str | None]  # the finished test on screen until Done
    unread: Mapped[Sequence[int]] = mapped_column(default=list)  # ids of log entries

    present_night: Mapped[int] = mapped_column(default=0)
    arrival: Mapped[Json | None]  # what the door last did, so that it is done once and undone
    door_notes: Mapped[Sequence[str]] = mapped_column(default=list)
    awarded_night: Mapped[int] = mapped_column(default=0)
    is_harpy: Mapped[bool] = mapped_column(default=False)
    # These three repeat what other rows say, so that no pool and no update costs a query for them.
    experience: Mapped[int] = mapped_column(default=0)  # the sum of their entries in the log
    items: Mapped[Sequence[Json]] = mapped_column(default=list)  # the props that they hold
    has_offers: Mapped[bool] = mapped_column(default=False)

    seat: Mapped[Seat] = relationship()
    face: Mapped[Face] = relationship(foreign_keys=face_id, lazy="joined", innerjoin=True)

    __allow_unmapped__ = True
    _sheet_as_read: tuple[Json, Sheet] | None = None

    @property
    def sheet(self) -> Sheet:
        stored, read = self.stored_sheet, self._sheet_as_read
        if read is None or read[0] is not stored:
            read = self._sheet_as_read = stored, Sheet.from_json(stored)
        return read[1]

    @property
    def proposal(self) -> Sheet | None:
        """The sheet as it would be if its waiting edit were approved."""
        if self.proposed_sheet is None:
            return None
        return Sheet.from_json({**self.stored_sheet, **self.proposed_sheet})

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(map(Condition.from_json, self.stored_conditions))

    @property
    def wounds_away(self) -> list[Wound]:
        return [Wound(*each) for each in self.stored_wounds_away]

    def keep_wounds_away(self, wounds: Sequence[Wound]) -> None:
        self.stored_wounds_away = wounds[-MOST_KEPT:]

    @property
    def attacks_met(self) -> Sequence[str]:
        return list((self.this_turn or {}).get("blows", ()))

    @property
    def vitae_this_turn(self) -> dict[str, int]:
        return dict((self.this_turn or {}).get("vitae", {}))

    def note_this_turn(self, **facts: object) -> None:
        self.this_turn = {**(self.this_turn or {}), **facts}

    def put_on_screen(self, entry_id: int) -> None:
        self.unread = [*self.unread, entry_id][-MOST_UNREAD:]

    def spent(self, track: str) -> int:
        return self.willpower_spent if track == "Willpower" else self.vitae_spent

    def points(self, track: str) -> int:
        """What is left of Willpower or Vitae."""
        return max(0, self.sheet.derived(track) - self.spent(track))

    def set_points(self, track: str, points: int) -> None:
        self.spend(track, self.sheet.derived(track) - points - self.spent(track))

    def spend(self, track: str, points: int) -> None:
        """Fewer than none gives them back."""
        if track == "Willpower":
            self.willpower_spent = max(0, self.willpower_spent + points)
        else:
            self.vitae_spent = max(0, self.vitae_spent + points)


class Pairing(Base):
    """A face that a seat has met."""

    __tablename__ = "pairing"

    seat_id: Mapped[str] = mapped_column(ForeignKey("seat.id"), primary_key=True)
    face_id: Mapped[str] = mapped_column(ForeignKey("face.id"), primary_key=True)
    at: Mapped[float]
    muted: Mapped[bool] = mapped_column(default=False)
    hand_shown: Mapped[bool] = mapped_column(default=False)  # unasked, and not yet drawn from

    face: Mapped[Face] = relationship(lazy="joined", innerjoin=True)


class Challenge(Base, State):
    """One person's test. The sides of a contest, a team, a series or a combat share a group."""

    __tablename__ = "challenge"
    __allow_unmapped__ = True  # State only says which columns it reads
    most_kept_loaded = 600
    __table_args__ = (
        Index(None, "game_id", "finished_at"),
        Index(None, "drawer_id", "action", "finished_at"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"))
    group_id: Mapped[str | None] = mapped_column(index=True)
    night: Mapped[int]
    scene: Mapped[int]
    created_at: Mapped[float]
    finished_at: Mapped[float | None]
    kind: Mapped[str]
    secrecy: Mapped[str]

    drawer_id: Mapped[str] = mapped_column(ForeignKey("seat.id"))
    drawer_face_id: Mapped[str] = mapped_column(ForeignKey("face.id"))
    opponent_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))
    opponent_face_id: Mapped[str | None] = mapped_column(ForeignKey("face.id"))
    # Neither: the Narrator's hand. A seat alone: a member of staff has lent theirs.
    holder_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))
    holder_face_id: Mapped[str | None] = mapped_column(ForeignKey("face.id"))

    stored_recipe: Mapped[Json]
    stored_lines: Mapped[Sequence[Any]]
    stored_reading: Mapped[Json]
    action: Mapped[str]
    purpose: Mapped[str]
    against: Mapped[Sequence[str]]
    goal: Mapped[int]
    stakes: Mapped[str | None]
    attempt: Mapped[int]
    stored_costs: Mapped[Sequence[Any]]
    stored_action: Mapped[Json | None]  # its terms, if an action made this test
    landed: Mapped[Json | None]  # what its effects have changed, and on which result
    device: Mapped[str | None]  # the phone that made it, with paper cards or out of range

    holds: Mapped[Sequence[str]]
    flags: Mapped[Sequence[str]]
    requests: Mapped[Sequence[Json]]
    sealed_hand: Mapped[Json | None]  # secret until it is picked from
    cards: Mapped[Sequence[int]]
    draws: Mapped[Sequence[Any]]

    # The result as it stands after any rulings. The log keeps the original.
    outcome: Mapped[str | None]
    successes: Mapped[int]
    entry_id: Mapped[int | None]
    revision: Mapped[int]
    rulings: Mapped[Sequence[int]] = mapped_column(default=list)  # ids of log entries

    drawer_face: Mapped[Face] = relationship(foreign_keys=drawer_face_id, lazy="joined")
    opponent_face: Mapped[Face | None] = relationship(foreign_keys=opponent_face_id, lazy="joined")
    holder_face: Mapped[Face | None] = relationship(foreign_keys=holder_face_id, lazy="joined")

    @property
    def recipe(self) -> Recipe:
        return Recipe(**self.stored_recipe)

    @property
    def plan(self) -> Plan:
        stakes = Stakes(self.stakes) if self.stakes else None
        again = self.reading.again
        return Plan(
            self.recipe, Kind(self.kind), self.purpose, again, stakes, self.against, self.goal
        )

    @property
    def as_action(self) -> Action | None:
        return Action.from_terms(self.plan, self.stored_action) if self.stored_action else None

    @property
    def changes(self) -> list[Change]:
        return [Change(*each) for each in self.landed["changes"]] if self.landed else []

    @property
    def lines(self) -> list[Line]:
        return [Line(*line) for line in self.stored_lines]

    @property
    def pool(self) -> int:
        return total(self.lines)

    @property
    def reading(self) -> Reading:
        return Reading(**self.stored_reading)

    @property
    def hand(self) -> Hand | None:
        return Hand(**self.sealed_hand) if self.sealed_hand else None

    @property
    def result(self) -> Result:
        return Result(self.successes, botch=self.outcome == Outcome.BOTCH)

    @property
    def result_of_its_cards(self) -> Result:
        return self.reading.result(self.pool, self.cards)

    @property
    def result_words(self) -> str:
        if not self.stands:
            return "Voided" if self.outcome else "Called off"
        if self.kind == Kind.INITIATIVE:
            return f"Initiative {self.pool + self.cards[0]}"
        if self.kind == Kind.BARE_CARDS:
            return bare_words(self.successes if self.rulings else bare_total(self.cards))
        return "Done" if self.kind in (Kind.NO_DRAW, Kind.CONSENT) else self.result.words

    def end_requests(self, hold: Hold, *sides: str) -> None:
        """They stay in the list, which the log shows and which counts toward stalling."""
        self.requests = [
            {**each, "over": True} if each["for"] == hold and each["by"] in sides else each
            for each in self.requests
        ]

    def hold(self, *holds: Hold) -> None:
        self.holds = sorted({*self.holds, *holds})

    def release(self, *holds: Hold) -> None:
        self.holds = [hold for hold in self.holds if hold not in holds]

    def flag(self, flag: Flag) -> None:
        self.flags = sorted({*self.flags, flag})

    def unflag(self, flag: Flag) -> None:
        self.flags = [each for each in self.flags if each != flag]


class StockHand(Base):
    """A sealed hand that a phone keeps, to lend once. It is a face's, so it links no disguise."""

    __tablename__ = "stock_hand"
    most_kept_loaded = 100

    face_id: Mapped[str] = mapped_column(ForeignKey("face.id"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    device: Mapped[str]
    dealt_at: Mapped[float]
    sealed_hand: Mapped[Json]
    is_held: Mapped[bool]  # by that device, when it last said
    # The pick, as the holder's phone and the drawer's have it.
    lent: Mapped[Json | None]
    claimed: Mapped[Json | None]
    guards: Mapped[Json | None]  # the holder's resistances when it was picked from, by their words
    challenge_id: Mapped[str | None]
    need_id: Mapped[str | None]  # of what the desk has been told about it

    @property
    def hand(self) -> Hand:
        return Hand(**self.sealed_hand)


class CardCount(Base):
    """How often a card has been drawn, so that Fairness need not read every test."""

    __tablename__ = "card_count"

    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), primary_key=True)
    on_paper: Mapped[bool] = mapped_column(primary_key=True)
    card: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    times: Mapped[int]


class Need(Base):
    """An item under Needs you. It is deleted when dealt with; the log keeps the story."""

    __tablename__ = "need"
    most_kept_loaded = 300

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), index=True)
    kind: Mapped[str]
    seat_id: Mapped[str] = mapped_column(ForeignKey("seat.id"), index=True)
    challenge_id: Mapped[str | None] = mapped_column(ForeignKey("challenge.id"), index=True)
    due_at: Mapped[float]  # a wait that has not yet run out is not shown
    text: Mapped[str]
    claimed_by_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))

    seat: Mapped[Seat] = relationship(foreign_keys=seat_id)
    challenge: Mapped[Challenge | None] = relationship()


class NeedKind(StrEnum):
    CALL = "call"
    STAKES = "stakes"
    APPROVAL = "approval"
    STAFF_CARDS = "staff_cards"
    STAFF_DRAW = "staff_draw"
    TARGET = "target"
    UNDRAWN = "undrawn"
    STALLING = "stalling"
    BOTCH = "botch"
    PAPER = "paper"
    SHEET = "sheet"
    ANSWER = "answer"
    REPORT = "report"
    WOUNDS = "wounds"
    FALLEN = "fallen"
    ODDITY = "oddity"
    UNMATCHED = "unmatched"  # one phone's record of a draw out of range, without the other's
    DISAGREES = "disagrees"

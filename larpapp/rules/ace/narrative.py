"""Where a Narrative stands. The other modules here change it, and record what they did.

People are named by the ids of their seats.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from larpapp.rules.ace.deck import Deck
from larpapp.rules.refusal import NotFound, Refusal

# The holder of the deck and tokens that go with the role, whoever has it.
DIRECTOR = "director"
# A thumb already on its way down lands after the screen has changed under it.
SECONDS_OF_ONE_GRAB = 1


class Step(StrEnum):
    OPENING = "opening"
    QUESTIONS = "questions"
    CHARACTERS = "characters"
    WRAP_UP = "wrap_up"  # of the scene before
    SETTING = "setting"
    PICK = "pick"  # the Director is choosing who narrates
    CLIP = "clip"


PRELUDES = (Step.OPENING, Step.QUESTIONS, Step.CHARACTERS)
ROUNDS = (Step.QUESTIONS, Step.CHARACTERS)
BOUGHT_STEPS = (Step.WRAP_UP, Step.SETTING)  # the buyer tells what they paid for


class Progress(StrEnum):
    PLAYING = "playing"
    PUT_DOWN = "put_down"
    ENDED = "ended"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    REMOVED = "removed"


@dataclass
class Person:
    id: str
    name: str
    presence: str = Presence.HERE
    character: str = ""
    about: str = ""
    is_written_out: bool = False


@dataclass
class Narration:
    by: str
    since: float
    npc: str | None  # None in the voice of their own character; an NPC need have no name
    was_taken: bool = False
    passed_by: str = ""  # a player who paid for that

    @property
    def paid_by(self) -> str:
        return self.by if self.was_taken else self.passed_by

    def has_just_begun(self, now: float) -> bool:
        return 0 <= now - self.since < SECONDS_OF_ONE_GRAB


@dataclass
class Cue:
    """One person's turn to answer, to describe a character or a setting, or to wrap up."""

    by: str
    step: str
    scene: int
    question: str
    ended_by: str = ""  # whose tap it was, once it is over

    @property
    def id(self) -> str:
        """Among that person's cues."""
        return f"{self.step}.{self.scene}"


@dataclass
class Draw:
    id: int
    question: str
    sides: list[list[str]]  # by letter, so side A is empty when B and C are compared
    cards: dict[str, str] = field(default_factory=dict)  # as drawn
    changed: dict[str, str] = field(default_factory=dict)
    jokers: int = 0
    tiebreak: str = ""
    outcome: str = ""  # once it is closed

    def suit_of(self, person_id: str) -> str:
        return self.changed.get(person_id) or self.cards.get(person_id, "")

    @property
    def hands(self) -> list[list[str]]:
        return [[self.suit_of(each) for each in side if each in self.cards] for side in self.sides]

    @property
    def waiting_for(self) -> list[str]:
        return [each for side in self.sides for each in side if each not in self.cards]


@dataclass
class Acclaim:
    id: int
    hero: str
    feat: str
    agreed: list[str]  # its proposer first


@dataclass
class PaidFeat:
    hero: str
    feat: str
    scene: int
    clip: int


@dataclass
class Consent:
    id: int
    by: str
    of: str
    text: str
    is_given: bool | None = None


@dataclass
class Note:
    """An established fact, or an NPC."""

    id: int
    text: str
    is_npc: bool
    is_struck: bool = False


@dataclass
class Event:
    kind: str
    by: str | None
    to: str | None
    facts: dict[str, Any]


@dataclass
class Narrative:
    director: str
    people: list[Person] = field(default_factory=list)
    decks: dict[str, Deck] = field(default_factory=dict)  # by holder
    balances: dict[str, int] = field(default_factory=dict)  # by holder
    director_has_tokens: bool = False
    former_directors: list[str] = field(default_factory=list)

    progress: str = Progress.PLAYING
    agenda: list[str] = field(default_factory=lambda: list(PRELUDES))  # steps before narrating
    opening: str = ""
    scene: int = 1
    setting: str = ""
    clip: int = 0
    goal: str = ""
    obstacle: str = ""

    heard: list[str] = field(default_factory=list)  # in this round of questions or characters
    called_on: str = ""  # out of turn
    buyer: str = ""  # of this scene
    question: str = ""
    missed_cues: list[Cue] = field(default_factory=list)  # over, but someone may still be typing
    seed: str | None = None  # empty for a seed question that was only asked aloud
    narration: Narration | None = None
    narrated: list[str] = field(default_factory=list)  # in this clip
    rewarded: list[str] = field(default_factory=list)  # for their latest narration's complication
    last_narrator: str = ""  # of the clip before, while that narration has earned nothing
    draw: Draw | None = None  # a closed one stays on show for a while
    acclaim: Acclaim | None = None
    paid_feats: list[PaidFeat] = field(default_factory=list)
    consents: list[Consent] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    serial: int = 0  # the last id given out; it never goes back, even with an undo
    turn: int = 0  # an id for this stretch of one person having the floor
    news: Event | None = None
    last_step: Event | None = None  # what an undo would take back
    last_step_id: int = 0

    # These two belong to the move being made, and are not stored.
    now: float = 0
    events: list[Event] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        stored = {key: value for key, value in vars(self).items() if key not in ("now", "events")}
        plain: dict[str, Any] = json.loads(json.dumps(stored, default=vars))
        return plain

    @classmethod
    def from_json(cls, stored: Mapping[str, Any], now: float = 0) -> Self:
        """It shares lists with `stored`, so copy that first to make a move."""
        parts = {key: kind(**stored[key]) for key, kind in _PARTS.items() if stored[key]}
        lists = {
            key: [kind(**each) for each in stored.get(key, ())] for key, kind in _LISTS.items()
        }
        values: dict[str, Any] = {**stored, **parts, **lists}
        return cls(**values, now=now)

    def record(
        self, kind: str, by: str | None = None, to: str | None = None, **facts: Any
    ) -> Event:
        self.events.append(Event(kind, by, to, facts))
        return self.events[-1]

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    def person(self, person_id: str) -> Person:
        for each in self.people:
            if each.id == person_id:
                return each
        raise NotFound("Nobody like that is in this Narrative.")

    def member(self, person_id: str) -> Person:
        person = self.person(person_id)
        if person.presence == Presence.REMOVED:
            raise Refusal(f"{person.name} is no longer in this Narrative.")
        return person

    def player(self, person_id: str) -> Person:
        if person_id == self.director:
            raise Refusal(f"That is for players, and {self.name(person_id)} is the Director.")
        return self.member(person_id)

    def present(self, person_id: str) -> Person:
        person = self.member(person_id)
        if person.presence == Presence.AWAY:
            raise Refusal(f"{person.name} has stepped away, and must come back first.")
        return person

    def name(self, person_id: str) -> str:
        return self.person(person_id).name

    def holder(self, person_id: str) -> str:
        return DIRECTOR if person_id == self.director else person_id

    @property
    def members(self) -> list[Person]:
        """The players, then the Director."""
        return [*self.players, self.person(self.director)]

    @property
    def players(self) -> list[Person]:
        others = (each for each in self.people if each.id != self.director)
        return [each for each in others if each.presence != Presence.REMOVED]

    @property
    def players_here(self) -> list[str]:
        return [each.id for each in self.players if each.presence == Presence.HERE]

    @property
    def step(self) -> Step:
        if self.agenda:
            return Step(self.agenda[0])
        return Step.CLIP if self.narration else Step.PICK

    @property
    def speaker(self) -> str:
        """Whose turn it is in a step before the narration, if anyone's."""
        if self.step in BOUGHT_STEPS:
            return self.buyer if self.person(self.buyer).presence == Presence.HERE else ""
        if self.step not in ROUNDS:
            return ""
        if self.called_on in self.players_here:
            return self.called_on
        return next((each for each in self.players_here if each not in self.heard), "")

    @property
    def cue(self) -> Cue | None:
        return Cue(self.speaker, self.step, self.scene, self.question) if self.speaker else None

    @property
    def moment(self) -> str:
        """What a form names, so that a tap on a stale screen does not land on the next person."""
        return f"{self.turn}.{self.speaker}"

    @property
    def place(self) -> str:
        """The same, for what holds for a whole clip."""
        return f"{self.scene}.{self.clip}"

    @property
    def open_draw(self) -> Draw | None:
        return self.draw if self.draw and not self.draw.outcome else None

    def require_playing(self) -> None:
        if self.progress == Progress.PUT_DOWN:
            raise Refusal("The Narrative has been put down; resume it first.")
        if self.progress == Progress.ENDED:
            raise Refusal("The Narrative has ended.")

    def require_clip(self) -> Narration:
        self.require_playing()
        if self.narration is None:
            raise Refusal("That has to wait until someone is narrating.")
        return self.narration

    def require_no_draw(self) -> None:
        if self.open_draw:
            raise Refusal("That has to wait until the Director closes the draw.")

    def require_no_turn_just_paid_for(self, *, but_for: str = "") -> None:
        """Whoever is about to cut it short cannot have seen it yet."""
        turn = self.narration
        if turn is None or turn.by == but_for or not turn.has_just_begun(self.now):
            return
        if payer := turn.paid_by:
            verb = "take" if turn.was_taken else "pass"
            raise Refusal(
                f"{self.name(payer)} has just paid to {verb} the story; tap again to go on."
            )

    def require_current(self, seen: str) -> None:
        """`seen` is a moment or a place."""
        self.require_playing()
        if seen not in (self.moment, self.place):
            raise Refusal("The story moved on just before your tap, so nothing was done.")


_PARTS: dict[str, type] = {
    "narration": Narration,
    "draw": Draw,
    "acclaim": Acclaim,
    "news": Event,
    "last_step": Event,
}
_LISTS: dict[str, type] = {
    "people": Person,
    "consents": Consent,
    "notes": Note,
    "missed_cues": Cue,
    "paid_feats": PaidFeat,
}

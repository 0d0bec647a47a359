"""The foot of the Table, which holds one person's next step."""

from dataclasses import dataclass

from larpapp.rules.ace import draws, late_answers
from larpapp.rules.ace.narrative import Cue, Narrative, Presence, Step
from larpapp.screens.ace.controls import (
    Member,
    Options,
    Situation,
    left_in_deck,
    member,
    situation,
    who_is,
)
from larpapp.screens.ace.wording import outcome_words


@dataclass(frozen=True)
class Closing:
    draw_id: int
    wants_my_card: bool
    has_cards: bool
    has_all_cards: bool
    suggestion: str
    may_break_tie: bool
    rulings: Options


@dataclass(frozen=True)
class DockScreen:
    at: Situation
    me: Member
    cards_left: int
    here: Options
    away: Options
    cue: Cue | None
    speaker: str
    missed_cues: tuple[Cue, ...]
    opening: str  # while the Director may edit it
    has_players: bool
    after: str  # the step that follows this one
    opens_clip: bool
    draw: Closing | None


def _closing(story: Narrative, me: str) -> Closing | None:
    draw = story.open_draw
    if draw is None:
        return None
    if me != story.director:
        return Closing(draw.id, me in draw.waiting_for, False, False, "", False, ())
    return Closing(
        draw.id,
        me in draw.waiting_for,
        bool(draw.cards),
        not draw.waiting_for,
        draws.suggestion(draw),
        draws.may_break_tie(draw),
        tuple((each, outcome_words(story, each, draw.sides)) for each in draws.rulings(draw)),
    )


def dock_screen(story: Narrative, me: str) -> DockScreen:
    return DockScreen(
        situation(story),
        member(story, story.person(me)),
        left_in_deck(story, me),
        who_is(story, Presence.HERE),
        who_is(story, Presence.AWAY),
        story.cue if me in (story.speaker, story.director) else None,
        story.name(story.speaker) if story.speaker else "",
        tuple(late_answers.missed_by(story, me)),
        story.opening if me == story.director and story.step == Step.OPENING else "",
        bool(story.players),
        story.agenda[1] if story.agenda[1:] else Step.PICK,
        not story.clip,
        _closing(story, me),
    )

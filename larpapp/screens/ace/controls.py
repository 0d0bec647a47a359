"""What one person can do at the Table. The Director's screens hold every player's controls.

They are cut by how often they change, since a tap renders again only those that it has changed.
"""

from dataclasses import dataclass

from larpapp.rules.ace import draws, outcome, tokens, undo
from larpapp.rules.ace.deck import cards_left
from larpapp.rules.ace.narrative import Narrative, Person, Presence, Progress, Step
from larpapp.screens.ace.wording import STEPS, headline, listed, outcome_words
from larpapp.screens.viewer import Viewer

Options = tuple[tuple[str, str], ...]  # the value and the words of each


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    is_director: bool
    presence: str
    character: str
    is_written_out: bool
    tokens: int | None  # None for a Director who holds none
    has_floor: bool
    is_waiting: bool  # for a turn in this round or clip
    may_earn_complication: bool


@dataclass(frozen=True)
class Situation:
    """What decides which controls are on offer, and what their forms must name."""

    progress: str
    step: str
    moment: str
    place: str
    has_open_draw: bool


@dataclass(frozen=True)
class Closing:
    draw_id: int
    wants_my_card: bool
    has_cards: bool
    waiting_for: str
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
    speaker: tuple[str, str] | None
    after: str  # the step that follows this one
    opens_clip: bool
    draw: Closing | None


@dataclass(frozen=True)
class PlayersScreen:
    at: Situation
    members: tuple[Member, ...]
    here: Options


@dataclass(frozen=True)
class PreludeScreen:
    step: str
    moment: str
    opening: str
    join_code: str


@dataclass(frozen=True)
class ExtrasScreen:
    """Everything that is one level down."""

    me: str
    is_director: bool
    step: str
    place: str
    here: Options
    players: Options
    heroes: Options  # those who can be acclaimed now
    npcs: Options
    goal: str
    obstacle: str
    setting: str


@dataclass(frozen=True)
class VoiceScreen:
    narrator: str
    name: str
    is_mine: bool
    has_own_character: bool
    npcs: Options


@dataclass(frozen=True)
class OnwardScreen:
    step: str
    place: str
    here: Options
    steps: Options


@dataclass(frozen=True)
class UndoScreen:
    step_id: int
    words: str


def member(story: Narrative, person: Person) -> Member:
    is_director, is_round = person.id == story.director, bool(story.speaker)
    has_floor = person.id == (story.narration.by if story.narration else story.speaker)
    has_had_turn = person.id in (story.heard if is_round else story.narrated)
    may_wait = (is_round or story.step == Step.CLIP) and person.id in story.players_here
    return Member(
        person.id,
        person.name,
        is_director,
        person.presence,
        person.character,
        person.is_written_out,
        tokens.balance(story, person.id) if tokens.holds_tokens(story, person.id) else None,
        has_floor,
        may_wait and not (has_floor or has_had_turn),
        tokens.may_earn_complication(story, person.id),
    )


def left_in_deck(story: Narrative, person_id: str) -> int:
    return cards_left(story.decks[story.holder(person_id)])


def _directs_now(story: Narrative, me: str) -> bool:
    return me == story.director and story.progress == Progress.PLAYING


def _npcs(story: Narrative) -> Options:
    standing = (each for each in story.notes if each.is_npc and not each.is_struck)
    return tuple((str(each.id), each.text) for each in standing)


def _situation(story: Narrative) -> Situation:
    return Situation(story.progress, story.step, story.moment, story.place, bool(story.open_draw))


def _options(story: Narrative, presence: Presence) -> Options:
    return tuple((each.id, each.name) for each in story.members if each.presence == presence)


def _closing(story: Narrative, me: str) -> Closing | None:
    draw = story.open_draw
    if draw is None:
        return None
    if me != story.director:
        return Closing(draw.id, me in draw.waiting_for, False, "", "", False, ())
    possible = outcome.possible_outcomes(len(draw.sides))
    return Closing(
        draw.id,
        me in draw.waiting_for,
        bool(draw.cards),
        listed([story.name(each) for each in draw.waiting_for]),
        draws.suggestion(draw),
        draws.may_break_tie(draw),
        tuple((each, outcome_words(story, each, draw.sides)) for each in possible),
    )


def dock_screen(story: Narrative, me: str) -> DockScreen:
    return DockScreen(
        _situation(story),
        member(story, story.person(me)),
        left_in_deck(story, me),
        _options(story, Presence.HERE),
        _options(story, Presence.AWAY),
        (story.speaker, story.name(story.speaker)) if story.speaker else None,
        story.agenda[1] if story.agenda[1:] else Step.PICK,
        not story.clip,
        _closing(story, me),
    )


def players_screen(story: Narrative, me: str) -> PlayersScreen | None:
    if not _directs_now(story, me):
        return None
    members = tuple(member(story, each) for each in story.members)
    return PlayersScreen(_situation(story), members, _options(story, Presence.HERE))


def prelude_screen(story: Narrative, viewer: Viewer) -> PreludeScreen | None:
    """The Director's aids for the opening and the questions."""
    if not _directs_now(story, viewer.seat.id):
        return None
    if story.step == Step.OPENING:
        join_code = viewer.game.join_code if viewer.game.joining_open else ""
        return PreludeScreen(story.step, "", story.opening, join_code)
    if story.step == Step.QUESTIONS and story.speaker:
        return PreludeScreen(story.step, story.moment, "", "")
    return None


def extras_screen(story: Narrative, me: str) -> ExtrasScreen | None:
    if story.progress != Progress.PLAYING or story.person(me).presence != Presence.HERE:
        return None
    heroes = () if story.acclaim else story.members
    return ExtrasScreen(
        me,
        me == story.director,
        story.step,
        story.place,
        _options(story, Presence.HERE),
        tuple((each.id, each.name) for each in story.players),
        tuple((each.id, each.name) for each in heroes if tokens.holds_tokens(story, each.id)),
        _npcs(story),
        story.goal,
        story.obstacle,
        story.setting,
    )


def decks_screen(story: Narrative, me: str) -> tuple[tuple[str, int], ...]:
    members = story.members if _directs_now(story, me) else ()
    return tuple(
        ("you" if each.id == me else each.name, left_in_deck(story, each.id)) for each in members
    )


def voice_screen(story: Narrative, me: str) -> VoiceScreen | None:
    narration = story.narration if story.progress == Progress.PLAYING else None
    if narration is None or me not in (narration.by, story.director):
        return None
    narrator = story.person(narration.by)
    has_own_character = narrator.id != story.director and not narrator.is_written_out
    return VoiceScreen(
        narrator.id, narrator.name, narrator.id == me, has_own_character, _npcs(story)
    )


def onward_screen(story: Narrative, me: str) -> OnwardScreen | None:
    if not _directs_now(story, me) or story.open_draw:
        return None
    current = Step.PICK if story.step == Step.CLIP else story.step
    steps = tuple((step, words) for step, words in STEPS.items() if step != current)
    return OnwardScreen(story.step, story.place, _options(story, Presence.HERE), steps)


def undo_screen(story: Narrative, me: str) -> UndoScreen | None:
    if me != story.director or story.last_step is None or not undo.may_undo(story):
        return None
    return UndoScreen(story.last_step_id, headline(story, story.last_step))

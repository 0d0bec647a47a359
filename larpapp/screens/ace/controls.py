"""What one person can do at the Table. The Director's screens hold every player's controls.

They are cut by how often they change, since a tap renders again only those that it has changed.
"""

from dataclasses import dataclass

from larpapp.rules.ace import prompts, tokens, undo
from larpapp.rules.ace.deck import cards_left
from larpapp.rules.ace.narrative import (
    PRELUDES,
    ROUNDS,
    Narrative,
    Person,
    Presence,
    Progress,
    Step,
)
from larpapp.screens.ace.wording import STEPS, act, is_unnamed
from larpapp.screens.viewer import Viewer

Options = tuple[tuple[str, str], ...]  # the value and the words of each


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    is_director: bool
    presence: str
    standing: str  # what is said beside the name
    tokens: int | None  # None for a Director who holds none
    has_floor: bool
    is_waiting: bool  # for a turn in this round or clip
    may_earn_complication: bool
    may_earn_for_last_clip: bool


@dataclass(frozen=True)
class Situation:
    """What decides which controls are on offer, and what their forms must name."""

    progress: str
    step: str
    moment: str
    place: str


@dataclass(frozen=True)
class VoiceScreen:
    narrator: str
    has_own_character: bool
    npcs: Options


@dataclass(frozen=True)
class PlayersScreen:
    at: Situation
    members: tuple[Member, ...]
    here: Options


@dataclass(frozen=True)
class ActingScreen:
    table: PlayersScreen
    voice: VoiceScreen | None


@dataclass(frozen=True)
class PreludeScreen:
    step: str
    moment: str
    join_code: str
    suggestion: str = ""


@dataclass(frozen=True)
class ExtrasScreen:
    """Everything that is one level down."""

    me: str
    is_director: bool
    is_playing: bool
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
class OnwardScreen:
    step: str
    place: str
    here: Options
    steps: Options
    skippable: str  # the moment, while someone is speaking
    first: str  # suggested, to narrate the next clip


@dataclass(frozen=True)
class UndoScreen:
    step_id: int
    words: str
    is_draw_call: bool


def _standing(story: Narrative, person: Person) -> str:
    if person.id == story.director:
        return "" if is_unnamed(person.name) else "Director"
    if person.presence == Presence.AWAY:
        return "Away"
    return "Written out" if person.is_written_out else person.character


def member(story: Narrative, person: Person) -> Member:
    is_director, is_round = person.id == story.director, story.step in ROUNDS and story.speaker
    has_floor = person.id == (story.narration.by if story.narration else story.speaker)
    has_had_turn = person.id in (story.heard if is_round else story.narrated)
    may_wait = bool(is_round or story.step == Step.CLIP) and person.id in story.players_here
    return Member(
        person.id,
        person.name,
        is_director,
        person.presence,
        _standing(story, person),
        tokens.balance(story, person.id) if tokens.holds_tokens(story, person.id) else None,
        has_floor,
        may_wait and not (has_floor or has_had_turn),
        tokens.may_earn_complication(story, person.id),
        tokens.may_earn_for_last_clip(story, person.id),
    )


def left_in_deck(story: Narrative, person_id: str) -> int:
    return cards_left(story.decks[story.holder(person_id)])


def _directs_now(story: Narrative, me: str) -> bool:
    return me == story.director and story.progress == Progress.PLAYING


def _npcs(story: Narrative) -> Options:
    standing = (each for each in story.notes if each.is_npc and not each.is_struck)
    return tuple((str(each.id), each.text) for each in standing)


def situation(story: Narrative) -> Situation:
    return Situation(story.progress, story.step, story.moment, story.place)


def who_is(story: Narrative, presence: Presence) -> Options:
    return tuple((each.id, each.name) for each in story.members if each.presence == presence)


def _players(story: Narrative) -> PlayersScreen:
    members = tuple(member(story, each) for each in story.members)
    return PlayersScreen(situation(story), members, who_is(story, Presence.HERE))


def players_screen(story: Narrative, me: str) -> PlayersScreen | None:
    is_wanted = _directs_now(story, me) and story.step in (Step.OPENING, Step.CLIP)
    return _players(story) if is_wanted else None


def acting_screen(story: Narrative, me: str) -> ActingScreen | None:
    """While they are joining, the players are listed on the Table itself."""
    if not _directs_now(story, me) or story.step == Step.OPENING:
        return None
    voice = voice_screen(story, story.narration.by) if story.narration else None
    return ActingScreen(_players(story), voice)


def gathering_screen(story: Narrative, me: str) -> Options:
    """Who is in, for a player who waits for the narration to begin."""
    if story.step == Step.CLIP:
        return ()
    return tuple(
        (f"{each.name} (you)" if each.id == me else each.name, _standing(story, each))
        for each in story.members
    )


def prelude_screen(story: Narrative, viewer: Viewer) -> PreludeScreen | None:
    """The Director's aids for the opening and the questions."""
    if not _directs_now(story, viewer.seat.id):
        return None
    if story.step == Step.OPENING:
        join_code = viewer.game.join_code if viewer.game.joining_open else ""
        return PreludeScreen(story.step, "", join_code)
    if story.step == Step.QUESTIONS and story.speaker:
        asked = (story.scene - 1) * len(story.players) + len(story.heard)
        suggestion = "" if story.question else prompts.QUESTIONS[asked % len(prompts.QUESTIONS)]
        return PreludeScreen(story.step, story.moment, "", suggestion)
    return None


def extras_screen(story: Narrative, me: str) -> ExtrasScreen:
    heroes = () if story.acclaim else story.members
    return ExtrasScreen(
        me,
        me == story.director,
        story.progress == Progress.PLAYING and story.person(me).presence == Presence.HERE,
        story.step,
        story.place,
        who_is(story, Presence.HERE),
        tuple((each.id, each.name) for each in story.players),
        tuple((each.id, each.name) for each in heroes if tokens.holds_tokens(story, each.id)),
        _npcs(story),
        story.goal,
        story.obstacle,
        story.setting,
    )


def voice_screen(story: Narrative, me: str) -> VoiceScreen | None:
    if story.progress != Progress.PLAYING or not story.narration or story.narration.by != me:
        return None
    has_own_character = me != story.director and not story.person(me).is_written_out
    return VoiceScreen(me, has_own_character, _npcs(story))


def onward_screen(story: Narrative, me: str) -> OnwardScreen | None:
    if not _directs_now(story, me):
        return None
    current = Step.PICK if story.step == Step.CLIP else story.step
    steps = tuple((step, STEPS[step]) for step in (*PRELUDES, Step.PICK) if step != current)
    skippable = story.moment if story.speaker else ""
    here = who_is(story, Presence.HERE)
    return OnwardScreen(story.step, story.place, here, steps, skippable, _next_narrator(story))


def _next_narrator(story: Narrative) -> str:
    """A turn that was paid for carries on, unless the Director says otherwise."""
    if (turn := story.narration) and turn.paid_by:
        return turn.by
    return next((each for each in story.players_here if each not in story.narrated), "")


def undo_screen(story: Narrative, me: str) -> UndoScreen | None:
    if me != story.director or story.last_step is None or not undo.may_undo(story):
        return None
    return UndoScreen(
        story.last_step_id, act(story, story.last_step), story.last_step.kind == "draw"
    )

"""The Narrative so far, by scene and clip, without what was undone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from larpapp.rules.ace.deck import JOKER
from larpapp.rules.ace.narrative import Event, Narrative, Note, Progress
from larpapp.rules.ace.outcome import is_tied
from larpapp.rules.ace.tokens import Reason
from larpapp.screens.ace.wording import (
    event_of,
    headline,
    is_unnamed,
    listed,
    outcome_words,
    sentence,
)
from larpapp.store.ace import entries
from larpapp.store.tables import Game

_TOLD_AS_LOGGED = (
    *("character", "written_out", "written_in", "voice", "line"),
    *("acclaim", "consent", "director"),
)
_KINDS = (
    *_TOLD_AS_LOGGED,
    *("scene", "setting", "clip", "aims", "answer", "seed", "narration", "card", "outcome", "undo"),
    *("suit", "tokens", "wrap_up"),
)


@dataclass
class Clip:
    number: int  # 0 for what comes before a scene's first clip
    goal: str = ""
    obstacle: str = ""
    lines: list[str] = field(default_factory=list)


@dataclass
class Scene:
    number: int
    setting: str = ""
    clips: list[Clip] = field(default_factory=lambda: [Clip(0)])


@dataclass(frozen=True)
class RecapScreen:
    title: str
    credits: str
    opening: str
    scenes: tuple[Scene, ...]
    has_ended: bool


@dataclass(frozen=True)
class NotesScreen:
    me: str
    is_director: bool
    notes: tuple[Note, ...]


def _standing_events(game: Game) -> Iterator[Event]:
    found = entries.of_kinds(game, _KINDS)
    undone = {each for entry in found if entry.kind == "undo" for each in entry.facts["undoes"]}
    return (event_of(entry) for entry in found if entry.id not in undone)


def _draw_line(story: Narrative, event: Event, dealt: list[Event]) -> str:
    """`dealt` are the draw's cards, Jokers aside, and its bought suits."""
    facts = event.facts
    drawn = {e.by: e.facts["suit"] for e in dealt if e.kind == "card" and not e.facts["tiebreak"]}
    sides = (
        ", ".join(f"{story.name(each)} {drawn[each].title()}" for each in side if each in drawn)
        for side in facts["sides"]
    )
    hands = " against ".join(filter(None, sides))
    for each in dealt:
        if each.kind == "suit":
            hands += f"; {headline(story, each)} for a token"
        elif each.facts["tiebreak"] and is_tied(facts["suits"]):
            hands += f"; the tiebreaker was {each.facts['suit'].title()}"
    result = outcome_words(story, facts["outcome"], facts["sides"])
    how = "The cards gave" if facts["outcome"] == facts["suggested"] else "The Director ruled it"
    return f"{facts['text']} {how} {result} ({hands}).".lstrip()


def _line(story: Narrative, event: Event) -> str:
    facts, by = event.facts, story.name(event.by) if event.by else ""
    match event.kind:
        case "answer" if facts["question"] or facts["text"]:
            asked = f"{by} was asked: {facts['question']}" if facts["question"] else f"{by}:"
            return f"{asked} {facts['text'] and '“' + facts['text'] + '”'}".strip()
        case "narration":
            return f"{by} narrated" + (f" as {facts['character']}." if facts["character"] else ".")
        case "card" if facts["suit"] == JOKER:
            return f"{by} turned a Joker, and every player gained a token."
        case "tokens" if facts["reason"] == Reason.COMPLICATION:
            return f"{by} brought in a complication."
        case "scene" if facts["bought"]:
            return headline(story, event) + "."
        case "wrap_up" if facts["text"]:
            return sentence(story, event)
        case "seed" if facts["text"]:
            return sentence(story, event)
    return sentence(story, event) if event.kind in _TOLD_AS_LOGGED else ""


def _credits(story: Narrative, events: list[Event]) -> str:
    """Everyone who has had a part, in whichever role, and whether or not they stayed."""
    handed_on = [each.by for each in events if each.kind == "director" and each.by]
    directors = list(dict.fromkeys([*handed_on, story.director]))
    named = listed([story.name(each) for each in directors if not is_unnamed(story.name(each))])
    players = listed([each.name for each in story.people if each.id not in directors])
    if not named:
        return f"Told by {players}." if players else ""
    return f"Directed by {named}" + (f", with {players}." if players else ".")


def recap_screen(story: Narrative, game: Game) -> RecapScreen:
    scenes = [Scene(1)]
    dealt: defaultdict[int, list[Event]] = defaultdict(list)
    events = list(_standing_events(game))
    for event in events:
        if event.kind == "suit" or (event.kind == "card" and event.facts["suit"] != JOKER):
            dealt[event.facts["draw"]].append(event)
        if event.kind == "scene":
            scenes.append(Scene(event.facts["scene"]))
        if event.kind == "clip":
            scenes[-1].clips.append(Clip(event.facts["clip"]))
        scene, clip = scenes[-1], scenes[-1].clips[-1]
        if event.kind in ("scene", "setting"):
            scene.setting = event.facts["text"]
        if event.kind in ("clip", "aims"):
            clip.goal, clip.obstacle = event.facts["goal"], event.facts["obstacle"]
        if event.kind == "wrap_up" or event.facts.get("bought") == Reason.END_SCENE:
            clip = scenes[-2].clips[-1]
        if event.kind == "outcome":
            clip.lines.append(_draw_line(story, event, dealt[event.facts["draw"]]))
        elif line := _line(story, event):
            clip.lines.append(line)
    return RecapScreen(
        game.name,
        _credits(story, events),
        story.opening,
        tuple(scenes),
        story.progress == Progress.ENDED,
    )


def notes_screen(story: Narrative, me: str) -> NotesScreen:
    return NotesScreen(me, me == story.director, tuple(story.notes))

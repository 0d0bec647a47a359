"""The Narrative so far, by scene and clip, without what was undone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from larpapp.rules.ace.deck import JOKER
from larpapp.rules.ace.narrative import Event, Narrative, Note, Presence, Progress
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

NOTES_ON_THE_TABLE_SCREEN = 5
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


def _who_turned(story: Narrative, side: list[str], cards: dict[str | None, str]) -> str:
    turned = [f"{story.name(each)} turned {cards[each].title()}" for each in side if each in cards]
    return ", ".join(turned)


def _draw_line(story: Narrative, event: Event, earlier: list[Event]) -> str:
    """`earlier` are the draw's cards and bought suits. Its Jokers have lines of their own."""
    facts = event.facts
    suited = [each for each in earlier if each.facts.get("suit") != JOKER]
    twists = [each for each in suited if each.kind == "suit" or each.facts["tiebreak"]]
    cards = {each.by: each.facts["suit"] for each in suited if each not in twists}
    hands = " against ".join(filter(None, (_who_turned(story, s, cards) for s in facts["sides"])))
    for each in twists:
        if each.kind == "suit":
            hands += f"; {headline(story, each)} for a token"
        elif is_tied(facts["suits"]):
            hands += f"; the tiebreaker was {each.facts['suit'].title()}"
    result = outcome_words(story, facts["outcome"], facts["sides"])
    how = "The cards gave" if facts["outcome"] == facts["suggested"] else "The Director ruled it"
    return f"{facts['text']} {how} {result} ({hands}).".lstrip()


def _line(story: Narrative, event: Event) -> str:
    facts, by = event.facts, story.name(event.by) if event.by else ""
    match event.kind:
        case "answer" if facts["question"] or facts["text"]:
            asked = (
                f"{by} was asked: {facts['question']}"
                if facts["question"]
                else f"{by} gave an answer:"
            )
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
    """Everyone who directed, and everyone who played, even if they have since been removed."""
    handed_on = [each.by for each in events if each.kind == "director" and each.by]
    directors = dict.fromkeys([*handed_on, story.director])
    took_part = {each.by for each in events if each.kind != "tokens"}
    others = (each for each in story.people if each.id not in directors)
    players = listed(
        [each.name for each in others if each.presence != Presence.REMOVED or each.id in took_part]
    )
    directed_by = listed([story.name(each) for each in directors])
    if is_unnamed(directed_by):
        return f"Told by {players}." if players else ""
    return f"Directed by {directed_by}" + (f", with {players}." if players else ".")


def _tell_late(story: Narrative, event: Event, clip: Clip) -> None:
    """In place of the line that said only that they had spoken."""
    unsaid = event.facts | {"text": "", "name": ""}
    bare = (_line(story, replace(event, facts=e)) for e in (unsaid, unsaid | {"question": ""}))
    if found := next((each for each in bare if each in clip.lines), None):
        clip.lines[clip.lines.index(found)] = _line(story, event)
    elif line := _line(story, event):
        clip.lines.append(line)


def recap_screen(story: Narrative, game: Game) -> RecapScreen:
    scenes, events = [Scene(1)], list(_standing_events(game))
    of_draw: defaultdict[int, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind in ("card", "suit"):
            of_draw[event.facts["draw"]].append(event)
        if event.kind == "scene":
            scenes.append(Scene(event.facts["scene"]))
        if event.kind == "clip":
            scenes[-1].clips.append(Clip(event.facts["clip"]))
        late_for = event.facts.get("late_for")
        place = late_for - 1 if late_for else -1
        scene, clip = scenes[place], scenes[place].clips[0 if late_for else -1]
        if event.kind in ("scene", "setting"):
            scene.setting = event.facts["text"]
        if event.kind in ("clip", "aims"):
            clip.goal, clip.obstacle = event.facts["goal"], event.facts["obstacle"]
        if event.kind == "wrap_up" or event.facts.get("bought") == Reason.END_SCENE:
            clip = scenes[place - 1].clips[-1]
        if event.kind == "outcome":
            clip.lines.append(_draw_line(story, event, of_draw[event.facts["draw"]]))
        elif late_for:
            _tell_late(story, event, clip)
        elif line := _line(story, event):
            clip.lines.append(line)
    has_ended = story.progress == Progress.ENDED
    return RecapScreen(game.name, _credits(story, events), story.opening, tuple(scenes), has_ended)


def notes_screen(story: Narrative, me: str) -> NotesScreen:
    return NotesScreen(me, me == story.director, tuple(story.notes))


def latest_notes_screen(story: Narrative) -> NotesScreen:
    """For the table screen, which nobody can scroll."""
    standing = [each for each in story.notes if not each.is_struck]
    return NotesScreen("", False, tuple(standing[-NOTES_ON_THE_TABLE_SCREEN:]))

"""What the whole table is looking at: who has the floor, and what the clip is about."""

from dataclasses import dataclass

from larpapp.rules.ace import tokens
from larpapp.rules.ace.narrative import Narrative, Progress, Step
from larpapp.screens.ace.wording import STEPS, sentence
from larpapp.store.tables import Game

# What the speaker does, and what they are told about it.
_TASKS = {
    Step.QUESTIONS: ("answer a question", "Answer aloud. What you invent becomes true."),
    Step.CHARACTERS: ("describe a main character", "Say who you play, in a sentence or two."),
    Step.WRAP_UP: ("wrap up the scene", "Tell how it ends. The next scene’s questions follow."),
    Step.SETTING: ("describe the new setting", "Tell where and when the story goes now."),
}
_DIRECTORS_HINTS = {
    Step.OPENING: "Once everyone is in, read or tell a short opening.",
    Step.QUESTIONS: "Ask each player one question aloud. The answers build the scene.",
    Step.CHARACTERS: "Each player says who they will play, in a sentence or two.",
    Step.WRAP_UP: "Whoever paid tells how it ends. Then you open the next scene with questions.",
    Step.SETTING: "Whoever paid tells where the story goes. Then you ask questions about it.",
    Step.PICK: "A clip is one situation. Everyone should get to narrate in it.",
    Step.CLIP: "When an outcome is in doubt, call a draw.",
}


@dataclass(frozen=True)
class NowScreen:
    where: str
    headline: str
    voice: str = ""
    since: float | None = None
    summons: str = ""  # for someone who is on another page


@dataclass(frozen=True)
class StageScreen:
    progress: str
    step: str
    opening: str
    setting: str
    question: str
    goal: str
    obstacle: str
    seed: str | None
    news: str
    hint: str


def narrative_of(game: Game) -> Narrative:
    """It comes with the viewer's seat, so showing the Table takes no query of its own."""
    return Narrative.from_json(game.state)


def now_screen(story: Narrative, me: str) -> NowScreen:
    scene = f"Scene {story.scene}"
    if story.progress == Progress.ENDED:
        return NowScreen(scene, "The Narrative has ended")
    if story.progress == Progress.PUT_DOWN:
        return NowScreen(scene, "The Narrative is put down for now")
    if narration := story.narration:
        person = story.person(narration.by)
        if narration.npc is None:
            voice = person.character or ("your character" if person.id == me else "their character")
        else:
            voice = narration.npc + ", an NPC" if narration.npc else "an NPC"
        who = "You are" if person.id == me else f"{person.name} is"
        return NowScreen(f"{scene} · Clip {story.clip}", f"{who} narrating", voice, narration.since)
    if story.step == Step.WRAP_UP:
        scene = f"Scene {story.scene - 1}"
    return NowScreen(f"{scene} · {STEPS[story.step]}", _prelude(story, me))


def summons(story: Narrative, me: str) -> str:
    draw = story.open_draw
    if story.progress != Progress.PLAYING:
        return ""
    if draw and me in draw.waiting_for:
        return "A draw is waiting for your card"
    if any(each.of == me and each.is_given is None for each in story.consents):
        return "Someone asks for your consent"
    if story.acclaim and me in (story.director, *tokens.yet_to_agree(story, story.acclaim)):
        return "Acclaim is proposed"
    if draw:
        return "A Joker has paid every player" if draw.jokers else "A draw is open"
    return ""


def _prelude(story: Narrative, me: str) -> str:
    if story.step in (Step.OPENING, Step.PICK):
        who = "You" if me == story.director else story.name(story.director)
        verb = "set" if story.step == Step.OPENING else "pick"
        what = "the scene" if story.step == Step.OPENING else "who narrates"
        return f"{who} {verb}{'' if me == story.director else 's'} {what}"
    if not story.speaker:
        return "Nobody is left to answer"
    task, _ = _TASKS[story.step]
    whose = "Your" if story.speaker == me else f"{story.name(story.speaker)}’s"
    return f"{whose} turn to {task}"


def _hint(story: Narrative, me: str) -> str:
    if me == story.speaker:
        return _TASKS[story.step][1]
    if me != story.director:
        return ""
    is_first_narration = story.place == "1.1" and len(story.narrated) == 1 and not story.draw
    return _DIRECTORS_HINTS[story.step] if story.step != Step.CLIP or is_first_narration else ""


def stage_screen(story: Narrative, me: str) -> StageScreen:
    is_prelude = story.step != Step.CLIP
    shows_aims = not (is_prelude or story.open_draw)
    return StageScreen(
        story.progress,
        story.step,
        story.opening if story.step == Step.OPENING or (is_prelude and story.scene == 1) else "",
        "" if story.draw else story.setting,
        story.question,
        story.goal if shows_aims else "",
        story.obstacle if shows_aims else "",
        story.seed,
        sentence(story, story.news) if story.news else "",
        _hint(story, me),
    )

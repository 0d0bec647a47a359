"""The steps that lead to a clip, and moving from one clip or scene to the next."""

from larpapp.rules.ace.narrative import BOUGHT_STEPS, Cue, Event, Narrative, Progress, Step
from larpapp.rules.ace.tokens import Reason, spend
from larpapp.rules.refusal import Refusal


def new_turn(story: Narrative) -> None:
    """Someone else has the floor, so what was on show for the last speaker is cleared."""
    story.turn = story.new_id()
    story.called_on, story.question = "", ""
    clear_the_table(story)


def clear_the_table(story: Narrative) -> None:
    story.seed, story.news = None, None
    story.consents = [each for each in story.consents if each.is_given is None]


def _set_agenda(story: Narrative, agenda: list[str]) -> None:
    story.require_no_draw()
    story.agenda, story.heard, story.narration, story.draw = agenda, [], None, None
    new_turn(story)


def set_opening(story: Narrative, prose: str) -> None:
    story.opening = prose
    story.record("opening", story.director, text=prose)


def finish_step(story: Narrative, seen: str) -> None:
    """Also how the Director skips one."""
    story.require_current(seen)
    if not story.agenda:
        raise Refusal("There is no step left to skip.")
    if not story.players:
        raise Refusal("Nobody has joined yet; let a player scan the code, or add one by name.")
    _set_agenda(story, story.agenda[1:])
    story.record("step", story.director, step=story.step)


def go_to_step(story: Narrative, step: Step) -> None:
    """The step that was under way comes round again afterwards."""
    story.require_playing()
    story.require_no_turn_just_paid_for()
    rest = [each for each in story.agenda if each not in (step, *BOUGHT_STEPS)]
    _set_agenda(story, [] if step == Step.PICK else [step, *rest])
    story.record("step", story.director, step=story.step)


def _require_speaker(story: Narrative, seen: str) -> str:
    story.require_current(seen)
    if not story.speaker:
        raise Refusal("It is nobody’s turn to answer.")
    return story.speaker


def _require_round(story: Narrative, seen: str) -> str:
    speaker = _require_speaker(story, seen)
    if story.step in BOUGHT_STEPS:
        raise Refusal(f"That has to wait until {story.name(speaker)} has finished.")
    return speaker


def call_on(story: Narrative, seen: str, person_id: str) -> None:
    _require_round(story, seen)
    story.player(person_id)
    story.present(person_id)
    new_turn(story)
    story.called_on = person_id
    story.record("called_on", story.director, person_id)


def ask(story: Narrative, seen: str, question: str) -> None:
    speaker = _require_round(story, seen)
    # It stays theirs even if someone earlier in the round comes back to the table.
    story.question, story.called_on = question, speaker
    story.record("question", story.director, speaker, text=question)


def write_down(story: Narrative, cue: Cue, text: str, name: str) -> Event:
    if cue.step == Step.QUESTIONS:
        return story.record("answer", cue.by, question=cue.question, text=text)
    if cue.step == Step.WRAP_UP:
        return story.record("wrap_up", cue.by, text=text)
    if cue.step == Step.SETTING:
        if text and cue.scene == story.scene:
            story.setting = text
        return story.record("setting", cue.by, text=text or story.setting)
    person = story.person(cue.by)
    person.character, person.about = name or person.character, text or person.about
    person.is_written_out = False
    return story.record("character", cue.by, name=person.character, text=person.about)


def answer(story: Narrative, person_id: str, seen: str, text: str = "", name: str = "") -> None:
    """End the speaker's turn. In the round of characters, `name` is the character's."""
    if person_id != (speaker := _require_speaker(story, seen)):
        raise Refusal(f"It is {story.name(speaker)}’s turn.")
    write_down(story, Cue(speaker, story.step, story.scene, story.question), text, name)
    story.heard.append(person_id)
    new_turn(story)
    if story.step in BOUGHT_STEPS or not story.speaker:
        _set_agenda(story, story.agenda[1:])


def ask_seed(story: Narrative, question: str = "") -> None:
    story.require_playing()
    story.seed = question
    story.record("seed", story.director, text=question)


def _close_clip(story: Narrative) -> None:
    """A complication is often what ends a clip, so its last narrator can still be paid for one."""
    if story.narrated:
        story.last_narrator = "" if story.narrated[-1] in story.rewarded else story.narrated[-1]
    story.narrated, story.rewarded = [], []


def open_clip(story: Narrative, goal: str = "", obstacle: str = "") -> None:
    story.clip += 1
    story.goal, story.obstacle, story.draw = goal, obstacle, None
    _close_clip(story)
    story.record("clip", story.director, clip=story.clip, goal=goal, obstacle=obstacle)


def set_aims(story: Narrative, seen: str, goal: str, obstacle: str) -> None:
    story.require_current(seen)
    story.require_clip()
    story.goal, story.obstacle = goal, obstacle
    story.record("aims", story.director, goal=goal, obstacle=obstacle)


def set_setting(story: Narrative, seen: str, setting: str) -> None:
    story.require_current(seen)
    story.setting = setting
    story.record("setting", story.director, text=setting)


def _open_scene(story: Narrative, by: str, setting: str = "", bought: str = "") -> None:
    _set_agenda(story, [Step.QUESTIONS])
    story.scene += 1
    story.clip, story.setting, story.goal, story.obstacle = 0, setting, "", ""
    _close_clip(story)
    opened = story.record("scene", by, scene=story.scene, text=setting, bought=bought)
    story.news = opened if bought else None


def next_scene(story: Narrative, seen: str, setting: str = "") -> None:
    story.require_current(seen)
    story.require_no_turn_just_paid_for()
    _open_scene(story, story.director, setting)


def buy_scene(story: Narrative, person_id: str, seen: str, reason: Reason) -> None:
    """A swift end, or a sweeping change. The buyer tells it, then the new scene has questions."""
    story.require_current(seen)
    story.require_clip()
    story.require_no_draw()
    story.present(person_id)
    story.require_no_turn_just_paid_for(but_for=person_id)
    spend(story, person_id, reason)
    _open_scene(story, person_id, bought=reason)
    story.buyer = person_id
    story.agenda.insert(0, Step.WRAP_UP if reason == Reason.END_SCENE else Step.SETTING)


def set_progress(story: Narrative, person_id: str, progress: Progress, seen: str = "") -> None:
    """`seen` is the progress that their screen showed."""
    story.member(person_id)
    if progress == story.progress:
        raise Refusal("Someone else has just done that.")
    if seen and seen != story.progress:
        story.require_playing()
        raise Refusal("The Narrative was resumed just before your tap, so nothing was done.")
    if progress == Progress.PUT_DOWN:
        story.require_playing()
    if progress == Progress.ENDED:
        story.require_no_draw()
    if progress == Progress.PLAYING and story.narration:
        story.narration.since = story.now
    story.progress = progress
    story.record("progress", person_id, progress=progress)

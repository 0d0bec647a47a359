"""What someone was still typing when the table moved on is taken late, and not lost."""

from larpapp.rules.ace import scenes
from larpapp.rules.ace.narrative import Cue, Narrative
from larpapp.rules.refusal import Refusal


def _is_under_way(story: Narrative, person_id: str, cue_id: str) -> bool:
    return story.cue is not None and (story.cue.by, story.cue.id) == (person_id, cue_id)


def _forget(story: Narrative, cue: Cue) -> None:
    """And any from before the last scene, so that the list stays short."""
    recent = (each for each in story.missed_cues if each.scene >= story.scene - 1)
    story.missed_cues = [each for each in recent if (each.by, each.id) != (cue.by, cue.id)]


def note_if_missed(story: Narrative, cue: Cue, tapper: str) -> None:
    """`cue` is the one that was under way before the tapper's step."""
    if not _is_under_way(story, cue.by, cue.id):
        _forget(story, cue)
        if tapper != cue.by:
            story.missed_cues.append(cue)


def missed_by(story: Narrative, person_id: str) -> list[Cue]:
    theirs = (each for each in story.missed_cues if each.by == person_id)
    return [each for each in theirs if not _is_under_way(story, person_id, each.id)]


def answer(
    story: Narrative, person_id: str, seen: str, cue_id: str, text: str = "", name: str = ""
) -> None:
    """In turn or late. An old page names no cue, and means the last that was missed."""
    missed = [each for each in missed_by(story, person_id) if cue_id in ("", each.id)]
    is_typed, is_in_turn = bool(text or name), _is_under_way(story, person_id, cue_id)
    if is_typed and is_in_turn:
        scenes.answer(story, person_id, story.moment, text, name)
    elif is_typed and missed and (cue_id or seen != story.moment):
        story.member(person_id)
        _forget(story, missed[-1])
        scenes.write_down(story, missed[-1], text, name).facts["late_for"] = missed[-1].scene
    elif cue_id and not is_in_turn:
        raise Refusal("The story moved on just before your tap, so nothing was done.")
    else:
        scenes.answer(story, person_id, seen, text, name)

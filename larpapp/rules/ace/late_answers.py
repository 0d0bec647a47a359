"""What someone was still typing when the table moved on is taken late, and not lost."""

from dataclasses import replace
from typing import NamedTuple

from larpapp.rules.ace import scenes
from larpapp.rules.ace.narrative import Cue, Narrative
from larpapp.rules.refusal import Refusal

_MOST_NOTES_OPEN = 4  # each is a hidden form on the Director's Table


class Typed(NamedTuple):
    question: str  # only the Director's form has one
    text: str
    name: str


def is_under_way(story: Narrative, person_id: str, cue_id: str) -> bool:
    return story.cue is not None and (story.cue.by, story.cue.id) == (person_id, cue_id)


def _forget(story: Narrative, cue: Cue) -> None:
    """And any from before the last scene, so that the list stays short."""
    recent = (each for each in story.missed_cues if each.scene >= story.scene - 1)
    story.missed_cues = [each for each in recent if (each.by, each.id) != (cue.by, cue.id)]


def note_if_missed(story: Narrative, cue: Cue, tapper: str) -> None:
    """`cue` is the one that was under way before the tapper's step."""
    if not is_under_way(story, cue.by, cue.id):
        _forget(story, cue)
        story.missed_cues.append(replace(cue, ended_by=tapper))


def missed_by(story: Narrative, typist: str) -> list[Cue]:
    """A player's own that others ended. The Director takes notes on everyone's."""
    theirs = (each for each in story.missed_cues if typist in (each.by, story.director))
    missed = [e for e in theirs if e.ended_by != typist and not is_under_way(story, e.by, e.id)]
    return missed[-_MOST_NOTES_OPEN:] if typist == story.director else missed


def answer(
    story: Narrative, typist: str, person_id: str, seen: str, cue_id: str, typed: Typed
) -> None:
    """In turn or late. An old page names no cue, and means the last that was missed."""
    question, text, name = typed
    missed = [e for e in missed_by(story, typist) if e.by == person_id and cue_id in ("", e.id)]
    is_in_turn = is_under_way(story, person_id, cue_id)
    if (text or name) and is_in_turn:
        scenes.answer(story, person_id, story.moment, text, name)
    elif any(typed) and missed and (cue_id or seen != story.moment):
        named = story.member(person_id).character
        if missed[-1].ended_by == person_id and named and name not in ("", named):
            whose = f"{story.name(person_id)} has named their character {named}"
            raise Refusal(f"{whose}; clear the name to send the rest of your note.")
        cue = replace(missed[-1], question=question or missed[-1].question)
        _forget(story, cue)
        scenes.write_down(story, cue, text, name).facts["late_for"] = cue.scene
    elif cue_id and not is_in_turn:
        raise Refusal("The story moved on just before your tap, so nothing was done.")
    else:
        scenes.answer(story, person_id, seen, text, name)

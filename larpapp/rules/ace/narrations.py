"""Who has the story, and in whose voice."""

from larpapp.rules.ace.narrative import Narration, Narrative
from larpapp.rules.ace.scenes import new_turn, open_clip
from larpapp.rules.ace.tokens import Reason, spend
from larpapp.rules.refusal import Refusal


def start_narration(story: Narrative, person_id: str, how: str, giver: str | None = None) -> None:
    person = story.present(person_id)
    new_turn(story)
    only_npcs = person_id == story.director or person.is_written_out
    story.agenda = []
    voice, passed_by = "" if only_npcs else None, giver if how == Reason.PASS else None
    story.narration = Narration(person_id, story.now, voice, how == Reason.TAKE, passed_by or "")
    story.narrated = [*(each for each in story.narrated if each != person_id), person_id]
    story.rewarded = [each for each in story.rewarded if each != person_id]
    story.draw = story.open_draw
    character = "" if only_npcs else person.character
    story.record("narration", person_id, giver, how=how, character=character)


def _require_other(story: Narrative, person_id: str) -> None:
    if story.narration and story.narration.by == person_id:
        raise Refusal(f"{story.name(person_id)} is already narrating.")


def give(story: Narrative, seen: str, person_id: str, goal: str = "", obstacle: str = "") -> None:
    """The Director's word, which is free. The first in a scene opens its first clip."""
    story.require_current(seen)
    _require_other(story, person_id)
    if not story.clip:
        open_clip(story, goal, obstacle)
    # The outcome stays on show for the one who is picked to tell it.
    outcome = story.draw if story.draw and story.draw.id > story.turn else None
    start_narration(story, person_id, "given", story.director)
    story.draw = story.draw or outcome


def next_clip(
    story: Narrative, seen: str, person_id: str, goal: str = "", obstacle: str = ""
) -> None:
    story.require_current(seen)
    story.require_no_draw()
    story.require_no_turn_just_paid_for(but_for=person_id)
    open_clip(story, goal, obstacle)
    start_narration(story, person_id, "given", story.director)


def take(story: Narrative, person_id: str, seen: str) -> None:
    narration = story.require_clip()
    story.player(person_id)
    story.present(person_id)
    _require_other(story, person_id)
    if seen != story.moment or (narration.was_taken and narration.has_just_begun(story.now)):
        first = story.name(narration.by)
        raise Refusal(f"{first} got the story just before you, so you keep your token.")
    spend(story, person_id, Reason.TAKE)
    start_narration(story, person_id, Reason.TAKE)


def pass_on(story: Narrative, person_id: str, seen: str, receiver: str) -> None:
    narration = story.require_clip()
    story.player(person_id)
    if narration.by != person_id:
        raise Refusal(f"{story.name(narration.by)} has the story now, so you keep your token.")
    story.require_current(seen)
    _require_other(story, receiver)
    spend(story, person_id, Reason.PASS)
    start_narration(story, receiver, Reason.PASS, person_id)


def set_voice(story: Narrative, person_id: str, npc: str | None) -> None:
    narration, person = story.require_clip(), story.member(person_id)
    if narration.by != person_id:
        raise Refusal(f"{story.name(narration.by)} has the story now.")
    if npc is None and person_id == story.director:
        raise Refusal("The Director narrates only through NPCs.")
    if npc is None and person.is_written_out:
        raise Refusal(f"{person.name}’s character is written out; write one in first.")
    narration.npc = npc
    story.record(
        "voice", person_id, as_npc=npc is not None, name=person.character if npc is None else npc
    )

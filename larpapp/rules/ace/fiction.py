"""What the table has made up: characters, facts and NPCs, and consent to affect a character."""

from larpapp.rules.ace.narrative import Consent, Narrative, Note
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import fold

MOST_NOTES = 300


def _standing(story: Narrative, note_id: int) -> Note:
    for note in story.notes:
        if note.id == note_id and not note.is_struck:
            return note
    raise Refusal("That is no longer on the list.")


def establish(story: Narrative, person_id: str, text: str, is_npc: bool = False) -> None:
    story.member(person_id)
    if any(fold(note.text) == fold(text) and not note.is_struck for note in story.notes):
        raise Refusal("That is already on the list.")
    if len(story.notes) >= MOST_NOTES:
        struck = next((note for note in story.notes if note.is_struck), None)
        if struck is None:
            raise Refusal(f"The list holds {MOST_NOTES} facts and NPCs; strike one to make room.")
        story.notes.remove(struck)
    story.notes.append(Note(story.new_id(), text, is_npc))
    story.record("npc" if is_npc else "fact", person_id, text=text)


def strike(story: Narrative, note_id: int) -> None:
    note = _standing(story, note_id)
    note.is_struck = True
    story.record("struck", story.director, text=note.text)


def add_line(story: Narrative, person_id: str, text: str) -> None:
    story.member(person_id)
    story.record("line", person_id, text=text)


def write_out(story: Narrative, person_id: str, for_good: bool) -> None:
    """The player stays at the table, and narrates through NPCs meanwhile."""
    person = story.player(person_id)
    if person.is_written_out and not (for_good and person.character):
        raise Refusal(f"{person.name}’s character is already written out.")
    story.news = story.record("written_out", person_id, name=person.character, for_good=for_good)
    person.is_written_out = True
    if for_good:
        person.character = person.about = ""
    if story.narration and story.narration.by == person_id and story.narration.npc is None:
        story.narration.npc = ""


def write_in(
    story: Narrative, person_id: str, name: str = "", about: str = "", npc_id: int = 0
) -> None:
    """A new character, an NPC taken over, or with neither, the one who was out for a while."""
    person = story.player(person_id)
    if npc_id:
        npc = _standing(story, npc_id)
        if not npc.is_npc:
            raise Refusal("That is a fact, not an NPC.")
        story.notes.remove(npc)
        name = npc.text
    if name and name != person.character:
        person.character, person.about = name, ""
    person.about, person.is_written_out = about or person.about, False
    story.news = story.record(
        "written_in", person_id, name=person.character, text=person.about, was_npc=bool(npc_id)
    )
    if story.narration and story.narration.by == person_id:
        story.narration.npc = None


def ask_consent(story: Narrative, person_id: str, of: str, text: str = "") -> None:
    story.require_playing()
    story.present(person_id)
    name = story.player(of).name
    if of == person_id:
        raise Refusal("Nobody needs their own consent; choose another player.")
    earlier = [each for each in story.consents if (each.by, each.of) == (person_id, of)]
    if any(each.is_given is None for each in earlier):
        raise Refusal(f"{name} has not answered the last request yet.")
    story.consents = [each for each in story.consents if each not in earlier]
    story.consents.append(Consent(story.new_id(), person_id, of, text))
    story.record("consent_asked", person_id, of, text=text)


def _unanswered(story: Narrative, consent_id: int) -> Consent:
    for each in story.consents:
        if each.id == consent_id and each.is_given is None:
            return each
    raise Refusal("That request has already been answered or withdrawn.")


def answer_consent(story: Narrative, person_id: str, consent_id: int, is_given: bool) -> None:
    consent = _unanswered(story, consent_id)
    if consent.of != person_id:
        raise Refusal(f"That is for {story.name(consent.of)} to answer.")
    consent.is_given = is_given
    story.record("consent", person_id, consent.by, text=consent.text, is_given=is_given)


def withdraw_consent(story: Narrative, person_id: str, consent_id: int) -> None:
    consent = _unanswered(story, consent_id)
    if consent.by != person_id:
        raise Refusal(f"That request is {story.name(consent.by)}’s.")
    story.consents.remove(consent)
    story.record("consent_withdrawn", person_id, consent.of)

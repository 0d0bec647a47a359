"""Who is at the table, and who directs."""

from larpapp.rules.ace.deck import DIRECTORS_JOKERS, full_deck
from larpapp.rules.ace.draws import excuse
from larpapp.rules.ace.narrations import start_narration
from larpapp.rules.ace.narrative import DIRECTOR, Narrative, Person, Presence
from larpapp.rules.ace.tokens import STARTING_TOKENS, Reason, pay
from larpapp.rules.refusal import Refusal

MOST_PLAYERS = 30


def begin(director_id: str, name: str) -> Narrative:
    decks = {DIRECTOR: full_deck(DIRECTORS_JOKERS)}
    return Narrative(director_id, [Person(director_id, name)], decks)


def _require_room(story: Narrative) -> None:
    if len(story.players) >= MOST_PLAYERS:
        raise Refusal(f"A Narrative holds at most {MOST_PLAYERS} players.")


def _deal_in(story: Narrative, person_id: str) -> None:
    if person_id not in story.decks:
        story.decks[person_id] = full_deck()
        pay(story, person_id, STARTING_TOKENS, Reason.START)


def join(story: Narrative, person_id: str, name: str) -> None:
    _require_room(story)
    story.people.append(Person(person_id, name))
    story.record("join", person_id)
    _deal_in(story, person_id)


def rename(story: Narrative, person_id: str, name: str) -> None:
    story.record("rename", person_id, was=story.name(person_id))
    story.person(person_id).name = name


def _leave(story: Narrative, person_id: str, presence: Presence) -> None:
    """The Director takes over a narration, so that a clip is never without one."""
    if story.speaker == person_id:
        story.question = story.called_on = ""
    story.player(person_id).presence = presence
    left = story.record("presence", person_id, presence=presence)
    if story.narration and story.narration.by == person_id:
        start_narration(story, story.director, "left")
    story.news = left


def step_away(story: Narrative, person_id: str) -> None:
    story.present(person_id)
    _leave(story, person_id, Presence.AWAY)


def come_back(story: Narrative, person_id: str) -> None:
    if story.member(person_id).presence == Presence.HERE:
        raise Refusal(f"{story.name(person_id)} is already at the table.")
    story.person(person_id).presence = Presence.HERE
    story.news = story.record("presence", person_id, presence=Presence.HERE)


def remove(story: Narrative, person_id: str) -> None:
    _leave(story, person_id, Presence.REMOVED)
    excuse(story, person_id)
    _drop_requests(story, person_id)


def let_back_in(story: Narrative, person_id: str) -> None:
    """With the tokens and the deck that they left."""
    if story.person(person_id).presence == Presence.REMOVED:
        _require_room(story)
        story.person(person_id).presence = Presence.AWAY
    come_back(story, person_id)


def _drop_requests(story: Narrative, person_id: str) -> None:
    story.consents = [each for each in story.consents if person_id not in (each.by, each.of)]
    if story.acclaim and story.acclaim.hero == person_id:
        story.acclaim = None


def hand_on(story: Narrative, person_id: str) -> None:
    """The role's deck goes with it. The new Director's own deck and tokens wait for them."""
    story.require_no_draw()
    story.player(person_id)
    story.present(person_id)
    former, story.director = story.director, person_id
    story.news = story.record("director", former, person_id)
    _deal_in(story, former)
    if former not in story.former_directors:
        story.former_directors.append(former)
    if story.last_narrator in (former, person_id):
        story.last_narrator = ""
    for each in (former, person_id):
        _drop_requests(story, each)
        story.rewarded.append(each)  # what they narrated in the other role earns nothing now
    if story.narration and story.narration.by == person_id and story.narration.npc is None:
        story.narration.npc = ""

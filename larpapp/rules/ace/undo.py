"""Taking back a step. Turned cards, and whoever has joined since, stay as they are."""

from collections.abc import Iterable, Mapping

from larpapp.rules.ace.narrative import Event, Narrative
from larpapp.rules.ace.tokens import Reason, pay
from larpapp.rules.refusal import Refusal


def headline(events: list[Event]) -> Event:
    """The one of a step's events that says what it was."""
    return next((each for each in events if each.kind != "tokens"), events[0])


def token_changes(events: Iterable[Event]) -> dict[str, int]:
    """No step pays one person twice."""
    return {each.by: each.facts["change"] for each in events if each.kind == "tokens" and each.by}


def may_undo(story: Narrative) -> bool:
    """Taking back the call of a draw after seeing a card would buy a fresh one."""
    step = story.last_step
    return bool(step) and not (step and step.kind == "draw" and story.draw and story.draw.cards)


def rewind(story: Narrative, before: Narrative, changes: Mapping[str, int]) -> Narrative:
    """`before` is the Narrative as the last step found it, and `changes` what that step paid."""
    step = story.last_step
    if step is None or not may_undo(story):
        raise Refusal("A turned card stays turned, so the call of this draw cannot be undone.")
    before.decks, before.balances, before.serial = story.decks, story.balances, story.serial
    before.people += story.people[len(before.people) :]
    for person in before.people:
        person.name = story.name(person.id)
    if before.draw and story.draw and before.draw.id == story.draw.id:
        before.draw.cards, before.draw.jokers = story.draw.cards, story.draw.jokers
        before.draw.tiebreak = story.draw.tiebreak
    if before.turn != story.turn:
        before.turn = before.new_id()
    before.news = before.record("undo", story.director, step=vars(step))
    for person_id, change in changes.items():
        pay(before, person_id, -change, Reason.UNDO)
    return before

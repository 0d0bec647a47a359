"""Applying a rule to the game's Narrative."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from larpapp.moves.transaction import Move
from larpapp.rules.ace import draws, late_answers, undo
from larpapp.rules.ace.narrative import Narrative
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.store.ace.tables import UndoStep
from larpapp.store.database import Json, db, delete_rows

# Most steps use two ids, so about the last thirty can be undone.
IDS_KEPT = 60

Rule = Callable[[Narrative], None]


def _load(move: Move, stored: Json | None = None) -> Narrative:
    """From a copy, as a Narrative is changed in place and what is stored is frozen."""
    return Narrative.from_json(json.loads(json.dumps(stored or move.game.state)), move.now)


class _Told(NamedTuple):
    """An event of the Narrative, which the whole table sees and nobody searches."""

    kind: str
    told: dict[str, Any]
    audience: Audience = Audience.EVERYONE

    def facts(self) -> dict[str, Any]:
        return self.told

    def words(self) -> str:
        return ""


def _log(move: Move, story: Narrative) -> list[int]:
    entry_ids = []
    for event in story.events:
        if event.kind == "scene":
            move.game.scene = story.scene
        entry_id = move.log(_Told(event.kind, event.facts), event.by, other_id=event.to)
        entry_ids.append(entry_id)
    return entry_ids


def _store(move: Move, story: Narrative) -> None:
    move.game.state, move.game.scene = story.to_json(), story.scene


@contextmanager
def changing(move: Move) -> Iterator[Narrative]:
    """For a change that an undo leaves in place, such as a turned card."""
    story = _load(move)
    yield story
    _log(move, story)
    _store(move, story)


def _forget_steps(move: Move, up_to: int) -> None:
    delete_rows(UndoStep, UndoStep.game_id == move.game.id, UndoStep.id <= up_to)


def _take_step(move: Move, story: Narrative, rule: Rule) -> None:
    cue = story.cue
    rule(story)
    if cue:
        late_answers.note_if_missed(story, cue, move.seat.id)
    story.last_step = undo.headline(story.events)
    story.last_step_id = story.new_id()
    _forget_steps(move, story.last_step_id - IDS_KEPT)
    step = UndoStep(
        game_id=move.game.id,
        id=story.last_step_id,
        before=move.game.state,
        token_changes=undo.token_changes(story.events),
        entry_ids=_log(move, story),
    )
    db.session.add(step)
    _store(move, story)


def require_director(move: Move) -> None:
    """Asked again under the lock, because the role may just have been handed on."""
    if move.seat.id != move.game.state["director"]:
        raise Refusal("Only the Director can do that.")


def _require_own(move: Move, person_id: str) -> None:
    if move.seat.id not in (person_id, move.game.state["director"]):
        raise Refusal("Only the Director can act for someone else.")


def act(move: Move, person_id: str, rule: Rule) -> None:
    """A person's own step, which the Director may take for them."""
    _require_own(move, person_id)
    _take_step(move, _load(move), rule)


def direct(move: Move, rule: Rule) -> None:
    require_director(move)
    _take_step(move, _load(move), rule)


def direct_for_good(move: Move, rule: Rule) -> None:
    """For a change to who plays or holds tokens. Earlier steps assumed otherwise, so they stand."""
    require_director(move)
    with changing(move) as story:
        rule(story)
        _forget_steps(move, story.last_step_id)
        story.last_step = None


def turn_card(move: Move, person_id: str, draw_id: int) -> None:
    _require_own(move, person_id)
    with changing(move) as story:
        draws.turn_card(story, person_id, draw_id, move.chance)


def turn_rest(move: Move, draw_id: int) -> None:
    require_director(move)
    with changing(move) as story:
        draws.turn_rest(story, draw_id, move.chance)


def break_tie(move: Move, draw_id: int) -> None:
    require_director(move)
    with changing(move) as story:
        draws.break_tie(story, draw_id, move.chance)


def undo_step(move: Move, step_id: int) -> None:
    require_director(move)
    story = _load(move)
    step = db.session.get(UndoStep, (move.game.id, step_id))
    if step is None or step_id != story.last_step_id:
        raise Refusal("Something else has happened since, so nothing was undone; look again.")
    story = undo.rewind(story, _load(move, step.before), step.token_changes)
    story.events[0].facts["undoes"] = step.entry_ids
    if not db.session.get(UndoStep, (move.game.id, story.last_step_id)):
        story.last_step = None
    db.session.delete(step)
    _log(move, story)
    _store(move, story)

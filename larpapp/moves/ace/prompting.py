"""The Director's opening and questions. What is typed goes with whichever button is tapped."""

from larpapp.moves.ace import play
from larpapp.moves.transaction import Move
from larpapp.rules.ace import late_answers, scenes
from larpapp.rules.ace.narrative import Narrative
from larpapp.rules.refusal import Question

_DISCARD = "discard"


def _ask_before_discarding(move: Move, typed: str) -> None:
    if typed and _DISCARD not in move.agreed:
        excerpt = typed if len(typed) <= 60 else typed[:60] + "…"
        raise Question(f"Go ahead, and discard “{excerpt}”?", _DISCARD)


def show_opening(move: Move, stock: str, typed: str | None) -> None:
    """`typed` is None if the Director left the text as it was."""
    play.require_director(move)
    if stock:
        _ask_before_discarding(move, typed or "")
    if (prose := stock or typed) is not None:
        play.direct(move, lambda story: scenes.set_opening(story, prose))


def finish_opening(move: Move, seen: str, typed: str | None) -> None:
    """As two steps, so that an undo goes back to the opening and keeps its text."""
    show_opening(move, "", typed)
    play.direct(move, lambda story: scenes.finish_step(story, seen))


def show_question(move: Move, seen: str, stock: str, typed: str, answer: str = "") -> None:
    play.direct(move, lambda story: scenes.ask(story, seen, stock or typed))
    _ask_before_discarding(move, (stock and typed) or answer)


def show_seed(move: Move, stock: str, typed: str) -> None:
    play.direct(move, lambda story: scenes.ask_seed(story, stock or typed))
    _ask_before_discarding(move, stock and typed)


def answer(move: Move, person_id: str, seen: str, cue_id: str, typed: late_answers.Typed) -> str:
    if typed.question:
        play.require_director(move)
        if not cue_id or late_answers.is_under_way(
            Narrative.from_json(move.game.state), person_id, cue_id
        ):
            show_question(move, seen, "", typed.question)
    play.act(
        move,
        person_id,
        lambda story: late_answers.answer(story, move.seat.id, person_id, seen, cue_id, typed),
    )
    is_late = "late_for" in move.game.state["last_step"]["facts"]
    return "The table had moved on, and it is in the Story all the same." if is_late else ""

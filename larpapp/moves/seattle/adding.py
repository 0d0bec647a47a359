"""What a drawer may add to a pool before the pick."""

from dataclasses import asdict, replace

from larpapp.moves.seattle.costs import promise
from larpapp.moves.seattle.dealing import challenge_to, set_lines
from larpapp.moves.seattle.holds import hold_for_approval, mark_if_lethal
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.pool import VITAE_LINE, WILLPOWER_LINE, Recipe
from larpapp.rules.seattle.state import Cost
from larpapp.store.seattle.characters import body_of, character_of


def spend_willpower(move: Move, challenge_id: str) -> None:
    challenge = challenge_to(move, Act.SPEND_WILLPOWER, challenge_id)
    promise(move, challenge, Cost(move.seat.id, "Willpower", 1, WILLPOWER_LINE.label))
    set_lines(move, challenge, [*challenge.lines, WILLPOWER_LINE])
    mark_if_lethal(move, challenge)


def add_to_pool(move: Move, challenge_id: str, more: Recipe) -> None:
    """A specialty, Vitae or the game's modifiers, each once."""
    challenge = challenge_to(move, Act.ADD_TO_POOL, challenge_id)
    had, body = challenge.recipe, body_of(move.game, character_of(move.seat.id))
    wanted = replace(
        had,
        specialty=had.specialty or more.specialty,
        vitae=had.vitae or more.vitae,
        modifiers=list(dict.fromkeys((*had.modifiers, *more.modifiers))),
    )
    before = body.pool(had, is_asked_for=True)
    if not (added := [e for e in body.pool(wanted, is_asked_for=True) if e not in before]):
        raise Refusal("That is already in the pool.")
    if wanted.vitae != had.vitae:
        promise(move, challenge, Cost(move.seat.id, "Vitae", wanted.vitae, VITAE_LINE.label))
    challenge.stored_recipe = asdict(wanted)
    set_lines(move, challenge, [*challenge.lines, *added])
    if len(wanted.modifiers) > len(had.modifiers):
        hold_for_approval(move, challenge)
    mark_if_lethal(move, challenge)

"""Passing the turn. A fighter's conditions, Defense and Vitae start afresh as their own begins."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from larpapp.moves.seattle.colleagues import note_done, require_not_just_done, who_else_just_did
from larpapp.moves.seattle.combat import save_combat
from larpapp.moves.seattle.conditions import put_on, run_out
from larpapp.moves.seattle.dealing import is_staff
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.combat import Combat
from larpapp.rules.seattle.conditions import Condition, Lasts
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_TURNS
from larpapp.store.log import last_entry_id
from larpapp.store.seattle.characters import character_of, combat_in


def next_turn(move: Move, turn: int) -> None:
    combat = combat_in(move.game)
    if combat is None or (current := combat.current) is None:
        raise Refusal("There is no turn to end until everyone has drawn initiative.")
    if turn != combat.turn:
        whose = "the Narrator" if current.is_hidden and not is_staff(move) else current.name
        raise Refusal(f"That turn has already ended; it is now {whose}’s.")
    if not is_staff(move) and current.seat_id != move.seat.id:
        raise Refusal("It is not your turn.")
    if is_staff(move):
        if name := who_else_just_did(move, "drew for the rest", SECONDS_BETWEEN_TURNS):
            raise Refusal(f"{name} has just drawn for the rest, so this tap has ended no turn.")
        require_not_just_done(move, "ended a turn", SECONDS_BETWEEN_TURNS)
    else:
        note_done(move, "ended a turn")
        character_of(move.seat.id).showing_id = None
    after = combat.advanced()
    starting = character_of(after.acting_id)
    last_turn = {
        "seat_id": current.seat_id,
        "turn": combat.turn,
        "round": combat.round,
        "round_began": combat.round_began,
        "counts": starting.this_turn,
        "conditions": [each.to_json() for each in starting.conditions if each.lasts is Lasts.TURN],
    }
    move_on(move, combat, replace(after, last_turn=last_turn))


def turn_back(move: Move, turn: int) -> str:
    """Whoever's turn had begun gets back the counts and conditions that its start had cleared."""
    combat = combat_in(move.game)
    if not (combat and combat.last_turn and combat.previous and turn == combat.turn):
        raise Refusal("The turn has changed since, so nothing was taken back.")
    was, too_early = combat.last_turn, character_of(combat.acting_id)
    counts = was["counts"] or {}
    too_early.note_this_turn(
        blows=[*counts.get("blows", ()), *too_early.attacks_met],
        vitae=Counter(counts.get("vitae", {})) + Counter(too_early.vitae_this_turn),
    )
    back = {"round": was["round"], "round_began": was["round_began"], "acting_id": was["seat_id"]}
    save_combat(move, replace(combat, turn=turn + 1, last_turn=None, **back))
    for condition in was["conditions"]:
        put_on(move, too_early, Condition.from_json(condition))
    return f"It is {combat.previous.name}’s turn again."


def move_on(move: Move, before: Combat, after: Combat) -> None:
    if after.round != before.round:
        after = replace(after, round_began=last_entry_id(move.game))
    save_combat(move, after)
    if after.turn != before.turn and after.fighter(after.acting_id):
        start_afresh(move, [after.acting_id])


def start_afresh(move: Move, seat_ids: Iterable[str]) -> None:
    for character in map(character_of, seat_ids):
        character.this_turn = None
        run_out(move, [character], Lasts.TURN)

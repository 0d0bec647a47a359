"""Passing the turn. A fighter's conditions, Defense and Vitae start afresh as their own begins."""

from collections.abc import Iterable
from dataclasses import replace

from larpapp.moves.seattle.colleagues import note_done, require_not_just_done, who_else_just_did
from larpapp.moves.seattle.combat import save_combat
from larpapp.moves.seattle.conditions import run_out
from larpapp.moves.seattle.dealing import is_staff
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.combat import Combat
from larpapp.rules.seattle.conditions import Lasts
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
    move_on(move, combat, combat.advanced())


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

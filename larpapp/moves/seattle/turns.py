"""Passing the turn. A fighter's conditions, Defense and Vitae start afresh as their own begins."""

from collections.abc import Iterable
from dataclasses import replace

from larpapp.moves.seattle.colleagues import note_done, require_not_just_done, who_else_just_did
from larpapp.moves.seattle.combat import save_combat
from larpapp.moves.seattle.conditions import put_on, run_out
from larpapp.moves.seattle.dealing import is_staff
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Question, Refusal
from larpapp.rules.seattle.combat import Combat
from larpapp.rules.seattle.conditions import Condition, Lasts
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_TURNS
from larpapp.rules.seattle.events.game import TurnGivenBack
from larpapp.rules.seattle.state import Hold
from larpapp.store.log import last_entry_id
from larpapp.store.seattle.challenges import find_challenge, open_for
from larpapp.store.seattle.characters import character_of, combat_in
from larpapp.store.seattle.tables import Character

_NO_TURN_ENDS_STRAIGHT_AFTER = {
    "drew for the rest": "drawn for the rest",
    "gave a turn back": "given a turn back",
}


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
        for deed, words in _NO_TURN_ENDS_STRAIGHT_AFTER.items():
            if name := who_else_just_did(move, deed, SECONDS_BETWEEN_TURNS):
                raise Refusal(f"{name} has just {words}, so this tap has ended no turn.")
        require_not_just_done(move, "ended a turn", SECONDS_BETWEEN_TURNS)
    else:
        note_done(move, "ended a turn")
        character_of(move.seat.id).showing_id = None
    after = combat.advanced()
    starting = character_of(after.acting_id)
    _ask_if_an_attack_waits(move, starting)
    last_turn = {
        "seat_id": current.seat_id,
        "turn": combat.turn,
        "round": combat.round,
        "round_began": combat.round_began,
        "counts": starting.this_turn,
        "conditions": [each.to_json() for each in _lasting_a_turn(starting)],
    }
    move_on(move, combat, replace(after, last_turn=last_turn))


def _ask_if_an_attack_waits(move: Move, starting: Character) -> None:
    """Until they answer it, an attack has not counted what their new turn would clear."""
    if "attack waits" in move.agreed or not (starting.attacks_met or _lasting_a_turn(starting)):
        return
    for test in open_for(move.game, starting.seat_id):
        is_on_them = test.opponent_id == starting.seat_id and Hold.TARGET in test.holds
        if is_on_them and (is_staff(move) or test.drawer_id == move.seat.id):
            waiting = f"{starting.face.name} has still to answer {test.purpose or 'a test'}"
            asked = f"{waiting}, and their defence starts afresh with their turn. End it anyway?"
            raise Question(asked, "attack waits")


def turn_back(move: Move, turn: int) -> str:
    """Whoever's turn had begun gets back the counts and conditions that its start had cleared."""
    combat = combat_in(move.game)
    if not (combat and combat.last_turn and combat.previous and turn == combat.turn):
        raise Refusal("The turn has changed since, so nothing was taken back.")
    was, too_early, name = combat.last_turn, character_of(combat.acting_id), combat.previous.name
    has_spent = any(too_early.vitae_this_turn.values())
    if has_spent or too_early.attacks_met or _lasting_a_turn(too_early):
        raise Refusal(
            f"{too_early.seat.name}’s turn is already under way, so let {name} act out of turn."
        )
    note_done(move, "gave a turn back")
    move.log(TurnGivenBack(), was["seat_id"])
    back = {"round": was["round"], "round_began": was["round_began"], "acting_id": was["seat_id"]}
    save_combat(move, replace(combat, turn=turn + 1, last_turn=None, **back))
    too_early.this_turn = was["counts"]
    for condition in map(Condition.from_json, was["conditions"]):
        cause = find_challenge(condition.cause_id) if condition.cause_id else None
        if cause is None or cause.stands:
            put_on(move, too_early, condition)
    return f"It is {name}’s turn again."


def _lasting_a_turn(character: Character) -> list[Condition]:
    return [each for each in character.conditions if each.lasts is Lasts.TURN]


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

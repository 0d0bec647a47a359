"""Setting the demo up so that one person can try a power, an attack, a clue and the desk."""

from larpapp.moves.seattle.draws import end_early
from larpapp.moves.seattle.games import begin_scene
from larpapp.moves.seattle.initiative import draw_remaining_initiative, end_combat, enter_combat
from larpapp.moves.seattle.pairing import aim
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.store.database import delete_rows
from larpapp.store.seats import seat_named
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.chronicle_tables import Finding
from larpapp.store.seattle.props import prop_named

_CAST = ("Sister Ilse", "Dario Quill", "Noor Achterberg", "The Doorman")
_CLUE = "The Prince's desk"


def start(move: Move) -> None:
    """In a combat, because there an NPC answers by himself."""
    if not move.game.is_demo:
        raise Refusal("Only the demo has a tour.")
    seat_ids = [seat.id for name in _CAST if (seat := seat_named(move.game, name))]
    clue = prop_named(move.game, _CLUE)
    if len(seat_ids) < len(_CAST) or clue is None:
        raise Refusal("This demo has lost a part of its tour. Delete it, and try the demo afresh.")
    ilse, dario, noor, doorman = seat_ids
    end_combat(move)
    for challenge in open_in(move.game):  # from wandering off an earlier tour
        if challenge.is_open and challenge.drawer_id in seat_ids:
            end_early(move, challenge)
    if "tour" in move.game.state:  # so that no test is a second try, and the clue is new
        delete_rows(Finding, Finding.seat_id == noor, Finding.prop_id == clue.id)
        begin_scene(move, move.game.scene + 1)
    enter_combat(move, [ilse, dario, doorman])
    draw_remaining_initiative(move)
    for seat_id in seat_ids:
        character_of(seat_id).showing_id = None
    for seat_id in (ilse, dario):
        aim(character_of(seat_id), character_of(doorman).face)
    tour = {"seats": [ilse, dario, noor, move.seat.id], "clue": clue.code}
    move.game.state = {**move.game.state, "tour": tour}


def end(move: Move) -> None:
    if move.game.state.get("tour"):
        end_combat(move)
        move.game.state = {**move.game.state, "tour": None}

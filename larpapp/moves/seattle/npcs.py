"""Copying an NPC, and hiding one in a combat."""

import re
from dataclasses import replace
from itertools import count, islice

from larpapp.moves.seats import require_room
from larpapp.moves.seattle.characters import add_character
from larpapp.moves.seattle.combat import change_fighter, hide, introduce
from larpapp.moves.seattle.initiative import enter_combat
from larpapp.moves.transaction import Move
from larpapp.rules import text
from larpapp.rules.names import twin_of
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.store.seats import names_in_use
from larpapp.store.seattle.characters import combat_in, editable
from larpapp.store.seattle.tables import Character

MOST_COPIES = 20


def copy_npc(move: Move, seat_id: str, copies: int) -> str:
    """The copies are unhurt. They join a combat that it is in, and are hidden if it is."""
    sheet = _npc(move, seat_id).sheet
    require_room(move.game, copies)
    stem = re.sub(r" \(\d+\)$", "", sheet.name)[: text.LONGEST_NAME - 7]
    taken = names_in_use(move.game)
    numbered = (f"{stem} ({number})" for number in count(2))
    names = list(islice((each for each in numbered if not twin_of(each, taken)), copies))
    ids = [add_character(move, replace(sheet, name=name), Role.NPC).id for name in names]
    combat = combat_in(move.game)
    if fighter := combat and combat.fighter(seat_id):
        enter_combat(move, ids, ids * fighter.is_hidden)
    return f"Added {', '.join(names)}."


def set_hidden(move: Move, seat_id: str, *, is_hidden: bool) -> str:
    name, combat = _npc(move, seat_id).seat.name, combat_in(move.game)
    if not (combat and combat.fighter(seat_id)):
        raise Refusal(f"{name} is not in the combat.")
    if is_hidden:
        hide(move, seat_id)
        return f"{name} is off the players’ phones."
    change_fighter(move, seat_id, is_hidden=False)
    introduce(move, seat_id)
    return f"Players can now see {name}."


def _npc(move: Move, seat_id: str) -> Character:
    character = editable(move.game, seat_id)
    if character.seat.role != Role.NPC:
        raise Refusal(f"{character.seat.name} is a player’s character, and not an NPC.")
    return character

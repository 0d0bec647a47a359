"""Showing other players a false name."""

from larpapp.moves.seattle.characters import (
    unused_pairing_code,
)
from larpapp.moves.seattle.combat import change_fighter, introduce
from larpapp.moves.transaction import Move
from larpapp.rules.names import require_visible
from larpapp.rules.seattle.events.characters import Disguised, Unmasked
from larpapp.rules.text import fold
from larpapp.store.database import new_id
from larpapp.store.seattle import characters
from larpapp.store.seattle.characters import editable
from larpapp.store.seattle.tables import Face


def wear_disguise(move: Move, seat_id: str, name: str) -> str:
    """An empty name takes it off. A name worn before brings back its code and history."""
    character = editable(move.game, seat_id)
    if name:
        require_visible(name)
    own, *disguises = characters.faces_of(seat_id)
    known = [face for face in disguises if fold(face.name) == fold(name)] if name else [own]
    character.face = next(iter(known), None) or Face(
        id=new_id(),
        seat_id=seat_id,
        name=name,
        pairing_code=unused_pairing_code(characters.pairing_codes()),
        is_disguise=True,
    )
    move.log(Disguised(name) if name else Unmasked(), seat_id)
    change_fighter(move, seat_id, name=character.face.name)
    introduce(move, seat_id)
    in_combat = ", in the combat’s order too" * characters.is_fighting(move.game, seat_id)
    return f"Other players now see {character.face.name}{in_combat}."

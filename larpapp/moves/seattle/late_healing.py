"""Healing done out of range can arrive after an attack that it came before."""

from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.transaction import Move
from larpapp.store.seattle.tables import Character, NeedKind

_TOO_LATE = (
    "They healed out of range, but a later attack arrived first, found their Health full, and "
    "made wounds worse. Ask what they had, and put it right on their sheet."
)


def tell_staff_if_it_mattered(move: Move, character: Character, healed_at: float) -> None:
    """The order makes no difference unless the track was full."""
    wounds = character.wounds_away
    if any(each.overflowed and each.at >= healed_at for each in wounds):
        raise_need(move, NeedKind.DISAGREES, character.seat_id, text=_TOO_LATE)
        character.keep_wounds_away([each._replace(overflowed=False) for each in wounds])

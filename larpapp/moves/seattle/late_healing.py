"""Healing done out of range can arrive after an attack that it came before."""

from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.effects import Change, Part
from larpapp.rules.seattle.wounds import MARKS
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


def sparing_later_wounds(character: Character, change: Change, healed_at: float) -> Change:
    """It mends only what they had at the time."""
    if change.part != Part.HEALTH or not change.on_self or change.by >= 0:
        return change
    later = [e for e in character.wounds_away if e.test_id and e.at > healed_at]
    mark, before = MARKS[change.name], str(change.before)
    had = before.count(mark) - sum(each.kind == change.name for each in later)
    mended = max(0, min(-change.by, had))
    return change._replace(by=-mended, after=before.replace(mark, "", mended))

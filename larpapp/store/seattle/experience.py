"""A character's experience ledger, which is their entries of that kind in the log."""

from larpapp.rules.seattle.events.chronicle import Experience
from larpapp.rules.seattle.experience import Purchase, purchases
from larpapp.rules.seattle.sheet import Sheet
from larpapp.store.seattle.characters import rulebook_of
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.seattle.tables import Character
from larpapp.store.seattle.uses import Part, uses
from larpapp.store.tables import Game


def opening_balance(game: Game, character: Character) -> int | None:
    """None once they have earned or spent any."""
    ledger = entries_of_kinds(game, [Experience.kind], seat_id=character.seat_id)
    return character.experience if all(each.facts["is_opening"] for each in ledger) else None


def opening_balances(game: Game) -> dict[str, int | None]:
    """The same for everyone who has a ledger, by seat."""
    found: dict[str, int | None] = {}
    for entry in entries_of_kinds(game, [Experience.kind]):
        is_opening = entry.facts["is_opening"] and found.get(entry.seat_id or "", 0) is not None
        found[entry.seat_id or ""] = entry.facts["balance"] if is_opening else None
    return found


def to_pay_for(game: Game, before: Sheet, after: Sheet) -> list[Purchase]:
    return purchases(before, after, rulebook_of(game)) if uses(game, Part.EXPERIENCE) else []

"""A character's experience ledger, which is their entries of that kind in the log."""

from larpapp.rules.seattle.events.characters import Joined
from larpapp.rules.seattle.events.chronicle import Experience
from larpapp.rules.seattle.experience import Purchase, is_blank, purchases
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


def pays_for_dots(game: Game, character: Character) -> bool:
    """Someone who joined tonight, and has no ledger yet, is still making their character."""
    if not uses(game, Part.EXPERIENCE) or is_blank(character.sheet):
        return False
    history = entries_of_kinds(game, [Joined.kind, Experience.kind], seat_id=character.seat_id)
    return [(each.kind, each.night) for each in history] != [(Joined.kind, game.night)]


def to_pay_for(game: Game, character: Character, after: Sheet) -> list[Purchase]:
    pays = pays_for_dots(game, character)
    return purchases(character.sheet, after, rulebook_of(game)) if pays else []

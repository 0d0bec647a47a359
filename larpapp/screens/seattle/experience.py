"""Experience: one character's ledger, everyone's balance, and prices for the sheet editor."""

from dataclasses import dataclass
from typing import Any

from larpapp.rules.roles import Role
from larpapp.rules.seattle.events.chronicle import Experience
from larpapp.rules.seattle.experience import clan_disciplines
from larpapp.rules.seattle.prices import Bought
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import characters_of, rulebook_of, settings_of
from larpapp.store.seattle.experience import opening_balances, pays_for_dots
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Status


@dataclass(frozen=True)
class LedgerLine:
    night: int
    points: int
    reason: str
    balance: int


@dataclass(frozen=True)
class OwnLedger:
    seat_id: str
    name: str
    balance: int
    lines: tuple[LedgerLine, ...]  # newest first
    may_add: bool
    may_spend: bool


@dataclass(frozen=True)
class Balance:
    seat_id: str
    name: str
    points: int
    is_opening: bool  # nothing has been earned or spent yet


@dataclass(frozen=True)
class Balances:
    players: tuple[Balance, ...]
    sheets_locked: bool
    for_storyteller: bool


def own_ledger(viewer: Viewer, character: Character) -> OwnLedger:
    seat = character.seat
    entries = entries_of_kinds(viewer.game, [Experience.kind], seat_id=seat.id)
    lines = tuple(
        LedgerLine(each.night, each.facts["points"], each.facts["reason"], each.facts["balance"])
        for each in reversed(entries)
    )
    may_add = viewer.is_staff and seat.status != Status.ERASED
    may_spend = not viewer.is_staff and settings_of(viewer.game).sheets_locked
    return OwnLedger(seat.id, seat.name, character.experience, lines, may_add, may_spend)


def balances(viewer: Viewer) -> Balances:
    openings = opening_balances(viewer.game)
    players = tuple(
        Balance(e.seat_id, e.seat.name, e.experience, openings.get(e.seat_id, 0) is not None)
        for e in characters_of(viewer.game)
        if e.seat.role == Role.PLAYER and e.seat.status in (Status.ACTIVE, Status.SUSPENDED)
    )
    return Balances(players, settings_of(viewer.game).sheets_locked, viewer.is_leader)


def price_facts(viewer: Viewer, character: Character) -> dict[str, Any] | None:
    """What static/js/price.js adds up. None if this person's edits cost nothing."""
    game, sheet, book = viewer.game, character.sheet, rulebook_of(viewer.game)
    pays = settings_of(game).sheets_locked and viewer.actor is character.seat
    may_charge = viewer.is_staff and character.seat.role == Role.PLAYER
    if not (pays or may_charge) or not pays_for_dots(game, character):
        return None
    standing = {"Blood Potency": sheet.blood_potency, "Humanity": sheet.humanity}
    return {
        "balance": character.experience,
        "forStaff": viewer.is_staff,
        "prices": {bought: book.price(bought) for bought in Bought},
        "attributes": list(sheet.attributes),
        "dots": {**sheet.attributes, **sheet.skills, **standing},
        "discipline": sheet.disciplines,
        "merit": sheet.merits,
        "specialties": sheet.specialties,
        "clan": sorted(clan_disciplines(sheet, book)),
    }

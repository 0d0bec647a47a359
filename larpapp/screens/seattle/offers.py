"""Offers that wait on a character's screen: theirs to answer, and theirs to take back."""

from dataclasses import dataclass

from larpapp.rules.seattle.props import read_item
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.boons import harpies, offers_of
from larpapp.store.seattle.characters import rulebook_of
from larpapp.store.seattle.chronicle_tables import Offer


@dataclass(frozen=True)
class Offered:
    id: str
    is_mine: bool
    other: str
    is_a_boon: bool
    what: str
    text: str
    note: str


def offered(viewer: Viewer) -> tuple[Offered, ...]:
    return tuple(_offered(viewer, each) for each in offers_of(viewer.seat.id))


def _offered(viewer: Viewer, offer: Offer) -> Offered:
    is_mine = offer.giver.seat_id == viewer.seat.id
    if item := offer.prop:
        text, note = (
            item.cells.get("Text", ""),
            read_item(item.cells, rulebook_of(viewer.game)).does,
        )
    else:
        text = (offer.boon or offer).reason
        note = "The Harpy will see it in the ledger." if harpies(viewer.game) else ""
    other = offer.taker if is_mine else offer.giver
    return Offered(offer.id, is_mine, other.name, item is None, offer.what, text, note)

"""Taking an item, giving it, putting it down, and staff moving it. It has one holder at a time."""

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import offers
from larpapp.moves.seattle.starting import ready
from larpapp.moves.transaction import Move
from larpapp.rules.codes import spaced
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.events.chronicle import (
    ItemGiven,
    ItemHanded,
    ItemPutDown,
    ItemTaken,
    ItemTakenAway,
)
from larpapp.rules.seattle.props import STAFF_NOTES, PropKind
from larpapp.rules.seattle.sheet import LONGEST_LIST
from larpapp.store.seattle import props
from larpapp.store.seattle.boons import offers_where
from larpapp.store.seattle.characters import character_of, editable
from larpapp.store.seattle.chronicle_tables import Offer, Prop
from larpapp.store.seattle.clues import item_within_reach


def place(move: Move, item: Prop, holder_id: str | None) -> None:
    """The one way in which an item moves."""
    if holder_id and len(character_of(holder_id).items) >= LONGEST_LIST:
        raise Refusal(f"Nobody can hold more than {LONGEST_LIST} props; put one down first.")
    if former_id := item.holder_id:
        offers.close(move, offers_where(Offer.prop_id == item.id))
    item.holder_id, item.inside_id = holder_id, None
    for seat_id in filter(None, (former_id, holder_id)):
        note_what_is_held(move, seat_id)


def note_what_is_held(move: Move, seat_id: str) -> None:
    character_of(seat_id).items = [
        {"code": item.code, **{name: e for name, e in item.cells.items() if name != STAFF_NOTES}}
        for item in props.held_by(seat_id)
    ]
    move.wake(seat_id)


def take(move: Move, code: str) -> str:
    """`code` is the item's, or that of the clue in which they have found it."""
    ready(move)
    prop = props.prop_by_code(move.game, code)
    item = item_within_reach(move.game, prop, move.seat.id) if prop.kind == PropKind.CLUE else prop
    if item is None:
        raise Refusal(f"There is nothing in {prop.name} for you to take now.")
    if item.holder_id == move.seat.id:
        raise Refusal(f"You already hold {item.name}.")
    if item.holder_id:
        raise Refusal(f"Someone else holds {item.name}, so it cannot be taken; they can give it.")
    if item.inside_id and item is prop:
        raise Refusal(f"{item.name} is inside something, which has to be examined first.")
    place(move, item, move.seat.id)
    move.log(ItemTaken(item.name), move.seat.id)
    return f"{item.name} is on your sheet."


def _own(move: Move, code: str) -> Prop:
    require_active(move.seat)
    item = props.prop_by_code(move.game, code)
    if item.holder_id != move.seat.id:
        raise Refusal(f"You do not hold {item.name}.")
    return item


def put_down(move: Move, code: str) -> str:
    item = _own(move, code)
    place(move, item, None)
    move.log(ItemPutDown(item.name), move.seat.id)
    return (
        f"Leave the card of {item.name} here. Anyone can take it by its code, {spaced(item.code)}."
    )


def offer(move: Move, code: str, taker_code: str) -> str:
    item, taker = _own(move, code), offers.paired_face(move, taker_code)
    offers.close(move, offers_where(Offer.prop_id == item.id))
    return offers.make(move, taker, prop=item)


def hand_over(move: Move, accepted: Offer, item: Prop) -> str:
    giver, taker = accepted.giver, accepted.taker
    place(move, item, taker.seat_id)
    event = ItemGiven(item.name, giver.name, taker.name)
    entry_id = move.log(event, giver.seat_id, other_id=taker.seat_id)
    character_of(giver.seat_id).put_on_screen(entry_id)
    return f"{item.name} is on your sheet."


def move_item(move: Move, prop_id: str, holder_id: str, seen_with: str) -> str:
    """By staff. `seen_with` is the holder that their page showed, and no holder puts it down."""
    item = props.prop_in(move.game, prop_id)
    if item.kind != PropKind.ITEM:
        raise Refusal(f"{item.name} is a clue, which nobody holds.")
    if (item.holder_id or "") != seen_with:
        raise Refusal(f"{item.name} has just changed hands; see where it is, then send again.")
    holder = editable(move.game, holder_id) if holder_id else None
    if holder_id == seen_with and not item.inside_id:
        raise Refusal(f"{item.name} is already there.")
    place(move, item, holder_id or None)
    for seat_id, event in ((seen_with, ItemTakenAway), (holder_id, ItemHanded)):
        if seat_id:
            character_of(seat_id).put_on_screen(move.log(event(item.name), seat_id))
    move.wake_audience(ItemHanded.audience)
    return f"{holder.seat.name} holds {item.name}." if holder else f"Nobody holds {item.name}."

"""One character offers another an item or a boon, and nothing moves until they accept."""

from collections.abc import Iterable

from larpapp.moves.seats import require_active
from larpapp.moves.seattle.pairing import other_face, require_in_play
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.boons import MOST_OFFERS
from larpapp.rules.seattle.events.chronicle import OfferRefused
from larpapp.store.database import db, new_id
from larpapp.store.seattle.boons import offers_of
from larpapp.store.seattle.characters import character_of, pairing_between
from larpapp.store.seattle.chronicle_tables import Offer
from larpapp.store.seattle.tables import Face


def paired_face(move: Move, code: str) -> Face:
    if not code:
        raise Refusal("Choose whom it is for; pair with them first if they are not listed.")
    face = other_face(move.seat, code)
    if not pairing_between(move.seat.id, face.id):
        raise Refusal(f"Pair with {face.name} first.")
    require_in_play(move, face)
    return face


def make(move: Move, taker: Face, **what: object) -> str:
    require_active(move.seat)
    me = character_of(move.seat.id)
    if sum(each.giver.seat_id == me.seat_id for each in offers_of(me.seat_id)) >= MOST_OFFERS:
        raise Refusal(f"{MOST_OFFERS} of your offers are waiting; take one back first.")
    if (theirs := pairing_between(taker.seat_id, me.face.id)) and theirs.muted:
        raise Refusal(f"{taker.name} has refused it.")
    db.session.add(
        Offer(
            id=new_id(),
            game_id=move.game.id,
            giver=me.face,
            taker=taker,
            created_at=move.now,
            **what,
        )
    )
    me.has_offers = character_of(taker.seat_id).has_offers = True
    move.wake(taker.seat_id)
    return f"Offered to {taker.name}."


def waiting(move: Move, offer_id: str) -> Offer:
    for offer in offers_of(move.seat.id):
        if offer.id == offer_id:
            return offer
    raise Refusal("That offer is no longer open: it was answered, taken back, or has lapsed.")


def to_accept(move: Move, offer_id: str) -> Offer:
    offer = waiting(move, offer_id)
    if offer.taker.seat_id != move.seat.id:
        raise Refusal(f"Only {offer.taker.name} can accept that.")
    require_active(move.seat)
    require_in_play(move, offer.giver)
    return offer


def decline(move: Move, offer_id: str) -> None:
    """Its giver takes it back, or its taker refuses it."""
    offer = waiting(move, offer_id)
    if (giver_id := offer.giver.seat_id) != move.seat.id:
        entry_id = move.log(OfferRefused(offer.taker.name, offer.what), giver_id)
        character_of(giver_id).put_on_screen(entry_id)
    close(move, [offer])


def close(move: Move, offers: Iterable[Offer]) -> None:
    seat_ids = set()
    for offer in offers:
        seat_ids |= {offer.giver.seat_id, offer.taker.seat_id}
        db.session.delete(offer)
    for seat_id in seat_ids:
        character_of(seat_id).has_offers = bool(offers_of(seat_id))
    move.wake(*seat_ids)

"""Boons: offering, accepting, passing on, calling paid, and the Harpy's rulings."""

from larpapp.moves.seats import require_active
from larpapp.moves.seattle import items, offers
from larpapp.moves.seattle.court import known_face, require_boons
from larpapp.moves.seattle.pairing import require_in_play
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import NotFound, Question, Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.boons import Size, Standing
from larpapp.rules.seattle.events.chronicle import (
    BoonOwed,
    BoonPaid,
    BoonPassed,
    BoonRuledOn,
    DebtorTold,
    OfABoon,
)
from larpapp.store.database import db
from larpapp.store.seattle.boons import boon_in, harpies, keeps_the_ledger, offers_where
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.chronicle_tables import Boon, Offer
from larpapp.store.seattle.tables import Face
from larpapp.store.tables import Status


def offer_boon(move: Move, taker_code: str, size: Size, reason: str) -> str:
    require_boons(move)
    taker, giver = offers.paired_face(move, taker_code), character_of(move.seat.id).face
    waiting = offers_where((Offer.giver_id == giver.id) & (Offer.taker_id == taker.id))
    if any(each.size == size for each in waiting) and "another" not in move.agreed:
        asked = f"Your offer of a {size} boon to {taker.name} is still waiting. Offer a second?"
        raise Question(asked, "another")
    return offers.make(move, taker, size=size, reason=reason)


def accept(move: Move, offer_id: str) -> str:
    offer = offers.to_accept(move, offer_id)
    if offer.prop:
        return items.hand_over(move, offer, offer.prop)
    if offer.boon:
        return _pass_on(move, offer.boon, offer.taker)
    offers.close(move, [offer])
    _enter(move, offer.giver, offer.taker, offer.size, offer.reason)
    return f"{offer.giver.name} owes you a {offer.size} boon."


def _enter(move: Move, debtor: Face, holder: Face, size: str, reason: str) -> None:
    boon = Boon(
        game_id=move.game.id,
        debtor=debtor,
        holder=holder,
        size=size,
        reason=reason,
        night=move.game.night,
        created_at=move.now,
    )
    db.session.add(boon)
    _tell(move, BoonOwed(*_facts(boon)), *boon.seat_ids)


def _facts(boon: Boon) -> tuple[str, str, str, str]:
    return boon.size, boon.debtor.name, boon.holder.name, boon.reason


def _tell(move: Move, event: OfABoon, seat_id: str, other_id: str | None = None) -> None:
    entry_id = move.log(event, seat_id, other_id=other_id)
    for each in {seat_id, other_id or seat_id} - {move.seat.id}:
        character_of(each).put_on_screen(entry_id)
    move.wake(*(each.id for each in harpies(move.game)))


def _held(move: Move, boon_id: str) -> Boon:
    require_active(move.seat)
    boon = boon_in(move.game, boon_id)
    if boon.holder.seat_id != move.seat.id:
        raise NotFound("That boon is not, or is no longer, owed to you.")
    if boon.standing != Standing.OWED:
        raise Refusal(f"That boon is already {boon.standing}.")
    return boon


def _change(move: Move, boon: Boon) -> None:
    """An offer to pass it on was of the boon as it stood."""
    boon.revision += 1
    offers.close(move, offers_where(Offer.boon_id == boon.id))


def _require_a_debtor(move: Move, boon: Boon) -> None:
    """That a disguise has retired would tell anyone who saw a character retire."""
    is_retired = character_of(boon.debtor.seat_id).seat.status == Status.RETIRED
    if not (is_retired and boon.debtor.is_disguise):
        require_in_play(move, boon.debtor)


def offer_to_pass(move: Move, boon_id: str, taker_code: str) -> str:
    boon, taker = _held(move, boon_id), offers.paired_face(move, taker_code)
    if boon.holder is not character_of(move.seat.id).face:
        raise Refusal(f"It is owed to {boon.holder.name}, so passing it on now would unmask you.")
    if taker is boon.debtor:
        raise Refusal(f"{taker.name} is the one who owes it; call it paid instead.")
    _require_a_debtor(move, boon)
    offers.close(move, offers_where(Offer.boon_id == boon.id))
    return offers.make(move, taker, boon=boon)


def _pass_on(move: Move, boon: Boon, taker: Face) -> str:
    _require_a_debtor(move, boon)
    giver, boon.holder = boon.holder, taker
    _change(move, boon)
    _tell(move, BoonPassed(*_facts(boon), giver.name), giver.seat_id, taker.seat_id)
    _tell(move, DebtorTold(*_facts(boon), giver.name), boon.debtor.seat_id)
    return f"{boon.debtor.name} now owes you a {boon.size} boon."


def call_paid(move: Move, boon_id: str) -> str:
    boon = _held(move, boon_id)
    boon.standing = Standing.PAID
    _change(move, boon)
    _tell(move, BoonPaid(*_facts(boon)), *boon.seat_ids)
    return f"{boon.debtor.name} no longer owes you that boon."


def _require_a_judge(move: Move, *seat_ids: str) -> None:
    require_boons(move)
    if not keeps_the_ledger(move.seat):
        raise NotFound("Only the Harpy and staff keep the ledger.")
    if move.seat.id in seat_ids:
        raise Refusal("The Harpy never rules on a boon of their own; ask staff.")


def record(move: Move, debtor_id: str, holder_id: str, size: Size, reason: str) -> str:
    """One that was agreed aloud, or on an earlier night."""
    _require_a_judge(move)
    debtor, holder = known_face(move, debtor_id), known_face(move, holder_id)
    _require_a_judge(move, debtor.seat_id, holder.seat_id)
    if debtor is holder:
        raise Refusal(f"{debtor.name} cannot owe a boon to {holder.name}; choose two characters.")
    for face in (debtor, holder):
        require_in_play(move, face)
    _enter(move, debtor, holder, size, reason)
    return f"{debtor.name} owes {holder.name} a {size} boon."


def rule(
    move: Move, boon_id: str, revision: int, size: Size, standing: Standing, ruling: str
) -> str:
    _require_a_judge(move)
    boon = boon_in(move.game, boon_id)
    _require_a_judge(move, *boon.seat_ids)
    if revision != boon.revision:
        raise Refusal("That boon has just changed; read it, then send again.")
    boon.size, boon.standing, boon.ruling = size, standing, ruling
    _change(move, boon)
    judge = "Staff" if move.seat.role in STAFF else "The Harpy"
    _tell(move, BoonRuledOn(*_facts(boon), judge, standing, ruling), *boon.seat_ids)
    return "Ruled. Both of them have been told."

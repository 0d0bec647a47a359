"""Looking up boons, offers, and who stands where in the city."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import STAFF, Role
from larpapp.rules.seattle.boons import PRINCE, Standing
from larpapp.rules.text import alphabetical, fold
from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of, faces_of
from larpapp.store.seattle.chronicle_tables import Boon, Offer
from larpapp.store.seattle.tables import Character, Face, Pairing
from larpapp.store.tables import Game, Seat, Status


def boon_in(game: Game, boon_id: str) -> Boon:
    boon = db.session.get(Boon, boon_id)
    if boon is None or boon.game_id != game.id:
        raise NotFound("That boon is not in this game’s ledger.")
    return boon


def boons_in(game: Game) -> Sequence[Boon]:
    return _boons(Boon.game_id == game.id)


def boons_of(seat_id: str) -> Sequence[Boon]:
    faces = select(Face.id).filter_by(seat_id=seat_id)
    return _boons(Boon.debtor_id.in_(faces) | Boon.holder_id.in_(faces))


def _boons(which: ColumnElement[bool]) -> Sequence[Boon]:
    """Those that are owed first, and the newest of them first."""
    order = (Boon.standing != Standing.OWED, Boon.created_at.desc(), Boon.id)
    return db.session.scalars(select(Boon).where(which).order_by(*order)).all()


def offers_where(which: ColumnElement[bool]) -> Sequence[Offer]:
    return db.session.scalars(select(Offer).where(which).order_by(Offer.created_at)).all()


def offers_of(seat_id: str) -> Sequence[Offer]:
    """Those that they have made, and those that wait for their answer."""
    faces = select(Face.id).filter_by(seat_id=seat_id)
    return offers_where(Offer.giver_id.in_(faces) | Offer.taker_id.in_(faces))


def harpies(game: Game) -> Sequence[Seat]:
    query = select(Seat).join(Character).where(Seat.game_id == game.id, Character.is_harpy)
    return db.session.scalars(query.order_by(Seat.name_key)).all()


def keeps_the_ledger(seat: Seat) -> bool:
    return seat.role in STAFF or (character_of(seat.id).is_harpy and not seat.why_inactive)


def grants_status(seat: Seat) -> bool:
    if keeps_the_ledger(seat):
        return True
    return not seat.why_inactive and any(
        fold(face.office).removeprefix("the ") == PRINCE for face in faces_of(seat.id)
    )


def court_of(game: Game) -> list[Face]:
    is_listed = (Face.office != "") | (Face.city_status > 0)
    query = select(Face).join(Seat).where(Seat.game_id == game.id, is_listed)
    found = db.session.scalars(query)
    return sorted(found, key=lambda e: (-e.city_status, not e.office, alphabetical(e.name)))


def faces_known_to(seat: Seat) -> list[Face]:
    """A player knows of the players, and of an NPC or a disguise only as anyone would."""
    query = select(Face).join(Seat).where(Seat.game_id == seat.game_id)
    if seat.role in STAFF:
        query = query.where(Seat.status != Status.ERASED)
    else:
        is_known = (
            ((Seat.role == Role.PLAYER) & (Seat.status == Status.ACTIVE) & ~Face.is_disguise)
            | (Face.office != "")
            | (Face.city_status > 0)
            | Face.id.in_(select(Pairing.face_id).filter_by(seat_id=seat.id))
        )
        query = query.where(is_known)
    return sorted(db.session.scalars(query), key=lambda each: alphabetical(each.name))

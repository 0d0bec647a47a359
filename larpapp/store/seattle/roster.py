"""Finding and removing what is left of a character who leaves."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing

from sqlalchemy import select, update

from larpapp.rules.roles import Role
from larpapp.rules.seattle.challenge import Kind
from larpapp.store.database import db, delete_rows
from larpapp.store.seattle.tables import Challenge, Character, Face, Need, Pairing, StockHand
from larpapp.store.tables import Entry, Seat, UsedKey


def forget_meetings_with(seat_id: str) -> None:
    """Takes them off everyone's recent opponents. A mute is its owner's choice, and stays."""
    faces = select(Face.id).filter_by(seat_id=seat_id)
    delete_rows(Pairing, Pairing.face_id.in_(faces), ~Pairing.muted)
    is_partner = Character.partner_face_id.in_(faces) | (Character.seat_id == seat_id)
    db.session.execute(update(Character).where(is_partner).values(partner_face_id=None))


def forget_players_meetings_with(seat_id: str) -> None:
    faces = select(Face.id).filter_by(seat_id=seat_id)
    players = select(Seat.id).filter_by(role=Role.PLAYER)
    delete_rows(Pairing, Pairing.face_id.in_(faces), Pairing.seat_id.in_(players), ~Pairing.muted)
    is_aiming = Character.partner_face_id.in_(faces) & Character.seat_id.in_(players)
    db.session.execute(update(Character).where(is_aiming).values(partner_face_id=None))


def delete_pairings_hands_and_needs(seat_id: str) -> None:
    faces = select(Face.id).filter_by(seat_id=seat_id)
    is_theirs = (Pairing.seat_id == seat_id) | Pairing.face_id.in_(faces)
    delete_rows(Pairing, is_theirs)
    delete_rows(StockHand, StockHand.face_id.in_(faces))
    delete_rows(Need, Need.seat_id == seat_id)


def forget_notices() -> None:
    """A used key does not say whose it was, so every sentence goes. Ids, being one word, stay."""
    db.session.execute(update(UsedKey).where(UsedKey.answer.contains(" ")).values(answer=""))


def tests_with(seat_id: str) -> Iterator[Challenge]:
    """Their own, those that they resisted, and those of their helpers."""
    query = select(Challenge).where(
        (Challenge.drawer_id == seat_id)
        | (Challenge.opponent_id == seat_id) & (Challenge.kind == Kind.RESISTED)
        | (Challenge.holder_id == seat_id) & (Challenge.kind == Kind.HELP)
    )
    yield from db.session.scalars(query.execution_options(yield_per=500))


def entries_with(seat_id: str, test_ids: Collection[str]) -> Iterator[Entry]:
    query = select(Entry).where((Entry.seat_id == seat_id) | Entry.subject_id.in_(test_ids))
    yield from db.session.scalars(query.execution_options(yield_per=500))


def wipe_free_space() -> bool:
    """SQLite keeps old bytes in free pages and in its write-ahead log. Says if they are gone.

    secure_delete would miss what earlier edits left behind, so the file is rebuilt.
    """
    if db.engine.dialect.name != "sqlite":
        return True
    db.session.rollback()
    with closing(db.engine.raw_connection()) as connection:
        cursor = connection.cursor()
        try:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:  # a full disk, or another program holds the file
            return False
        return not cursor.fetchall()[0][0]

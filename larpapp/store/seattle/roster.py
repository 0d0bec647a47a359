"""Finding and removing what is left of a character who leaves."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing

from sqlalchemy import select, update

from larpapp.store.database import db, delete_rows
from larpapp.store.seattle.tables import Challenge, Character, Face, Need, Pairing
from larpapp.store.tables import Entry, Game, UsedKey


def forget_meetings_with(seat_id: str) -> None:
    """Takes them off everyone's recent opponents. A mute is its owner's choice, and stays."""
    faces = select(Face.id).filter_by(seat_id=seat_id)
    delete_rows(Pairing, Pairing.face_id.in_(faces), ~Pairing.muted)
    is_partner = Character.partner_face_id.in_(faces) | (Character.seat_id == seat_id)
    db.session.execute(update(Character).where(is_partner).values(partner_face_id=None))


def delete_pairings_and_needs(seat_id: str) -> None:
    faces = select(Face.id).filter_by(seat_id=seat_id)
    is_theirs = (Pairing.seat_id == seat_id) | Pairing.face_id.in_(faces)
    delete_rows(Pairing, is_theirs)
    delete_rows(Need, Need.seat_id == seat_id)


def forget_notices() -> None:
    """A used key does not say whose it was, so every sentence goes. Ids, being one word, stay."""
    db.session.execute(update(UsedKey).where(UsedKey.answer.contains(" ")).values(answer=""))


def sheet_history(seat_id: str) -> Sequence[str]:
    found = db.session.scalars(select(Entry.facts).filter_by(seat_id=seat_id, kind="sheet"))
    return [facts["text"] for facts in found]


def every_challenge(game: Game) -> Iterator[Challenge]:
    query = select(Challenge).filter_by(game_id=game.id)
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

"""What a game remembers of its imports, and whom play has touched since the last."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import CompoundSelect, ForeignKey, select, union
from sqlalchemy.orm import Mapped, mapped_column

from larpapp.store.database import Base, Json, db, delete_rows
from larpapp.store.seattle.tables import Challenge, Character, Face, Need, Pairing, StockHand
from larpapp.store.tables import Entry, Game, Seat, SignIn


class ImportMemory(Base):
    __tablename__ = "import_memory"
    most_kept_loaded = 1

    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), primary_key=True)
    choices: Mapped[Json]  # that people have made in previews
    baselines: Mapped[Json]  # what the file last said of each character, by seat
    last: Mapped[Json | None]  # what the latest import did, until it is undone


def memory_of(game: Game) -> ImportMemory:
    """A game with none gets one that is not saved unless it is added."""
    stored = db.session.get(ImportMemory, game.id)
    return stored or ImportMemory(game_id=game.id, choices={}, baselines={}, last=None)


def is_of_tonight(game: Game, entry_id: int) -> bool:
    """After a night, those who were only away from it would look untouched."""
    return (
        db.session.scalar(select(Entry.night).filter_by(game_id=game.id, id=entry_id)) == game.night
    )


def touched_since(game: Game, entry_id: int) -> set[str]:
    """The seats that have signed in, met anyone, been in a test, or been logged since."""
    is_later = (Entry.game_id == game.id) & (Entry.id > entry_id)
    is_open = (Challenge.game_id == game.id) & (
        Challenge.finished_at.is_(None)
        | Challenge.entry_id.is_(None)
        | (Challenge.entry_id > entry_id)
    )
    sides = (Challenge.drawer_id, Challenge.opponent_id, Challenge.holder_id)
    found: CompoundSelect[Any] = union(
        *(select(each).where(is_later) for each in (Entry.seat_id, Entry.other_id, Entry.actor_id)),
        *(select(each).where(is_open) for each in sides),
        select(Seat.id).where(Seat.game_id == game.id, Seat.seen_at > 0),
        select(SignIn.seat_id),
        select(Need.seat_id).filter_by(game_id=game.id),
        select(Pairing.seat_id),
        select(Face.seat_id).join(Pairing, Pairing.face_id == Face.id),
        select(Face.seat_id).join(StockHand, StockHand.face_id == Face.id),
    )
    return {each for each in db.session.scalars(found) if each}


def delete_untouched(seat_ids: Collection[str]) -> None:
    """All that refers to them is what their import made."""
    delete_rows(Entry, Entry.seat_id.in_(seat_ids))
    delete_rows(Character, Character.seat_id.in_(seat_ids))
    delete_rows(Face, Face.seat_id.in_(seat_ids))
    delete_rows(Seat, Seat.id.in_(seat_ids))

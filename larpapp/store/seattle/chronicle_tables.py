"""Props, what has been found on them, boons, and what one character offers another."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from larpapp.rules.seattle.boons import Standing
from larpapp.rules.seattle.clues import Look
from larpapp.store.database import Base, Json, new_id
from larpapp.store.seattle.tables import Face


class Prop(Base):
    __tablename__ = "prop"
    __table_args__ = (UniqueConstraint("game_id", "name_key"),)
    most_kept_loaded = 600

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"))
    kind: Mapped[str]
    name_key: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    cells: Mapped[Json]  # its row, but for Holds: the item says where it is
    # An item is held, or inside a clue, or lies about.
    holder_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"), index=True)
    inside_id: Mapped[str | None] = mapped_column(index=True)

    @property
    def name(self) -> str:
        return str(self.cells["Name"])


class Finding(Base):
    """All that one character has seen of one clue."""

    __tablename__ = "finding"
    most_kept_loaded = 300

    seat_id: Mapped[str] = mapped_column(ForeignKey("seat.id"), primary_key=True)
    prop_id: Mapped[str] = mapped_column(ForeignKey("prop.id"), primary_key=True, index=True)
    stored_looks: Mapped[Sequence[Any]]

    @property
    def looks(self) -> list[Look]:
        return [Look(*each) for each in self.stored_looks]

    @property
    def read(self) -> tuple[tuple[str, str], ...]:
        """Each text once, after what it needed."""
        return tuple(dict.fromkeys((needs, text) for e in self.looks for needs, text in e.read))


class Boon(Base):
    """It is between faces, so the ledger unmasks nobody."""

    __tablename__ = "boon"
    most_kept_loaded = 300

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), index=True)
    debtor_id: Mapped[str] = mapped_column(ForeignKey("face.id"), index=True)
    holder_id: Mapped[str] = mapped_column(ForeignKey("face.id"), index=True)
    size: Mapped[str]
    reason: Mapped[str]
    standing: Mapped[str] = mapped_column(default=Standing.OWED.value)
    ruling: Mapped[str] = mapped_column(default="")  # the latest
    night: Mapped[int]
    created_at: Mapped[float]
    revision: Mapped[int] = mapped_column(default=0)

    debtor: Mapped[Face] = relationship(foreign_keys=debtor_id, lazy="joined", innerjoin=True)
    holder: Mapped[Face] = relationship(foreign_keys=holder_id, lazy="joined", innerjoin=True)

    @property
    def seat_ids(self) -> tuple[str, str]:
        return self.debtor.seat_id, self.holder.seat_id


class Offer(Base):
    """An item, a boon to pass on, or with neither, a new boon. It is deleted when answered."""

    __tablename__ = "offer"
    most_kept_loaded = 100

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), index=True)
    giver_id: Mapped[str] = mapped_column(ForeignKey("face.id"))
    taker_id: Mapped[str] = mapped_column(ForeignKey("face.id"))
    prop_id: Mapped[str | None] = mapped_column(ForeignKey("prop.id"))
    boon_id: Mapped[str | None] = mapped_column(ForeignKey("boon.id"))
    size: Mapped[str] = mapped_column(default="")
    reason: Mapped[str] = mapped_column(default="")
    created_at: Mapped[float]

    giver: Mapped[Face] = relationship(foreign_keys=giver_id, lazy="joined", innerjoin=True)
    taker: Mapped[Face] = relationship(foreign_keys=taker_id, lazy="joined", innerjoin=True)
    prop: Mapped[Prop | None] = relationship()
    boon: Mapped[Boon | None] = relationship()

    @property
    def what(self) -> str:
        if self.prop:
            return self.prop.name
        if self.boon:
            return f"a {self.boon.size} boon that {self.boon.debtor.name} owes"
        return f"a {self.size} boon"

"""What both games share: games, seats, sign-ins, the log and one-time keys."""

from enum import StrEnum

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from larpapp.store.database import Base, Json, new_id

# A phone in use reports every 20 seconds.
SECONDS_PRESENT = 90


class SiteValue(Base):
    """A fact about the whole installation, such as the host's code."""

    __tablename__ = "site_value"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class Game(Base):
    __tablename__ = "game"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    mode: Mapped[str]
    name: Mapped[str]
    created_at: Mapped[float]
    is_demo: Mapped[bool] = mapped_column(default=False)
    join_code: Mapped[str] = mapped_column(unique=True)
    joining_open: Mapped[bool] = mapped_column(default=True)
    night: Mapped[int] = mapped_column(default=1)
    scene: Mapped[int] = mapped_column(default=1)
    # Each mode gives these two its own shape.
    settings: Mapped[Json] = mapped_column(default=dict)
    state: Mapped[Json] = mapped_column(default=dict)
    rulebook: Mapped[str] = mapped_column(default="")  # Dark Seattle's, where it is not the stock


class Status(StrEnum):
    ACTIVE = "active"
    SUSPENDED = "suspended"
    RETIRED = "retired"
    ERASED = "erased"


class Seat(Base):
    __tablename__ = "seat"
    __table_args__ = (UniqueConstraint("game_id", "name_key"), Index(None, "game_id", "role"))

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"))
    role: Mapped[str]
    name: Mapped[str]
    name_key: Mapped[str]
    status: Mapped[str] = mapped_column(default=Status.ACTIVE.value)
    sign_in_code: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[float]
    seen_at: Mapped[float] = mapped_column(default=0.0)
    # Rises with each move that concerns this seat, and with no other, so it gives no secret away.
    version: Mapped[int] = mapped_column(default=0)

    game: Mapped[Game] = relationship(lazy="joined", innerjoin=True)

    def is_present(self, now: float) -> bool:
        return abs(now - self.seen_at) < SECONDS_PRESENT  # the clock may have been set back

    @property
    def why_inactive(self) -> str:
        if self.status == Status.ACTIVE:
            return ""
        return f"{self.name} is {self.status}, and cannot play until that is lifted."


class SignIn(Base):
    """One browser's right to one seat, or to the host's pages."""

    __tablename__ = "sign_in"
    most_kept_loaded = 100

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    device: Mapped[str] = mapped_column(index=True)  # a hash of the browser's cookie
    seat_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"), index=True)
    label: Mapped[str]
    at: Mapped[float]


class Entry(Base):
    """One fact in the append-only log. It is put into words when it is shown."""

    __tablename__ = "entry"
    most_kept_loaded = 100
    __table_args__ = (
        Index(None, "seat_id", "id"),
        Index(None, "other_id", "id"),
        Index(None, "game_id", "kind", "id"),
        Index(None, "game_id", "night", "id"),
    )

    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), primary_key=True)
    # Microseconds, not a count: a gap in a count would betray a hidden entry.
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[float]
    night: Mapped[int]
    scene: Mapped[int]
    kind: Mapped[str]
    audience: Mapped[str]
    seat_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))
    other_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))
    actor_id: Mapped[str | None] = mapped_column(ForeignKey("seat.id"))  # who tapped
    subject_id: Mapped[str | None] = mapped_column(index=True)  # the test or draw it is about
    facts: Mapped[Json]
    words: Mapped[str]  # folded, for search


class UsedKey(Base):
    """A form's one-time key, with the answer that a repeat of the form gets."""

    __tablename__ = "used_key"
    __table_args__ = ({"sqlite_with_rowid": False},)

    key: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[str]
    answer: Mapped[str]

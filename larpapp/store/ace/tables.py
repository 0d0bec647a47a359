"""What an undo needs."""

from collections.abc import Sequence

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from larpapp.store.database import Base, Json


class UndoStep(Base):
    __tablename__ = "ace_undo_step"
    most_kept_loaded = 4

    game_id: Mapped[str] = mapped_column(ForeignKey("game.id"), primary_key=True)
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    before: Mapped[Json]  # the Narrative as the step found it
    token_changes: Mapped[Json]
    entry_ids: Mapped[Sequence[int]]

"""Ace of Spades."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "ace_undo_step",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("before", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("token_changes", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("entry_ids", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_ace_undo_step_game_id")),
        sa.PrimaryKeyConstraint("game_id", "id", name=op.f("pk_ace_undo_step")),
    )

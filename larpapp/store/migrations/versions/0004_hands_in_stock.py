"""Hands that phones keep for draws out of range."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "stock_hand",
        sa.Column("face_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("device", sa.String(), nullable=False),
        sa.Column("dealt_at", sa.Double(), nullable=False),
        sa.Column("sealed_hand", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("is_held", sa.Boolean(), nullable=False),
        sa.Column("lent", sa.JSON(none_as_null=True)),
        sa.Column("claimed", sa.JSON(none_as_null=True)),
        sa.Column("guards", sa.JSON(none_as_null=True)),
        sa.Column("challenge_id", sa.String()),
        sa.Column("need_id", sa.String()),
        sa.ForeignKeyConstraint(["face_id"], ["face.id"], name=op.f("fk_stock_hand_face_id_face")),
        sa.PrimaryKeyConstraint("face_id", "name", name=op.f("pk_stock_hand")),
    )
    op.add_column(
        "character",
        sa.Column("stock_revision", sa.BigInteger(), nullable=False, server_default="0"),
    )
    op.add_column(
        "character", sa.Column("stored_wounds_away", sa.JSON(), nullable=False, server_default="[]")
    )

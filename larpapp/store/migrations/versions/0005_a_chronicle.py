"""The door, props, boons, Status and experience."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("present_night", "awarded_night", "experience"):
        op.add_column(
            "character", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0")
        )
    for name in ("door_notes", "items"):
        op.add_column("character", sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    for name in ("has_offers", "is_harpy"):
        op.add_column(
            "character", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("character", sa.Column("arrival", sa.JSON(none_as_null=True)))
    op.add_column("face", sa.Column("office", sa.String(), nullable=False, server_default=""))
    op.add_column(
        "face", sa.Column("city_status", sa.BigInteger(), nullable=False, server_default="0")
    )
    _create(
        "prop",
        sa.Column("id", sa.String(), primary_key=True),
        _link("prop", "game_id", "game"),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("cells", sa.JSON(none_as_null=True), nullable=False),
        _link("prop", "holder_id", "seat", nullable=True),
        sa.Column("inside_id", sa.String()),
        sa.UniqueConstraint("code", name=op.f("uq_prop_code")),
        sa.UniqueConstraint("game_id", "name_key", name=op.f("uq_prop_game_id_name_key")),
        indexed=("holder_id", "inside_id"),
    )
    _create(
        "finding",
        _link("finding", "seat_id", "seat", primary_key=True),
        _link("finding", "prop_id", "prop", primary_key=True),
        sa.Column("stored_looks", sa.JSON(), nullable=False),
        indexed=("prop_id",),
    )
    _create(
        "boon",
        sa.Column("id", sa.String(), primary_key=True),
        _link("boon", "game_id", "game"),
        _link("boon", "debtor_id", "face"),
        _link("boon", "holder_id", "face"),
        sa.Column("size", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("standing", sa.String(), nullable=False),
        sa.Column("ruling", sa.String(), nullable=False),
        sa.Column("night", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        indexed=("game_id", "debtor_id", "holder_id"),
    )
    _create(
        "offer",
        sa.Column("id", sa.String(), primary_key=True),
        _link("offer", "game_id", "game"),
        _link("offer", "giver_id", "face"),
        _link("offer", "taker_id", "face"),
        _link("offer", "prop_id", "prop", nullable=True),
        _link("offer", "boon_id", "boon", nullable=True),
        sa.Column("size", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        indexed=("game_id",),
    )


def _link(
    table: str, column: str, to: str, *, nullable: bool = False, primary_key: bool = False
) -> sa.Column[str]:
    foreign_key = sa.ForeignKey(f"{to}.id", name=op.f(f"fk_{table}_{column}_{to}"))
    return sa.Column(column, sa.String(), foreign_key, nullable=nullable, primary_key=primary_key)


def _create(table: str, *parts: sa.schema.SchemaItem, indexed: tuple[str, ...]) -> None:
    op.create_table(table, *parts)
    for column in indexed:
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])

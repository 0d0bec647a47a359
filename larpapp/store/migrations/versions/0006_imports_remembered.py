"""What a game remembers of its imports."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    game = sa.ForeignKey("game.id", name=op.f("fk_import_memory_game_id_game"))
    op.create_table(
        "import_memory",
        sa.Column("game_id", sa.String(), game, primary_key=True),
        sa.Column("choices", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("baselines", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("last", sa.JSON(none_as_null=True)),
    )

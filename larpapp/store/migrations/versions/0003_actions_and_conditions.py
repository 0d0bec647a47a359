"""Actions, conditions and the rulebook. Standing modifiers become conditions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game", sa.Column("rulebook", sa.String(), nullable=False, server_default=""))
    op.alter_column("character", "standing", new_column_name="stored_conditions")
    op.add_column("character", sa.Column("this_turn", sa.JSON(none_as_null=True)))
    op.add_column(
        "character", sa.Column("has_aimed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("challenge", sa.Column("stored_action", sa.JSON(none_as_null=True)))
    op.add_column("challenge", sa.Column("landed", sa.JSON(none_as_null=True)))
    op.add_column("challenge", sa.Column("device", sa.String()))

    connection = op.get_bind()
    character = sa.table("character", sa.column("seat_id"), sa.column("stored_conditions", sa.JSON))
    for seat_id, standing in connection.execute(sa.select(character)).all():
        if standing:
            changed = character.update().where(character.c.seat_id == seat_id)
            connection.execute(changed.values(stored_conditions=_each(standing, "until lifted")))
    game = sa.table("game", sa.column("id"), sa.column("state", sa.JSON))
    for game_id, state in connection.execute(sa.select(game)).all():
        if "standing" in state:
            kept = {name: value for name, value in state.items() if name != "standing"}
            kept["conditions"] = _each(state["standing"], "scene")
            connection.execute(game.update().where(game.c.id == game_id).values(state=kept))


def _each(standing: list[Any], lasts: str) -> list[dict[str, Any]]:
    return [
        {"name": name, "lasts": lasts, "modifiers": [[f"{to} pools" if to else "every pool", by]]}
        for name, by, to in standing
    ]

"""Games, seats, the log, and Dark Seattle."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "game",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("is_demo", sa.Boolean(), nullable=False),
        sa.Column("join_code", sa.String(), nullable=False),
        sa.Column("joining_open", sa.Boolean(), nullable=False),
        sa.Column("night", sa.BigInteger(), nullable=False),
        sa.Column("scene", sa.BigInteger(), nullable=False),
        sa.Column("settings", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("state", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_game")),
        sa.UniqueConstraint("join_code", name=op.f("uq_game_join_code")),
    )
    op.create_table(
        "site_value",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_site_value")),
    )
    op.create_table(
        "used_key",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("answer", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_used_key")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "card_count",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("on_paper", sa.Boolean(), nullable=False),
        sa.Column("card", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("times", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_card_count_game_id")),
        sa.PrimaryKeyConstraint("game_id", "on_paper", "card", name=op.f("pk_card_count")),
    )
    op.create_table(
        "seat",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("sign_in_code", sa.String(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_seat_game_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_seat")),
        sa.UniqueConstraint("game_id", "name_key", name=op.f("uq_seat_game_id_name_key")),
        sa.UniqueConstraint("sign_in_code", name=op.f("uq_seat_sign_in_code")),
    )
    op.create_index(op.f("ix_seat_game_id_role"), "seat", ["game_id", "role"], unique=False)
    op.create_table(
        "entry",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("night", sa.BigInteger(), nullable=False),
        sa.Column("scene", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("audience", sa.String(), nullable=False),
        sa.Column("seat_id", sa.String(), nullable=True),
        sa.Column("other_id", sa.String(), nullable=True),
        sa.Column("actor_id", sa.String(), nullable=True),
        sa.Column("subject_id", sa.String(), nullable=True),
        sa.Column("facts", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("words", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["actor_id"], ["seat.id"], name=op.f("fk_entry_actor_id")),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_entry_game_id")),
        sa.ForeignKeyConstraint(["other_id"], ["seat.id"], name=op.f("fk_entry_other_id")),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_entry_seat_id")),
        sa.PrimaryKeyConstraint("game_id", "id", name=op.f("pk_entry")),
    )
    op.create_index(
        op.f("ix_entry_game_id_kind_id"), "entry", ["game_id", "kind", "id"], unique=False
    )
    op.create_index(
        op.f("ix_entry_game_id_night_id"), "entry", ["game_id", "night", "id"], unique=False
    )
    op.create_index(op.f("ix_entry_other_id_id"), "entry", ["other_id", "id"], unique=False)
    op.create_index(op.f("ix_entry_seat_id_id"), "entry", ["seat_id", "id"], unique=False)
    op.create_index(op.f("ix_entry_subject_id"), "entry", ["subject_id"], unique=False)
    op.create_table(
        "face",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("seat_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("pairing_code", sa.String(), nullable=False),
        sa.Column("is_disguise", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_face_seat_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_face")),
        sa.UniqueConstraint("pairing_code", name=op.f("uq_face_pairing_code")),
    )
    op.create_index(op.f("ix_face_seat_id"), "face", ["seat_id"], unique=False)
    op.create_table(
        "sign_in",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("device", sa.String(), nullable=False),
        sa.Column("seat_id", sa.String(), nullable=True),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_sign_in_seat_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sign_in")),
    )
    op.create_index(op.f("ix_sign_in_device"), "sign_in", ["device"], unique=False)
    op.create_index(op.f("ix_sign_in_seat_id"), "sign_in", ["seat_id"], unique=False)
    op.create_table(
        "challenge",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("group_id", sa.String(), nullable=True),
        sa.Column("night", sa.BigInteger(), nullable=False),
        sa.Column("scene", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("secrecy", sa.String(), nullable=False),
        sa.Column("drawer_id", sa.String(), nullable=False),
        sa.Column("drawer_face_id", sa.String(), nullable=False),
        sa.Column("opponent_id", sa.String(), nullable=True),
        sa.Column("opponent_face_id", sa.String(), nullable=True),
        sa.Column("holder_id", sa.String(), nullable=True),
        sa.Column("holder_face_id", sa.String(), nullable=True),
        sa.Column("stored_recipe", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("stored_lines", sa.JSON(), nullable=False),
        sa.Column("stored_reading", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("purpose", sa.String(), nullable=False),
        sa.Column("against", sa.JSON(), nullable=False),
        sa.Column("goal", sa.BigInteger(), nullable=False),
        sa.Column("stakes", sa.String(), nullable=True),
        sa.Column("attempt", sa.BigInteger(), nullable=False),
        sa.Column("stored_costs", sa.JSON(), nullable=False),
        sa.Column("holds", sa.JSON(), nullable=False),
        sa.Column("flags", sa.JSON(), nullable=False),
        sa.Column("requests", sa.JSON(), nullable=False),
        sa.Column("sealed_hand", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("cards", sa.JSON(), nullable=False),
        sa.Column("draws", sa.JSON(), nullable=False),
        sa.Column("outcome", sa.String(), nullable=True),
        sa.Column("successes", sa.BigInteger(), nullable=False),
        sa.Column("entry_id", sa.BigInteger(), nullable=True),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("rulings", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["drawer_face_id"], ["face.id"], name=op.f("fk_challenge_drawer_face_id")
        ),
        sa.ForeignKeyConstraint(["drawer_id"], ["seat.id"], name=op.f("fk_challenge_drawer_id")),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_challenge_game_id")),
        sa.ForeignKeyConstraint(
            ["holder_face_id"], ["face.id"], name=op.f("fk_challenge_holder_face_id")
        ),
        sa.ForeignKeyConstraint(["holder_id"], ["seat.id"], name=op.f("fk_challenge_holder_id")),
        sa.ForeignKeyConstraint(
            ["opponent_face_id"], ["face.id"], name=op.f("fk_challenge_opponent_face_id")
        ),
        sa.ForeignKeyConstraint(
            ["opponent_id"], ["seat.id"], name=op.f("fk_challenge_opponent_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_challenge")),
    )
    op.create_index(
        op.f("ix_challenge_drawer_id_action_finished_at"),
        "challenge",
        ["drawer_id", "action", "finished_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_challenge_game_id_finished_at"),
        "challenge",
        ["game_id", "finished_at"],
        unique=False,
    )
    op.create_index(op.f("ix_challenge_group_id"), "challenge", ["group_id"], unique=False)
    op.create_table(
        "character",
        sa.Column("seat_id", sa.String(), nullable=False),
        sa.Column("face_id", sa.String(), nullable=False),
        sa.Column("stored_sheet", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("proposed_sheet", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("sheet_revision", sa.BigInteger(), nullable=False),
        sa.Column("wounds", sa.String(), nullable=False),
        sa.Column("willpower_spent", sa.BigInteger(), nullable=False),
        sa.Column("vitae_spent", sa.BigInteger(), nullable=False),
        sa.Column("standing", sa.JSON(), nullable=False),
        sa.Column("auto_lend", sa.Boolean(), nullable=False),
        sa.Column("partner_face_id", sa.String(), nullable=True),
        sa.Column("showing_id", sa.String(), nullable=True),
        sa.Column("unread", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["face_id"], ["face.id"], name=op.f("fk_character_face_id")),
        sa.ForeignKeyConstraint(
            ["partner_face_id"], ["face.id"], name=op.f("fk_character_partner_face_id")
        ),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_character_seat_id")),
        sa.PrimaryKeyConstraint("seat_id", name=op.f("pk_character")),
    )
    op.create_table(
        "pairing",
        sa.Column("seat_id", sa.String(), nullable=False),
        sa.Column("face_id", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("muted", sa.Boolean(), nullable=False),
        sa.Column("hand_shown", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["face_id"], ["face.id"], name=op.f("fk_pairing_face_id")),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_pairing_seat_id")),
        sa.PrimaryKeyConstraint("seat_id", "face_id", name=op.f("pk_pairing")),
    )
    op.create_table(
        "need",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("seat_id", sa.String(), nullable=False),
        sa.Column("challenge_id", sa.String(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("claimed_by_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["challenge_id"], ["challenge.id"], name=op.f("fk_need_challenge_id")
        ),
        sa.ForeignKeyConstraint(["claimed_by_id"], ["seat.id"], name=op.f("fk_need_claimed_by_id")),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name=op.f("fk_need_game_id")),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_need_seat_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_need")),
    )
    op.create_index(op.f("ix_need_challenge_id"), "need", ["challenge_id"], unique=False)
    op.create_index(op.f("ix_need_game_id"), "need", ["game_id"], unique=False)
    op.create_index(op.f("ix_need_seat_id"), "need", ["seat_id"], unique=False)

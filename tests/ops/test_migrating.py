"""A migration that alters a table which others refer to, as the next one will."""

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Column, String, inspect, text
from sqlalchemy.exc import IntegrityError

from larpapp.rules.refusal import Refusal
from larpapp.store.database import db
from larpapp.store.migrate import upgrading


def test_a_referenced_table_can_be_rebuilt_and_keys_are_enforced_afterwards(demo):
    with demo.app.app_context():
        with upgrading(db.engine) as connection:
            operations = Operations(MigrationContext.configure(connection))
            with operations.batch_alter_table("seat", recreate="always") as seat:
                seat.add_column(Column("motto", String))
        assert "motto" in [each["name"] for each in inspect(db.engine).get_columns("seat")]
        with pytest.raises(IntegrityError), db.engine.begin() as connection:
            connection.execute(text("DELETE FROM seat"))
    assert demo.signed_in("Mara Voss").sees("Pistol")


def test_a_migration_that_breaks_a_link_is_undone(demo):
    before = demo.everything_stored()
    with demo.app.app_context(), pytest.raises(Refusal, match="break links"):  # noqa: SIM117
        with upgrading(db.engine) as connection:
            connection.execute(text("DELETE FROM seat"))
    assert demo.everything_stored() == before

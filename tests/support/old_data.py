"""Data as the first release saved it."""

from sqlalchemy import text

from larpapp.store.database import opened
from larpapp.store.instance import database_url
from tests.support import databases


def save_as_first_release(folder, url=""):
    folder.mkdir()
    databases.migrate(folder, url, "0001")
    with opened(database_url(folder, url)) as engine, engine.begin() as connection:
        connection.execute(text("INSERT INTO site_value VALUES ('host_code', 'OLDHOSTCODE')"))

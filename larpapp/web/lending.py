"""Giving each request the lasting session, if it is free."""

from flask import Flask

from larpapp.store.database import db
from larpapp.store.lasting import Lender


def keep_rows_loaded(app: Flask) -> None:
    with app.app_context():
        lender = app.extensions["lender"] = Lender(db.engine)
    app.before_request(lender.lend)
    # The last to be added runs first, so before Flask-SQLAlchemy would close the session.
    app.teardown_appcontext(lambda _error: lender.take_back())

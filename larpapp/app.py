"""The only wiring, and the only place that lists the modes."""

import os
from pathlib import Path

from flask import Flask, request

from larpapp.moves.seats import ensure_host_code
from larpapp.moves.transaction import Gate, run
from larpapp.store import instance as folders
from larpapp.store.database import db, engine_options, prepare
from larpapp.store.kept_rows import KeptRows
from larpapp.store.opening import open_database
from larpapp.web import ace, arrival, assets, checkup, entrance, host, menu, people, pwa, seattle
from larpapp.web.access import guard
from larpapp.web.errors import explain_errors
from larpapp.web.headers import add_headers
from larpapp.web.limits import is_slow, limit_requests
from larpapp.web.proxy import see_through_proxy
from larpapp.web.templating import equip_templates

MODES = (seattle.MODE, ace.MODE)
SHARED_BLUEPRINTS = (
    arrival.blueprint,
    assets.blueprint,
    checkup.blueprint,
    entrance.blueprint,
    host.blueprint,
    menu.blueprint,
    people.blueprint,
    people.leader_blueprint,
    pwa.blueprint,
)


def _keep_rows_loaded(app: Flask) -> None:
    with app.app_context():
        kept = app.extensions["kept_rows"] = KeptRows(db.engine)

    @app.before_request
    def lend_unless_reading_slowly() -> None:
        if request.method == "POST" or not is_slow(app.view_functions.get(request.endpoint or "")):
            kept.lend()

    # The last to be added runs first, so before Flask-SQLAlchemy would close the session.
    app.teardown_appcontext(lambda _error: kept.take_back())


# In the order in which they see a request.
SET_UP = (
    equip_templates,
    see_through_proxy,
    arrival.note_visits,
    limit_requests,
    add_headers,
    db.init_app,
    _keep_rows_loaded,
    guard,
    explain_errors,
)


def is_behind_proxy(is_told: bool) -> bool:
    return is_told or os.environ.get("LARPAPP_BEHIND_PROXY") == "1"


def create_app(
    instance: Path | None = None,
    *,
    public_url: str = "",
    behind_proxy: bool = False,
    on_every_network: bool = False,
    database: str | None = None,
    gate: Gate | None = None,
) -> Flask:
    """Open a data folder, migrating it if need be. Tests pass a gate with scripted chance."""
    folder = folders.find_instance(instance)
    url = folders.database_url(folder, database)
    if folders.is_sqlite(url):
        folders.make_writable(folder)
    app = Flask(
        "larpapp",
        instance_path=str(folder),
        template_folder=assets.bundled_folder("templates"),
        static_folder=None,
    )
    app.config.update(
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(url),
        BEHIND_PROXY=is_behind_proxy(behind_proxy),
        ON_EVERY_NETWORK=on_every_network,
        PUBLIC_URL=(public_url or os.environ.get("LARPAPP_PUBLIC_URL", "")).rstrip("/"),
        RELEASE=assets.release(),
        SESSION_COOKIE_NAME="larpapp_notices",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.extensions.update(gate=gate or Gate(), modes={mode.name: mode for mode in MODES})
    for set_up in SET_UP:
        set_up(app)
    for blueprint in (*SHARED_BLUEPRINTS, *(each for mode in MODES for each in mode.blueprints)):
        app.register_blueprint(blueprint)
    with app.app_context():
        prepare(db.engine)
        app.secret_key = open_database(db.engine, folder)
        run(ensure_host_code)
    return app

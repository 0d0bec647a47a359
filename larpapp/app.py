"""The only wiring, and the only place that lists the modes."""

import os
from pathlib import Path

from flask import Flask

from larpapp.moves.seats import ensure_host_code
from larpapp.moves.transaction import Gate, run
from larpapp.store import instance as folders
from larpapp.store.database import db, prepare
from larpapp.store.migrate import migrate
from larpapp.web import ace, assets, entrance, host, menu, people, seattle
from larpapp.web.access import guard
from larpapp.web.errors import explain_errors
from larpapp.web.headers import add_headers
from larpapp.web.templating import equip_templates

MODES = (seattle.MODE, ace.MODE)
SHARED_BLUEPRINTS = (
    assets.blueprint,
    entrance.blueprint,
    host.blueprint,
    menu.blueprint,
    people.blueprint,
    people.leader_blueprint,
)
LARGEST_REQUEST = 8 * 1024 * 1024


def create_app(
    instance: Path | None = None, *, public_url: str = "", gate: Gate | None = None
) -> Flask:
    """Open a data folder, migrating it if need be. Tests pass a gate with scripted chance."""
    folder = folders.find_instance(instance)
    folders.make_writable(folder)
    app = Flask(
        "larpapp",
        instance_path=str(folder),
        template_folder=assets.bundled_folder("templates"),
        static_folder=None,
    )
    app.config.update(
        SECRET_KEY=folders.secret_key(folder),
        SESSION_COOKIE_NAME="larpapp_notices",
        SESSION_COOKIE_SAMESITE="Lax",
        SQLALCHEMY_DATABASE_URI=folders.database_url(folder),
        SQLALCHEMY_ENGINE_OPTIONS={"pool_size": 16, "hide_parameters": True},
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
        PUBLIC_URL=(public_url or os.environ.get("LARPAPP_PUBLIC_URL", "")).rstrip("/"),
        RELEASE=assets.release(),
    )
    app.extensions.update(gate=gate or Gate(), modes={mode.name: mode for mode in MODES})
    for set_up in (equip_templates, add_headers, guard, explain_errors, db.init_app):
        set_up(app)
    for blueprint in (*SHARED_BLUEPRINTS, *(each for mode in MODES for each in mode.blueprints)):
        app.register_blueprint(blueprint)
    with app.app_context():
        prepare(db.engine)
        migrate(db.engine, folder)
        run(ensure_host_code)
    return app

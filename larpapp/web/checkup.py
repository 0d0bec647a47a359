"""The host's check-up page, and the backup to download from it."""

import tempfile
import time
from pathlib import Path

from flask import Response, current_app

from larpapp.screens.checkup import findings
from larpapp.store import backups
from larpapp.store.database import db
from larpapp.web.access import host_blueprint
from larpapp.web.downloads import download
from larpapp.web.limits import slow
from larpapp.web.pages import page
from larpapp.web.qr import address_for_phones

blueprint = host_blueprint("checkup")


@blueprint.get("/check-up")
@slow
def check_up() -> Response:
    address = address_for_phones()
    found = findings(Path(current_app.instance_path), address, time.time())
    return page("Check-up", template="host/checkup.html", findings=found, address=address)


@blueprint.get("/backup")
@slow
def backup() -> Response:
    with tempfile.TemporaryDirectory() as scratch:
        backups.write(db.engine, file := Path(scratch, "backup"))
        body = file.read_bytes()
    name = time.strftime("backup %Y-%m-%d %H%M")
    return download(body, name, backups.EXTENSION, "application/octet-stream")

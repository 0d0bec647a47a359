"""Importing characters, and the files to start from.

A preview writes nothing, so its page carries the file, packed into a hidden field.
"""

import base64
import zlib
from typing import NamedTuple

from flask import Response, request, url_for

from larpapp.moves.seattle.importing import import_cast
from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import CHARACTERS, Role
from larpapp.screens.seattle import importing as screens
from larpapp.sheets import ENCODINGS, LARGEST_FILE, ImportPlan
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.limits import slow, takes_a_file
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import staff_pages

_ASSETS = ("css/sheet.css",)


class Source(NamedTuple):
    pasted: str = ""
    file_name: str = ""  # empty if the pasted text is what was read
    packed: str = ""
    encoding: str = ""  # empty to guess it


@staff_pages.get("/import")
def import_page() -> Response:
    return _import_page(Source())


@staff_pages.post("/import")
@slow
@takes_a_file
def preview_import() -> Response:
    """A plain form, so that a slow upload is never cut off and sent again."""
    pasted, upload = request.form.get("pasted", ""), request.files.get("file")
    encoding = ""  # one that was named was for the file before
    if upload and upload.filename:
        data = upload.read(LARGEST_FILE + 1)
        name = text.line(upload.filename[-text.LONGEST_NAME :], "The file’s name") or "the file"
    elif pasted.strip():
        data, name, encoding = pasted.encode(errors="replace"), "", "utf_8"
    elif request.form.get("packed"):
        data, name, encoding = _unpacked(), forms.word("file_name"), forms.word("encoding")
    else:
        return _import_page(Source(), refusal="Choose a file, or paste some characters.")
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    plan = screens.preview(viewer().game, data, encoding)
    return _import_page(Source(pasted, name, packed, encoding), plan)


@staff_pages.post("/import/confirm")
@slow
@takes_a_file
def confirm_import() -> Response:
    role = forms.choice("role", "players or NPCs", CHARACTERS)
    plan = screens.preview(viewer().game, _unpacked(), forms.word("encoding"))
    notice = forms.perform(import_cast, plan, Role(role), forms.word("previewed"))
    return forms.go(url_for("staff.imported"), notice)


@staff_pages.get("/import/done")
def imported() -> Response:
    return page(
        "Imported",
        template="seattle/importing/done.html",
        tab="staff.cast",
        is_locked=screens.sheets_are_locked(viewer().game),
    )


@staff_pages.get("/import/template.csv")
def blank_template() -> Response:
    return download(screens.template_file(viewer().game), "blank cast", "csv", "text/csv")


@staff_pages.get("/cast.csv")
@slow
def export_cast() -> Response:
    game = viewer().game
    return download(screens.cast_file(game), f"{game.name} cast", "csv", "text/csv")


def _import_page(source: Source, plan: ImportPlan | None = None, refusal: str = "") -> Response:
    return page(
        "Import",
        template="seattle/importing/import.html",
        tab="staff.cast",
        assets=_ASSETS,
        source=source,
        plan=plan,
        encodings=(("", "Guess it"), *ENCODINGS.items()),
        refusal=refusal,
    )


def _unpacked() -> bytes:
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(request.form.get("packed", ""))
        data = unpacker.decompress(packed, LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= LARGEST_FILE:
        raise Refusal("The file did not arrive whole; choose it again.")
    return data

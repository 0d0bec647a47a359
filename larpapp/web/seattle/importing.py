"""Importing characters, undoing that, and the files to start from."""

from collections.abc import Mapping

from flask import Response, request, url_for

from larpapp.moves.seattle.importing import import_cast
from larpapp.moves.seattle.undoing_import import undo_import
from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import CHARACTERS, Role
from larpapp.screens.seattle import importing as screens
from larpapp.sheets import ENCODINGS, LARGEST_FILE, Choices, ImportPlan
from larpapp.store.seattle.characters import settings_of
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.limits import slow, takes_a_file
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle import import_forms
from larpapp.web.seattle.blueprints import staff_pages
from larpapp.web.seattle.import_forms import Source

staff_pages.add_app_template_filter(import_forms.option_of)


@staff_pages.app_template_filter()
def rated(traits: Mapping[str, int], is_bonus: bool = False) -> str:
    if is_bonus:
        return ", ".join(f"{k}\xa0{text.signed(v)}" if v else k for k, v in traits.items())
    return ", ".join(f"{name}\xa0{dots}" for name, dots in traits.items())


@staff_pages.get("/import")
def import_page() -> Response:
    return _import_page(Source())


@staff_pages.post("/import")
@slow
@takes_a_file
def preview_import() -> Response:
    """A plain form, so that a slow upload is never cut off and sent again."""
    pasted, upload = request.form.get("pasted", ""), request.files.get("file")
    if upload and upload.filename:
        data = upload.read(LARGEST_FILE + 1)
        name = text.line(upload.filename[-text.LONGEST_NAME :], "The file’s name") or "the file"
        source = Source(pasted, name, import_forms.pack(data))
    elif pasted.strip():
        data = pasted.encode(errors="replace")
        source = Source(pasted, "", import_forms.pack(data), "utf_8")
    elif request.form.get("packed"):
        source, data = _carried()
    else:
        return _import_page(Source(), refusal="Choose a file, or paste some characters.")
    return _import_page(source, *_plan(data, source))


@staff_pages.post("/import/confirm")
@slow
@takes_a_file
def confirm_import() -> Response:
    role, (source, data) = forms.choice("role", "players or NPCs", CHARACTERS), _carried()
    plan, choices = _plan(data, source)
    try:
        notice = forms.perform(import_cast, plan, Role(role), forms.word("previewed"), choices)
    except Refusal as refusal:
        if forms.is_htmx():  # an older page
            raise
        return _import_page(source, *_plan(data, source), refusal=str(refusal))
    return forms.go(url_for("staff.imported"), notice)


@staff_pages.get("/import/done")
def imported() -> Response:
    return page(
        "Imported",
        _last_import(),
        template="seattle/importing/done.html",
        tab="staff.cast",
        is_locked=settings_of(viewer().game).sheets_locked,
    )


@staff_pages.post("/import/undo")
@slow
def undo_last_import() -> Response:
    return forms.go(url_for("staff.import_page"), forms.perform(undo_import, forms.count("entry")))


@staff_pages.get("/import/template.csv")
def blank_template() -> Response:
    return download(screens.template_file(viewer().game), "blank cast", "csv", "text/csv")


@staff_pages.get("/cast.csv")
@slow
def export_cast() -> Response:
    game = viewer().game
    return download(screens.cast_file(game), f"{game.name} cast", "csv", "text/csv")


def _carried() -> tuple[Source, bytes]:
    data, name = import_forms.unpacked(), forms.word("file_name")
    pasted = "" if name else data.decode(errors="replace")
    return Source(pasted, name, request.form.get("packed", ""), forms.word("encoding")), data


def _plan(data: bytes, source: Source) -> tuple[ImportPlan, Choices]:
    game = viewer().game
    choices = import_forms.chosen().over(screens.remembered_choices(game))
    from_file = import_forms.clashes_for_the_file()
    return screens.preview(game, data, source.encoding, choices, from_file), choices


def _last_import() -> Panel:
    return Panel("last", "seattle/importing/_last.html", screens.last_import(viewer().game))


def _import_page(
    source: Source,
    plan: ImportPlan | None = None,
    choices: Choices | None = None,
    refusal: str = "",
) -> Response:
    return page(
        "Import",
        _last_import(),
        template="seattle/importing/import.html",
        tab="staff.cast",
        assets=["css/sheet.css", "css/importing.css", "js/posted.js"],
        source=source,
        plan=plan,
        choices=choices,
        chosen=import_forms.chosen(),
        keeps_status=settings_of(viewer().game).boons,
        encodings=(("", "Guess it"), *ENCODINGS.items()),
        refusal=refusal,
    )

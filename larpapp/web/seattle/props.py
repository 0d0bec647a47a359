"""The Props pages, where staff write, import and move them."""

from flask import Response, request, url_for

from larpapp.moves.seattle import items, props
from larpapp.rules.seattle.clues import LAYERS, NEEDS_EXAMPLES
from larpapp.rules.seattle.props import COLUMNS, PropKind
from larpapp.screens.seattle import props as screens
from larpapp.sheets.named_rows import write_rows
from larpapp.sheets.props import PROPS
from larpapp.store.seattle.props import prop_in
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.limits import slow, takes_a_file
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle import row_files
from larpapp.web.seattle.blueprints import staff_pages

_ASSETS = ("css/chronicle.css", "js/filters.js")
_IMPORT = "seattle/props/import.html"

staff_pages.add_app_template_global(lambda: (LAYERS, NEEDS_EXAMPLES), "clue_layers")


@staff_pages.get("/props")
def props_page() -> Response:
    screen = screens.props_screen(viewer(), request.args.get("search", ""))
    panel = Panel("props", "seattle/props/_list.html", screen)
    return page(
        "Props", panel, template="seattle/props/props.html", tab="staff.more", assets=_ASSETS
    )


@staff_pages.get("/props/new")
@staff_pages.get("/props/edit/<prop_id>")
def edit_prop(prop_id: str = "") -> Response:
    prop = prop_in(viewer().game, prop_id) if prop_id else None
    kind = next((each for each in PropKind if each == request.args.get("kind")), PropKind.ITEM)
    panel = Panel(
        "prop", "seattle/props/_edit.html", screens.edit_screen(viewer(), prop, kind.value)
    )
    return page("Prop", panel, tab="staff.more", assets=_ASSETS[:1])


@staff_pages.post("/props")
def save_prop() -> Response:
    typed = {column: request.form.get(column, "").replace("\r\n", "\n") for column in COLUMNS}
    was = forms.was()
    shown = was and {column: str(written) for column, written in was.items()}
    notice = forms.perform(props.save_prop, forms.word("prop"), typed, shown)
    return forms.go(url_for("staff.props_page"), notice)


@staff_pages.post("/props/edit/<prop_id>/move")
def move_item(prop_id: str) -> Response:
    holder_id, seen_with = forms.word("holder"), forms.word("seen_with")
    return forms.stay(forms.perform(items.move_item, prop_id, holder_id, seen_with))


@staff_pages.post("/props/edit/<prop_id>/remove")
def remove_prop(prop_id: str) -> Response:
    return forms.go(url_for("staff.props_page"), forms.perform(props.remove_prop, prop_id))


@staff_pages.get("/props.csv")
@slow
def export_props() -> Response:
    game = viewer().game
    return download(
        write_rows(PROPS, screens.all_rows(game)), f"{game.name} props", "csv", "text/csv"
    )


@staff_pages.get("/props/import")
def import_props_page() -> Response:
    return row_files.import_page(_IMPORT)


@staff_pages.post("/props/import")
@slow
@takes_a_file
def import_props() -> Response:
    return row_files.import_rows(PROPS, props.import_props, _IMPORT, "staff.props_page")

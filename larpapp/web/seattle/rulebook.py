"""The Rulebook page. Narrators read it, and the Storyteller changes it."""

from flask import Response, request, url_for

from larpapp.moves.seattle import rulebook as moves
from larpapp.rules.seattle.actions import Targets
from larpapp.rules.seattle.conditions import Lasts
from larpapp.rules.seattle.gear import WeaponKind
from larpapp.rules.seattle.rulebook.action_rows import EXAMPLES
from larpapp.rules.seattle.rulebook.other_rows import MODIFIER_EXAMPLES, PRICE_EXAMPLES, WOUNDS
from larpapp.rules.seattle.rulebook.rows import COLUMNS, OFF, Shelf
from larpapp.rules.seattle.settings import AUTOMATIC
from larpapp.screens.seattle.rulebook import row_screen, rulebook_screen
from larpapp.sheets.rulebook import RULEBOOK, write_rulebook
from larpapp.store.seattle.characters import rulebook_of
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.limits import slow, takes_a_file
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle import row_files
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages

_IMPORT = "seattle/rulebook/import.html"
_CHOICES = {"Targets": Targets, "Lasts": Lasts, "Weapon": WeaponKind, "Wound": WOUNDS}
_HINTS = {
    Shelf.ACTION: EXAMPLES,
    Shelf.CONDITION: {
        "Modifiers": MODIFIER_EXAMPLES,
        "Who has it": "“Giant”: the Merit or Discipline of one that lasts always",
    },
    Shelf.WEAPON: {"Bonus": "“2”, for a sheet that gives none", "Also": "“9-again”"},
    Shelf.ARMOUR: {"Armour": "“1”", "Ballistic": "“2”, against firearms", "Defense": "“-1”"},
    Shelf.TEXT: {},
    Shelf.PRICE: {"Experience": PRICE_EXAMPLES},
    Shelf.CLAN: {"Disciplines": "“Auspex; Celerity; Obfuscate”: those that it buys cheaply"},
}

staff_pages.add_app_template_global(lambda: AUTOMATIC, "automatic_rules")
staff_pages.add_app_template_global(lambda: _CHOICES, "rulebook_choices")
staff_pages.add_app_template_global(_HINTS.get, "rulebook_hints")


@staff_pages.get("/rulebook")
def rulebook() -> Response:
    screen = rulebook_screen(viewer(), request.args.get("search", ""))
    return page(
        "Rulebook",
        Panel("rows", "seattle/rulebook/_rows.html", screen),
        Panel("switches", "seattle/rulebook/_switches.html", screen),
        template="seattle/rulebook/rulebook.html",
        tab="staff.more",
        assets=["js/filters.js"],
    )


@storyteller_pages.get("/rulebook/row")
def edit_row() -> Response:
    asked = request.args
    shelf = next((each for each in Shelf if each == asked.get("kind")), Shelf.ACTION)
    screen = row_screen(viewer(), asked.get("key", ""), shelf, asked.get("name", ""))
    return page("Rulebook", Panel("row", "seattle/rulebook/_row.html", screen), tab="staff.more")


@storyteller_pages.post("/rulebook/row")
def save_row() -> Response:
    typed = {column: request.form.get(column, "") for column in COLUMNS}
    typed["On"] = "" if forms.ticked("On") else OFF
    was = forms.was()
    shown = was and {column: str(written) for column, written in was.items()}
    notice = forms.perform(moves.save_row, forms.word("row"), typed, shown)
    return forms.go(url_for("staff.rulebook"), notice)


@storyteller_pages.post("/rulebook/remove")
def remove_row() -> Response:
    return forms.go(url_for("staff.rulebook"), forms.perform(moves.remove_row, forms.word("row")))


@storyteller_pages.post("/rulebook/stock")
def set_stock() -> Response:
    return forms.stay(forms.perform(moves.set_stock, is_on=forms.ticked("on")))


@storyteller_pages.post("/rulebook/reset")
def put_back_to_stock() -> Response:
    return forms.stay(forms.perform(moves.put_back_to_stock))


@storyteller_pages.post("/rulebook/automatic")
def set_automatic() -> Response:
    was = (forms.was() or {}).get("automatic")
    shown = [each for each in AUTOMATIC if isinstance(was, list) and each in was]
    return forms.stay(forms.perform(moves.set_automatic, forms.words("automatic"), shown))


@staff_pages.get("/rulebook.csv")
def export_rulebook() -> Response:
    game = viewer().game
    body = write_rulebook(rulebook_of(game).rows.values())
    return download(body, f"{game.name} rulebook", "csv", "text/csv")


@storyteller_pages.get("/rulebook/import")
def import_rulebook_page() -> Response:
    return row_files.import_page(_IMPORT)


@storyteller_pages.post("/rulebook/import")
@slow
@takes_a_file
def import_rulebook() -> Response:
    return row_files.import_rows(RULEBOOK, moves.import_rows, _IMPORT, "staff.rulebook")

"""The door: checking players in, their notes, and what they start the night with."""

from flask import Response, request

from larpapp.moves.seattle import door
from larpapp.rules import text
from larpapp.rules.seattle.door import StartingVitae, StartingWillpower
from larpapp.rules.seattle.sheet import HIGHEST_OVERRIDE
from larpapp.screens.seattle.door import arrivals_screen, door_rules, guest_list
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import character_pages, staff_pages, storyteller_pages
from larpapp.web.wrong_codes import counting_wrong_codes


@staff_pages.get("/door")
def door_page() -> Response:
    arrivals = arrivals_screen(viewer())
    screen = guest_list(viewer(), request.args.get("search", ""), arrivals.players)
    return page(
        "Door",
        Panel("arrivals", "seattle/door/_arrivals.html", arrivals),
        Panel("guests", "seattle/door/_guests.html", screen),
        Panel("rules", "seattle/door/_rules.html", door_rules(viewer())),
        template="seattle/door/door.html",
        assets=["css/chronicle.css", "js/filters.js", "js/door.js"],
    )


@staff_pages.post("/door/scan")
@counting_wrong_codes()
def check_in_by_code() -> Response:
    code = forms.line("code", "The code", required=True)
    return forms.stay(forms.perform(door.check_in_by_code, code))


@staff_pages.post("/door/in")
def check_in() -> Response:
    return forms.stay(forms.perform(door.check_in, forms.word("character")))


@staff_pages.post("/door/out")
def undo_check_in() -> Response:
    return forms.stay(forms.perform(door.undo_check_in, forms.word("character")))


@character_pages.post("/check-in")
def check_myself_in() -> Response:
    return forms.stay(forms.perform(door.check_myself_in))


@staff_pages.post("/door/notes/<character_id>/remove")
def drop_note(character_id: str) -> Response:
    note = forms.line("text", "The note", text.LONGEST_PROSE)
    return forms.stay(forms.perform(door.drop_note, character_id, note))


@storyteller_pages.post("/door/rules")
def save_door_rules() -> Response:
    typed = {
        "self_check_in": forms.ticked("self_check_in"),
        "starting_vitae": forms.choice("vitae", "a rule for Vitae", list(StartingVitae)).value,
        "starting_willpower": forms.choice(
            "willpower", "a rule for Willpower", list(StartingWillpower)
        ).value,
        "feeding_base": forms.number("feeding_base", "The base", 0, HIGHEST_OVERRIDE),
        "feeding_action": forms.line("feeding_action", "The feeding draw", required=True),
    }
    return forms.stay(forms.perform(door.change_rules, typed, forms.was()))

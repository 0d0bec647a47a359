"""The cast, and what staff do to one character."""

from flask import Response, request, url_for

from larpapp.moves.seattle import characters, discipline, disguises, door, games, messages
from larpapp.rules import text
from larpapp.rules.roles import CHARACTERS
from larpapp.screens.seattle import cast as screens
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages
from larpapp.web.seattle.needs import SECONDS_BETWEEN_HEAD_COUNTS


@staff_pages.get("/cast")
def cast() -> Response:
    due_at = viewer().now + SECONDS_BETWEEN_HEAD_COUNTS
    search = request.args.get("search", "")
    panel = Panel("cast", "seattle/desk/_cast.html", screens.searched(viewer(), search), due_at)
    return page("Cast", panel, template="seattle/desk/cast.html", assets=["js/filters.js"])


@staff_pages.post("/cast")
def add_to_cast() -> Response:
    role = forms.choice("role", "a player or an NPC", CHARACTERS)
    seat_id = forms.perform(characters.add_to_cast, forms.name(), role)
    return forms.go(url_for("member.edit_sheet", character_id=seat_id))


@staff_pages.post("/cast/<character_id>/note")
def send_note(character_id: str) -> Response:
    note = forms.line("text", "The note", text.LONGEST_PROSE, required=True)
    send = door.keep_note if forms.ticked("at_the_door") else messages.send_note
    return forms.stay(forms.perform(send, character_id, note))


@staff_pages.post("/cast/<character_id>/disguise")
def disguise(character_id: str) -> Response:
    name = "" if forms.ticked("off") else forms.name(what="The false name")
    return forms.stay(forms.perform(disguises.wear_disguise, character_id, name))


@storyteller_pages.post("/cast/<character_id>/sanction")
def sanction(character_id: str) -> Response:
    what = forms.choice("what", "what to do", discipline.SANCTIONS)
    reason = forms.line("reason", "The reason", required=what != "reinstate")
    return forms.stay(forms.perform(discipline.sanction, character_id, what, reason))


@storyteller_pages.post("/narrators")
def invite_narrator() -> Response:
    seat_id = forms.perform(games.invite_narrator, forms.name(what="The Narrator’s name"))
    return forms.go(url_for("people.access", person_id=seat_id))

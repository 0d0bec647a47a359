"""Retiring, recasting, copying and erasing a character."""

from flask import Response, url_for

from larpapp.moves.seattle import erasing, recasting, roster
from larpapp.moves.transaction import run
from larpapp.rules.refusal import NotFound, Refusal
from larpapp.rules.roles import CHARACTERS, Role
from larpapp.screens.seattle.roster import destinations, erasure
from larpapp.screens.seattle.sheet import visible_character
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Status
from larpapp.web import forms
from larpapp.web.access import device, viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages


@staff_pages.post("/cast/<character_id>/retire")
def retire(character_id: str) -> Response:
    return forms.stay(forms.perform(roster.retire, character_id))


@staff_pages.post("/cast/<character_id>/bring-back")
def bring_back(character_id: str) -> Response:
    return forms.stay(forms.perform(roster.bring_back, character_id))


@staff_pages.post("/cast/<character_id>/role")
def recast(character_id: str) -> Response:
    role = forms.choice("role", "a player or an NPC", CHARACTERS)
    change = recasting.make_npc if role == Role.NPC else recasting.make_player
    return forms.stay(forms.perform(change, character_id))


@staff_pages.get("/cast/<character_id>/copy")
def copy_page(character_id: str) -> Response:
    if _is_erased(character_id):
        return forms.go(url_for("member.sheet", character_id=character_id))
    screen = (character_id, _unerased(character_id).seat.name, destinations(viewer(), device()))
    return page("Copy", Panel("copy", "seattle/roster/_copy.html", screen), tab="staff.cast")


@staff_pages.post("/cast/<character_id>/copy")
def copy(character_id: str) -> Response:
    character, origin = _unerased(character_id), viewer().game.name
    sheet, role, name = character.sheet, Role(character.seat.role), forms.name()
    allowed = {each.game_id: each for each in destinations(viewer(), device())}
    target = allowed[forms.choice("game", "a game in which this device is staff", allowed)]
    notice = run(
        lambda move: roster.receive_copy(move, sheet, role, name, origin),
        game_id=target.game_id,
        seat_id=target.staff_id,
        once=forms.once(),
    )
    return forms.go(url_for("member.sheet", character_id=character_id), notice)


@storyteller_pages.get("/cast/<character_id>/erase")
@slow
def erase_page(character_id: str) -> Response:
    if _is_erased(character_id):  # Back leads here after an erasure
        return forms.go(url_for("member.sheet", character_id=character_id))
    screen = erasure(viewer(), _unerased(character_id))
    return page("Erase", Panel("erase", "seattle/roster/_erase.html", screen), tab="staff.cast")


@storyteller_pages.post("/cast/<character_id>/erase")
@slow
def erase(character_id: str) -> Response:
    if not forms.ticked("understood"):
        raise Refusal("Tick the box to confirm; erasing cannot be undone.")
    notice = forms.perform(erasing.erase, character_id)
    if not erasing.wipe_traces():
        notice += " The database file could not be compacted, so its free space may hold traces."
    return forms.go(url_for("staff.cast"), notice)


def _is_erased(character_id: str) -> bool:
    return visible_character(viewer(), character_id).seat.status == Status.ERASED


def _unerased(character_id: str) -> Character:
    if _is_erased(character_id):
        raise NotFound("That character has been erased.")
    return visible_character(viewer(), character_id)

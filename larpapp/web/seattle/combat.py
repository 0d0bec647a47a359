"""Running a combat."""

from flask import Response

from larpapp.moves.seattle import initiative, npcs, turns
from larpapp.screens.seattle.combat_desk import combat_desk, this_round, turn_of
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import member_pages, staff_pages
from larpapp.web.seattle.needs import needs_panel


@staff_pages.get("/combat")
def combat() -> Response:
    screen = combat_desk(viewer())
    return page(
        "Combat",
        Panel("combat", "seattle/desk/_combat.html", screen, screen.due_at),
        Panel("turn", "seattle/desk/_turn.html", turn_of(viewer(), screen)),
        Panel("round", "seattle/desk/_round.html", this_round(viewer())),
        Panel("next", "seattle/desk/_next.html", screen.combat),
        needs_panel(),
        template="seattle/desk/combat.html",
        assets=["css/tracks.css"],
    )


@staff_pages.post("/combat/enter")
def enter_combat() -> Response:
    seat_ids, hidden_ids = forms.words("character"), forms.words("hidden")
    return forms.stay(forms.perform(initiative.enter_combat, seat_ids, hidden_ids))


@staff_pages.post("/combat/draw")
@slow
def draw_initiative() -> Response:
    return forms.stay(forms.perform(initiative.draw_remaining_initiative))


@member_pages.post("/combat/next")
def next_turn() -> Response:
    return forms.stay(forms.perform(turns.next_turn, forms.count("turn")))


@staff_pages.post("/combat/back")
def turn_back() -> Response:
    return forms.stay(forms.perform(turns.turn_back, forms.count("turn")))


@staff_pages.post("/combat/leave")
def leave_combat() -> Response:
    return forms.stay(forms.perform(initiative.leave_combat, forms.word("character")))


@staff_pages.post("/combat/end")
def end_combat() -> Response:
    return forms.stay(forms.perform(initiative.end_combat))


@staff_pages.post("/cast/<character_id>/hide")
def hide_npc(character_id: str) -> Response:
    return forms.stay(
        forms.perform(npcs.set_hidden, character_id, is_hidden=forms.ticked("hidden"))
    )


@staff_pages.post("/cast/<character_id>/more")
def copy_npc(character_id: str) -> Response:
    copies = forms.number("copies", "The number of copies", 1, npcs.MOST_COPIES)
    return forms.stay(forms.perform(npcs.copy_npc, character_id, copies))

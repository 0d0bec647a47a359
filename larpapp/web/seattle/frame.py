"""What surrounds every Dark Seattle page."""

from flask import request

from larpapp.rules.roles import STAFF, Role
from larpapp.screens.seattle.desk import due_needs, npcs
from larpapp.screens.seattle.stage import stage
from larpapp.screens.seattle.tour import stop_of
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import is_cards_only
from larpapp.store.tables import Seat
from larpapp.web.modes import Frame, Panel

_PLAYER_TABS = (
    ("Play", "play.play"),
    ("Sheet", "play.own_sheet"),
    ("Log", "play.log"),
    ("Narrator", "play.narrator"),
)
_STAFF_TABS = (
    ("Desk", "staff.desk"),
    ("Door", "staff.door_page"),
    ("Cast", "staff.cast"),
    ("Combat", "staff.combat"),
    ("Print", "staff.print_menu"),
    ("More", "staff.more"),
)
_CARDS_ONLY_STAFF_TABS = (
    ("Desk", "staff.desk"),
    ("Invite", "people.people"),
    ("More", "staff.more"),
)
_ASSETS = ("css/seattle.css", "js/seal.js", "js/scan.js")
_SECONDS_BETWEEN_GLANCES = 5


def home(seat: Seat) -> str:
    return "staff.desk" if seat.role in STAFF else "play.play"


def frame(viewer: Viewer) -> Frame:
    if viewer.is_staff:
        title = f"{viewer.game.name} · {viewer.seat.role.title()}"
        tabs = list(_CARDS_ONLY_STAFF_TABS if is_cards_only(viewer.game) else _STAFF_TABS)
        return Frame(title, tabs, (*_ASSETS, "css/desk.css", "js/reading.js"), is_wide=True)
    # Staff who act for a character keep none of its things on their own device.
    kit = "play.kit" if viewer.actor is viewer.seat else ""
    tabs = [e for e in _PLAYER_TABS if e[0] != "Sheet" or not is_cards_only(viewer.game)]
    return Frame(viewer.seat.name, tabs, (*_ASSETS, "js/reading.js"), kit=kit)


def on_every_page(viewer: Viewer) -> list[Panel]:
    """A request reaches a player, and a call reaches staff, on whichever page they are."""
    is_home, panels = request.endpoint == home(viewer.seat), []
    if stop := stop_of(viewer):
        panels.append(Panel("tour", "seattle/_tour.html", stop))
    if viewer.actor.role in STAFF and request.endpoint not in ("staff.desk", "staff.combat"):
        needs, due_at = due_needs(viewer)
        if not viewer.is_staff:
            due_at = viewer.now + _SECONDS_BETWEEN_GLANCES  # calls do not wake a character's seat
        panels.append(
            Panel("calls", "seattle/desk/_alert.html", (viewer.actor.id, len(needs)), due_at)
        )
    if viewer.actor.role in STAFF and viewer.seat.role == Role.NPC:
        panels.append(Panel("npcs", "seattle/play/_npcs.html", (viewer.seat.id, npcs(viewer))))
    if not viewer.is_staff and not is_home:
        shown = (request.view_args or {}).get("challenge_id", "")
        panels.append(Panel("alert", "seattle/play/_alert.html", stage(viewer, except_id=shown)))
    return panels

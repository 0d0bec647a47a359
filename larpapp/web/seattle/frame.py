"""What surrounds every Dark Seattle page."""

from flask import request

from larpapp.rules.roles import STAFF, Role
from larpapp.screens.seattle.desk import due_needs, npcs
from larpapp.screens.seattle.stage import stage
from larpapp.screens.viewer import Viewer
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
    ("Cast", "staff.cast"),
    ("Combat", "staff.combat"),
    ("Fairness", "staff.fairness"),
    ("Print", "staff.print_menu"),
    ("Settings", "staff.settings"),
)
_ASSETS = ("css/seattle.css", "vendor/js-sha256-1.1.0/sha256.min.js", "js/seal.js", "js/scan.js")


def home(seat: Seat) -> str:
    return "staff.desk" if seat.role in STAFF else "play.play"


def frame(viewer: Viewer) -> Frame:
    if viewer.is_staff:
        title = f"{viewer.game.name} · {viewer.seat.role.title()}"
        return Frame(title, _STAFF_TABS, (*_ASSETS, "css/desk.css"), is_wide=True)
    # Staff who act for a character keep none of its things on their own device.
    paper = ("js/paper.js",) if viewer.actor is viewer.seat else ()
    return Frame(viewer.seat.name, _PLAYER_TABS, (*_ASSETS, "js/reading.js", *paper))


def on_every_page(viewer: Viewer) -> list[Panel]:
    """A request reaches a player, and a call reaches staff, on whichever page they are."""
    panels = []
    if viewer.actor.role in STAFF and viewer.seat.role == Role.NPC:
        panels.append(Panel("npcs", "seattle/play/_npcs.html", (viewer.seat.id, npcs(viewer))))
    if request.endpoint == home(viewer.seat):
        return panels
    if viewer.is_staff:
        needs, due_at = due_needs(viewer)
        return [Panel("alert", "seattle/desk/_alert.html", len(needs), due_at)]
    shown = (request.view_args or {}).get("challenge_id", "")
    return [*panels, Panel("alert", "seattle/play/_alert.html", stage(viewer, except_id=shown))]

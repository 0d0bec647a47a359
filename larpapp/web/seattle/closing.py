"""Closing the night: its experience, its recaps, and starting the next."""

from flask import Response, abort, url_for

from larpapp.moves.seattle import experience, games
from larpapp.moves.seattle.experience import Extra
from larpapp.rules.seattle.experience import MOST_EXPERIENCE
from larpapp.screens.export import MEDIA_TYPES
from larpapp.screens.seattle.closing import closing_screen
from larpapp.screens.seattle.recap import Recap, recap
from larpapp.store.seats import seat_names
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages

_ASSETS = ("css/chronicle.css",)


@storyteller_pages.get("/nights")
def closing() -> Response:
    panel = Panel("closing", "seattle/closing/_closing.html", closing_screen(viewer()))
    return page("Close the night", panel, tab="staff.more", assets=_ASSETS)


@storyteller_pages.post("/nights/award")
@slow
def award_night() -> Response:
    points, extras = forms.number("points", "The night’s experience", 0, MOST_EXPERIENCE), {}
    for seat_id, name in seat_names(viewer().game).items():
        extra = Extra(
            forms.number(f"extra:{seat_id}", f"{name}’s extra", 0, MOST_EXPERIENCE, default=0),
            forms.line(f"reason:{seat_id}", f"{name}’s reason"),
        )
        if any(extra):
            extras[seat_id] = extra
    night, lock = forms.count("night"), forms.ticked("lock")
    return forms.stay(forms.perform(experience.award_night, night, points, extras, lock=lock))


@storyteller_pages.post("/nights/award/undo")
@slow
def take_back_award() -> Response:
    return forms.stay(forms.perform(experience.take_back_award, forms.count("night")))


@storyteller_pages.post("/nights")
@slow
def start_night() -> Response:
    notice = forms.perform(games.start_night, forms.count("night"), refill=forms.ticked("refill"))
    return forms.go(url_for("staff.desk"), notice)  # or the next tap would close the new night


def _recap(readers: str) -> Recap:
    if readers not in ("staff", "players"):
        abort(404)
    night = forms.asked_number("night") or viewer().game.night
    return recap(viewer().game, night, for_staff=readers == "staff")


@staff_pages.get("/recap/<readers>")
@slow
def recap_page(readers: str) -> Response:
    game = viewer().game
    return page(
        "Recap",
        template="seattle/closing/recap.html",
        tab="staff.more",
        assets=_ASSETS,
        recap=None if is_update() else _recap(readers),
        readers=readers,
        night=forms.asked_number("night") or game.night,
        nights=game.night,
    )


@staff_pages.get("/recap/<readers>/markdown")
@slow
def save_recap(readers: str) -> Response:
    made = _recap(readers)
    body = "".join(made.as_markdown()).encode()
    return download(body, f"{made.title} for {readers}", "md", MEDIA_TYPES["md"])

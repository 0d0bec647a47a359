"""The desk: what needs staff, the log, fairness and exports."""

from flask import Response, request

from larpapp.moves.seattle import characters, needs
from larpapp.rules import text
from larpapp.rules.seattle.draw import Outcome
from larpapp.screens.seattle.cast import cast
from larpapp.screens.seattle.desk import desk_screen, due_needs, tools
from larpapp.screens.seattle.fairness import fairness_screen
from larpapp.screens.seattle.log import desk_log
from larpapp.screens.seattle.wording import KINDS
from larpapp.store.seattle.log import LogFilter
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download_log
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.seattle.blueprints import staff_pages
from larpapp.web.seattle.print_address import address_warning

# Nothing wakes a page when a phone goes quiet.
SECONDS_BETWEEN_HEAD_COUNTS = 20


def needs_panel() -> Panel:
    waiting, next_due = due_needs(viewer())
    head_count = viewer().now + SECONDS_BETWEEN_HEAD_COUNTS
    due_at = min(next_due or head_count, head_count)
    return Panel("needs", "seattle/desk/_needs.html", desk_screen(viewer(), waiting), due_at)


@staff_pages.get("/desk")
def desk() -> Response:
    return page(
        "Desk",
        needs_panel(),
        Panel("tools", "seattle/desk/_tools.html", tools(viewer(), address_warning())),
        Panel("log", "seattle/desk/_log.html", desk_log(viewer(), _wanted())),
        template="seattle/desk/desk.html",
        assets=["js/filters.js"],
        cast=() if is_update() else cast(viewer()),
        kinds=list(KINDS),
        outcomes=[(str(each), each.title()) for each in Outcome],
        nights=range(viewer().game.night, 0, -1),
    )


def _wanted() -> LogFilter:
    def asked(name: str) -> str:
        return text.line(request.args.get(name, "")[: text.LONGEST_LINE], "A filter")

    return LogFilter(
        night=forms.asked_number("night") or viewer().game.night,
        search=asked("search"),
        seat_id=asked("character"),
        kinds=KINDS.get(asked("kind"), ()),
        scene=forms.asked_number("scene"),
        outcome=asked("outcome"),
        before=forms.asked_number("before"),
    )


@staff_pages.post("/needs/<need_id>/claim")
def claim(need_id: str) -> Response:
    return forms.stay(forms.perform(needs.claim, need_id))


@staff_pages.post("/needs/<need_id>/unclaim")
def unclaim(need_id: str) -> Response:
    return forms.stay(forms.perform(needs.unclaim, need_id))


@staff_pages.post("/needs/<need_id>/dismiss")
def dismiss(need_id: str) -> Response:
    return forms.stay(forms.perform(needs.dismiss, need_id))


@staff_pages.post("/needs/<need_id>/sheet")
def decide_on_sheet(need_id: str) -> Response:
    seat_id, approve = forms.word("character"), forms.ticked("approve")
    return forms.stay(forms.perform(characters.decide_on_sheet, seat_id, need_id, approve=approve))


@staff_pages.get("/fairness")
def fairness() -> Response:
    return page(
        "Fairness", Panel("fairness", "seattle/desk/_fairness.html", fairness_screen(viewer()))
    )


@staff_pages.get("/log.<file_format>")
def export(file_format: str) -> Response:
    return download_log(file_format)

"""The desk: what needs staff, the log, fairness and exports."""

from flask import Response, request

from larpapp.rules import text
from larpapp.rules.seattle import events
from larpapp.rules.seattle.draw import Outcome
from larpapp.screens.seattle.cast import cast
from larpapp.screens.seattle.desk import tools
from larpapp.screens.seattle.fairness import fairness_screen
from larpapp.screens.seattle.log import desk_log, groups_in_use
from larpapp.store.seattle.log import LogFilter
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.downloads import download_log
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.qr import address_for_phones
from larpapp.web.seattle.blueprints import staff_pages
from larpapp.web.seattle.needs import needs_panel
from larpapp.web.seattle.print_address import address_warning


@staff_pages.get("/desk")
def desk() -> Response:
    return page(
        "Desk",
        needs_panel(),
        Panel(
            "tools",
            "seattle/desk/_tools.html",
            tools(viewer(), address_warning(address_for_phones())),
        ),
        Panel("log", "seattle/desk/_log.html", desk_log(viewer(), _wanted())),
        template="seattle/desk/desk.html",
        assets=["js/filters.js"],
        cast=() if is_update() else cast(viewer()),
        kinds=[each.value for each in groups_in_use(viewer().game)],
        outcomes=[(str(each), each.title()) for each in Outcome],
        nights=range(viewer().game.night, 0, -1),
    )


def _wanted() -> LogFilter:
    def asked(name: str) -> str:
        return text.line(request.args.get(name, "")[: text.LONGEST_LINE], "A filter")

    group = asked("kind")
    return LogFilter(
        night=0 if asked("night") == "all" else forms.asked_number("night") or viewer().game.night,
        search=asked("search"),
        seat_id=asked("character"),
        kinds=events.kinds_where(lambda each: each.group == group) if group else (),
        scene=forms.asked_number("scene"),
        outcome=asked("outcome"),
        before=forms.asked_number("before"),
    )


@staff_pages.get("/fairness")
def fairness() -> Response:
    panel = Panel("fairness", "seattle/desk/_fairness.html", fairness_screen(viewer()))
    return page("Fairness", panel, tab="staff.more")


@staff_pages.get("/log.<file_format>")
@slow
def export(file_format: str) -> Response:
    return download_log(file_format)

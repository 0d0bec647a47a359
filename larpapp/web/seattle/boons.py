"""Offers, boons, the Harpy's ledger, and the list of offices and Status."""

from flask import Response, request

from larpapp.moves.seattle import boons, court, offers, settings
from larpapp.rules import text
from larpapp.rules.seattle.boons import HIGHEST_STATUS, Size, Standing
from larpapp.screens.seattle import boons as screens
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import character_pages, member_pages, storyteller_pages
from larpapp.web.wrong_codes import counting_wrong_codes

_ASSETS = ("css/chronicle.css",)

member_pages.add_app_template_global(lambda: [each.value for each in Size], "boon_sizes")


def _tab() -> str:
    return "staff.more" if viewer().is_staff else "play.own_sheet"


def _size() -> Size:
    return forms.choice("size", "the boon’s size", list(Size))


@character_pages.post("/offers/<offer_id>/accept")
def accept_offer(offer_id: str) -> Response:
    return forms.stay(forms.perform(boons.accept, offer_id))


@character_pages.post("/offers/<offer_id>/decline")
def decline_offer(offer_id: str) -> Response:
    return forms.stay(forms.perform(offers.decline, offer_id))


@character_pages.get("/boons")
def own_boons() -> Response:
    panel = Panel("boons", "seattle/boons/_own.html", screens.own_boons(viewer()))
    return page("Boons", panel, tab=_tab(), assets=_ASSETS)


@character_pages.post("/boons")
@counting_wrong_codes()
def offer_boon() -> Response:
    reason = forms.line("reason", "What it is for")
    return forms.stay(forms.perform(boons.offer_boon, forms.word("to"), _size(), reason))


@character_pages.post("/boons/<boon_id>/pass")
@counting_wrong_codes()
def pass_boon(boon_id: str) -> Response:
    return forms.stay(forms.perform(boons.offer_to_pass, boon_id, forms.word("to")))


@character_pages.post("/boons/<boon_id>/paid")
def call_paid(boon_id: str) -> Response:
    return forms.stay(forms.perform(boons.call_paid, boon_id))


@member_pages.get("/harpy")
def harpy() -> Response:
    ledger = screens.ledger(viewer(), request.args.get("search", ""))
    panels = [Panel("ledger", "seattle/boons/_ledger.html", ledger)]
    if viewer().is_staff:
        panels.append(Panel("keepers", "seattle/boons/_keepers.html", screens.keepers(viewer())))
    return page(
        "Boons",
        *panels,
        template="seattle/boons/ledger.html",
        tab=_tab(),
        assets=[*_ASSETS, "js/filters.js"],
    )


@member_pages.post("/harpy")
def record_boon() -> Response:
    debtor, holder = forms.word("debtor"), forms.word("holder")
    reason = forms.line("reason", "What it is for")
    return forms.stay(forms.perform(boons.record, debtor, holder, _size(), reason))


@member_pages.post("/harpy/<boon_id>")
def rule_on_boon(boon_id: str) -> Response:
    standing = forms.choice("standing", "whether it is owed", list(Standing))
    ruling, revision = forms.line("ruling", "The reason", required=True), forms.count("revision")
    return forms.stay(forms.perform(boons.rule, boon_id, revision, _size(), standing, ruling))


@storyteller_pages.post("/settings/boons")
def set_boons() -> Response:
    return forms.stay(forms.perform(settings.change_settings, boons=forms.ticked("on")))


@storyteller_pages.post("/settings/harpy")
def set_harpy() -> Response:
    seat_id = forms.line("character", "The player", required=True)
    return forms.stay(forms.perform(court.set_harpy, seat_id, keeps=not forms.ticked("off")))


@member_pages.get("/court")
def court_page() -> Response:
    panel = Panel("court", "seattle/boons/_court.html", screens.court(viewer()))
    return page("Offices and Status", panel, tab=_tab(), assets=_ASSETS)


@member_pages.post("/court")
def set_status() -> Response:
    is_said = "office" in request.form
    office = forms.line("office", "The office", text.LONGEST_NAME) if is_said else None
    status = forms.number("status", "City Status", 0, HIGHEST_STATUS)
    face_id, seen = forms.word("face"), forms.word("seen")
    return forms.stay(forms.perform(court.set_status, face_id, office, status, seen or "0"))

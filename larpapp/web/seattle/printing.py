"""Pages to print."""

from flask import Response, render_template, request, url_for

from larpapp.moves.seattle import printing
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.paper_links import wifi_link
from larpapp.screens.seattle import printing as screens
from larpapp.screens.seattle import props
from larpapp.screens.seattle.cast import cast
from larpapp.store.seattle.props import props_of
from larpapp.store.seattle.uses import Part, uses
from larpapp.web import forms, qr
from larpapp.web.access import viewer
from larpapp.web.limits import slow
from larpapp.web.modes import Panel
from larpapp.web.pages import is_update, page
from larpapp.web.seattle.blueprints import staff_pages
from larpapp.web.seattle.print_address import address_screen


@staff_pages.get("/print")
@slow
def print_menu() -> Response:
    game = viewer().game
    has_props = uses(game, Part.PROPS) and not is_update()
    return page(
        "Print",
        Panel("address", "seattle/printing/_address.html", address_screen()),
        template="seattle/printing/menu.html",
        assets=["css/print-menu.css"],
        cast=() if is_update() else cast(viewer()),
        changed=screens.Changed() if is_update() else screens.changed_lately(game),
        props=[(each.id, each.name) for each in props_of(game)] if has_props else (),
    )


@staff_pages.get("/print/sheets")
@slow
def print_sheets() -> Response:
    with_strip = request.args.get("strip") != "no"
    return _paper(
        "sheets",
        s=screens.sheets_screen(viewer(), _chosen_seats(), with_strip=with_strip),
        with_strip=with_strip,
        other_way=_same_sheets(strip="no" if with_strip else None),
    )


@staff_pages.get("/print/badges")
@slow
def print_badges() -> Response:
    return _paper("badges", badges=screens.badges(viewer(), _chosen_seats()))


@staff_pages.get("/print/props")
@slow
def print_props() -> Response:
    asked = set(request.args.getlist("prop"))
    chosen = asked if asked or "some" in request.args else None
    return _paper("props", cards=props.cards(viewer(), chosen))


@staff_pages.route("/print/poster", methods=["GET", "POST"])
def print_poster() -> Response:
    """The wifi comes in a POST and is never stored, to keep its password out of URLs and logs."""
    network, password = request.form.get("network", ""), request.form.get("password", "")
    wifi = problem = ""
    try:
        wifi = wifi_link(network, password) if network or password else ""
    except Refusal as refusal:
        problem = str(refusal)
    response = _paper(
        "poster",
        join_code=viewer().game.join_code,
        joining_open=viewer().game.joining_open,
        network=network,
        password=password,
        wifi=wifi,
        problem=problem,
        print_now=forms.ticked("print") and not problem,
    )
    response.status_code = 409 if problem else 200
    return response


@staff_pages.get("/print/cards")
@slow
def print_cards() -> Response:
    with_backs = request.args.get("backs") != "no"
    return _paper("cards", cards=screens.cards(viewer()), with_backs=with_backs)


@staff_pages.get("/print/slips")
@slow
def print_slips() -> Response:
    return _paper("slips")


@staff_pages.post("/cast/<character_id>/codes")
def replace_sheet_codes(character_id: str) -> Response:
    return forms.stay(forms.perform(printing.replace_sheet_codes, character_id))


def _chosen_seats() -> set[str] | None:
    """None is everyone. `some` tells a form with nobody ticked from a plain link."""
    if "imported" in request.args:
        return screens.just_imported(viewer())
    asked = set(request.args.getlist("character"))
    return asked if asked or "some" in request.args else None


def _same_sheets(*, strip: str | None) -> str:
    chosen, some = request.args.getlist("character"), request.args.get("some")
    imported = request.args.get("imported")
    return url_for(
        "staff.print_sheets", character=chosen, some=some, imported=imported, strip=strip
    )


def _paper(product: str, **values: object) -> Response:
    """Not live, so that nothing changes between the look and the print."""
    address = address_screen()
    html = render_template(
        f"seattle/printing/{product}.html",
        game=viewer().game.name,
        address=address,
        sign_in_at=address.for_paper + qr.SIGN_IN_PATH,
        join_at=address.for_paper + qr.JOIN_PATH,
        pair_at=address.for_paper + qr.PAIRING_PATH,
        prop_at=address.for_paper + qr.PROP_PATH,
        **values,
    )
    return Response(html)

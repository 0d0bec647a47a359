"""The address that printed QR codes hold, and whether the server is still there."""

from flask import Response, request
from werkzeug.exceptions import Forbidden

from larpapp.moves.seattle import printing
from larpapp.rules.seattle.paper_links import LONGEST_ADDRESS, read_address
from larpapp.screens.seattle.printing import (
    AddressScreen,
    addresses_on_paper,
    chosen_address,
    is_only_chosen,
)
from larpapp.web import forms, qr
from larpapp.web.access import viewer
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages


def address_warning(server: str) -> str:
    """For the desk. Empty when all is well."""
    if not (stale := _stale_addresses(server)):
        return ""
    printed = " and ".join(each for each in stale if not is_only_chosen(viewer().game, each))
    held = f"on paper hold {printed}" if printed else f"are set to hold {stale[0]}"
    remedy = "The letters under each QR can be typed in there."
    return f"The QR codes {held}, but the server is at {server}. {remedy}"


def _stale_addresses(server: str) -> list[str]:
    here = request.host_url.rstrip("/")
    working = {server.lower(), server if qr.is_loopback(here) else here}
    return [each for each in addresses_on_paper(viewer().game, server) if each not in working]


def address_screen() -> AddressScreen:
    server, chosen = qr.address_for_phones(), chosen_address()
    return AddressScreen(
        for_paper=chosen or server,
        server=server,
        is_chosen=bool(chosen),
        is_loopback=qr.is_loopback(chosen or server),
        warning=address_warning(server),
        for_host=viewer().is_host,
        for_storyteller=viewer().is_leader,
    )


@staff_pages.post("/print/address")
def set_print_address() -> Response:
    if not viewer().is_host:
        raise Forbidden("Only the host can set the address, because every game here shares it.")
    typed = forms.line("address", "The address", LONGEST_ADDRESS)
    return forms.stay(forms.perform(printing.set_address, typed and read_address(typed)))


@staff_pages.post("/print/printed")
def note_printed() -> Response:
    """A page reports this as it goes to the printer; only looking at one changes nothing."""
    forms.perform(printing.note_printed, read_address(forms.word("address")))
    return Response(status=204)


@storyteller_pages.post("/print/excuse")
def excuse_addresses() -> Response:
    server = qr.address_for_phones()
    return forms.stay(forms.perform(printing.excuse_addresses, _stale_addresses(server), server))

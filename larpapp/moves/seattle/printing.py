"""The address on paper, and new codes for a lost sheet.

A game's state["printed"] has a key for each address that its paper holds. The value is the
server's address at which the Storyteller said that the difference does not matter, if any.
"""

from collections.abc import Iterable

from larpapp.moves.seats import replace_sign_in_code
from larpapp.moves.seattle.characters import unused_pairing_code
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.characters import StatusNoted
from larpapp.store import site
from larpapp.store.seattle.characters import editable, faces_of, pairing_codes


def set_address(move: Move, address: str) -> str:
    """An empty address follows the server's."""
    site.write(site.PRINTED_ADDRESS, address)
    move.wake_audience(Audience.STAFF)
    return f"QR codes printed from now on hold {address or 'the server’s own address'}."


def note_printed(move: Move, address: str) -> None:
    _store_printed(move, {address: ""} | move.game.state.get("printed", {}))


def excuse_addresses(move: Move, addresses: Iterable[str], server: str) -> str:
    """Old paper is forgotten. The host's choice is excused only until the server moves."""
    printed = dict(move.game.state.get("printed", {}))
    for address in addresses:
        printed.pop(address, None)
        if address == site.read(site.PRINTED_ADDRESS):
            printed[address] = server
    _store_printed(move, printed)
    return "The warning is off the desk."


def _store_printed(move: Move, printed: dict[str, str]) -> None:
    move.game.state = {**move.game.state, "printed": printed}
    move.wake_audience(Audience.STAFF)


def replace_sheet_codes(move: Move, seat_id: str) -> str:
    """A disguise keeps its code, which is never on a sheet."""
    seat = editable(move.game, seat_id).seat
    replace_sign_in_code(move, seat)
    faces_of(seat_id)[0].pairing_code = unused_pairing_code(pairing_codes())
    move.log(StatusNoted("given new codes for a lost sheet"), seat_id)
    return f"{seat.name} has new codes, and the old ones are dead. Print a new sheet and badge."

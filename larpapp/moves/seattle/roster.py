"""Retiring a character, bringing one back, and copying one from another game."""

from dataclasses import replace

from larpapp.moves.seats import name_taken
from larpapp.moves.seattle.characters import add_character
from larpapp.moves.seattle.dealing import take_hand
from larpapp.moves.seattle.draws import end_early
from larpapp.moves.seattle.initiative import leave_combat
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle.events.characters import StatusChanged, StatusNoted
from larpapp.rules.seattle.sheet import Sheet
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import editable, settings_of
from larpapp.store.seattle.roster import forget_meetings_with
from larpapp.store.tables import Status


def retire(move: Move, seat_id: str) -> str:
    seat = editable(move.game, seat_id).seat
    if seat.status == Status.RETIRED:
        raise Refusal(f"{seat.name} is already retired.")
    # Retiring and bringing back would lift the suspension.
    if seat.status == Status.SUSPENDED and move.seat.role != Role.STORYTELLER:
        raise Refusal(f"{seat.name} is suspended, so only the Storyteller can retire them.")
    take_out_of_play(move, seat_id)
    seat.status = Status.RETIRED
    move.log(StatusChanged("retired"), seat_id)
    is_harpy = editable(move.game, seat_id).is_harpy
    return f"{seat.name} is retired." + " The Harpy’s ledger needs another keeper." * is_harpy


def bring_back(move: Move, seat_id: str) -> str:
    seat = editable(move.game, seat_id).seat
    if seat.status != Status.RETIRED:
        raise Refusal(f"{seat.name} is not retired.")
    seat.status = Status.ACTIVE
    move.log(StatusChanged("brought back"), seat_id)
    return f"{seat.name} is back in play."


def take_out_of_play(move: Move, seat_id: str) -> None:
    """So that nobody is left waiting for them. A test that only borrowed their hand goes on."""
    leave_combat(move, seat_id)
    for challenge in open_for(move.game, seat_id):
        if challenge.is_open and seat_id in challenge.sides:
            end_early(move, challenge)
    for challenge in open_for(move.game, seat_id):
        take_hand(move, challenge, None)
    forget_meetings_with(seat_id)
    move.wake_audience(Audience.EVERYONE)


def receive_copy(move: Move, sheet: Sheet, role: Role, name: str, origin: str) -> str:
    """A move of the game that gets the copy. `origin` is the other game's name."""
    known = settings_of(move.game).skills()
    if missing := sorted({*sheet.skills, *sheet.specialties} - known.keys()):
        raise Refusal(
            f"{move.game.name} has no Skill called {' or '.join(missing)}; add it there under "
            "Settings, House Skills, and copy again."
        )
    if taken := name_taken(move.game, name):
        raise Refusal(f"{taken} is already in {move.game.name}; give the copy another name.")
    seat = add_character(move, replace(sheet, name=name), role)
    move.log(StatusNoted(f"copied from {origin}"), seat.id)
    return f"{name} is now in {move.game.name} too, with new codes and no wounds."

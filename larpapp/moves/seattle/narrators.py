"""Taking a Narrator off the game."""

from larpapp.moves.seats import replace_sign_in_code
from larpapp.moves.seattle.desk import release_claim
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.events.characters import StatusNoted
from larpapp.store.seats import NAME_GIVEN_UP, seat_in
from larpapp.store.seattle.needs import needs_for
from larpapp.store.tables import Status


def remove_narrator(move: Move, seat_id: str) -> str:
    """The seat stays, so that the log keeps their name."""
    seat = seat_in(move.game, seat_id)
    if seat.role != Role.NARRATOR or seat.status != Status.ACTIVE:
        raise Refusal(f"{seat.name} is not a Narrator of this game.")
    for need in needs_for(seat):
        if need.claimed_by_id == seat.id:
            release_claim(move, need)
    replace_sign_in_code(move, seat)
    seat.status = Status.RETIRED
    seat.name_key = f"{seat.name_key}{NAME_GIVEN_UP}{seat.id}"
    move.log(StatusNoted("removed as a Narrator"), seat.id)
    return f"{seat.name} is no longer a Narrator. Their code and devices have stopped working."

"""The Harpy's seat, and the public list of offices and City Status."""

from larpapp.moves.seattle.settings import change_settings
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import NotFound, Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.events.chronicle import HarpyNamed, HarpyRelieved, StatusSet
from larpapp.store.seattle.boons import faces_known_to, grants_status, keeps_the_ledger
from larpapp.store.seattle.characters import editable, settings_of
from larpapp.store.seattle.tables import Face


def require_boons(move: Move) -> None:
    if not settings_of(move.game).boons:
        raise Refusal("This game does not keep boons or Status; its Storyteller can turn them on.")


def set_harpy(move: Move, seat_id: str, *, keeps: bool) -> str:
    character = editable(move.game, seat_id)
    name = character.seat.name
    if keeps and (character.seat.role != Role.PLAYER or character.seat.why_inactive):
        raise Refusal(f"{name} is not a player who is in play, and so cannot keep the ledger.")
    if character.is_harpy == keeps:
        raise Refusal(f"{name} {'already keeps' if keeps else 'no longer keeps'} the ledger.")
    character.is_harpy = keeps
    if keeps:
        change_settings(move, boons=True)
    character.put_on_screen(move.log(HarpyNamed() if keeps else HarpyRelieved(), seat_id))
    return f"{name} {'has' if keeps else 'no longer has'} the Harpy’s ledger."


def known_face(move: Move, face_id: str) -> Face:
    for face in faces_known_to(move.seat):
        if face.id == face_id:
            return face
    raise Refusal(
        "Choose a character from the list." if not face_id else "They have left the game."
    )


def set_status(move: Move, face_id: str, office: str | None, status: int, seen: str) -> str:
    """No `office` leaves theirs as it is. `seen` is the Status and office on the page."""
    require_boons(move)
    if not grants_status(move.seat):
        raise NotFound("Only the Harpy, the Prince and staff grant Status.")
    face = known_face(move, face_id)
    if face.seat_id == move.seat.id:
        raise Refusal("Nobody changes their own office or Status; ask staff.")
    if f"{face.city_status} {face.office}".strip() != seen:
        raise Refusal(f"Someone has just changed {face.name}’s line; read it, then send again.")
    if office is None or not keeps_the_ledger(move.seat):
        office = face.office
    if (office, status) == (face.office, face.city_status):
        raise Refusal(f"That changes nothing for {face.name}.")
    put_on_the_list(move, face, office, status)
    return "The list is changed for everyone."


def put_on_the_list(move: Move, face: Face, office: str, status: int) -> None:
    face.office, face.city_status = office, status
    move.log(StatusSet(face.name, office, status), face.seat_id)

"""Making a player's character an NPC, or an NPC a player's character."""

from larpapp.moves.seats import replace_sign_in_code
from larpapp.moves.seattle.dealing import shuffle_and_seal
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle.events.characters import StatusNoted
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import combat_in, editable
from larpapp.store.seattle.roster import forget_players_meetings_with
from larpapp.store.tables import Status


def make_npc(move: Move, seat_id: str) -> str:
    """Their open tests and their place in a combat stay, for staff to play."""
    character = editable(move.game, seat_id)
    seat = character.seat
    if seat.role == Role.NPC:
        raise Refusal(f"{seat.name} is already an NPC.")
    # An NPC cannot be reinstated.
    if seat.status == Status.SUSPENDED:
        raise Refusal(f"{seat.name} is suspended; the Storyteller must reinstate them first.")
    # Or the old strip would work again for whoever plays them next.
    replace_sign_in_code(move, seat)
    seat.role, seat.seen_at, character.auto_lend = Role.NPC, 0, True
    for challenge in open_for(move.game, seat_id):
        if challenge.awaits_hand_of(seat_id):
            shuffle_and_seal(move, challenge)
    move.log(StatusNoted("made an NPC"), seat_id)
    return f"{seat.name} is now an NPC. Their sign-in code and phones have stopped working."


def make_player(move: Move, seat_id: str) -> str:
    character, combat = editable(move.game, seat_id), combat_in(move.game)
    seat = character.seat
    hidden = [each.seat_id for each in combat.fighters if each.is_hidden] if combat else []
    if seat.role == Role.PLAYER:
        raise Refusal(f"{seat.name} is already a player’s character.")
    if seat_id in hidden:
        raise Refusal(f"{seat.name} is hidden in the combat; show them to the players first.")
    seat.role, character.auto_lend = Role.PLAYER, False
    character.showing_id, character.unread = None, []
    for each in hidden:  # NPCs may know of one another
        forget_players_meetings_with(each)
    move.log(StatusNoted("made a player’s character"), seat_id)
    move.wake_audience(Audience.EVERYONE)
    return f"{seat.name} is now a player’s character. Show them their sign-in code, or print it."

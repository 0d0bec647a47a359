"""What only the Storyteller may order: inspections, new cards, swaps, warnings, suspensions."""

from larpapp.moves.seattle.dealing import shuffle_and_seal
from larpapp.moves.seattle.draws import end_early
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.events.game import (
    HandsInspected,
    HandsReplaced,
    Reinstated,
    Sanction,
    Suspended,
    Warned,
)
from larpapp.rules.text import counted
from larpapp.store.seattle.challenges import open_for, open_in
from larpapp.store.seattle.characters import character_in, characters_in_play
from larpapp.store.tables import Status

SANCTIONS: dict[str, type[Sanction]] = {
    "warn": Warned,
    "suspend": Suspended,
    "reinstate": Reinstated,
}


def sanction(move: Move, seat_id: str, what: str, reason: str) -> str:
    character = character_in(move.game, seat_id)
    seat = character.seat
    if seat.status != (Status.SUSPENDED if what == "reinstate" else Status.ACTIVE):
        raise Refusal(f"{seat.name} is {seat.status}, so there is nothing to {what}.")
    seat.status = Status.SUSPENDED if what == "suspend" else Status.ACTIVE
    if what == "suspend":
        end_open_challenges_of(move, seat_id)
    entry_id = move.log(SANCTIONS[what](reason), seat_id)
    character.put_on_screen(entry_id)
    return f"{seat.name} has been told."


def end_open_challenges_of(move: Move, seat_id: str) -> None:
    for challenge in open_for(move.game, seat_id):
        if challenge.drawer_id == seat_id and challenge.is_open:
            end_early(move, challenge)


def inspect_hands(move: Move) -> str:
    """Says which cards the sealed hands hold, and never their order."""
    hands = [challenge.hand for challenge in open_in(move.game) if challenge.hand]
    faulty = sum(sorted(hand.order) != list(CARDS) for hand in hands)
    found = f"{faulty} not the cards 1 to 10" if faulty else "each the cards 1 to 10"
    text = f"inspected {counted(len(hands), 'sealed hand')}: {found}"
    move.log(HandsInspected(text))
    return f"You {text}."


def order_new_cards(move: Move) -> str:
    _reseal_all(move)
    _tell_everyone(move, "ordered new cards for everyone")
    return "Every hand is new, and every open draw has a new seal."


def swap_hands(move: Move) -> str:
    """Each player passes their cards to the next in a random ring, so nobody keeps their own."""
    ring = characters_in_play(move.game)
    if len(ring) < 2:
        raise Refusal("A swap needs at least two characters.")
    move.chance.shuffle(ring)
    _reseal_all(move)
    swaps = [[each.seat_id, ring[place - 1].seat_id] for place, each in enumerate(ring)]
    _tell_everyone(move, "swapped every hand at random", swaps=swaps)
    return f"{len(ring)} hands changed owner, and every open draw has a new seal."


def _reseal_all(move: Move) -> None:
    for challenge in open_in(move.game):
        if challenge.sealed_hand:
            shuffle_and_seal(move, challenge)


def _tell_everyone(move: Move, text: str, swaps: list[list[str]] | None = None) -> None:
    entry_id = move.log(HandsReplaced(text, swaps))
    for character in characters_in_play(move.game):
        character.put_on_screen(entry_id)

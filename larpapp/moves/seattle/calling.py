"""Staff calling for tests: open, secret or silent."""

from collections.abc import Sequence

from larpapp.moves.seattle.dealing import take_hand
from larpapp.moves.seattle.draws import draw_to_the_end
from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.challenge import Plan, Secrecy
from larpapp.rules.seattle.events.draws import SecretTestMade
from larpapp.rules.seattle.pool import Line
from larpapp.rules.seattle.state import Origin, Workflow
from larpapp.rules.text import counted
from larpapp.store.seats import seat_ids_with_a_device
from larpapp.store.seattle.characters import characters_in_play
from larpapp.store.seattle.tables import Challenge, Character, NeedKind


def call_for_test(
    move: Move, seat_ids: Sequence[str], plan: Plan, secrecy: Secrecy, *, every_player: bool = False
) -> str:
    called = chosen_characters(move, seat_ids, every_player=every_player)
    with_a_device = seat_ids_with_a_device(move.game)
    for character in called:
        try:
            challenge = call_on(move, character, plan, secrecy)
        except Refusal as refusal:
            raise Refusal(f"{character.seat.name}: {refusal}") from refusal
        if secrecy is not Secrecy.OPEN or character.seat.role == Role.NPC:
            draw_to_the_end(move, challenge)
        elif character.seat_id not in with_a_device and not character.seat.is_present(move.now):
            raise_need(move, NeedKind.UNDRAWN, character.seat_id, challenge, "They have no phone.")
        if secrecy is Secrecy.SECRET:
            traits = " + ".join(plan.recipe.traits)
            entry_id = move.log(SecretTestMade(traits), character.seat_id)
            character.put_on_screen(entry_id)
    verb = "Called for" if secrecy is Secrecy.OPEN else "Drew"
    return f"{verb} {counted(len(called), 'test')}."


def chosen_characters(
    move: Move, seat_ids: Sequence[str], *, every_player: bool = False
) -> list[Character]:
    chosen = [
        each
        for each in characters_in_play(move.game)
        if each.seat_id in seat_ids or (every_player and each.seat.role == Role.PLAYER)
    ]
    if not chosen:
        raise Refusal("Choose at least one character.")
    return chosen


def call_on(
    move: Move, drawer: Character, plan: Plan, secrecy: Secrecy, lines: list[Line] | None = None
) -> Challenge:
    challenge = new_challenge(move, drawer, plan, secrecy=secrecy, lines=lines)
    challenge.flags = [Origin.CALLED, Workflow.LOCKED]
    take_hand(move, challenge, None)
    return challenge

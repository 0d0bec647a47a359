"""Staff calling for tests: open, secret or silent ones, and initiative."""

from collections.abc import Sequence

from larpapp.moves.seattle.combat import save_combat
from larpapp.moves.seattle.dealing import take_hand
from larpapp.moves.seattle.draws import draw_to_the_end, end_early
from larpapp.moves.seattle.messages import put_on_screen
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.pool import Line, Recipe, Source
from larpapp.rules.text import counted
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import characters_in_play, combat_in
from larpapp.store.seattle.tables import Challenge, Character, Flag


def call_for_test(move: Move, seat_ids: Sequence[str] | None, plan: Plan, secrecy: Secrecy) -> str:
    """None stands for every player."""
    called = _chosen(move, seat_ids)
    for character in called:
        try:
            challenge = _call_on(move, character, plan, secrecy)
        except Refusal as refusal:
            raise Refusal(f"{character.seat.name}: {refusal}") from refusal
        if secrecy is not Secrecy.OPEN or character.seat.role == Role.NPC:
            draw_to_the_end(move, challenge)
        if secrecy is Secrecy.SECRET:
            traits = " + ".join(plan.recipe.traits)
            entry = move.log("secret_test", Audience.SEAT, seat_id=character.seat_id, text=traits)
            put_on_screen(character, entry)
    verb = "Called for" if secrecy is Secrecy.OPEN else "Drew"
    return f"{verb} {counted(len(called), 'test')}."


def _chosen(move: Move, seat_ids: Sequence[str] | None) -> list[Character]:
    chosen = [
        each
        for each in characters_in_play(move.game)
        if (each.seat.role == Role.PLAYER if seat_ids is None else each.seat_id in seat_ids)
    ]
    if not chosen:
        raise Refusal("Choose at least one character.")
    return chosen


def _call_on(
    move: Move, drawer: Character, plan: Plan, secrecy: Secrecy, lines: list[Line] | None = None
) -> Challenge:
    challenge = new_challenge(move, drawer, plan, secrecy=secrecy, lines=lines)
    challenge.flags = [Flag.CALLED, Flag.LOCKED]
    take_hand(move, challenge, None)
    return challenge


def enter_combat(move: Move, seat_ids: Sequence[str]) -> None:
    """Start a combat, or add to the one under way. NPCs draw at once."""
    for character in _chosen(move, seat_ids):
        combat = combat_in(move.game) or Combat()
        if any(fighter.seat_id == character.seat_id for fighter in combat.fighters):
            continue
        modifier = character.sheet.derived("Initiative")
        lines = [Line("Initiative", modifier, Source.TRAIT)]
        challenge = _call_on(move, character, Plan(Recipe(), Kind.INITIATIVE), Secrecy.OPEN, lines)
        fighter = Fighter(character.seat_id, character.face.name, challenge.id, modifier)
        save_combat(move, combat.with_fighter(fighter))
        if character.seat.role == Role.NPC:
            draw_to_the_end(move, challenge)


def draw_remaining_initiative(move: Move) -> None:
    for challenge in _undrawn_initiative(move):
        challenge.flag(Flag.STAFF_DREW)
        draw_to_the_end(move, challenge)


def leave_combat(move: Move, seat_id: str) -> None:
    for challenge in _undrawn_initiative(move):
        if challenge.drawer_id == seat_id:
            end_early(move, challenge)
    if combat := combat_in(move.game):
        save_combat(move, combat.without(seat_id))


def end_combat(move: Move) -> None:
    save_combat(move, None)
    for challenge in _undrawn_initiative(move):
        end_early(move, challenge)


def _undrawn_initiative(move: Move) -> list[Challenge]:
    return [each for each in open_in(move.game) if each.kind == Kind.INITIATIVE]

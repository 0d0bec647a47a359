"""Starting and ending a combat, and drawing its initiative."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seattle.calling import call_on, chosen_characters
from larpapp.moves.seattle.combat import save_combat
from larpapp.moves.seattle.draws import draw_to_the_end, end_early
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Role
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.pool import Line, Recipe, Source
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import MOST_RECENT, character_of, combat_in
from larpapp.store.seattle.tables import Challenge, Character, Flag


def enter_combat(move: Move, seat_ids: Sequence[str]) -> None:
    """Start a combat, or add to the one under way. NPCs draw at once."""
    if (under_way := combat_in(move.game)) and under_way.current:
        save_combat(move, replace(under_way, acting_id=under_way.current.seat_id))
    for character in chosen_characters(move, seat_ids):
        combat = combat_in(move.game) or Combat()
        if any(fighter.seat_id == character.seat_id for fighter in combat.fighters):
            continue
        modifier = character.sheet.derived("Initiative")
        lines = [Line("Initiative modifier", modifier, Source.TRAIT)]
        challenge = call_on(move, character, Plan(Recipe(), Kind.INITIATIVE), Secrecy.OPEN, lines)
        fighter = Fighter(character.seat_id, character.face.name, challenge.id, modifier)
        save_combat(move, combat.with_fighter(fighter))
        if character.seat.role == Role.NPC:
            draw_to_the_end(move, challenge)
            character.showing_id = None
        for other in combat.fighters[-MOST_RECENT:]:
            _introduce(move, character, character_of(other.seat_id), other.name)


def _introduce(move: Move, newcomer: Character, other: Character, known_as: str) -> None:
    """So that fighters can be chosen as targets without a scan."""
    meet(move, other.seat_id, newcomer.face)
    if other.face.name == known_as:  # not if they have changed faces since
        meet(move, newcomer.seat_id, other.face)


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

"""Starting and ending a combat, and drawing its initiative."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seattle.calling import call_on, chosen_characters
from larpapp.moves.seattle.colleagues import SECONDS_TO_NOTICE, note_done, who_else_just_did
from larpapp.moves.seattle.combat import hide, place, save_combat
from larpapp.moves.seattle.draws import draw_to_the_end, end_early
from larpapp.moves.seattle.pairing import meet_all
from larpapp.moves.seattle.turns import move_on, start_afresh
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Role
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.pool import Line, Recipe, Source
from larpapp.rules.seattle.state import Origin
from larpapp.store.log import last_entry_id
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import MOST_RECENT, body_of, character_of, combat_in
from larpapp.store.seattle.tables import Challenge


def enter_combat(move: Move, seat_ids: Sequence[str], hidden_ids: Sequence[str] = ()) -> str:
    """Start a combat, or add to the one under way. NPCs draw at once."""
    combat = combat_in(move.game) or Combat(round_began=last_entry_id(move.game))
    if combat.current:
        combat = replace(combat, acting_id=combat.current.seat_id)
    fighters, npcs = list(combat.fighters), []
    known = {fighter.seat_id for fighter in fighters}
    for character in chosen_characters(move, [*seat_ids, *hidden_ids]):
        if character.seat_id in known:
            continue
        body, is_npc = body_of(move.game, character), character.seat.role == Role.NPC
        modifier = body.derived("Initiative")
        lines = [Line("Initiative modifier", modifier, Source.TRAIT)]
        challenge = call_on(move, character, Plan(Recipe(), Kind.INITIATIVE), Secrecy.OPEN, lines)
        fighter = Fighter(character.seat_id, character.face.name, challenge.id, modifier)
        is_hidden = is_npc and character.seat_id in hidden_ids
        fighters.append(replace(fighter, is_hidden=is_hidden, is_down=bool(body.stopped_by)))
        npcs += [challenge] * is_npc
    _introduce(move, fighters, first_newcomer=len(known))
    _draw_together(move, replace(combat, fighters=fighters), npcs)
    for challenge in npcs:
        character_of(challenge.drawer_id).showing_id = None
    for seat_id in known.intersection(hidden_ids):  # a colleague had just brought them in
        if character_of(seat_id).seat.role == Role.NPC:
            hide(move, seat_id)
    if not known:
        note_done(move, "started a combat")
    name = who_else_just_did(move, "started a combat", SECONDS_TO_NOTICE)
    return f"{name} had just started the combat, so yours have joined it." if name else ""


def _introduce(move: Move, fighters: Sequence[Fighter], first_newcomer: int) -> None:
    """So that fighters can be chosen as targets without a scan."""
    faces, meetings = [character_of(each.seat_id).face for each in fighters], []
    for newcomer in range(first_newcomer, len(fighters)):
        for other in range(max(0, newcomer - MOST_RECENT), newcomer):
            for seer, seen in ((other, newcomer), (newcomer, other)):
                if not fighters[seen].is_hidden:
                    meetings.append((fighters[seer].seat_id, faces[seen].id))
    meet_all(move, meetings)


def _draw_together(move: Move, combat: Combat | None, challenges: Sequence[Challenge]) -> None:
    """The order is set aside meanwhile, so that it is worked out once and not for each card."""
    save_combat(move, None)
    for challenge in challenges:
        draw_to_the_end(move, challenge)
    save_combat(move, combat)
    place(move, challenges)


def draw_remaining_initiative(move: Move) -> None:
    undrawn = _undrawn_initiative(move)
    note_done(move, "drew for the rest")  # Next turn takes the place of its button
    for challenge in undrawn:
        challenge.flag(Origin.STAFF_DREW)
    _draw_together(move, combat_in(move.game), undrawn)


def leave_combat(move: Move, seat_id: str) -> None:
    for challenge in _undrawn_initiative(move):
        if challenge.drawer_id == seat_id:
            end_early(move, challenge)
    if combat := combat_in(move.game):
        move_on(move, combat, combat.without(seat_id))
        if combat.fighter(seat_id):
            start_afresh(move, [seat_id])


def end_combat(move: Move) -> None:
    combat = combat_in(move.game) or Combat()
    save_combat(move, None)
    start_afresh(move, (each.seat_id for each in combat.fighters))
    for challenge in _undrawn_initiative(move):
        end_early(move, challenge)


def _undrawn_initiative(move: Move) -> list[Challenge]:
    return [each for each in open_in(move.game) if each.kind == Kind.INITIATIVE]

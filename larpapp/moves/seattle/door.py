"""Checking players in: once a night it sets their points, and hands them their notes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from larpapp.moves.seats import require_active
from larpapp.moves.seattle.calling import call_on
from larpapp.moves.seattle.draws import draw_to_the_end, end_early
from larpapp.moves.seattle.pairing import face_in_game
from larpapp.moves.seattle.rulebook import checker_of
from larpapp.moves.seattle.settings import change_edited
from larpapp.moves.transaction import Move
from larpapp.rules.codes import SIGN_IN_LENGTH, read_code
from larpapp.rules.refusal import Refusal, UnknownCode
from larpapp.rules.roles import Role
from larpapp.rules.seattle.actions import Effect, What
from larpapp.rules.seattle.challenge import Secrecy
from larpapp.rules.seattle.door import MOST_NOTES, StartingVitae, starting_points
from larpapp.rules.seattle.events.chronicle import CheckedIn, CheckInUndone, NoteKept
from larpapp.rules.seattle.events.messages import Note
from larpapp.rules.seattle.repertoire import written_action
from larpapp.rules.text import counted
from larpapp.store.seats import has_a_phone, seat_by_sign_in_code
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.characters import body_of, editable, settings_of
from larpapp.store.seattle.log import entries_by_id
from larpapp.store.seattle.tables import Challenge, Character

_FED = Effect(What.TRACK, "Vitae", 0, on_self=True)


def check_in_by_code(move: Move, typed: str) -> str:
    """A camera that is pointed at a sheet may catch the code on its strip."""
    if len(code := read_code(typed)) != SIGN_IN_LENGTH:
        return check_in(move, face_in_game(move.seat, code).seat_id)
    seat = seat_by_sign_in_code(code)
    if seat is None or seat.game_id != move.game.id or seat.role != Role.PLAYER:
        raise UnknownCode("No player of this game has that code.")
    return check_in(move, seat.id)


def check_myself_in(move: Move) -> None:
    if not settings_of(move.game).self_check_in:
        raise Refusal("In this game staff check players in; show them your code at the door.")
    check_in(move, move.seat.id)


def check_in(move: Move, seat_id: str) -> str:
    character, night = editable(move.game, seat_id), move.game.night
    seat = character.seat
    if seat.role != Role.PLAYER:
        raise Refusal(f"{seat.name} is an NPC, and only players are checked in.")
    require_active(seat)
    if character.present_night == night:
        raise Refusal(f"{seat.name} is already checked in tonight, so nothing has changed.")
    character.present_night = night
    is_first = not character.arrival or character.arrival["night"] != night
    changed = _set_points(move, character) if is_first else {}
    words = ", ".join(f"{track} {old} → {new}" for track, (old, new) in changed.items())
    entry_id = move.log(CheckedIn(words), seat_id)
    if changed:
        character.put_on_screen(entry_id)
    said = [f"{seat.name} is in{f': {words}' * bool(words)}."]
    if is_first:
        test = _feed(move, character)
        character.arrival = {"night": night, "points": changed, "test": test.id if test else ""}
        if test:
            fed = f"Feeding: {test.result_words.lower()}, so Vitae {character.points('Vitae')}."
            said.append("Their feeding draw is on their phone." if test.is_open else fed)
    return " ".join((*said, *filter(None, [_deliver_notes(move, character)])))


def _set_points(move: Move, character: Character) -> dict[str, tuple[int, int]]:
    settings, sheet, changed = settings_of(move.game), character.sheet, {}
    rules = {"Vitae": settings.starting_vitae} if sheet.blood_potency else {}
    for track, rule in (rules | {"Willpower": settings.starting_willpower}).items():
        left = character.points(track)
        points = starting_points(rule, left, sheet.derived(track), settings.feeding_base)
        if points != left:
            character.set_points(track, points)
            changed[track] = left, points
    return changed


def _feed(move: Move, character: Character) -> Challenge | None:
    """The server draws for a player with no phone, so that the queue keeps moving."""
    if settings_of(move.game).starting_vitae != StartingVitae.FEEDING:
        return None
    body = body_of(move.game, character)
    action = written_action("Feeding", body.settings.feeding_action, body)
    if action is None or not body.is_vampire or body.stopped_by:
        return None
    action = replace(action, cost=(), success=(*action.success, _FED))
    test = call_on(move, character, action.plan, Secrecy.OPEN, action=action)
    if not has_a_phone(character.seat, move.now):
        draw_to_the_end(move, test)
    return test


def _deliver_notes(move: Move, character: Character) -> str:
    notes, character.door_notes = character.door_notes, []
    for text in notes:
        character.put_on_screen(move.log(Note(text), character.seat_id))
    if notes and not has_a_phone(character.seat, move.now):
        return f"They have no phone, so show them {counted(len(notes), 'note')} in their log."
    return f"{counted(len(notes), 'note')} delivered." if notes else ""


def undo_check_in(move: Move, seat_id: str) -> str:
    """Points that play has touched stay, and the door does not set them a second time."""
    character = editable(move.game, seat_id)
    if character.present_night != move.game.night or not character.arrival:
        raise Refusal(f"{character.seat.name} is not checked in.")
    character.present_night, points = 0, character.arrival["points"]
    test = find_challenge(character.arrival["test"]) if character.arrival["test"] else None
    is_touched = any(character.points(track) != new for track, (_, new) in points.items())
    move.log(CheckInUndone(), seat_id)
    unread = entries_by_id(move.game, character.unread)
    character.unread = [each.id for each in unread if each.kind != CheckedIn.kind]
    if is_touched or (test and test.cards):
        return f"{character.seat.name} is no longer checked in. Their points stay as they now are."
    if test and test.is_open:
        end_early(move, test)
    for track, (old, _) in points.items():
        character.set_points(track, old)
    character.arrival = None
    return f"{character.seat.name} is no longer checked in."


def keep_note(move: Move, seat_id: str, text: str) -> str:
    character = editable(move.game, seat_id)
    name = character.seat.name
    if len(character.door_notes) >= MOST_NOTES:
        raise Refusal(f"{MOST_NOTES} notes already wait for {name}; remove one, or join two.")
    character.door_notes = [*character.door_notes, text]
    move.log(NoteKept(text), seat_id)
    if character.present_night == move.game.night:
        return f"{name} is already in, so it waits for the door on their next night."
    return f"{name} gets it on checking in."


def drop_note(move: Move, seat_id: str, text: str) -> None:
    character = editable(move.game, seat_id)
    if text not in character.door_notes:
        raise Refusal("That note has already been delivered or removed.")
    character.door_notes = [each for each in character.door_notes if each != text]
    move.wake_audience(NoteKept.audience)


def change_rules(move: Move, typed: dict[str, Any], was: Mapping[str, Any] | None) -> str:
    if typed["starting_vitae"] == StartingVitae.FEEDING:
        checker_of(move.game).require_usable("The feeding draw", typed["feeding_action"])
    return change_edited(move, typed, was, settings_of(move.game).at_the_door())

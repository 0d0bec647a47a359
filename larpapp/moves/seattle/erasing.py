"""Erasing a player. It is the one move that rewrites the log: words go, and numbers stay."""

from dataclasses import asdict, replace
from itertools import count

from larpapp.moves import seats
from larpapp.moves.seattle import items, offers
from larpapp.moves.seattle.roster import take_out_of_play
from larpapp.moves.transaction import Move, gate
from larpapp.rules.seattle import events
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.erasing import without_resistance
from larpapp.rules.seattle.events.base import GONE, Lines, as_one_line
from larpapp.rules.seattle.events.characters import StatusNoted
from larpapp.rules.seattle.events.chronicle import OfABoon
from larpapp.rules.seattle.events.draws import Ending, StaffActed
from larpapp.rules.seattle.pool import Recipe
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.text import fold
from larpapp.store.database import delete_rows
from larpapp.store.seattle import roster
from larpapp.store.seattle.boons import boons_of, offers_of
from larpapp.store.seattle.characters import characters_of, editable, faces_of
from larpapp.store.seattle.chronicle_tables import Finding
from larpapp.store.seattle.imports import memory_of
from larpapp.store.seattle.lately import Act, note_act
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.seattle.mentions import Mentions
from larpapp.store.seattle.props import held_by
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Entry, Status


def erase(move: Move, seat_id: str) -> str:
    character = editable(move.game, seat_id)
    take_out_of_play(move, seat_id)
    mentions = Mentions(move.game, character)
    for row, column, value in mentions.changes:
        setattr(row, column, value)
    _leave_the_chronicle(move, character)
    _forget_imports(move, seat_id, mentions)
    _blank_character(move, character)
    roster.delete_pairings_hands_and_needs(seat_id)
    roster.forget_notices()
    note_act(
        move.game, "tracks", seat_id, Act(move.actor.id, move.now, {})
    )  # or it could be undone
    others = _clean_tests(seat_id)
    for entry in roster.entries_with(seat_id, others):
        others_kind = None if entry.seat_id == seat_id else others[entry.subject_id or ""]
        _clean_entry(entry, others_kind, mentions)
    move.log(StatusNoted("erased"), seat_id)
    return f"Erased. The log now calls them {character.seat.name}."


def wipe_traces() -> bool:
    """Follows an erasure, outside its transaction. Says whether the file is now clean."""
    with gate().lock:
        return roster.wipe_free_space()


def _leave_the_chronicle(move: Move, character: Character) -> None:
    """Their items lie where they are. Their boons stay, since each is someone else's too."""
    seat_id = character.seat_id
    offers.close(move, offers_of(seat_id))
    for item in held_by(seat_id):
        items.place(move, item, None)
    debts = [each for each in boons_of(seat_id) if each.debtor.seat_id == seat_id and each.reason]
    their_words = {each.reason for each in debts}
    for entry in entries_of_kinds(move.game, [OfABoon.kind]):
        if entry.facts["reason"] in their_words:
            entry.facts = {**entry.facts, "reason": GONE}
            entry.words = fold(events.read(entry.kind, entry.facts).words())
    for boon in debts:
        boon.reason = GONE
    for face in faces_of(seat_id):
        face.office, face.city_status = "", 0
    delete_rows(Finding, Finding.seat_id == seat_id)
    character.door_notes, character.arrival, character.is_harpy = [], None, False
    for other in characters_of(move.game):  # an item's text may have named them
        if other.items:
            items.note_what_is_held(move, other.seat_id)


def _forget_imports(move: Move, seat_id: str, mentions: Mentions) -> None:
    """The last import can no longer be undone, since that could bring their sheet back."""
    memory = memory_of(move.game)
    in_file = memory.baselines.get(seat_id, {}).get("name")
    names = {
        written: name
        for written, name in memory.choices.get("names", {}).items()
        if not (mentions.is_in(f"{written}\n{name}") or (name and name == in_file))
    }
    # A corrected cell does not say whose it is, so only bare numbers stay.
    cells = {key: each for key, each in memory.choices.get("cells", {}).items() if each.isdigit()}
    memory.choices, memory.last = {**memory.choices, "names": names, "cells": cells}, None
    memory.baselines = {each: said for each, said in memory.baselines.items() if each != seat_id}


def _blank_character(move: Move, character: Character) -> None:
    seat = character.seat
    numbered = (f"Erased player {number}" for number in count(1))
    placeholder = next(name for name in numbered if not seats.name_taken(move.game, name))
    seats.rename_seat(move, seat, placeholder)
    seats.replace_sign_in_code(move, seat)
    seat.status, seat.seen_at = Status.ERASED, 0
    faces = faces_of(seat.id)
    for face in faces:
        # The same placeholder on a disguise would tell other players who wore it.
        face.name = "Erased disguise" if face.is_disguise else placeholder
        face.pairing_code = f"erased-{face.id}"
    character.face = faces[0]
    character.stored_sheet, character.proposed_sheet = Sheet(placeholder).to_json(), None
    character.sheet_revision += 1
    character.wounds, character.willpower_spent, character.vitae_spent = "", 0, 0
    character.stored_conditions, character.stored_wounds_away, character.unread = [], [], []
    character.showing_id, character.auto_lend = None, False


def _clean_tests(seat_id: str) -> dict[str, str]:
    """Gives the kind of each test of someone else's that held something of theirs, by its id."""
    others = {}
    for test in roster.tests_with(seat_id):
        if test.drawer_id == seat_id:
            test.stored_lines, test.stored_recipe = as_one_line(test.stored_lines), asdict(Recipe())
            test.purpose, test.action, test.against, test.stored_costs = "", "", [], []
            test.stored_action = None
            continue
        others[test.id] = test.kind
        if test.kind == Kind.HELP:
            test.purpose = ""  # the leader typed it
        else:
            test.stored_lines = without_resistance(test.stored_lines)
    return others


def _clean_entry(entry: Entry, others_kind: str | None, mentions: Mentions) -> None:
    before = event = events.read(entry.kind, entry.facts)
    if others_kind is None or isinstance(event, StaffActed):
        event = mentions.unnamed(event.erased())
    elif others_kind == Kind.RESISTED:
        event = event.with_each(Lines, without_resistance)
    elif isinstance(event, Ending):
        event = replace(event, purpose="")
    if event != before:
        entry.facts = event.facts()
    entry.words = fold(event.words()) if others_kind else ""

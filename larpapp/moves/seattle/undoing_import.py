"""Undoing the last import, as far as play has not built on it."""

import json
from collections.abc import Mapping
from typing import Any

from larpapp.moves.seattle import experience
from larpapp.moves.seattle.characters import store_sheet
from larpapp.moves.seattle.rulebook import remove_row
from larpapp.moves.transaction import Move
from larpapp.rules.edits import clashes, merged
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.characters import ImportUndone
from larpapp.rules.seattle.rulebook.rows import key_of
from larpapp.rules.seattle.sheet import Sheet, faults
from larpapp.rules.text import counted
from larpapp.store.seattle.characters import (
    character_of,
    characters_of,
    find_face,
    is_fighting,
    rulebook_of,
)
from larpapp.store.seattle.experience import opening_balances
from larpapp.store.seattle.imports import delete_untouched, is_of_tonight, memory_of, touched_since


def undo_import(move: Move, entry_id: int) -> str:
    memory = memory_of(move.game)
    if (last := memory.last) is None or last["entry"] != entry_id:
        raise Refusal("That import has already been undone, or is no longer the last.")
    if not is_of_tonight(move.game, entry_id):
        raise Refusal("A new night has begun since that import, so it can no longer be undone.")
    touched = touched_since(move.game, entry_id)
    staying = [each for each in last["new"] if each in touched or is_fighting(move.game, each)]
    gone = [each for each in last["new"] if each not in staying]
    partly = [each for each, sheets in last["sheets"].items() if not _put_back(move, each, *sheets)]
    partly += _put_back_beside(move, last)
    delete_untouched(gone)
    _remove_unheld_gear(move, last)
    kept = {each: memory.baselines[each] for each in staying if each in memory.baselines}
    memory.baselines, memory.last = {**last["baselines"], **kept}, None
    # A correction that it replaced comes back. A first one stays, so that nobody types it twice.
    cells = {**memory.choices.get("cells", {}), **last.get("cells", {})}
    memory.choices = {**memory.choices, "cells": cells}
    done = (
        gone and f"removed {counted(len(gone), 'character')}",
        last["sheets"] and f"put back {counted(len(last['sheets']), 'sheet')}",
    )
    summary = " and ".join(each for each in done if each) or "removed nobody"
    move.log(ImportUndone(summary))
    move.wake_audience(Audience.EVERYONE)
    sentences = (
        f"Undone: {summary}.",
        staying and f"Already in play, and so kept: {_names(staying)}.",
        partly and f"What has changed since stays for {_names(partly)}.",
    )
    return " ".join(each for each in sentences if each)


def _names(seat_ids: list[str]) -> str:
    names = [character_of(each).seat.name for each in dict.fromkeys(seat_ids)]
    return ", ".join(names[:5]) + f" and {len(names) - 5} more" * (len(names) > 5)


def _put_back(
    move: Move, seat_id: str, before: Mapping[str, Any], after: Mapping[str, Any]
) -> bool:
    """The old sheet, with whatever has been changed since. Says whether all of the import went."""
    character = character_of(seat_id)
    now = json.loads(json.dumps(character.sheet.to_json()))
    sheet = Sheet.from_json(merged(after, now, before))
    if any(faults(sheet)):  # such as dots that only the imported Blood Potency allows
        return False
    store_sheet(move, character, sheet)
    return not any(clashes(after, now, before))


def _put_back_beside(move: Move, last: Mapping[str, Any]) -> list[str]:
    """Gives the seats whose experience or Status has since moved on."""
    openings, moved_on = opening_balances(move.game), []
    for seat_id, (old, new) in last["experience"].items():
        if seat_id in last["new"]:
            continue
        if openings.get(seat_id) == new:
            experience.open_at(move, character_of(seat_id), old)
        else:
            moved_on.append(seat_id)
    for face_id, (old, new) in last["status"].items():
        if (face := find_face(face_id)) is None or face.seat_id in last["new"]:
            continue
        if [face.office, face.city_status] == new:
            face.office, face.city_status = old
        else:
            moved_on.append(face.seat_id)
    return moved_on


def _remove_unheld_gear(move: Move, last: Mapping[str, Any]) -> None:
    cast = characters_of(move.game) if last["gear"] else ()
    held = {key(name) for each in cast for name in each.sheet.equipment}
    for row in last["gear"]:
        if rulebook_of(move.game).own.get(key_of(row)) == row and key(row["Name"]) not in held:
            remove_row(move, key_of(row))

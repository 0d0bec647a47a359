"""Saving the characters of a file. It is read beforehand, so that no draw waits on that."""

from collections.abc import Mapping
from typing import Any

from larpapp.moves import seats
from larpapp.moves.seattle import experience
from larpapp.moves.seattle.characters import give_sheets, store_sheet
from larpapp.moves.seattle.rulebook import add_rows
from larpapp.moves.seattle.settings import change_settings
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle.events.characters import Imported
from larpapp.rules.text import fold
from larpapp.sheets import Cast, Choices, ImportPlan
from larpapp.store.database import db
from larpapp.store.log import last_entry_id
from larpapp.store.seats import names_in_use
from larpapp.store.seattle.characters import characters_of, faces_in
from larpapp.store.seattle.experience import opening_balances
from larpapp.store.seattle.imports import memory_of
from larpapp.store.seattle.tables import Character

_STALE = "The cast or your choices have changed, so nothing was imported; check the preview again."


def import_cast(
    move: Move,
    plan: ImportPlan,
    role: Role,
    previewed: str | None = None,
    choices: Choices | None = None,
) -> str:
    """`role` is for the new characters. `previewed` is the fingerprint of the plan agreed to."""
    if previewed not in (None, plan.fingerprint):
        raise Refusal(_STALE)
    plan.require_no_problems()
    cast = {each.seat.name: each for each in characters_of(move.game)}
    for entry in plan.entries:
        if entry.before and (
            entry.before.name not in cast or cast[entry.before.name].sheet != entry.before
        ):
            raise Refusal(_STALE)
    for before, after, _changes in plan.changed:
        store_sheet(move, cast[before.name], after)
    cast |= _add(move, plan, role)
    memory = memory_of(move.game)
    done: dict[str, Any] = {
        "at": move.now,
        "summary": plan.summary,
        "new": [cast[each.name].seat_id for each in plan.new],
        "sheets": {
            cast[before.name].seat_id: [before.to_json(), after.to_json()]
            for before, after, _changes in plan.changed
        },
        "experience": _set_experience(move, plan.cast, cast),
        "status": _set_status(move, plan.cast, cast),
        "gear": add_rows(move, plan.cast.gear),
        "cells": memory.choices.get("cells", {}),
    }
    if plan.new or plan.changed or done["gear"]:
        # One entry for all the newcomers, who would otherwise bury the night's log.
        move.log(Imported(plan.summary, [*done["new"], *done["sheets"]]))
        memory.last = done | {"entry": last_entry_id(move.game), "baselines": memory.baselines}
    baselines = {cast[name].seat_id: each for name, each in plan.baselines.items()}
    memory.baselines = {**memory.baselines, **baselines}
    memory.choices = choices.to_json() if choices else memory.choices
    db.session.add(memory)
    return f"Imported: {plan.summary}."


def _add(move: Move, plan: ImportPlan, role: Role) -> dict[str, Character]:
    if not {fold(each.name) for each in plan.new}.isdisjoint(map(fold, names_in_use(move.game))):
        raise Refusal(_STALE)
    seats.require_room(move.game, len(plan.new))
    npcs = set(plan.npcs)
    seated = [
        (seats.new_seat(move, Role.NPC if sheet.name in npcs else role, sheet.name), sheet)
        for sheet in plan.new
    ]
    db.session.add_all(seat for seat, _sheet in seated)
    db.session.flush()
    return {each.seat.name: each for each in give_sheets(seated)}


def _set_experience(move: Move, read: Cast, cast: Mapping[str, Character]) -> dict[str, list[int]]:
    """Gives each opening balance that it changes, before and after, by seat."""
    openings, changed = opening_balances(move.game), {}
    for name, points in read.experience.items():
        character = cast[name]
        if (old := openings.get(character.seat_id, 0)) is not None and old != points:
            experience.open_at(move, character, points)
            changed[character.seat_id] = [old, points]
    return changed


def _set_status(move: Move, read: Cast, cast: Mapping[str, Character]) -> dict[str, list[Any]]:
    """Likewise each office and Status, by face."""
    names, changed = sorted(read.status.keys() | read.offices.keys()), {}
    faces = {e.seat_id: e for e in faces_in(move.game) if not e.is_disguise} if names else {}
    for name in names:
        face = faces[cast[name].seat_id]
        old = face.office, face.city_status
        if (new := (read.offices.get(name, old[0]), read.status.get(name, old[1]))) != old:
            face.office, face.city_status = new  # unlogged, or it would fill every player’s log
            changed[face.id] = [old, new]
    if changed:
        change_settings(move, boons=True)
        move.wake_audience(Audience.EVERYONE)
    return changed

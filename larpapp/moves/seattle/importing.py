"""Saving the characters of a file. It is read beforehand, so that no draw waits on that."""

from larpapp.moves import seats
from larpapp.moves.seattle.characters import give_sheets, store_sheet
from larpapp.moves.seattle.experience import set_opening_balances
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.events.characters import Imported
from larpapp.rules.text import fold
from larpapp.sheets import ImportPlan
from larpapp.store.database import db
from larpapp.store.seats import seat_named, seat_names
from larpapp.store.seattle.characters import characters_of
from larpapp.store.seattle.experience import opening_balances

_STALE = (
    "The cast or its Skills have changed since the preview, so nothing was imported; preview again."
)


def import_cast(move: Move, plan: ImportPlan, role: Role, previewed: str | None = None) -> str:
    """`role` is for the new characters. `previewed` is the fingerprint of the plan agreed to."""
    if previewed not in (None, plan.fingerprint):
        raise Refusal(_STALE)
    plan.require_no_problems()
    by_name = {each.seat.name: each for each in characters_of(move.game)}
    taken = set(map(fold, seat_names(move.game).values()))
    if any(fold(each.name) in taken and seat_named(move.game, each.name) for each in plan.new):
        raise Refusal(_STALE)
    for before, after, _changes in plan.changed:
        character = by_name.get(before.name)
        if character is None or character.sheet != before:
            raise Refusal(_STALE)
        store_sheet(move, character, after)
    seats.require_room(move.game, len(plan.new))
    seated = [(seats.new_seat(move, role, sheet.name), sheet) for sheet in plan.new]
    db.session.add_all(seat for seat, _sheet in seated)
    db.session.flush()
    give_sheets(seated)
    if plan.new or plan.changed:
        # One entry for all the newcomers, who would otherwise bury the night's log.
        touched = [seat.id for seat, _sheet in seated]
        touched += [by_name[each.before.name].seat_id for each in plan.changed]
        move.log(Imported(plan.summary, touched))
    seat_ids = {name: seat_id for seat_id, name in seat_names(move.game).items()}
    opened = opening_balances(move.game)
    balances = {seat_ids[name]: points for name, points in plan.cast.experience.items()}
    set_opening_balances(move, {k: v for k, v in balances.items() if opened.get(k, 0) is not None})
    return f"Imported: {plan.summary}."

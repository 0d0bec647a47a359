"""Adding characters, and changing their sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from larpapp.moves import seats
from larpapp.moves.seattle import experience
from larpapp.moves.seattle.combat import change_fighter
from larpapp.moves.seattle.needs import close_need, raise_need, take_up
from larpapp.moves.seattle.oddities import note_lowered_dots
from larpapp.moves.transaction import Move
from larpapp.rules.codes import PAIRING_LENGTH
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF, Audience, Role
from larpapp.rules.seattle.events.characters import (
    Joined,
    SheetApproved,
    SheetChanged,
    SheetRefused,
    StaffNotesChanged,
)
from larpapp.rules.seattle.experience import price_of
from larpapp.rules.seattle.sheet import Sheet, faults
from larpapp.rules.seattle.sheet_edits import as_edited, carried_over, fingerprint, with_edits
from larpapp.rules.text import fold
from larpapp.store.database import db, new_id
from larpapp.store.seattle import characters
from larpapp.store.seattle.characters import editable
from larpapp.store.seattle.experience import to_pay_for
from larpapp.store.seattle.needs import needs_from
from larpapp.store.seattle.tables import Character, Face, NeedKind
from larpapp.store.tables import Seat


def unused_pairing_code(taken: set[str]) -> str:
    """Adds the code to `taken`."""
    while (code := seats.secret_code(PAIRING_LENGTH)) in taken:
        pass
    taken.add(code)
    return code


def give_sheets(sheets: Sequence[tuple[Seat, Sheet]]) -> list[Character]:
    """Make a character for each of these saved seats."""
    taken, made = characters.pairing_codes(), []
    for seat, sheet in sheets:
        code = unused_pairing_code(taken)
        face = Face(id=new_id(), seat_id=seat.id, name=seat.name, pairing_code=code)
        is_npc = seat.role == Role.NPC
        made.append(Character(seat=seat, face=face, stored_sheet=sheet.to_json(), auto_lend=is_npc))
    db.session.add_all(made)
    db.session.flush()
    return made


def add_character(move: Move, sheet: Sheet, role: Role = Role.PLAYER) -> Seat:
    seat = seats.add_seat(move, role, sheet.name)
    give_sheets([(seat, sheet)])
    move.log(Joined(), seat.id)
    return seat


def join(move: Move, name: str) -> Seat:
    return add_character(move, Sheet(name))


def add_to_cast(move: Move, name: str, role: Role) -> str:
    return add_character(move, Sheet(name), role).id


def save_sheet(
    move: Move, seat_id: str, typed: Sheet, was: Mapping[str, Any] | int, *, charge: bool = False
) -> str:
    """`was` is what the editor showed, or from an old page only the sheet's revision."""
    character, by_staff = editable(move.game, seat_id), move.seat.role in STAFF
    now = character.sheet
    shown = now if by_staff else character.proposal or now
    if isinstance(was, int):
        if was != character.sheet_revision:
            raise Refusal(
                "Someone else changed this sheet while you were editing; save again to replace "
                "their change with what you see."
            )
        was = as_edited(shown, by_staff=by_staff)
    sheet = with_edits(shown, was, typed, by_staff=by_staff)
    require_legal(sheet)
    seats.require_free_name(move.game, sheet.name, character.seat)
    _require_no_new_clash(move, now, sheet)
    is_locked = characters.settings_of(move.game).sheets_locked and move.actor.role not in STAFF
    claimers = [need.claimed_by_id for need in needs_from(seat_id, NeedKind.SHEET)]
    if not by_staff:
        _withdraw_proposal(move, character)
    if is_locked and sheet != now:
        if (price := price_of(to_pay_for(move.game, character, sheet))) > character.experience:
            raise Refusal(
                f"That costs {price} experience, and you have {character.experience}; take some "
                "dots back, or ask staff to change the sheet."
            )
        _propose(character, sheet)
        raise_need(move, NeedKind.SHEET, seat_id).claimed_by_id = next(iter(claimers), None)
        return "Sheets are locked, so your change is waiting for staff."
    if charge and by_staff:
        _charge(move, character, sheet)
    note_lowered_dots(move, seat_id, now, sheet)
    store_sheet(move, character, sheet)
    return "Saved."


def _require_no_new_clash(move: Move, before: Sheet, after: Sheet) -> None:
    skills = set(map(fold, characters.settings_of(move.game).house_skills))
    for name in after.other_traits().keys() - before.other_traits().keys():
        if fold(name) in skills:
            raise Refusal(f"{name} is a house Skill in this game, so put its dots there.")


def _propose(character: Character, proposal: Sheet) -> None:
    stored = character.sheet.to_json()
    character.proposed_sheet = {k: v for k, v in proposal.to_json().items() if v != stored[k]}


def require_legal(sheet: Sheet) -> None:
    for _trait, sentence in faults(sheet):
        raise Refusal(sentence)


def store_sheet(move: Move, character: Character, sheet: Sheet) -> None:
    """Replace a sheet, and log what changed."""
    before, proposal, seat = character.sheet, character.proposal, character.seat
    if sheet.name != seat.name:
        seats.rename_seat(move, seat, sheet.name)
        characters.faces_of(seat.id)[0].name = sheet.name
        change_fighter(move, seat.id, name=character.face.name)
        move.wake_audience(Audience.EVERYONE)
    character.stored_sheet = sheet.to_json()
    if proposal:
        _propose(character, carried_over(proposal, before, sheet))
        move.wake_audience(Audience.STAFF)
        if not character.proposed_sheet:
            _withdraw_proposal(move, character)
    if replace(sheet, saved_tests=()) != replace(before, saved_tests=()):
        character.sheet_revision += 1
    shown = replace(sheet, staff_notes=before.staff_notes, staff_fields=before.staff_fields)
    for event in (SheetChanged.between(before, shown), StaffNotesChanged.between(shown, sheet)):
        if event.details():
            move.log(event, seat.id)


def decide_on_sheet(
    move: Move, need_id: str, seen: str, *, approve: bool, price: int | None = None
) -> None:
    """`seen` is the fingerprint of the changes on the desk. An old page sends it and no `price`."""
    seat_id = take_up(move, need_id, NeedKind.SHEET).seat_id
    character = editable(move.game, seat_id)
    proposal = character.proposal or character.sheet
    if approve and seen not in ("", fingerprint(character.sheet, proposal)):
        raise Refusal("That sheet has just been changed; read what approving would now do.")
    if approve:
        require_legal(proposal)
        _charge(move, character, proposal, price)
    _withdraw_proposal(move, character)
    if approve:
        store_sheet(move, character, proposal)
    entry_id = move.log(SheetApproved() if approve else SheetRefused(), seat_id)
    character.put_on_screen(entry_id)


def _charge(move: Move, character: Character, sheet: Sheet, price: int | None = None) -> None:
    """The player is told unless it is the price that they asked to pay."""
    bought = to_pay_for(move.game, character, sheet)
    charged = price_of(bought) if price is None else price
    if bought or charged:
        reason = ", ".join(each.words for each in bought) or "a change to the sheet"
        entry_id = experience.enter(move, character, -charged, reason)
        if charged != price_of(bought) or character.proposal != sheet:
            character.put_on_screen(entry_id)


def _withdraw_proposal(move: Move, character: Character) -> None:
    character.proposed_sheet = None
    for need in needs_from(character.seat_id, NeedKind.SHEET):
        close_need(move, need)

"""A game's cast set against a file, or written as one. For staff only."""

from larpapp.rules.roles import STAFF
from larpapp.sheets import Finding, ImportPlan, blank_template, plan_import, write_cast
from larpapp.store.seats import seats_of
from larpapp.store.seattle.characters import characters_of, settings_of
from larpapp.store.tables import Game, Status

_RETIRED = "This character stays retired until you bring them back, on their sheet."
_WAITING = "An edit by the player is waiting on the desk; approving it may undo part of this."


def preview(game: Game, data: bytes, encoding: str = "") -> ImportPlan:
    reserved = {seat.name_key: f"a {seat.role.title()}" for seat in seats_of(game, STAFF)}
    sheets, cautions = [], []
    for character in characters_of(game):
        seat = character.seat
        if seat.status == Status.ERASED:
            reserved[seat.name_key] = "an erased player"
            continue
        sheets.append(character.sheet)
        if seat.status == Status.RETIRED:
            cautions.append(Finding(seat.name, _RETIRED))
        if character.proposed_sheet:
            cautions.append(Finding(seat.name, _WAITING))
    return plan_import(data, settings_of(game).house_skills, sheets, reserved, cautions, encoding)


def sheets_are_locked(game: Game) -> bool:
    return settings_of(game).sheets_locked


def cast_file(game: Game) -> bytes:
    sheets = (each.sheet for each in characters_of(game) if each.seat.status != Status.ERASED)
    return write_cast(sheets, house_skills=settings_of(game).house_skills)


def template_file(game: Game) -> bytes:
    return blank_template(house_skills=settings_of(game).house_skills)

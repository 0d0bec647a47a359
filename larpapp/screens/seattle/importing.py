"""A game's cast set against a file, or written as one. For staff only."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Any

from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.rulebook.rows import key_of
from larpapp.sheets import Choices, Finding, ImportPlan, blank_template, plan_import, write_cast
from larpapp.store.seats import seats_of
from larpapp.store.seattle.characters import characters_of, faces_in, rulebook_of, settings_of
from larpapp.store.seattle.experience import opening_balances
from larpapp.store.seattle.imports import is_of_tonight, memory_of
from larpapp.store.seattle.tables import Character
from larpapp.store.seattle.uses import Part, uses
from larpapp.store.tables import Game, Status

_RETIRED = "This character stays retired until you bring them back, on their sheet."
_WAITING = "An edit by the player is waiting on the desk; approving it may undo part of this."
_PAID = "They have earned or spent experience in the app; check that this takes no dots back."
_last_plan: dict[str, tuple[object, ImportPlan]] = {}


@dataclass(frozen=True)
class LastImport:
    entry_id: int
    at: float
    summary: str


def remembered_choices(game: Game) -> Choices:
    return Choices.from_json(memory_of(game).choices)


def last_import(game: Game) -> LastImport | None:
    last = memory_of(game).last
    if not (last and is_of_tonight(game, last["entry"])):
        return None
    return LastImport(last["entry"], last["at"], last["summary"])


def preview(
    game: Game,
    data: bytes,
    encoding: str = "",
    choices: Choices | None = None,
    from_file: Container[str] = (),
) -> ImportPlan:
    reserved = {seat.name_key: f"a {seat.role.title()}" for seat in seats_of(game, STAFF)}
    memory, openings = memory_of(game), opening_balances(game)
    cast, cautions, with_a_ledger = [], [], set()
    for character in characters_of(game):
        seat = character.seat
        if seat.status == Status.ERASED:
            reserved[seat.name_key] = "an erased player"
            continue
        cast.append(character)
        if seat.status == Status.RETIRED:
            cautions.append(Finding(seat.name, _RETIRED))
        if character.proposed_sheet:
            cautions.append(Finding(seat.name, _WAITING))
        if openings.get(seat.id, 0) is None:
            with_a_ledger.add(seat.name)
            cautions += [Finding(seat.name, _PAID)] * (seat.id not in memory.baselines)
    plan = _planned(
        data,
        settings_of(game).house_skills,
        [each.sheet for each in cast],
        reserved,
        cautions,
        encoding,
        choices=choices or Choices.from_json(memory.choices),
        baselines={e.seat.name: memory.baselines.get(e.seat_id, {}) for e in cast},
        from_file=from_file,
        with_a_ledger=with_a_ledger,
        **_beside_the_sheets(game, cast),
    )
    known = rulebook_of(game).rows
    new_gear = [row for row in plan.cast.gear if key_of(row) not in known]
    return replace(plan, cast=replace(plan.cast, gear=new_gear))


def _planned(*inputs: Any, **more: Any) -> ImportPlan:
    """Confirming plans the same import again, so the last plan is kept for that one use."""
    last_inputs, plan = _last_plan.pop("plan", (None, None))
    if not plan or last_inputs != (inputs, more):
        plan = plan_import(*inputs, **more)
        _last_plan["plan"] = (inputs, more), plan
    return plan


def _beside_the_sheets(game: Game, cast: list[Character]) -> dict[str, Any]:
    faces = {each.seat_id: each for each in faces_in(game) if not each.is_disguise}
    return {
        "ids": {each.seat.name: each.seat_id for each in cast},
        "experience": {each.seat.name: each.experience for each in cast},
        "status": {each.seat.name: faces[each.seat_id].city_status for each in cast},
        "offices": {each.seat.name: faces[each.seat_id].office for each in cast},
    }


def cast_file(game: Game) -> bytes:
    """It has no column for a part of a chronicle that the game does not use."""
    cast = [each for each in characters_of(game) if each.seat.status != Status.ERASED]
    settings, beside = settings_of(game), _beside_the_sheets(game, cast)
    if not uses(game, Part.EXPERIENCE):
        del beside["experience"]
    if not settings.boons:
        del beside["status"], beside["offices"]
    return write_cast((each.sheet for each in cast), house_skills=settings.house_skills, **beside)


def template_file(game: Game) -> bytes:
    return blank_template(house_skills=settings_of(game).house_skills)

"""Every character, for staff."""

from dataclasses import dataclass, replace
from itertools import chain
from textwrap import shorten
from typing import Any

from larpapp.rules.roles import Role
from larpapp.rules.seattle.wounds import MARKS
from larpapp.rules.text import alphabetical
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_ids_with_a_device
from larpapp.store.seattle.characters import body_of, character_of, characters_of
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Game, Status


@dataclass(frozen=True)
class Member:
    seat_id: str
    name: str
    about: str
    is_npc: bool
    status: str
    has_phone: bool
    is_present: bool
    is_checked_in: bool
    disguise: str
    wounds: str  # in words
    conditions: tuple[str, ...]
    card_tricks: bool


def cast(viewer: Viewer) -> tuple[Member, ...]:
    with_device = seat_ids_with_a_device(viewer.game)
    members = []
    for character in characters_of(viewer.game):
        seat, sheet = character.seat, character.stored_sheet
        if seat.status == Status.ERASED:
            continue
        members.append(
            Member(
                seat_id=seat.id,
                name=seat.name,
                about=" · ".join(filter(None, (sheet["player"], sheet["clan"], sheet["covenant"]))),
                is_npc=seat.role == Role.NPC,
                status=seat.status,
                has_phone=seat.id in with_device or seat.is_present(viewer.now),
                is_present=seat.is_present(viewer.now),
                is_checked_in=character.present_night == viewer.game.night,
                disguise=character.face.name if character.face.is_disguise else "",
                wounds=_wounds(viewer.game, character) if character.wounds else "",
                conditions=tuple(each.title for each in character.conditions),
                card_tricks=sheet["card_tricks"],
            )
        )
    return tuple(members)


def _wounds(game: Game, character: Character) -> str:
    health = body_of(game, character).health
    full = ": track full" if len(character.wounds) >= health else ""
    return f"{character.wounds} ({len(character.wounds)} of {health}{full})"


def searched(viewer: Viewer, search: str) -> tuple[tuple[Member, ...], bool]:
    """Those who fit every word, and whether the search has left anyone out."""
    everyone, words = cast(viewer), alphabetical(search).split()[:8]
    found = (
        tuple(filter(None, (_if_it_fits(each, words) for each in everyone))) if words else everyone
    )
    return found, len(found) < len(everyone)


def _if_it_fits(member: Member, words: list[str]) -> Member | None:
    """What was found on the sheet is added to the row, to say why it is there."""
    tags = ("NPC" * member.is_npc, "card tricks" * member.card_tricks, member.status)
    in_row = alphabetical(
        " ".join((member.name, member.about, member.disguise, *tags, *member.conditions))
    )
    character = character_of(member.seat_id)
    sheet = character.sheet
    rated = {**sheet.disciplines, **sheet.merits, **sheet.skills}
    on_sheet = [f"{name} {dots}" for name, dots in rated.items()]
    on_sheet += [*sheet.equipment, *chain(*sheet.specialties.values())]
    on_sheet += [each["Name"] for each in character.items]
    on_sheet += filter(None, [character.face.office])
    fields = {**sheet.fields, **sheet.staff_fields}
    on_sheet += [f"{name}: {value}" for name, value in fields.items()]
    reasons: list[str] = []
    for word in words:
        if word not in in_row:
            if not (found := [each for each in on_sheet if word in alphabetical(each)]):
                return None
            reasons += [shorten(each, 60, placeholder="…") for each in found]
    return replace(member, about=" · ".join(filter(None, (member.about, *dict.fromkeys(reasons)))))


def in_play(viewer: Viewer) -> tuple[Member, ...]:
    return tuple(member for member in cast(viewer) if member.status == Status.ACTIVE)


def as_they_stand(game: Game, now: float) -> list[dict[str, Any]]:
    """For `larpapp cast`."""
    return [
        {
            "name": each.seat.name,
            "role": each.seat.role,
            "status": each.seat.status,
            "health": body.health,
            "wounds": {kind: body.wounds.count(mark) for kind, mark in MARKS.items()},
            "vitae": body.vitae,
            "willpower": body.willpower,
            "humanity": body.sheet.humanity,
            "defense": body.defense,
            "conditions": [condition.title for condition in body.conditions],
            "items": list(body.sheet.equipment),
            "fields": {**body.sheet.fields, **body.sheet.staff_fields},
            "experience": each.experience,
            "present": each.present_night == game.night,
            "connected": each.seat.is_present(now),
        }
        for each in characters_of(game)
        if each.seat.status != Status.ERASED and (body := body_of(game, each))
    ]

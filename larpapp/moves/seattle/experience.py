"""Awarding and spending experience. Every change is an entry, and those are the ledger."""

from collections.abc import Mapping
from typing import NamedTuple

from larpapp.moves.seattle.settings import change_settings
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.chronicle import Experience, NightAwarded
from larpapp.rules.seattle.experience import MOST_EXPERIENCE
from larpapp.rules.text import counted
from larpapp.store.seattle.characters import characters_of, editable
from larpapp.store.seattle.door import every_player
from larpapp.store.seattle.experience import opening_balance
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.seattle.tables import Character
from larpapp.store.seattle.uses import Part, take_up


class Extra(NamedTuple):
    points: int
    reason: str


def enter(
    move: Move,
    character: Character,
    points: int,
    reason: str,
    *,
    is_opening: bool = False,
    is_nightly: bool = False,
) -> int:
    """Gives its entry's id."""
    name, had = character.seat.name, character.experience
    if had + points < 0:
        raise Refusal(f"That takes {-points} experience, and {name} has {had}.")
    if had + points > MOST_EXPERIENCE:
        raise Refusal(f"{name} has {had} experience, and the most is {MOST_EXPERIENCE:,}.")
    character.experience = had + points
    if take_up(move.game, Part.EXPERIENCE):
        move.wake_audience(Audience.EVERYONE)
    event = Experience(points, had + points, reason, is_opening, is_nightly)
    return move.log(event, character.seat_id)


def adjust(move: Move, seat_id: str, points: int, reason: str) -> str:
    character = editable(move.game, seat_id)
    if not points:
        raise Refusal("That is 0 experience, so nothing was changed.")
    character.put_on_screen(enter(move, character, points, reason))
    return f"{character.seat.name} now has {character.experience} experience."


def open_at(move: Move, character: Character, points: int) -> None:
    reason = "opening balance, corrected" if character.experience else "opening balance"
    enter(move, character, points - character.experience, reason, is_opening=True)


def set_opening_balances(move: Move, typed: Mapping[str, int]) -> str:
    """By seat. Setting one again corrects it, so nothing is ever given twice."""
    changed = 0
    for seat_id, points in typed.items():
        character = editable(move.game, seat_id)
        if (opening := opening_balance(move.game, character)) is None:
            raise Refusal(
                f"{character.seat.name} has since earned or spent experience; add a line to "
                "their ledger instead."
            )
        if points != opening:
            open_at(move, character, points)
            changed += 1
    return f"{counted(changed, 'opening balance')} set."


def award_night(
    move: Move, night: int, points: int, extras: Mapping[str, Extra], *, lock: bool = False
) -> str:
    """Everyone present gets `points` once a night, so a latecomer needs only a second tap."""
    _require_tonight(move, night)
    due = [each for each in every_player(move.game) if each.awarded_night != night and points]
    if not due and not extras:
        cause = (
            "Everyone present has had tonight’s experience" if points else "That is 0 experience"
        )
        raise Refusal(f"{cause}, so nothing was awarded.")
    for character in due:
        character.awarded_night = night
        character.put_on_screen(enter(move, character, points, f"night {night}", is_nightly=True))
    for seat_id, extra in extras.items():
        character = editable(move.game, seat_id)
        if not extra.points:
            raise Refusal(f"{character.seat.name}’s extra has a reason and no points.")
        character.put_on_screen(enter(move, character, extra.points, extra.reason or "an extra"))
    if due:
        move.log(NightAwarded(points, len(due)))
    if lock:
        change_settings(move, sheets_locked=True)
    awards = (
        due and f"{points} to {counted(len(due), 'player')}",
        extras and counted(len(extras), "extra"),
    )
    return f"Awarded {' and '.join(str(each) for each in awards if each)}."


def take_back_award(move: Move, night: int) -> str:
    """So that it can be made again, at the right figure. Extras stay."""
    _require_tonight(move, night)
    tonight = entries_of_kinds(move.game, [Experience.kind], night=night)
    given = {e.seat_id: e.facts["points"] for e in tonight if e.facts.get("is_nightly")}
    cast = characters_of(move.game)
    awarded = [each for each in cast if each.awarded_night == night and each.seat_id in given]
    if not awarded:
        raise Refusal("Tonight’s experience has not been awarded, or has been taken back.")
    for character in awarded:
        character.awarded_night = 0
        points, reason = -given[character.seat_id], f"night {night}, taken back"
        character.put_on_screen(enter(move, character, points, reason, is_nightly=True))
    move.log(NightAwarded(0, len(awarded)))
    return f"Taken back from {counted(len(awarded), 'player')}."


def _require_tonight(move: Move, night: int) -> None:
    if night != move.game.night:
        raise Refusal(f"Night {night} is over; add a line to each character’s ledger instead.")

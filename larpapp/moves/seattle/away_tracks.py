"""Wounds and points that a phone kept while it was out of range. None of it is refused."""

from dataclasses import replace
from typing import NamedTuple

from larpapp.moves.seattle import conditions, late_healing, tracks
from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.seattle import wounds_away
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.wounds import AGGRAVATED, MARKS
from larpapp.store.seattle.characters import body_of, character_of
from larpapp.store.seattle.tables import Character, NeedKind


class When(NamedTuple):
    seconds_ago: int
    known_at: float  # when the phone last had its sheet from the server


def as_the_phone_knew(move: Move, character: Character, when: When) -> Body:
    """Without the wounds of later attacks, whose attacker's phone came back first."""
    body = body_of(move.game, character)
    later = len(wounds_away.unknown_to_the_phone(character.wounds_away, when.known_at))
    return replace(body, wounds=body.wounds[: max(0, len(body.wounds) - later)])


def change_health(move: Move, wound: str, by: int, when: When) -> None:
    me, at = character_of(move.seat.id), move.now - when.seconds_ago
    if by < 0:
        late_healing.tell_staff_if_it_mattered(move, me, at)
        by = -min(-by, me.wounds.count(MARKS[wound]))
    else:
        landed = wounds_away.landed_for(me.wounds_away, at, when.known_at)[:by]
        me.keep_wounds_away(wounds_away.without(me.wounds_away, landed))
        if other := next((each.kind for each in landed if each.kind != wound), None):
            words = f"They tapped in {wound} wounds for an attack that had landed {other} ones."
            raise_need(move, NeedKind.DISAGREES, me.seat_id, text=words)
        is_full = me.wounds.count(AGGRAVATED) >= body_of(move.game, me).health
        by = 0 if is_full else by - len(landed)
    if by:
        tracks.change_health(move, me.seat_id, wound, by, seconds_ago=when.seconds_ago)


def change_points(move: Move, track: str, by: int) -> None:
    me = character_of(move.seat.id)
    left = me.points(track)
    if left + by < 0:
        words = f"Their phone spent {-by} {track} out of range, and {left} was left."
        raise_need(move, NeedKind.DISAGREES, me.seat_id, text=words)
    if (wanted := min(me.sheet.derived(track), max(0, left + by))) != left:
        tracks.put_points_at(move, me, track, wanted)


def end_condition(move: Move, name: str) -> None:
    conditions.lift(
        move,
        character_of(move.seat.id),
        lambda e: e.name == name and e.is_its_bearers_to_end,
    )

"""Willpower and Vitae that a test costs: promised when it is made, and paid with its pick."""

from collections.abc import Sequence

from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.events.characters import PointsChanged
from larpapp.rules.seattle.pool import RESISTING_LINE, Line, points_in
from larpapp.rules.seattle.state import Cost, promised
from larpapp.store.seattle.cases import why_too_few
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import character_of, is_fighting, settings_of
from larpapp.store.seattle.tables import Challenge, Character


def require_points(move: Move, seat_id: str, track: str, wanted: int) -> None:
    if reason := why_too_few(seat_id, track, wanted, open_for(move.game, seat_id)):
        raise Refusal(reason)


def require_room_this_turn(
    move: Move, seat_id: str, vitae: int, tests: Sequence[Challenge]
) -> None:
    if "vitae_limit" in settings_of(move.game).automatic and is_fighting(move.game, seat_id):
        character = character_of(seat_id)
        sheet = character.sheet
        spent = sum(character.vitae_this_turn.values()) + promised(seat_id, "Vitae", tests)
        if spent + vitae > (most := sheet.potency.vitae_a_turn):
            already = f", and {spent} has gone since this turn began" if spent else ""
            raise Refusal(
                f"Blood Potency {sheet.blood_potency} allows {most} Vitae a turn{already}."
            )


def count_this_turn(move: Move, character: Character, spent_on: str, vitae: int) -> None:
    if is_fighting(move.game, character.seat_id):
        spent = character.vitae_this_turn
        character.note_this_turn(vitae=spent | {spent_on: max(0, spent.get(spent_on, 0) + vitae)})


def promise(move: Move, challenge: Challenge, cost: Cost) -> None:
    tests = list({*open_for(move.game, cost.seat_id), challenge})
    if reason := why_too_few(cost.seat_id, cost.track, cost.points, tests):
        raise Refusal(reason)
    if cost.track == "Vitae":
        require_room_this_turn(move, cost.seat_id, cost.points, tests)
    challenge.stored_costs = [*challenge.stored_costs, cost]


def reprice(move: Move, challenge: Challenge, were: Sequence[Line]) -> None:
    """After staff change its lines, it costs as much more or less as they have added or taken."""
    before, after = points_in(were), points_in(challenge.lines)
    for line in before.keys() | after.keys():
        seat_id = challenge.opponent_id if line == RESISTING_LINE else challenge.drawer_id
        track, by = line.label.split()[-1], after[line] - before[line]
        if not by or not seat_id:
            continue
        if by > 0:
            try:
                require_points(move, seat_id, track, by)
            except Refusal as refusal:
                raise Refusal(f"{character_of(seat_id).seat.name}: {refusal}") from refusal
        points = by + sum(cost.points for cost in challenge.costs if cost.line == line.label)
        kept = [cost for cost in challenge.costs if cost.line != line.label]
        challenge.stored_costs = kept + [Cost(seat_id, track, points, line.label)] * (points > 0)


def pay(move: Move, challenge: Challenge, cost: Cost) -> None:
    """A promise was checked when it was made. No later edit to a sheet can hold up the pick."""
    payer = character_of(cost.seat_id)
    add_points(move, payer, cost.track, -cost.points, challenge)
    if cost.track == "Vitae":
        count_this_turn(move, payer, challenge.id, cost.points)


def refund(move: Move, challenge: Challenge, cost: Cost) -> None:
    pay(move, challenge, cost._replace(points=-cost.points))


def add_points(move: Move, character: Character, track: str, by: int, test: Challenge) -> None:
    before = character.points(track)
    character.spend(track, -by)
    if (after := character.points(track)) != before:
        move.log(PointsChanged(track, before, after), character.seat_id, subject_id=test.id)

"""Health, Willpower and Vitae."""

from collections.abc import Iterable

from larpapp.moves.seattle.characters import editable
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.wounds import MARKS, healed, wounded
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, Cost

POINTS = ("Willpower", "Vitae")


def change_health(move: Move, seat_id: str, wound: str, *, is_healing: bool) -> None:
    character = editable(move, seat_id)
    character.wounds = (
        healed(character.wounds, MARKS[wound])
        if is_healing
        else wounded(character.wounds, character.sheet.derived("Health"), MARKS[wound])
    )
    change = f"{'healed' if is_healing else 'took'} a {wound} wound".replace(" a a", " an a")
    move.log("track", Audience.SEAT, seat_id=seat_id, text=change, words=change)


def change_points(move: Move, seat_id: str, track: str, by: int) -> None:
    character = editable(move, seat_id)
    left, most = character.points(track), character.sheet.derived(track)
    if by < 0:
        require_points(move, seat_id, track, -by)
    elif left + by > most:
        raise Refusal(f"{track} is already at its most, {most}.")
    overdrawn = max(0, character.spent(track) - most)  # after the most has been lowered
    character.spend(track, -by - overdrawn)
    change = f"{track} {left} → {left + by}"
    move.log("track", Audience.SEAT, seat_id=seat_id, text=change, words=change)


def require_points(move: Move, seat_id: str, track: str, wanted: int) -> None:
    """Points promised to a test that awaits its pick cannot be spent again."""
    left = character_of(seat_id).points(track)
    promised = sum(
        cost.points
        for challenge in open_for(move.game, seat_id)
        for cost in challenge.costs
        if not challenge.cards and (cost.seat_id, cost.track) == (seat_id, track)
    )
    if wanted > left:
        raise Refusal(f"That needs {wanted} {track}, and there is {left or 'none'} left to spend.")
    if wanted > left - promised:
        raise Refusal(f"That {track} is already promised to an open test.")


def promise(move: Move, challenge: Challenge, cost: Cost) -> None:
    require_points(move, cost.seat_id, cost.track, cost.points)
    challenge.stored_costs = [*challenge.stored_costs, cost]


def pay(move: Move, costs: Iterable[Cost]) -> None:
    """A promise was checked when it was made. No later edit to a sheet can hold up the pick."""
    for cost in costs:
        character_of(cost.seat_id).spend(cost.track, cost.points)
        move.wake(cost.seat_id)


def refund(move: Move, costs: Iterable[Cost]) -> None:
    pay(move, (cost._replace(points=-cost.points) for cost in costs))

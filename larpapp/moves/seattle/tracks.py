"""Health, Willpower and Vitae."""

from larpapp.moves.seattle.characters import editable
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle import events
from larpapp.rules.seattle.events.base import Event
from larpapp.rules.seattle.events.characters import HealthChanged, PointsChanged
from larpapp.rules.seattle.wounds import AGGRAVATED, MARKS, counted_wounds, healed, wounded
from larpapp.store.seattle.cases import why_too_few
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import character_of, level_of
from larpapp.store.seattle.lately import Act, note_act, recent_acts
from larpapp.store.seattle.tables import Challenge, Character, Cost

POINTS = ("Willpower", "Vitae")


def change_health(move: Move, seat_id: str, wound: str, by: int) -> str:
    """Fewer than none heals."""
    character, mark = editable(move, seat_id), MARKS[wound]
    before, health, done = character.wounds, character.sheet.derived("Health"), 0
    if 0 < before.count(mark) < -by:
        there = counted_wounds(before.count(mark), wound)
        raise Refusal(f"That heals {-by}, and there is only {there}.")
    while done < abs(by) and not (
        by > 0 and done and character.wounds.endswith(AGGRAVATED * health)
    ):
        wounds = character.wounds
        character.wounds = healed(wounds, mark) if by < 0 else wounded(wounds, health, mark)
        done += 1
    _record(move, character, "Health", before, HealthChanged(wound, -done if by < 0 else done))
    return f"Only {done} of those {by} fitted: every box is aggravated." if done < by else ""


def change_points(move: Move, seat_id: str, track: str, by: int) -> None:
    character = editable(move, seat_id)
    left = character.points(track)
    _set_points(move, character, track, left + by)
    _record(move, character, track, left, PointsChanged(track, left, left + by))


def _set_points(move: Move, character: Character, track: str, wanted: int) -> None:
    left, most = character.points(track), character.sheet.derived(track)
    if wanted < left:
        require_points(move, character.seat_id, track, left - wanted)
    elif wanted > most:
        state = "is already at its most," if left == most else f"is {left}, and its most is"
        raise Refusal(f"{track} {state} {most}.")
    character.spend(track, most - wanted - character.spent(track))


def _record(move: Move, character: Character, track: str, before: str | int, event: Event) -> None:
    facts = {
        "entry_id": move.log(event, character.seat_id),
        "words": event.details(),
        "event": event.facts(),
        "track": track,
        "before": before,
        "after": level_of(character, track),
    }
    note_act(move.game, "tracks", character.seat_id, Act(move.actor.id, move.now, facts))


def undo(move: Move, seat_id: str, entry_id: int) -> str:
    """Puts the track back as it was, which healing could not do for a wound that was upgraded."""
    character = editable(move, seat_id)
    last = recent_acts(move.game, "tracks", move.now).get(seat_id)
    if last is None or last.actor_id != move.actor.id or last.facts.get("entry_id") != entry_id:
        raise Refusal("That is no longer the latest change, so use − and + to put it right.")
    track, before = last.facts["track"], last.facts["before"]
    if level_of(character, track) != last.facts["after"]:
        raise Refusal(f"{track} has changed since, so use − and + to put it right.")
    if track == "Health":
        character.wounds = before
    else:
        _set_points(move, character, track, before)
    move.log(events.read("track", {**last.facts["event"], "is_undoing": True}), seat_id)
    note_act(move.game, "tracks", seat_id, Act(move.actor.id, move.now, {}))
    return "Undone."


def require_points(move: Move, seat_id: str, track: str, wanted: int) -> None:
    if reason := why_too_few(seat_id, track, wanted, open_for(move.game, seat_id)):
        raise Refusal(reason)


def promise(move: Move, challenge: Challenge, cost: Cost) -> None:
    require_points(move, cost.seat_id, cost.track, cost.points)
    challenge.stored_costs = [*challenge.stored_costs, cost]


def pay(move: Move, cost: Cost) -> None:
    """A promise was checked when it was made. No later edit to a sheet can hold up the pick."""
    character_of(cost.seat_id).spend(cost.track, cost.points)
    move.wake(cost.seat_id)


def refund(move: Move, cost: Cost) -> None:
    pay(move, cost._replace(points=-cost.points))

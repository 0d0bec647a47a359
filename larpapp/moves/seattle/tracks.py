"""Health, Willpower and Vitae."""

from dataclasses import replace

from larpapp.moves.seattle import conditions
from larpapp.moves.seattle.colleagues import ask_if_just_done
from larpapp.moves.seattle.costs import count_this_turn, require_points, require_room_this_turn
from larpapp.moves.seattle.oddities import note_a_refill
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle import events
from larpapp.rules.seattle.conditions import fate, named
from larpapp.rules.seattle.events.base import Event
from larpapp.rules.seattle.events.characters import HealthChanged, PointsChanged
from larpapp.rules.seattle.wounds import AGGRAVATED, LETHAL, MARKS, counted_wounds, healed, wounded
from larpapp.rules.seattle.wounds_away import Wound
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.characters import body_of, editable, level_of
from larpapp.store.seattle.lately import Act, note_act, recent_acts
from larpapp.store.seattle.tables import Character

POINTS = ("Willpower", "Vitae")


def change_health(
    move: Move, seat_id: str, wound: str, by: int, seconds_ago: int | None = None
) -> str:
    """Fewer than none heals. `seconds_ago` is for a tap that was made out of range."""
    character, mark = editable(move.game, seat_id), MARKS[wound]
    _ask_if_just_changed(move, character, "Health")
    before, health, done = character.wounds, body_of(move.game, character).health, 0
    if 0 < before.count(mark) < -by:
        there = counted_wounds(before.count(mark), wound)
        raise Refusal(f"That heals {-by}, and there is only {there}.")
    while done < abs(by) and not (
        by > 0 and done and character.wounds.endswith(AGGRAVATED * health)
    ):
        wounds = character.wounds
        character.wounds = healed(wounds, mark) if by < 0 else wounded(wounds, health, mark)
        done += 1
    event = HealthChanged(wound, -done if by < 0 else done, left=character.wounds)
    entry_id = _record(move, character, "Health", before, event)
    conditions.tell(move, character, entry_id)
    if by > 0:
        _meet_fate(move, character, str(entry_id))
        if move.actor.id == seat_id:  # they may be for an attack that is still on another phone
            at = move.now - (seconds_ago or 0)
            tapped = [Wound(wound, at, was_in_range=seconds_ago is None)] * done
            character.keep_wounds_away(character.wounds_away + tapped)
    else:
        note_a_refill(move, seat_id, event.details())
    return f"Only {done} of those {by} fitted: every box is aggravated." if done < by else ""


def _ask_if_just_changed(move: Move, character: Character, track: str) -> None:
    deed = f"changed {character.seat.name}’s {track}"
    ask_if_just_done(move, f"{track}:{character.seat_id}", deed)


def _meet_fate(move: Move, character: Character, cause_id: str) -> None:
    """A player's own tap takes them no further than Torpor or Dying."""
    body = body_of(move.game, character)
    wounds = body.wounds if move.actor.role in STAFF else body.wounds.replace(AGGRAVATED, LETHAL)
    found = fate(wounds, body.health, is_vampire=body.is_vampire)
    if found and "last_box" in body.settings.automatic and not named(body.conditions, found.name):
        entry_id = conditions.put_on(move, character, replace(found, cause_id=cause_id))
        conditions.tell(move, character, entry_id)


def change_points(move: Move, seat_id: str, track: str, by: int) -> None:
    character = editable(move.game, seat_id)
    _ask_if_just_changed(move, character, track)
    left, is_own = character.points(track), move.actor.role not in STAFF
    if track == "Vitae" and is_own and by < 0:
        require_room_this_turn(move, seat_id, -by, open_for(move.game, seat_id))
    _require_within(move, character, track, left + by)
    put_points_at(move, character, track, left + by)


def put_points_at(move: Move, character: Character, track: str, wanted: int) -> None:
    left = character.points(track)
    _set_points(move, character, track, wanted)
    _record(move, character, track, left, event := PointsChanged(track, left, wanted))
    if wanted > left:
        note_a_refill(move, character.seat_id, event.details())


def _require_within(move: Move, character: Character, track: str, wanted: int) -> None:
    left, most = character.points(track), character.sheet.derived(track)
    if wanted < left:
        require_points(move, character.seat_id, track, left - wanted)
    elif wanted > most:
        state = "is already full, at" if left == most else f"is {left}, and its most is"
        raise Refusal(f"{track} {state} {most}.")


def _set_points(move: Move, character: Character, track: str, wanted: int) -> None:
    left = character.points(track)
    character.set_points(track, wanted)
    if track == "Vitae" and move.actor.role not in STAFF:
        count_this_turn(move, character, "by hand", left - wanted)


def _record(move: Move, character: Character, track: str, before: str | int, event: Event) -> int:
    entry_id = move.log(event, character.seat_id)
    facts = {
        "entry_id": entry_id,
        "words": event.details(),
        "event": event.facts(),
        "track": track,
        "before": before,
        "after": level_of(character, track),
    }
    note_act(move.game, "tracks", character.seat_id, Act(move.actor.id, move.now, facts))
    return entry_id


def undo(move: Move, seat_id: str, entry_id: int) -> str:
    """Puts the track back as it was, which healing could not do for a wound that was upgraded."""
    character = editable(move.game, seat_id)
    last = recent_acts(move.game, "tracks", move.now).get(seat_id)
    if last is None or last.actor_id != move.actor.id or last.facts.get("entry_id") != entry_id:
        raise Refusal("That is no longer the latest change, so use − and + to put it right.")
    track, before = last.facts["track"], last.facts["before"]
    if level_of(character, track) != last.facts["after"]:
        raise Refusal(f"{track} has changed since, so use − and + to put it right.")
    undone = {**last.facts["event"], "is_undoing": True}
    if track == "Health":
        character.wounds = undone["left"] = before
        character.keep_wounds_away([e for e in character.wounds_away if e.at != last.at])
        character.unread = [each for each in character.unread if each < entry_id]
        conditions.lift(move, character, lambda each: each.cause_id == str(entry_id))
    else:
        _require_within(move, character, track, before)
        _set_points(move, character, track, before)
    move.log(events.read("track", undone), seat_id)
    note_act(move.game, "tracks", seat_id, Act(move.actor.id, move.now, {}))
    return "Undone."

"""Putting conditions on characters and scenes, and lifting them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from larpapp.moves.seattle.combat import change_fighter
from larpapp.moves.seattle.needs import close_need, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.conditions import FATES, Condition, Does, Lasts, named
from larpapp.rules.seattle.events.actions import (
    ConditionEnded,
    ConditionGained,
    SceneConditionEnded,
    SceneConditionGained,
)
from larpapp.rules.seattle.sheet import LONGEST_LIST
from larpapp.rules.text import fold
from larpapp.store.seattle.characters import (
    character_of,
    conditions_on_scene,
    editable,
    find_face,
    rulebook_of,
)
from larpapp.store.seattle.needs import needs_from
from larpapp.store.seattle.tables import Challenge, Character, NeedKind

_TOO_MANY = f"At most {LONGEST_LIST} conditions can be on at once."


def store_conditions(move: Move, character: Character, conditions: Iterable[Condition]) -> None:
    character.stored_conditions = [each.to_json() for each in conditions]
    is_down = any(Does.STOPS in each.does for each in character.conditions)
    change_fighter(move, character.seat_id, is_down=is_down)
    move.wake(character.seat_id)


def put_on(move: Move, character: Character, new: Condition, test: Challenge | None = None) -> int:
    """Gives its entry's id. Staff are told of anyone who falls."""
    lift(move, character, new.takes_the_place_of, test)
    store_conditions(move, character, [*character.conditions, new])
    if named(FATES, new.name) and new.cause_id:
        raise_need(move, NeedKind.FALLEN, character.seat_id, text=new.name)
    source = find_face(new.source_id) if new.source_id else None
    is_anothers = source and (source.seat_id != character.seat_id)
    event = ConditionGained(
        new.title, new.lasts, new.effects, source.name if source and is_anothers else ""
    )
    return move.log(event, character.seat_id, subject_id=test.id if test else None)


def lift(
    move: Move,
    character: Character,
    is_over: Callable[[Condition], bool],
    test: Challenge | None = None,
) -> list[int]:
    """Gives an entry's id for each."""
    if not (over := list(filter(is_over, character.conditions))):
        return []
    store_conditions(move, character, [e for e in character.conditions if e not in over])
    if any(named(FATES, each.name) for each in over):
        for need in needs_from(character.seat_id, NeedKind.FALLEN):
            if named(over, need.text):
                close_need(move, need)
    subject_id = test.id if test else None
    return [
        move.log(ConditionEnded(e.title), character.seat_id, subject_id=subject_id) for e in over
    ]


def run_out(move: Move, characters: Iterable[Character], *lasts: Lasts) -> None:
    for character in characters:
        lift(move, character, lambda each: each.lasts in lasts)


def tell(move: Move, character: Character, *entry_ids: int) -> None:
    """Of something that was done to them, and that no result on their screen shows."""
    for entry_id in entry_ids:
        if character.seat.role == Role.PLAYER and character.seat_id != move.actor.id:
            character.put_on_screen(entry_id)


def give(move: Move, seat_id: str, condition: Condition | str, dots: int = 1) -> str:
    """Staff's own, or the rulebook's of that name. With no seat, it is on the scene."""
    if isinstance(condition, str):
        if (found := rulebook_of(move.game).condition(condition)) is None:
            raise Refusal(f"{condition} is no longer in the rulebook.")
        condition = replace(found.at(dots), stage=min(dots, found.stages), night=move.game.night)
    if not seat_id:
        return _give_to_scene(move, replace(condition, lasts=Lasts.SCENE))
    character = editable(move.game, seat_id)
    if len(character.conditions) >= LONGEST_LIST:
        raise Refusal(_TOO_MANY)
    tell(move, character, put_on(move, character, condition))
    return f"{character.seat.name}: {condition.title}."


def _give_to_scene(move: Move, new: Condition) -> str:
    before = conditions_on_scene(move.game)
    kept = [each for each in before if not new.takes_the_place_of(each)]
    if Does.STOPS in new.does:
        raise Refusal(f"{new.name} stops its bearer acting, so put it on characters one by one.")
    if len(kept) >= LONGEST_LIST:
        raise Refusal(_TOO_MANY)
    set_scene(move, [*kept, new])
    move.log(SceneConditionGained(new.title, new.lasts, new.effects, ""))
    replaced = ", ".join(each.title for each in before if each not in kept)
    return f"That takes the place of {replaced}, which was already on." if replaced else ""


def set_scene(move: Move, conditions: Iterable[Condition]) -> None:
    move.game.state = {**move.game.state, "conditions": [each.to_json() for each in conditions]}


def take_off(move: Move, seat_id: str, name: str, source_id: str = "") -> None:
    def is_it(each: Condition) -> bool:
        return fold(each.name) == fold(name) and source_id in ("", each.source_id)

    character = editable(move.game, seat_id) if seat_id else None
    current = character.conditions if character else conditions_on_scene(move.game)
    if not any(map(is_it, current)):
        raise Refusal(f"{name} has already ended.")
    if character:
        tell(move, character, *lift(move, character, is_it))
    else:
        set_scene(move, (each for each in current if not is_it(each)))
        move.log(SceneConditionEnded(name))


def end_own(move: Move, name: str) -> None:
    character = character_of(move.seat.id)
    if (condition := named(character.conditions, name)) is None:
        raise Refusal(f"{name} has already ended.")
    if not condition.is_voluntary:
        raise Refusal(f"Only staff can lift {name}.")
    lift(move, character, lambda each: each == condition)

"""Staff calling for tests and actions: open, secret or silent."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from zlib import crc32

from larpapp.moves.seattle.colleagues import ask_if_just_done
from larpapp.moves.seattle.dealing import take_hand
from larpapp.moves.seattle.draws import draw_to_the_end
from larpapp.moves.seattle.needs import raise_need
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.starting import start
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.actions import Action, Targets
from larpapp.rules.seattle.challenge import Kind, Plan, Secrecy
from larpapp.rules.seattle.events.draws import SecretTestMade
from larpapp.rules.seattle.pool import Line, Recipe
from larpapp.rules.seattle.repertoire import from_the_rulebook, why_useless
from larpapp.rules.text import counted
from larpapp.store.database import new_id
from larpapp.store.seats import seat_ids_with_a_device
from larpapp.store.seattle import door
from larpapp.store.seattle.characters import body_of, character_in, characters_in_play
from larpapp.store.seattle.tables import Challenge, Character, NeedKind


def call_for_test(
    move: Move, seat_ids: Sequence[str], plan: Plan, secrecy: Secrecy, *, every_player: bool = False
) -> str:
    called = chosen_characters(move, seat_ids, every_player=every_player)
    with_a_device = seat_ids_with_a_device(move.game)
    _ask_if_just_called(move, plan.recipe.action)
    for character in called:
        with _naming(character):
            _require_openness(plan, None, secrecy)
            challenge = call_on(move, character, plan, secrecy)
        _see_to(move, character, challenge, with_a_device)
    return _summed_up(len(called), secrecy)


def call_for_action(
    move: Move,
    seat_ids: Sequence[str],
    name: str,
    secrecy: Secrecy,
    *,
    every_player: bool = False,
    target_id: str = "",
    goal: int = 0,
    modifier: int = 0,
) -> str:
    """Of every player, those who lack the action are left out. A `goal` of 0 is its own."""
    called = chosen_characters(move, seat_ids, every_player=every_player)
    target = character_in(move.game, target_id).face if target_id else None
    with_a_device, lacking = seat_ids_with_a_device(move.game), []
    _ask_if_just_called(move, name)
    for character in called:
        body = body_of(move.game, character)
        action = next(from_the_rulebook(body, name), None)
        is_left_out = action is None or body.stopped_by or character.seat_id == target_id
        if is_left_out and character.seat_id not in seat_ids:
            lacking.append(character.seat.name)
            continue
        with _naming(character):
            if action is None:
                raise Refusal(f"{name} is not one of their actions.")
            if reason := why_useless(action, body):
                raise Refusal(reason)
            plan, is_aimed = _adjusted(action.plan, goal, modifier), action.targets != Targets.SELF
            _require_openness(plan, action, secrecy)
            if is_aimed and (target is None or target_id == character.seat_id):
                raise Refusal(f"{name} needs a target; choose someone else under Against.")
            action = replace(action, plan=plan)
            if secrecy is Secrecy.OPEN:
                targets = [target] if target and is_aimed else []
                challenge = start(move, character, plan, targets, action=action, is_called=True)
            else:
                challenge = call_on(move, character, plan, secrecy, action=action)
        _see_to(move, character, challenge, with_a_device)
    if len(lacking) == len(called):
        raise Refusal(f"None of them can use {name}.")
    left_out = f" Left out, as they cannot: {', '.join(lacking)}." if lacking else ""
    return _summed_up(len(called) - len(lacking), secrecy) + left_out


def _ask_if_just_called(move: Move, action: str) -> None:
    ask_if_just_done(move, f"called:{crc32(action.encode())}", f"called for {action}")


def _adjusted(plan: Plan, goal: int, modifier: int) -> Plan:
    if goal and plan.kind is not Kind.EXTENDED:
        raise Refusal(f"{plan.purpose} is not extended, so clear Successes needed.")
    if modifier and not plan.kind_traits.is_read_on_the_chart:
        raise Refusal(f"{plan.purpose} has no pool, so set the modifier to 0.")
    recipe: Recipe = replace(plan.recipe, other=modifier)
    return replace(plan, recipe=recipe, goal=goal or plan.goal)


def _require_openness(plan: Plan, action: Action | None, secrecy: Secrecy) -> None:
    shows = action and (action.cost or action.success or action.failure)
    if secrecy is not Secrecy.OPEN and (shows or plan.kind is not Kind.SIMPLE):
        raise Refusal(f"They would learn of that as it went, so it cannot be {secrecy}.")


@contextmanager
def _naming(character: Character) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{character.seat.name}: {refusal}") from refusal


def _see_to(move: Move, character: Character, test: Challenge, with_a_device: set[str]) -> None:
    """The server draws for an NPC and in secret, and staff for a player with no phone."""
    if not test.is_open or test.holds or not test.traits.has_cards:
        return
    if test.secrecy != Secrecy.OPEN or character.seat.role == Role.NPC:
        draw_to_the_end(move, test)
    elif character.seat_id not in with_a_device and not character.seat.is_present(move.now):
        raise_need(move, NeedKind.UNDRAWN, character.seat_id, test, "They have no phone.")
    if test.secrecy == Secrecy.SECRET:
        traits = " + ".join(test.recipe.traits)
        character.put_on_screen(move.log(SecretTestMade(traits), character.seat_id))


def _summed_up(count: int, secrecy: Secrecy) -> str:
    return f"{'Called for' if secrecy is Secrecy.OPEN else 'Drew'} {counted(count, 'test')}."


def chosen_characters(
    move: Move, seat_ids: Sequence[str], *, every_player: bool = False
) -> list[Character]:
    wanted = {
        *seat_ids,
        *(e.seat_id for e in (door.every_player(move.game) if every_player else ())),
    }
    chosen = [each for each in characters_in_play(move.game) if each.seat_id in wanted]
    if not chosen:
        raise Refusal("Choose at least one character.")
    return chosen


def call_on(
    move: Move,
    drawer: Character,
    plan: Plan,
    secrecy: Secrecy,
    lines: list[Line] | None = None,
    action: Action | None = None,
) -> Challenge:
    challenge = new_challenge(
        move,
        drawer,
        plan,
        action=action,
        secrecy=secrecy,
        lines=lines,
        group_id=new_id() if plan.kind is Kind.EXTENDED else None,
        is_called=True,
    )
    take_hand(move, challenge, None)
    return challenge

"""Changing a game's settings, its modifiers and its house Skills."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from larpapp.moves.transaction import Move
from larpapp.rules.edits import clashes, merged
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.game import (
    SettingsChanged,
)
from larpapp.rules.seattle.rulebook.checking import rated_in
from larpapp.rules.seattle.sheet import DERIVED, LONGEST_LIST
from larpapp.rules.seattle.traits import ATTRIBUTES, Category
from larpapp.rules.text import fold
from larpapp.store.seattle.characters import characters_of, combat_in, rulebook_of, settings_of


def change_settings(move: Move, /, **chosen: Any) -> str:
    before = settings_of(move.game)
    after = replace(before, **chosen)
    if max(len(after.modifiers), len(after.house_skills)) > LONGEST_LIST:
        raise Refusal(f"A game’s list holds at most {LONGEST_LIST} things.")
    move.game.settings = asdict(after)
    if changed := {name: value for name, value in chosen.items() if value != getattr(before, name)}:
        move.log(SettingsChanged(changed))
        move.wake_audience(Audience.EVERYONE)
    return "Saved."


def set_cards_only(move: Move, *, is_on: bool) -> str:
    """Sheets and the rulebook are kept, so switching back loses nothing."""
    if is_on and combat_in(move.game):
        raise Refusal("A combat is under way; end it first.")
    change_settings(move, cards_only=is_on)
    return "Only the cards and the log are shown." if is_on else "Sheets and actions are shown."


def change_rules(move: Move, typed: dict[str, Any], was: dict[str, Any] | None) -> str:
    return change_edited(move, typed, was, settings_of(move.game).rules())


def change_edited(
    move: Move, typed: dict[str, Any], was: Mapping[str, Any] | None, now: Mapping[str, Any]
) -> str:
    if was is None:
        return change_settings(move, **typed)
    if any(clashes(was, typed, now)):
        raise Refusal(
            "Someone else has just changed that rule; save again to replace their change."
        )
    return change_settings(move, **merged(was, typed, now))


def set_modifier(
    move: Move, name: str, value: int | None, suits: Sequence[str] | None = None
) -> None:
    """None takes it off the game's list."""
    settings = settings_of(move.game)
    kept = {each: size for each, size in settings.modifiers.items() if fold(each) != fold(name)}
    if suits is not None or value is None:
        suited = {each: pools for each, pools in settings.suits.items() if each in kept}
        move.game.settings = asdict(
            replace(settings, suits=suited | ({name: suits} if suits else {}))
        )
        move.wake_audience(Audience.EVERYONE)
    change_settings(move, modifiers=kept if value is None else kept | {name: value})


def add_house_skill(move: Move, name: str, category: Category) -> None:
    settings = settings_of(move.game)
    taken = (*ATTRIBUTES, *settings.skills(), *DERIVED, *Category, "Blood Potency", "Humanity")
    rated = [each for one in characters_of(move.game) for each in one.sheet.other_traits()]
    if key(name) in map(key, (*taken, *rated, *rated_in(rulebook_of(move.game)))):
        raise Refusal(f"{name} already has a meaning on the sheet.")
    change_settings(move, house_skills={**settings.house_skills, name: category})


def remove_house_skill(move: Move, name: str) -> None:
    for character in characters_of(move.game):
        if name in character.sheet.skills or name in character.sheet.specialties:
            raise Refusal(
                f"{character.seat.name} still has {name}; clear it from that sheet first."
            )
    skills = settings_of(move.game).house_skills
    change_settings(move, house_skills={each: skills[each] for each in skills if each != name})

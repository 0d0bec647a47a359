"""Tests kept on a sheet, to be made with one tap."""

from dataclasses import replace

from larpapp.moves.seattle.characters import (
    editable,
    require_legal,
    store_sheet,
)
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.pool import Recipe, build_pool
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.rules.text import fold
from larpapp.store.seattle import characters
from larpapp.store.seattle.tables import Character


def save_test(move: Move, name: str, recipe: Recipe) -> str:
    character = editable(move, move.seat.id)
    if recipe.plain is not None:
        raise Refusal("A saved test follows your sheet, so it needs traits, not a plain number.")
    settings = characters.settings_of(move.game)
    build_pool(recipe, character.sheet, settings)
    bonus = recipe.bonus + recipe.other + sum(settings.modifiers[each] for each in recipe.modifiers)
    saved = SavedTest(name, tuple(recipe.traits), bonus, recipe.equipment, recipe.specialty)
    _replace_saved_test(move, character, name, saved)
    return f"{name} is saved on your Play screen."


def forget_test(move: Move, seat_id: str, name: str) -> None:
    _replace_saved_test(move, editable(move, seat_id), name)


def _replace_saved_test(move: Move, character: Character, name: str, *new: SavedTest) -> None:
    kept = (each for each in character.sheet.saved_tests if fold(each.name) != fold(name))
    sheet = replace(character.sheet, saved_tests=(*kept, *new))
    require_legal(sheet)
    store_sheet(move, character, sheet)

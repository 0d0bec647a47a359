"""A character's own actions: tests kept whole on their sheet."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seattle.characters import require_legal, store_sheet
from larpapp.moves.seattle.pairing import other_face
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.actions import as_saved
from larpapp.rules.seattle.challenge import Plan
from larpapp.rules.seattle.repertoire import from_the_rulebook
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.rules.text import fold
from larpapp.store.seattle.characters import body_of, editable
from larpapp.store.seattle.tables import Character


def save_test(move: Move, plan: Plan, helper_codes: Sequence[str]) -> str:
    character, name = editable(move.game, move.seat.id), plan.purpose
    body = body_of(move.game, character)
    body.pool(plan.recipe)
    helpers = tuple(other_face(move.seat, code).pairing_code for code in helper_codes)
    _replace_saved_test(move, character, name, as_saved(plan, helpers))
    hides_one = any(fold(each.name) == fold(name) for each in from_the_rulebook(body))
    return f"{name} is saved on your Play screen{', in place of the rulebook’s' * hides_one}."


def forget_test(move: Move, seat_id: str, name: str) -> None:
    _replace_saved_test(move, editable(move.game, seat_id), name)


def _replace_saved_test(move: Move, character: Character, name: str, *new: SavedTest) -> None:
    kept = (each for each in character.sheet.saved_tests if fold(each.name) != fold(name))
    sheet = replace(character.sheet, saved_tests=(*kept, *new))
    require_legal(sheet)
    store_sheet(move, character, sheet)

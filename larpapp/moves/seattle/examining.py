"""Examining a clue, once a scene."""

from dataclasses import replace

from larpapp.moves.seattle.findings import settle
from larpapp.moves.seattle.starting import make_room, ready, start
from larpapp.moves.transaction import Move
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.challenge import Step
from larpapp.rules.seattle.clues import Look, read_clue
from larpapp.rules.seattle.props import PropKind
from larpapp.rules.seattle.repertoire import written_action
from larpapp.store.database import db
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.chronicle_tables import Finding
from larpapp.store.seattle.clues import this_scenes_look
from larpapp.store.seattle.props import find_finding, prop_by_code

DRAWS = "draws"


def examine(move: Move, code: str) -> str:
    """Gives DRAWS if there is now a card to pick."""
    drawer, body = ready(move)
    prop = prop_by_code(move.game, code)
    if prop.kind != PropKind.CLUE:
        raise Refusal(f"{prop.name} is an item, with nothing to examine.")
    clue, finding = read_clue(prop.cells), find_finding(drawer.seat_id, prop.id)
    if this_scenes_look(move.game, finding):
        raise Refusal(f"You have examined {prop.name} in this scene; try again in the next.")
    dots = {key(trait): body.dots(trait) for trait in clue.traits}
    look = Look(move.game.night, move.game.scene, prop.cells.get("Text", ""), dots)
    if action := written_action(prop.name, clue.action, body) if clue.action else None:
        _clear_the_way(move)
        test = start(move, drawer, action.plan, [], action=replace(action, clue_id=prop.id))
        look = look._replace(test_id=test.id)
    if finding is None:
        db.session.add(finding := Finding(seat_id=drawer.seat_id, prop_id=prop.id, stored_looks=[]))
    finding.stored_looks = [*finding.stored_looks, look]
    if action:
        return DRAWS
    settle(move, prop, finding, finding.looks[-1], 0)
    return ""


def _clear_the_way(move: Move) -> None:
    """Two hands one after the other would look like one, and hide the first result."""
    tests = open_for(move.game, move.seat.id)
    if any(e.drawer_id == move.seat.id and e.step is Step.PICK and not e.cards for e in tests):
        raise Refusal("You have a card to pick on Play; do that first.")
    make_room(move, tests)

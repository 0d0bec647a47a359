"""Examining a clue, once a scene."""

from dataclasses import replace

from larpapp.moves.seattle.findings import report
from larpapp.moves.seattle.starting import make_room, ready, start
from larpapp.moves.transaction import Move
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.clues import read_clue
from larpapp.rules.seattle.props import PropKind
from larpapp.rules.seattle.repertoire import written_action
from larpapp.store.database import db
from larpapp.store.seattle.challenges import open_for
from larpapp.store.seattle.chronicle_tables import Finding
from larpapp.store.seattle.clues import has_had_this_scenes_look
from larpapp.store.seattle.props import find_finding, prop_by_code

DRAWS = "draws"


def examine(move: Move, code: str) -> str:
    """Gives DRAWS if there is now a card to pick."""
    drawer, body = ready(move)
    prop = prop_by_code(move.game, code)
    if prop.kind != PropKind.CLUE:
        raise Refusal(f"{prop.name} is an item, with nothing to examine.")
    clue, finding = read_clue(prop.cells), find_finding(drawer.seat_id, prop.id)
    if has_had_this_scenes_look(move.game, finding):
        raise Refusal(f"You have examined {prop.name} in this scene; try again in the next.")
    action = written_action(prop.name, clue.action, body) if clue.action else None
    tests, had = [*(finding.tests if finding else ())], finding.dots if finding else {}
    if action:
        make_room(move, open_for(move.game, drawer.seat_id))
        tests.append(
            start(move, drawer, action.plan, [], action=replace(action, clue_id=prop.id)).id
        )
    if finding is None:
        db.session.add(finding := Finding(seat_id=drawer.seat_id, prop_id=prop.id, successes=0))
    finding.night, finding.scene, finding.tests = move.game.night, move.game.scene, tests
    finding.dots = {**had, **{key(e): max(body.dots(e), had.get(key(e), 0)) for e in clue.traits}}
    if action:
        return DRAWS
    report(move, prop, finding)
    return ""

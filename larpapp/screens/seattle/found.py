"""A prop as a player may see it. Nothing here holds a text that they have not earned."""

from dataclasses import dataclass

from larpapp.rules.seattle.props import PropKind, read_item
from larpapp.rules.seattle.repertoire import written_action
from larpapp.screens.seattle.actions import button_for, pool_words
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle import clues, props
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.characters import body_of, character_of, rulebook_of
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.tables import Challenge


@dataclass(frozen=True)
class Known:
    """What a character has learnt from one clue."""

    code: str
    name: str
    text: str
    earned: tuple[tuple[str, str], ...]  # what each needed, and its text
    item: str  # that they may take from it now


@dataclass(frozen=True)
class ClueScreen:
    known: Known
    is_examined: bool  # at any time
    may_examine: bool
    is_drawing: bool
    draw: str  # in words, if they would make one
    pool: str


@dataclass(frozen=True)
class ItemScreen:
    code: str
    name: str
    text: str
    does: str
    where: str  # mine, held, hidden or free


def known(
    viewer: Viewer, prop: Prop, finding: Finding | None, *, is_in_sight: bool = False
) -> Known:
    is_own = finding is not None and finding.seat_id == viewer.seat.id
    item = clues.item_within_reach(viewer.game, prop, viewer.seat.id) if is_own else None
    text = finding.looks[-1].text if finding and not is_in_sight else prop.cells.get("Text", "")
    return Known(
        prop.code, prop.name, text, finding.read if finding else (), item.name if item else ""
    )


def found_by(test: Challenge, viewer: Viewer) -> Known | None:
    """For its drawer alone, and not for whoever lent the hand."""
    if not (test.clue_id and test.stands and test.drawer_id == viewer.seat.id):
        return None
    prop = props.find_prop(test.clue_id)
    return known(viewer, prop, props.find_finding(test.drawer_id, prop.id)) if prop else None


def prop_screen(viewer: Viewer, prop: Prop) -> ClueScreen | ItemScreen:
    return _clue(viewer, prop) if prop.kind == PropKind.CLUE else _item(viewer, prop)


def _clue(viewer: Viewer, prop: Prop) -> ClueScreen:
    game, finding = viewer.game, props.find_finding(viewer.seat.id, prop.id)
    body, written = body_of(game, character_of(viewer.seat.id)), prop.cells.get("Action")
    action = written_action(prop.name, written, body) if written else None
    look = clues.this_scenes_look(game, finding)
    test = find_challenge(look.test_id) if look and look.test_id else None
    words = (action and pool_words(action, body), action and action.cost_words)
    return ClueScreen(
        known(viewer, prop, finding, is_in_sight=True),
        is_examined=finding is not None,
        may_examine=look is None,
        is_drawing=bool(test and test.is_open),
        draw=" · ".join(each for each in words if each),
        pool=button_for(action, body).pool if action else "",
    )


def _item(viewer: Viewer, prop: Prop) -> ItemScreen:
    if prop.holder_id:
        where = "mine" if prop.holder_id == viewer.seat.id else "held"
    else:
        where = "hidden" if prop.inside_id else "free"
    if where == "hidden":
        return ItemScreen(prop.code, prop.name, "", "", where)
    does = read_item(prop.cells, rulebook_of(viewer.game)).does
    return ItemScreen(prop.code, prop.name, prop.cells.get("Text", ""), does, where)

"""What a character may do with a clue, as things stand."""

from larpapp.rules.seattle.clues import Look
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.props import find_finding, item_inside
from larpapp.store.tables import Game


def this_scenes_look(game: Game, finding: Finding | None) -> Look | None:
    """A draw that was called off or voided does not count."""
    look = finding.looks[-1] if finding else None
    if look is None or (look.night, look.scene) != (game.night, game.scene):
        return None
    test = find_challenge(look.test_id) if look.test_id else None
    return look if test is None or test.is_open or test.stands else None


def item_within_reach(game: Game, clue: Prop, seat_id: str) -> Prop | None:
    """Only in the scene in which they found it, as later they may be far away."""
    look = this_scenes_look(game, find_finding(seat_id, clue.id))
    return item_inside(clue) if look and look.reaches_item else None

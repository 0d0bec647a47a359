"""What a character may do with a clue, as things stand."""

from larpapp.rules.seattle.clues import read_clue
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.props import find_finding, item_inside
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Game


def is_of_this_scene(game: Game, finding: Finding | None) -> bool:
    return finding is not None and (finding.night, finding.scene) == (game.night, game.scene)


def latest_draw(game: Game, finding: Finding) -> Challenge | None:
    """This scene's, if there is one."""
    test = find_challenge(finding.tests[-1]) if finding.tests else None
    return test if test and (test.night, test.scene) == (game.night, game.scene) else None


def has_had_this_scenes_look(game: Game, finding: Finding | None) -> bool:
    """A draw that was called off or voided does not count."""
    if finding is None or not is_of_this_scene(game, finding):
        return False
    test = latest_draw(game, finding)
    return test is None or test.is_open or test.stands


def item_within_reach(game: Game, clue: Prop, seat_id: str) -> Prop | None:
    """Only in the scene in which they examined it, as later they may be far away."""
    finding = find_finding(seat_id, clue.id)
    is_earned = finding and read_clue(clue.cells).item_needs.is_met_at(finding.depth)
    return item_inside(clue) if is_earned and is_of_this_scene(game, finding) else None

"""What a look at a clue has earned. A ruling on its draw changes that too."""

from larpapp.moves.transaction import Move
from larpapp.rules.seattle.clues import Look, read_clue
from larpapp.rules.seattle.events.chronicle import Examined
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.props import find_finding, find_prop
from larpapp.store.seattle.tables import Challenge


def follow_result(move: Move, test: Challenge) -> None:
    finding, prop = find_finding(test.drawer_id, test.clue_id), find_prop(test.clue_id)
    if finding and prop:  # staff may have removed it since
        look = next(each for each in finding.looks if each.test_id == test.id)
        settle(move, prop, finding, look, test.successes if test.stands else None)


def settle(move: Move, prop: Prop, finding: Finding, look: Look, successes: int | None) -> None:
    """No `successes` is a draw that was called off or voided."""
    settled = read_clue(prop.cells).seen_by(look, successes)
    finding.stored_looks = [settled if each == look else each for each in finding.looks]
    if successes is not None:
        found = ", ".join(dict.fromkeys(needs for needs, _ in settled.read))
        move.log(Examined(prop.name, found), finding.seat_id)

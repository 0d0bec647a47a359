"""What a draw on a clue has earned. A ruling on the draw changes that too."""

from larpapp.moves.transaction import Move
from larpapp.rules.seattle.clues import read_clue
from larpapp.rules.seattle.events.chronicle import Examined
from larpapp.store.seattle.challenges import challenges_by_id
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.props import find_finding, find_prop
from larpapp.store.seattle.tables import Challenge


def follow_result(move: Move, test: Challenge) -> None:
    finding, prop = find_finding(test.drawer_id, test.clue_id), find_prop(test.clue_id)
    if finding and prop:  # staff may have removed it since
        tests = challenges_by_id(finding.tests).values()
        finding.successes = max((each.successes for each in tests if each.stands), default=0)
        if test.stands:
            report(move, prop, finding)


def report(move: Move, prop: Prop, finding: Finding) -> None:
    earned = read_clue(prop.cells).earned_at(finding.depth)
    found = ", ".join(dict.fromkeys(each.needs.words for each in earned))
    move.log(Examined(prop.name, found), finding.seat_id)

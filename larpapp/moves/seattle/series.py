"""An extended test that a failed draw ends. Each draw follows the last, so nobody slips away."""

from dataclasses import replace

from larpapp.moves.seattle.dealing import take_hand
from larpapp.moves.seattle.needs import raise_need_if_unanswered
from larpapp.moves.seattle.opening import new_challenge
from larpapp.moves.seattle.results import close
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.state import Origin, Workflow, goes_on
from larpapp.store.seattle.challenges import group_of
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge, NeedKind


def follow_on(move: Move, last: Challenge) -> None:
    """A ruling on one of its draws may end it, or start it again."""
    series, action = group_of(last), last.as_action
    assert action
    waiting = [each for each in series if each.is_open]
    if not (last.stands and goes_on(last, series)):
        for each in waiting:
            if not each.cards:
                close(move, each)
    elif not waiting and not last.device:  # a phone draws on by itself
        plan = replace(last.plan, recipe=replace(last.recipe, willpower=False, vitae=0))
        drawer, paid = character_of(last.drawer_id), replace(action, plan=plan, cost=())
        draw = new_challenge(move, drawer, plan, action=paid, group_id=last.group_id)
        draw.flags = [Origin.CALLED] * (Origin.CALLED in last.flags) + [Workflow.LOCKED]
        take_hand(move, draw, None)
        raise_need_if_unanswered(move, draw, NeedKind.UNDRAWN)

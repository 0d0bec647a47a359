"""One draw against several targets. In each one's contest, a share stands for that draw."""

from larpapp.moves.seattle import contests, effects
from larpapp.moves.seattle.dealing import tell_concerned
from larpapp.moves.seattle.results import mark_over, show
from larpapp.moves.transaction import Move
from larpapp.rules.seattle.draw import Outcome
from larpapp.rules.seattle.state import Origin
from larpapp.store.seattle.challenges import group_of, lead_of, shares_of
from larpapp.store.seattle.tables import Challenge


def pass_on(move: Move, lead: Challenge) -> None:
    for share in shares_of(lead):
        catch_up(move, share)


def catch_up(move: Move, share: Challenge) -> None:
    """Not until its target has drawn, so that they answer without knowing the result."""
    lead = lead_of(share)
    tell_concerned(move, lead)
    is_waiting = any(each.is_open for each in group_of(share) if each is not share)
    is_over = not share.is_open and not share.stands
    if is_over or is_waiting or share.holds or not lead.stands:
        return
    if (share.outcome, share.successes) == (lead.outcome, lead.successes):
        return
    share.outcome, share.successes = lead.outcome, lead.successes
    share.stored_lines = lead.stored_lines
    if share.is_open:
        mark_over(move, share)
        if Origin.RELENTED in share.flags:
            show(share.opponent_id or "", share)
    _decide_again(move, share)


def void_share(move: Move, share: Challenge) -> None:
    if share.is_open:
        mark_over(move, share)
    elif share.stands:
        share.outcome = Outcome.VOID
        _decide_again(move, share)


def _decide_again(move: Move, share: Challenge) -> None:
    contests.unsettle(move, share)
    contests.settle(move, share)
    effects.reconcile(move, share)

"""Tests and actions that a phone made by itself, with a lent hand or with paper cards.

Players have acted on the result, so it is always logged. Whatever is in doubt goes to the desk, and
its effects wait for staff.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime

from larpapp.moves.seattle import stock
from larpapp.moves.seattle.away_tracks import When, as_the_phone_knew
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.draws import end_early
from larpapp.moves.seattle.holds import needs_approval, note_staff_act
from larpapp.moves.seattle.needs import close_needs, raise_need
from larpapp.moves.seattle.opening import count_try, new_challenge
from larpapp.moves.seattle.pairing import meet
from larpapp.moves.seattle.paper import Paper, join_its_series, said_aloud
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.codes import read_code
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import Action
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.challenge import Kind, Plan, answers_as_asked
from larpapp.rules.seattle.etiquette import SECONDS_FOR_THE_OTHER_PHONE
from larpapp.rules.seattle.events.draws import PaperNoted
from larpapp.rules.seattle.pool import Line, Recipe, Source
from larpapp.rules.seattle.repertoire import action_named, out_of_range
from larpapp.rules.seattle.state import Advice, Origin, Verdict, Workflow
from larpapp.rules.text import counted
from larpapp.store import keys
from larpapp.store.database import new_id
from larpapp.store.seats import seat_in
from larpapp.store.seattle.challenges import count_card, last_try, open_for
from larpapp.store.seattle.characters import character_of, face_in
from larpapp.store.seattle.stock import other_half
from larpapp.store.seattle.tables import Challenge, Face, NeedKind

_SECONDS_WORTH_MENTIONING = 60


@dataclass(frozen=True)
class Kept:
    """A phone's record. The first release's have only the first four."""

    paper: Paper
    shown_pool: int
    shown_result: str
    when: When
    action: str = ""
    face_code: str = ""  # the one that its drawer was wearing
    holder_code: str = ""
    draw_code: str = ""  # none for paper cards
    relents: bool = False
    follows_on: bool = False  # from a tie, or in an extended test, so it has been paid for
    is_disputed: bool = False  # its drawer did not recognise the place or the card
    instead_of: str = ""  # the key of a tap that asked the server for it, and had no answer


def log_from_phone(move: Move, kept: Kept) -> str:
    has_landed = _take_the_place_of_a_tap(kept)
    if has_landed and not kept.paper.cards:
        return ""
    doubts: list[str] = []
    test = _as_the_sheet_has_it(move, kept, doubts)
    if has_landed:
        _call_off_its_twin(move, test)
    doubts += _doubts_of_the_drawer(move, test, kept)
    test.cards = kept.paper.cards
    notes = [_how_late(test, kept), misreading := _misreading(test, kept)]
    if misreading and test.result_of_its_cards.words != kept.shown_result:
        doubts.append(misreading)
    if kept.draw_code:
        doubts += _check_the_code(move, test, kept)
    if test.opponent_id and seat_in(move.game, test.opponent_id).why_inactive:
        doubts.append("Its target is not in play.")
    _ask_for_a_word(move, test, doubts)
    _record(move, test, kept)
    stock.compare_resistance(move, test)
    if doubts := [each for each in doubts if each != misreading]:
        note_staff_act(move, test, " ".join(doubts))
    if note := " ".join(filter(None, notes)):
        log_about(move, test, PaperNoted(note))
    if Origin.PAPER in test.flags:
        return f"Paper result logged. {note}".strip()
    state = "waits to be confirmed" if Workflow.UNCONFIRMED in test.flags else "is checked"
    return f"{test.purpose or 'Your test'} is logged, and {state}. {misreading}".strip()


def _take_the_place_of_a_tap(kept: Kept) -> bool:
    """Says whether that tap had landed. If not, it never will."""
    if not kept.instead_of or keys.first_use(kept.instead_of):
        return bool(kept.instead_of)
    keys.use(kept.instead_of, "made out of range", "")
    return False


def _call_off_its_twin(move: Move, test: Challenge) -> None:
    for each in _sealed_twins(move, test):
        if not each.cards and Workflow.LOCKED not in each.flags:
            end_early(move, each)


def _sealed_twins(move: Move, test: Challenge) -> list[Challenge]:
    others = (e for e in open_for(move.game, test.drawer_id) if e is not test)
    return [e for e in others if (e.drawer_id, e.action) == (test.drawer_id, test.action)]


def _as_the_sheet_has_it(move: Move, kept: Kept, doubts: list[str]) -> Challenge:
    drawer, plan = character_of(move.seat.id), kept.paper.plan
    action: Action | None
    try:
        plan, action, lines = _worked_out(as_the_phone_knew(move, drawer, kept.when), kept)
    except Refusal as refusal:
        doubts.append(f"{refusal} The phone’s own pool is logged.")
        recipe = Recipe(plain=kept.shown_pool + kept.paper.resistance)
        plan, action = replace(plan, recipe=recipe), None
        lines = [Line("Plain number", recipe.plain or 0, Source.PLAIN)] * bool(kept.paper.cards)
    worn, opponent = _face(move, kept.face_code), _face(move, kept.paper.opponent_code)
    if kept.paper.opponent_code and (opponent is None or opponent.seat_id == drawer.seat_id):
        doubts.append("Nobody else in this game has the pairing code that it was against.")
        opponent = None
    if action and opponent is None and action.is_aimed_at_another:
        action = replace(action, success=(), failure=())
    test = new_challenge(
        move,
        drawer,
        plan,
        opponent,
        action=action,
        face=worn if worn and worn.seat_id == drawer.seat_id else None,
        lines=[*lines, *said_aloud(plan, kept.paper.resistance)],
        is_spent=True,
    )
    test.created_at, test.device = move.now - kept.when.seconds_ago, move.device
    test.flag(Origin.PAPER if kept.paper.cards and not kept.draw_code else Origin.OUT_OF_RANGE)
    if kept.relents and plan.kind_traits.needs_a_target:
        test.flag(Origin.RELENTED)
    _follow_on(test, kept)
    count_try(move, test)
    return test


def _face(move: Move, typed: str) -> Face | None:
    return face_in(move.game, read_code(typed)) if typed else None


def _worked_out(body: Body, kept: Kept) -> tuple[Plan, Action | None, list[Line]]:
    plan = kept.paper.plan
    if not kept.action:
        return plan, None, body.pool(plan.recipe, is_asked_for=plan.kind is Kind.DEFENCE)
    action = action_named(body, kept.action)
    action = out_of_range(action) if action else None
    if action is None or action.plan.kind_traits.has_cards != bool(kept.paper.cards):
        raise Refusal(f"{kept.action} is no longer one of their actions, as the phone had it.")
    chosen, fixed = plan.recipe, action.plan.recipe
    recipe = replace(
        fixed,
        specialty=fixed.specialty or chosen.specialty,
        modifiers=list(dict.fromkeys((*fixed.modifiers, *chosen.modifiers))),
        willpower=chosen.willpower,
        vitae=chosen.vitae,
    )
    stakes = action.plan.stakes or plan.stakes  # its players were told that it needs staff
    action = replace(action, plan=replace(action.plan, recipe=recipe, stakes=stakes))
    if action.plan.again != plan.again:  # the cards were drawn by the phone's
        raise Refusal(f"{kept.action} now draws again on other cards.")
    return action.plan, action, body.action_pool(action)


def _follow_on(test: Challenge, kept: Kept) -> None:
    if test.kind == Kind.EXTENDED:
        if join_its_series(test, may_go_on=kept.follows_on or not kept.action):
            test.stored_costs = [each for each in test.costs if each.line]
    elif kept.follows_on and test.traits.is_contest and test.opponent_face:
        tied = last_try(test, against=test.opponent_face)
        is_a_tie = tied and (Verdict.DRAWN_AGAIN in tied.flags or not tied.group_id)
        if tied and is_a_tie and tied.device and asdict(tied.recipe) == asdict(test.recipe):
            test.stored_costs = []


def _doubts_of_the_drawer(move: Move, test: Challenge, kept: Kept) -> Iterator[str]:
    drawer, paid = character_of(test.drawer_id), []
    left = {track: drawer.points(track) for track in ("Willpower", "Vitae")}
    for cost in test.costs:
        if cost.points > left[cost.track]:
            yield f"It spends {cost.points} {cost.track}, and {left[cost.track]} was left."
        paid.append(cost._replace(points=min(cost.points, left[cost.track])))
        left[cost.track] -= paid[-1].points
    test.stored_costs = paid
    if move.seat.why_inactive:
        yield f"Its drawer is {move.seat.status}."
    body = as_the_phone_knew(move, drawer, kept.when)
    if body.stopped_by and body.wounds == drawer.wounds and test.kind != Kind.DEFENCE:
        yield f"Its drawer has {body.stopped_by}."
    twins = [*_sealed_twins(move, test), *filter(None, [last_try(test)])]
    if any(_was_under_way(each, test.created_at) for each in twins):
        yield "The same test was under way with sealed cards."
    if needs_approval(move, test) and not _has_only_its_own_rules(test):
        yield "Its modifiers need your approval."


def _was_under_way(sealed: Challenge, at: float) -> bool:
    return not sealed.device and sealed.created_at < at < (sealed.finished_at or at + 1)


def _has_only_its_own_rules(test: Challenge) -> bool:
    return test.is_from_the_rulebook and not test.recipe.modifiers


def _how_late(test: Challenge, kept: Kept) -> str:
    if kept.when.seconds_ago < _SECONDS_WORTH_MENTIONING:
        return ""
    test.unflag(Advice.QUICK_REPEAT)  # a queue arrives all at once, however it was drawn
    done = "Drawn" if test.cards else "Used"
    return f"{done} {counted(kept.when.seconds_ago // 60, 'minute')} before it was logged."


def _misreading(test: Challenge, kept: Kept) -> str:
    """The server's reading stands."""
    result = test.result_of_its_cards.words if test.cards else ""
    if not result or (kept.shown_pool, kept.shown_result) == (test.pool, result):
        return ""
    return (
        f"The phone showed {kept.shown_result.lower()} at pool {kept.shown_pool}, "
        f"and the server reads {result.lower()} at pool {test.pool}."
    )


def _check_the_code(move: Move, test: Challenge, kept: Kept) -> Iterator[str]:
    if holder := _face(move, kept.holder_code):
        test.holder_face = holder
        test.holder_id = holder.seat_id if holder.seat_id != test.drawer_id else None
    try:
        test.draws = stock.claim(move, test, kept.draw_code, test.cards)
    except Refusal as refusal:
        test.flag(Origin.UNCHECKED)
        yield str(refusal)
    if kept.is_disputed:
        yield "Its drawer says that this is not the place or the card that they picked."


def _ask_for_a_word(move: Move, test: Challenge, doubts: list[str]) -> None:
    """A target who did not lend the hand has not yet had any part in it."""
    is_unanswered = test.traits.needs_a_target and test.holder_face is not test.opponent_face
    if doubts or test.stakes or is_unanswered or Origin.PAPER in test.flags:
        test.flag(Workflow.UNCONFIRMED)
        raise_need(move, NeedKind.PAPER, test.drawer_id, test, " ".join(doubts))
    if doubts:
        test.flag(Workflow.UNAPPROVED)


def _record(move: Move, test: Challenge, kept: Kept) -> None:
    if test.traits.is_contest and test.opponent_face and Origin.RELENTED not in test.flags:
        _join_the_other_half(move, test)
    cards, test.cards = test.cards, []
    facts = {
        "drawn_at": datetime.fromtimestamp(int(test.created_at), UTC).isoformat(),
        "shown": {"pool": kept.shown_pool, "result": kept.shown_result},
    }
    with following(move, test):
        test.cards = cards
        record_result(move, test, **facts)
    for card in cards:
        count_card(move.game, card, on_paper=not test.draws)
    if test.opponent_face:
        meet(move, test.drawer_id, test.opponent_face)


def _join_the_other_half(move: Move, side: Challenge) -> None:
    if other := other_half(side):
        side.group_id = other.group_id = new_id()
        close_needs(move, other, NeedKind.UNMATCHED)
        attack, defence = (other, side) if side.kind == Kind.DEFENCE else (side, other)
        if not answers_as_asked(attack.against, defence.recipe.traits):
            defence.flag(Advice.OTHER_TRAITS)
    elif Origin.PAPER not in side.flags:
        words = "The other side’s draw in this contest has not arrived."
        wait = SECONDS_FOR_THE_OTHER_PHONE
        raise_need(move, NeedKind.UNMATCHED, side.drawer_id, side, words, after_seconds=wait)

"""A target's answer. Their traits count only once they, or staff, give it."""

from dataclasses import dataclass, replace

from larpapp.moves.seattle import contests, several
from larpapp.moves.seattle.consequences import following
from larpapp.moves.seattle.costs import promise, require_points
from larpapp.moves.seattle.dealing import challenge_to, is_staff, set_lines, shuffle_and_seal
from larpapp.moves.seattle.draws import draw_to_the_end
from larpapp.moves.seattle.holds import hold_for_approval, mark_if_lethal, note_staff_act, release
from larpapp.moves.seattle.needs import close_needs, raise_need_if_unanswered
from larpapp.moves.seattle.results import log_about, record_result
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.actions import What, is_attack
from larpapp.rules.seattle.allowed import Act
from larpapp.rules.seattle.challenge import Kind, answers_as_asked
from larpapp.rules.seattle.events.actions import AnsweredFor, Relented
from larpapp.rules.seattle.pool import RESISTING_LINE, Recipe
from larpapp.rules.seattle.state import Advice, Cost, Hold, Origin, Workflow
from larpapp.store.seattle.challenges import lead_of
from larpapp.store.seattle.characters import body_of, character_of, is_fighting, settings_of
from larpapp.store.seattle.landings import resistance_to
from larpapp.store.seattle.tables import Challenge, Character, NeedKind


@dataclass(frozen=True)
class Answer:
    recipe: Recipe = Recipe()  # noqa: RUF009
    relents: bool = False
    gives: int = 0  # Vitae, to one who drinks


def accept(move: Move, challenge_id: str, answer: Answer) -> None:
    """In a resisted test, only the answer's Willpower counts."""
    challenge = challenge_to(move, Act.ANSWER, challenge_id)
    if is_staff(move):
        note_staff_act(
            move, challenge, f"{'relented' if answer.relents else 'accepted'} for the target"
        )
        target = character_of(challenge.opponent_id or "")
        if target.seat.role == Role.PLAYER:  # who may have been about to answer otherwise
            target.put_on_screen(move.log(AnsweredFor(), target.seat_id))
        if Hold.STAKES in challenge.holds:
            release(move, challenge, Hold.STAKES)  # they are now part of it
    close_needs(move, challenge, NeedKind.TARGET)
    give_answer(move, challenge, answer)


def answers_by_itself(move: Move, challenge: Challenge) -> bool:
    """Only in a combat, or anyone could probe an NPC's sheet."""
    return (
        all(is_fighting(move.game, each) for each in challenge.sides)
        and challenge.kind != Kind.CONSENT
        and "npcs" in settings_of(move.game).automatic
        and character_of(challenge.opponent_id or "").seat.role == Role.NPC
    )


def give_answer(move: Move, challenge: Challenge, answer: Answer) -> None:
    target, defence = character_of(challenge.opponent_id or ""), None
    challenge.release(Hold.TARGET)
    challenge.unflag(Workflow.TARGET_DECLINED)
    target.showing_id = None
    if challenge.kind == Kind.CONSENT:
        _consent(move, challenge, target, answer.gives)
    elif answer.relents:
        challenge.flag(Origin.RELENTED)
        log_about(move, challenge, Relented())
    elif challenge.kind == Kind.RESISTED:
        _subtract_resistance(move, challenge, target, willpower=answer.recipe.willpower)
    else:
        defence = _draw_back(move, challenge, answer.recipe)
    if is_attack(challenge.plan, challenge.as_action) and is_fighting(move.game, target.seat_id):
        target.note_this_turn(blows=[*target.attacks_met, challenge.id])
    # Each side has now learnt something of the other's sheet.
    drawn = lead_of(challenge) if challenge.kind == Kind.SHARE else challenge
    if drawn.is_open and drawn.traits.has_cards:
        if drawn is challenge or Workflow.LOCKED not in drawn.flags:
            raise_need_if_unanswered(move, drawn, NeedKind.UNDRAWN)
        drawn.flag(Workflow.LOCKED)
    mark_if_lethal(move, challenge)
    # By face: were it by seat, a disguised target's other hand would answer and unmask them.
    if challenge.traits.has_cards and challenge.holder_face is challenge.opponent_face:
        shuffle_and_seal(move, challenge)
    is_unattended = target.seat.role == Role.NPC and move.seat.id != target.seat_id
    if defence and is_unattended and not defence.holds and challenge.stored_action:
        draw_to_the_end(move, defence)
    carry_on(move, challenge)


def carry_on(move: Move, challenge: Challenge) -> None:
    """What has no card to wait for is done as soon as nothing holds it."""
    if challenge.kind == Kind.SHARE:
        several.catch_up(move, challenge)
    elif challenge.is_open and not challenge.traits.has_cards and not challenge.holds:
        with following(move, challenge):
            record_result(move, challenge)


def let_go_ahead(move: Move, challenge_id: str, hold: Hold, revision: int | None) -> None:
    """An approval gives the `revision` of the pool that it showed."""
    challenge = challenge_to(move, Act.LET_GO_AHEAD, challenge_id)
    if hold not in challenge.holds:
        raise Refusal("That has already been dealt with.")
    if revision not in (None, challenge.revision):
        raise Refusal("That pool has just changed; read it, then approve it again.")
    release(move, challenge, hold)
    deed = "approved the pool" if hold is Hold.APPROVAL else "let it go ahead"
    note_staff_act(move, challenge, deed)
    carry_on(move, challenge)


def _consent(move: Move, challenge: Challenge, giver: Character, points: int) -> None:
    action = challenge.as_action
    if action and action.drinks:
        points = points or action.drinks
        if body_of(move.game, giver).is_vampire:
            require_points(move, giver.seat_id, "Vitae", points)
        drunk = (e._replace(size=points) if e.what == What.DRINK else e for e in action.success)
        challenge.stored_action = replace(action, success=tuple(drunk)).terms()


def _subtract_resistance(
    move: Move, challenge: Challenge, target: Character, *, willpower: bool
) -> None:
    lines = resistance_to(challenge, body_of(move.game, target))
    if willpower:
        if not settings_of(move.game).uses("willpower"):
            raise Refusal("This game does not spend Willpower on tests.")
        promise(move, challenge, Cost(target.seat_id, "Willpower", 1, RESISTING_LINE.label))
        lines.append(RESISTING_LINE)
    set_lines(move, challenge, [*challenge.lines, *lines])


def _draw_back(move: Move, contest: Challenge, answer: Recipe) -> Challenge:
    if not answer.traits and answer.plain is None:
        if settings_of(move.game).cards_only:
            raise Refusal("Tap the pool to answer with first.")
        answer = replace(answer, traits=list(contest.against or ["Resolve"]))
    defence = contests.open_defence(move, contest, answer)
    if not answers_as_asked(contest.against, answer.traits):
        defence.flag(Advice.OTHER_TRAITS)
    hold_for_approval(move, defence)
    return defence

"""Calling a draw, turning and changing cards, and closing it."""

from collections.abc import Sequence
from random import Random

from larpapp.rules.ace import outcome
from larpapp.rules.ace.deck import DIRECTORS_JOKERS, JOKER, Suit, cards_left, full_deck, take_card
from larpapp.rules.ace.narrations import start_narration
from larpapp.rules.ace.narrative import DIRECTOR, Draw, Narrative
from larpapp.rules.ace.scenes import clear_the_table
from larpapp.rules.ace.tokens import Reason, pay_for_joker, spend
from larpapp.rules.refusal import Refusal


def _keeping_letters(sides: list[list[str]]) -> list[list[str]]:
    """An empty side holds its place before a later one. A side alone is a group, with no letter."""
    taken = [place for place, side in enumerate(sides) if side]
    return sides[: taken[-1] + 1] if len(taken) > 1 else [sides[place] for place in taken]


def call(
    story: Narrative, sides: Sequence[Sequence[str]] | None = None, question: str = ""
) -> None:
    """Without sides, everyone at the table draws as one group."""
    story.require_clip()
    if story.open_draw:
        raise Refusal("A draw is already open.")
    if sides is None:
        sides = [[*story.players_here, story.director]]
    filled = _keeping_letters([[story.member(each).id for each in side] for side in sides])
    if not filled:
        raise Refusal("Choose at least one person to draw.")
    if len({each for side in filled for each in side}) < sum(map(len, filled)):
        raise Refusal("Nobody can be in a draw twice.")
    story.draw = Draw(story.new_id(), question, filled)
    clear_the_table(story)
    story.record("draw", story.director, draw=story.draw.id, text=question, sides=filled)


def _open_draw(story: Narrative, draw_id: int) -> Draw:
    story.require_playing()
    if story.open_draw is None or story.open_draw.id != draw_id:
        raise Refusal("That draw is already closed, so nothing was changed or spent.")
    return story.open_draw


def _deal(story: Narrative, draw: Draw, person_id: str, chance: Random, *, tiebreak: bool) -> str:
    """Turn cards until one has a suit."""
    holder = story.holder(person_id)
    is_directors = holder == DIRECTOR
    while True:
        if not cards_left(story.decks[holder]):
            story.decks[holder] = full_deck(DIRECTORS_JOKERS if is_directors else 0)
            story.record("shuffle", person_id, as_director=is_directors)
        card = take_card(story.decks[holder], chance)
        story.record(
            "card", person_id, suit=card, draw=draw.id, as_director=is_directors, tiebreak=tiebreak
        )
        if card != JOKER:
            return card
        draw.jokers += 1
        pay_for_joker(story)


def turn_card(story: Narrative, person_id: str, draw_id: int, chance: Random) -> None:
    draw, name = _open_draw(story, draw_id), story.name(person_id)
    if person_id in draw.cards:
        raise Refusal(f"{name}’s card is already turned, and it stands.")
    if person_id not in draw.waiting_for:
        raise Refusal(f"{name} is not in this draw.")
    draw.cards[person_id] = _deal(story, draw, person_id, chance, tiebreak=False)


def turn_rest(story: Narrative, draw_id: int, chance: Random) -> None:
    waiting = _open_draw(story, draw_id).waiting_for
    if not waiting:
        raise Refusal("Every card is already turned.")
    for person_id in waiting:
        turn_card(story, person_id, draw_id, chance)


def change_suit(story: Narrative, person_id: str, draw_id: int, suit: Suit) -> None:
    draw, name = _open_draw(story, draw_id), story.name(person_id)
    if not (was := draw.suit_of(person_id)):
        raise Refusal(f"{name} has turned no card in this draw.")
    if was == suit:
        raise Refusal(f"{name}’s card is already {suit.title()}.")
    spend(story, person_id, Reason.SUIT)
    draw.changed[person_id] = suit
    story.record("suit", person_id, draw=draw.id, was=was, now=suit)


def may_break_tie(draw: Draw) -> bool:
    return not (draw.waiting_for or draw.tiebreak) and outcome.is_tied(draw.hands)


def break_tie(story: Narrative, draw_id: int, chance: Random) -> None:
    draw = _open_draw(story, draw_id)
    if not may_break_tie(draw):
        raise Refusal("A draw has one tiebreaker, and only when all its cards cancel out.")
    draw.tiebreak = _deal(story, draw, story.director, chance, tiebreak=True)


def suggestion(draw: Draw) -> str:
    return outcome.suggest(draw.hands, draw.tiebreak)


def rulings(draw: Draw) -> list[str]:
    empty = [letter for letter, side in zip(outcome.SIDES, draw.sides, strict=False) if not side]
    return [each for each in outcome.possible_outcomes(len(draw.sides)) if each not in empty]


def close(story: Narrative, draw_id: int, seen: str, ruling: str = "", narrator: str = "") -> None:
    """`seen` is the suggestion that the Director accepts, unless they give a ruling."""
    draw = _open_draw(story, draw_id)
    if not draw.cards:
        call_off(story)
        return
    if ruling and ruling not in rulings(draw):
        raise Refusal("That is not an outcome of this draw.")
    if not ruling and seen != suggestion(draw):
        raise Refusal("A card changed the outcome just before your tap; look again, then close.")
    draw.outcome, story.news = ruling or seen, None
    story.record(
        "outcome",
        story.director,
        draw=draw.id,
        text=draw.question,
        outcome=draw.outcome,
        suggested=suggestion(draw),
        sides=draw.sides,
        suits=draw.hands,
    )
    if narrator and narrator != story.require_clip().by:
        start_narration(story, narrator, "given", story.director)
        story.draw = draw


def call_off(story: Narrative) -> None:
    """For a draw in which no card has been turned."""
    story.draw = None
    story.record("draw_called_off", story.director)


def excuse(story: Narrative, person_id: str) -> None:
    """Stop waiting for someone. A card that they have turned still counts."""
    draw = story.open_draw
    if draw and person_id in draw.waiting_for:
        sides = [[each for each in side if each != person_id] for side in draw.sides]
        draw.sides = _keeping_letters(sides)
        if not draw.sides:
            call_off(story)

"""The cards of a draw, and what they come to."""

from dataclasses import dataclass

from larpapp.rules.ace import draws, outcome, tokens
from larpapp.rules.ace.narrative import Draw, Narrative, Progress
from larpapp.screens.ace.wording import OUTCOMES, listed, outcome_words, side_names


@dataclass(frozen=True)
class Card:
    person_id: str
    name: str
    is_mine: bool
    suit: str  # empty while face down
    drawn: str


@dataclass(frozen=True)
class Changeable:
    """A turned card, while a token can still change its suit."""

    draw_id: int
    person_id: str
    name: str
    suit: str
    tokens: int


@dataclass(frozen=True)
class Side:
    letter: str
    cards: tuple[Card, ...]
    result: str


@dataclass(frozen=True)
class DrawScreen:
    id: int
    question: str
    sides: tuple[Side, ...]
    jokers: int
    tiebreak: str
    favours: str  # what a tiebreaker would do, or has done
    verdict: str
    is_open: bool
    waiting_for: str
    my_suit: str  # a player's headline; the Director's and the table screen's is the verdict
    may_turn_rest: bool
    may_turn_others: bool
    mine: Changeable | None


def _in_words(story: Narrative, draw: Draw, result: str) -> str:
    words = outcome_words(story, result, draw.sides)
    if len(draw.sides) > 1 and result in outcome.WORTH:
        return f"{words} for {listed([story.name(each) for each in draw.cards])}"
    return words


def _verdict(story: Narrative, draw: Draw) -> str:
    if draw.outcome == outcome.NEUTRAL:
        return "The outcome is neutral."
    if draw.outcome:
        return f"The outcome: {_in_words(story, draw, draw.outcome)}."
    if not draw.cards:
        return ""
    suggestion = draws.suggestion(draw)
    lead = "So far" if draw.waiting_for else "Together" if len(draw.sides) == 1 else "Compared"
    if len(draw.cards) == 1 and not draw.waiting_for:
        lead = "The card"
    if suggestion == outcome.NEUTRAL:
        return f"{lead}: the cards cancel out."
    if draw.tiebreak and outcome.is_tied(draw.hands):
        lead = "By the tiebreaker"
    return f"{lead}: {_in_words(story, draw, suggestion)}."


def _favours(story: Narrative, draw: Draw) -> str:
    if not (draw.tiebreak or (draws.may_break_tie(draw) and not draw.outcome)):
        return ""
    if not outcome.is_tied(draw.hands):
        return "It does not count now."
    if len(draw.sides) == 1:
        return "" if draw.tiebreak else "A tiebreaker’s suit would be the outcome."
    red, black = (side_names(story, each, draw.sides) for each in outcome.leaders(draw.hands))
    if not draw.tiebreak:
        return f"A red tiebreaker favours {red}; a black one, {black}."
    return f"Red favours {red}." if outcome.WORTH[draw.tiebreak] > 0 else f"Black favours {black}."


def _changeable(story: Narrative) -> list[Changeable]:
    draw = story.open_draw
    return [
        Changeable(draw.id, e.id, e.name, draw.suit_of(e.id), tokens.balance(story, e.id))
        for e in story.members
        if draw and e.id in draw.cards and tokens.holds_tokens(story, e.id)
    ]


def suits_screen(story: Narrative, me: str) -> tuple[Changeable, ...]:
    """The players' cards, which the Director may change for them."""
    if me != story.director or story.progress != Progress.PLAYING:
        return ()
    return tuple(each for each in _changeable(story) if each.person_id != me)


def draw_screen(story: Narrative, me: str) -> DrawScreen | None:
    draw = story.draw
    if draw is None or story.progress != Progress.PLAYING:
        return None
    cards = {
        each: Card(each, story.name(each), each == me, draw.suit_of(each), draw.cards.get(each, ""))
        for side in draw.sides
        for each in side
    }
    sides = tuple(
        Side(
            letter,
            tuple(cards[each] for each in sorted(side, key=lambda each: each != me)),
            OUTCOMES[outcome.average(hand)] if hand else "",
        )
        for letter, side, hand in zip(outcome.SIDES, draw.sides, draw.hands, strict=False)
        if side
    )
    is_open, is_director = not draw.outcome, me == story.director
    return DrawScreen(
        draw.id,
        draw.question,
        sides,
        draw.jokers,
        draw.tiebreak,
        _favours(story, draw),
        _verdict(story, draw),
        is_open,
        listed(["you" if each == me else story.name(each) for each in draw.waiting_for]),
        "" if is_director else draw.suit_of(me),
        is_open and is_director and any(each != me for each in draw.waiting_for),
        is_open and is_director,
        next((each for each in _changeable(story) if each.person_id == me), None),
    )

"""What a draw's cards come to, in words."""

from larpapp.rules.ace import draws, outcome
from larpapp.rules.ace.narrative import Draw, Narrative
from larpapp.screens.ace.wording import listed, outcome_words


def verdict(story: Narrative, draw: Draw) -> str:
    if draw.outcome == outcome.NEUTRAL:
        return "The outcome is neutral."
    if draw.outcome:
        return f"The outcome: {outcome_words(story, draw.outcome, draw.sides)}."
    if not draw.cards:
        return ""
    suggestion = draws.suggestion(draw)
    lead = "So far" if draw.waiting_for else "Together" if len(draw.sides) == 1 else "Compared"
    if len(draw.cards) == 1 and not draw.waiting_for:
        lead = "The card"
    if len(draw.sides) > 1 and sum(map(bool, draw.hands)) == 1:
        lead = "So far only one side has turned"
    if suggestion == outcome.NEUTRAL:
        return f"{lead}: the cards cancel out."
    if draw.tiebreak and outcome.is_tied(draw.hands):
        lead = "By the tiebreaker"
    return f"{lead}: {outcome_words(story, suggestion, draw.sides)}."


def tiebreak_rule(story: Narrative, draw: Draw) -> str:
    """Whom a tiebreaker favours, from when one could be drawn."""
    if not (draw.tiebreak or (not draw.outcome and draws.may_break_tie(draw))):
        return ""
    if len(draw.sides) == 1:
        return "A tiebreaker’s suit is the outcome."
    if not outcome.is_tied(draw.hands):
        return ""
    level = (draw.sides[outcome.SIDES.index(each)] for each in outcome.leaders(draw.hands))
    red, black = (listed([story.name(each) for each in side]) for side in level)
    return f"A red tiebreaker favours {red}; a black one favours {black}."

"""What the cards of a draw suggest. An outcome is a suit, a winning side, or neutral."""

from collections.abc import Sequence
from fractions import Fraction

from larpapp.rules.ace.deck import Suit

NEUTRAL = "neutral"
SIDES = ("A", "B", "C")
WORTH: dict[str, int] = {Suit.SPADES: -3, Suit.CLUBS: -1, Suit.DIAMONDS: 1, Suit.HEARTS: 3}

Hands = Sequence[Sequence[str]]  # the suits turned so far on each side; a group is one side


def mean(suits: Sequence[str]) -> Fraction:
    return Fraction(sum(WORTH[suit] for suit in suits), len(suits))


def average(suits: Sequence[str]) -> str:
    """The suit nearest the mean. Halfway between two, the milder one."""
    if not suits or not (worth := mean(suits)):
        return NEUTRAL
    if worth > 0:
        return Suit.HEARTS if worth > 2 else Suit.DIAMONDS
    return Suit.SPADES if worth < -2 else Suit.CLUBS


def leaders(hands: Hands) -> list[str]:
    means = {side: mean(suits) for side, suits in zip(SIDES, hands, strict=False) if suits}
    return [side for side, worth in means.items() if worth == max(means.values())]


def lone_hand(hands: Hands) -> Sequence[str]:
    """The cards of the only side that has turned any. There is nothing for it to beat."""
    turned = [suits for suits in hands if suits]
    return turned[0] if len(turned) == 1 else ()


def is_tied(hands: Hands) -> bool:
    """In a way that one more card can settle, which three level sides are not."""
    if len(hands) > 1:
        return len(leaders(hands)) == 2
    return bool(hands[0]) and average(hands[0]) == NEUTRAL


def suggest(hands: Hands, tiebreak: str = "") -> str:
    if len(hands) == 1:
        return tiebreak if tiebreak and is_tied(hands) else average(hands[0])
    if alone := lone_hand(hands):
        return average(alone)
    ahead = leaders(hands)
    if tiebreak and is_tied(hands):
        return ahead[0] if WORTH[tiebreak] > 0 else ahead[1]
    return ahead[0] if len(ahead) == 1 else NEUTRAL


def possible_outcomes(sides: int) -> tuple[str, ...]:
    return (*(Suit if sides == 1 else SIDES[:sides]), NEUTRAL)

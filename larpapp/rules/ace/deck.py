"""A deck is a count of what is left in it.

The next card is chosen only as it is turned. The odds are those of a shuffled deck, and there is
no order for a phone, a backup or the host to read.
"""

from collections import Counter
from enum import StrEnum
from random import Random


class Suit(StrEnum):
    SPADES = "spades"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"


JOKER = "joker"
CARDS_IN_A_SUIT = 13
DIRECTORS_JOKERS = 2

Deck = dict[str, int]


def full_deck(jokers: int = 0) -> Deck:
    return {**dict.fromkeys(Suit, CARDS_IN_A_SUIT), JOKER: jokers}


def cards_left(deck: Deck) -> int:
    return sum(deck.values())


def take_card(deck: Deck, chance: Random) -> str:
    cards = list(Counter(deck).elements())
    chance.shuffle(cards)
    deck[cards[0]] -= 1
    return cards[0]

"""What either side may ask for before a pick, and when staff must be involved."""

from enum import StrEnum

MOST_OPEN_TESTS = 5
MOST_REQUESTS = 50
MOST_REQUESTS_BEFORE_STALLING = 5
SECONDS_FOR_THE_OTHER_PHONE = 600  # to send its record of a draw out of range
SECONDS_TO_ANSWER = 30
SECONDS_FOR_A_QUICK_REPEAT = 120
# Sooner than this, a second member of staff means the one that the first has just ended.
SECONDS_BETWEEN_SCENES = 15
SECONDS_BETWEEN_TURNS = 2


class Request(StrEnum):
    SHUFFLE = "shuffle"
    SHOW = "show"
    ANOTHER_HAND = "another_hand"
    NEW_CARDS = "new_cards"
    STAFF_CARDS = "staff_cards"
    STAFF_DRAW = "staff_draw"


REQUEST_WORDS = {
    Request.SHUFFLE: "for a shuffle",
    Request.SHOW: "to see the hand again",
    Request.ANOTHER_HAND: "for another hand",
    Request.NEW_CARDS: "for a new set of cards",
    Request.STAFF_CARDS: "for cards from staff",
    Request.STAFF_DRAW: "for a draw by staff",
}


class Stakes(StrEnum):
    LETHAL = "lethal"
    KEY_PLOT = "key plot"


def is_stalling(requests: int) -> bool:
    return requests > MOST_REQUESTS_BEFORE_STALLING

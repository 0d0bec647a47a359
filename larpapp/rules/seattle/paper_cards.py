"""What is printed on each of the ten paper cards."""

from dataclasses import dataclass

from larpapp.rules.seattle.chart import CARDS, POOLS
from larpapp.rules.seattle.draw import Reading

_BOTCH_EXAMPLES = {
    2: (
        "Mental botches",
        (
            "You recall the rite perfectly, but for one word.",
            "The clue is plain, and it points at your ally.",
            "Your search sets off a silent alarm.",
        ),
    ),
    3: (
        "Physical botches",
        (
            "The pick snaps off in the lock, loudly.",
            "Your blade sticks fast in the door frame.",
            "You clear the fence. Your coat, with your name in it, does not.",
        ),
    ),
    4: (
        "Social botches",
        (
            "You praise the elder by her rival’s name.",
            "Your lie gives away a true secret.",
            "The room falls quiet just as you whisper it.",
        ),
    ),
}
_RUN_GOES_ON = ("In a 10 Again", ("Add one success, and draw again.",))
_NOTES = {
    1: ("Botch", ("At a pool of 5 or less, it goes badly wrong.", "Staff say how.")),
    **_BOTCH_EXAMPLES,
    5: ("Reading", ("Find your pool. Beside it are your successes.", "Five are exceptional.")),
    6: ("Fair play", ("Show your hand first.", "Shuffle after every card taken.")),
    7: ("Fair play", ("Never draw from your own hand.", "If it could kill, fetch staff.")),
    8: _RUN_GOES_ON,
    9: _RUN_GOES_ON,
    10: ("10 Again", ("You may draw again.", "Each 8, 9 or 10 adds one success and another draw.")),
}


@dataclass(frozen=True)
class PaperCard:
    number: int
    column: tuple[str, ...]  # what it gives at each pool
    heading: str
    notes: tuple[str, ...]


def paper_cards(reading: Reading) -> tuple[PaperCard, ...]:
    def cell(pool: int, card: int) -> str:
        result = reading.first_card(pool, card)
        return "Botch" if result.botch else str(result.successes or "–")

    return tuple(
        PaperCard(card, tuple(cell(pool, card) for pool in POOLS), *_NOTES[card]) for card in CARDS
    )

"""Reading drawn cards: successes, botches, 10 Again, and the odds of each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS, DEFAULT_CHART, HIGHEST_BOTCH_POOL, read_chart
from larpapp.rules.text import counted

EXCEPTIONAL = 5
AGAIN_CHOICES = (10, 9, 8)
LOWEST_EXTRA_SUCCESS = 8
MOST_CARDS = 30  # that a phone or a player may report of one draw


class Outcome(StrEnum):
    BOTCH = "botch"
    FAILURE = "failure"
    SUCCESS = "success"
    EXCEPTIONAL = "exceptional"
    VOID = "void"


@dataclass(frozen=True)
class Result:
    successes: int
    botch: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.botch:
            return Outcome.BOTCH
        if self.successes >= EXCEPTIONAL:
            return Outcome.EXCEPTIONAL
        return Outcome.SUCCESS if self.successes else Outcome.FAILURE

    @property
    def words(self) -> str:
        if self.successes:
            return counted(self.successes, "success", "successes")
        return "Botch" if self.botch else "Failure"


@dataclass(frozen=True)
class Reading:
    """Everything but the pool that decides what cards mean. A result keeps its own."""

    chart: str = DEFAULT_CHART
    again: int = 10
    one_always_fails: bool = False

    def first_card(self, pool: int, card: int) -> Result:
        if card == 1 and pool <= HIGHEST_BOTCH_POOL:
            return Result(0, botch=True)
        if card == 1 and self.one_always_fails:
            return Result(0)
        return Result(read_chart(self.chart).successes(pool, card))

    def offers_again(self, cards: Sequence[int]) -> bool:
        return cards[-1] >= (self.again if len(cards) == 1 else LOWEST_EXTRA_SUCCESS)

    def result(self, pool: int, cards: Sequence[int]) -> Result:
        if not cards or any(card not in CARDS for card in cards):
            raise Refusal("A draw is one or more cards, each from 1 to 10.")
        for drawn in range(1, len(cards)):
            if not self.offers_again(cards[:drawn]):
                raise Refusal(f"The {cards[drawn - 1]} ends the draw, so no card can follow it.")
        first = self.first_card(pool, cards[0])
        extra = sum(card >= LOWEST_EXTRA_SUCCESS for card in cards[1:])
        return Result(first.successes + extra, first.botch)


@dataclass(frozen=True)
class Odds:
    botch: float
    successes: dict[int, float]  # 0 includes botches


def odds(pool: int, reading: Reading) -> Odds:
    """Exact odds for a player who always draws again, until less than 1e-9 is left."""
    one_card = Fraction(1, len(CARDS))
    goes_on = sum(one_card for card in CARDS if card >= LOWEST_EXTRA_SUCCESS)
    botch = Fraction(0)
    stopped: defaultdict[int, Fraction] = defaultdict(Fraction)
    running: defaultdict[int, Fraction] = defaultdict(Fraction)
    for card in CARDS:
        first = reading.first_card(pool, card)
        botch += one_card * first.botch
        (running if reading.offers_again([card]) else stopped)[first.successes] += one_card
    chances: list[Fraction] = []
    while 1 - sum(chances) >= Fraction(1, 10**9):
        count = len(chances)
        chances.append(stopped[count] + running[count] * (1 - goes_on))
        running[count + 1] += running[count] * goes_on
    return Odds(float(botch), dict(enumerate(map(float, chances))))

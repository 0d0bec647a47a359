"""A Draw code: what one phone tells another about a pick made with no server.

Each card takes five characters. Two name the hand, and three hold the place, the card and a check.
static/js/away/code.js does the same sum from these numbers.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from larpapp.rules.codes import ALPHABET, read_code
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS

NAME_LENGTH = 2
CARD_LENGTH = 5
# The largest prime for which a hundred picks fit. As it is above the size of the alphabet, it
# catches every wrong character and every swap of neighbours.
MODULUS = 113
HAND_NAMES = tuple(map("".join, product(ALPHABET, repeat=NAME_LENGTH)))
HANDS_IN_STOCK = 60


class Pick(NamedTuple):
    hand: str
    place: int
    card: int


def _number(characters: str) -> int:
    return sum(ALPHABET.index(c) * len(ALPHABET) ** n for n, c in enumerate(reversed(characters)))


def _group(pick: Pick, pairing_code: str, index: int, count: int) -> str:
    """It also holds the face that lent it and its place in the run, so no part fits elsewhere."""
    base, length = len(ALPHABET), CARD_LENGTH - NAME_LENGTH
    wanted = _number(pairing_code) + 2 * index + (index == count - 1)
    check = (wanted - _number(pick.hand) * base**length) % MODULUS
    rest = ((pick.place - 1) * len(CARDS) + pick.card - 1) * MODULUS + check
    return pick.hand + "".join(ALPHABET[rest // base**n % base] for n in reversed(range(length)))


def write_draw_code(picks: Sequence[Pick], pairing_code: str) -> str:
    return "-".join(_group(each, pairing_code, n, len(picks)) for n, each in enumerate(picks))


def read_draw_code(typed: str, pairing_code: str) -> list[Pick]:
    code = read_code(typed)
    if code and len(code) % CARD_LENGTH == 0 and set(code + pairing_code) <= set(ALPHABET):
        picks = [_pick(code[n : n + CARD_LENGTH]) for n in range(0, len(code), CARD_LENGTH)]
        is_in_a_hand = all(each.place in CARDS for each in picks)
        if is_in_a_hand and read_code(write_draw_code(picks, pairing_code)) == code:
            return picks
    raise Refusal("The Draw code fails its own check.")


def _pick(group: str) -> Pick:
    place, card = divmod(_number(group[NAME_LENGTH:]) // MODULUS, len(CARDS))
    return Pick(group[:NAME_LENGTH], place + 1, card + 1)

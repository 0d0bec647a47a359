"""A shuffled hand, and the seal that proves its cards did not move afterwards."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypedDict

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS


class Draw(TypedDict):
    """One pick, with all that is needed to check it."""

    seal: str
    salt: str
    order: list[int]
    position: int
    card: int


def seal_of(salt: str, order: Sequence[int]) -> str:
    return hashlib.sha256(f"{salt}:{','.join(map(str, order))}".encode()).hexdigest()


@dataclass(frozen=True)
class Hand:
    salt: str
    order: Sequence[int]

    @property
    def seal(self) -> str:
        return seal_of(self.salt, self.order)

    def to_json(self) -> dict[str, object]:
        return {"salt": self.salt, "order": self.order}

    def pick(self, position: int) -> Draw:
        card = self.order[position - 1]
        return Draw(
            seal=self.seal, salt=self.salt, order=list(self.order), position=position, card=card
        )


def shuffled(chance: Random) -> Hand:
    order = list(CARDS)
    chance.shuffle(order)
    return Hand(f"{chance.getrandbits(128):032x}", order)


def check_draw(draw: Draw) -> None:
    if sorted(draw["order"]) != list(CARDS):
        raise Refusal("the hand is not the cards 1 to 10")
    if seal_of(draw["salt"], draw["order"]) != draw["seal"]:
        raise Refusal("the seal does not match the salt and order")
    if draw["position"] not in CARDS or draw["order"][draw["position"] - 1] != draw["card"]:
        raise Refusal("the card is not the one at the picked position")

"""A clue has a text for anyone, and more for whoever has a trait or draws well enough."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.seattle.rulebook.words import cell, match, size, split, trait, unreadable
from larpapp.rules.text import counted

LAYERS = tuple((f"Needs {number}", f"Reveals {number}") for number in range(1, 6))
NEEDS_EXAMPLES = "“2 successes”, “Auspex 1”, “Occult 3 and 1 success” or “anyone”"


class Look(NamedTuple):
    """One examination. It keeps its texts, so rewriting a clue tells nobody anything new."""

    night: int
    scene: int
    text: str  # for anyone
    dots: Mapping[str, int]  # by each trait's key
    test_id: str = ""
    read: Sequence[Sequence[str]] = ()  # what each text that it earned needs, and that text
    reaches_item: bool = False


class Needs(NamedTuple):
    successes: int = 0
    trait: str = ""
    dots: int = 0

    @property
    def words(self) -> str:
        parts = (
            self.trait and f"{self.trait} {self.dots}",
            self.successes and counted(self.successes, "success", "successes"),
        )
        return " and ".join(str(each) for each in parts if each) or "a closer look"

    def is_met_by(self, successes: int, dots: Mapping[str, int]) -> bool:
        return successes >= self.successes and dots.get(key(self.trait), 0) >= self.dots


class Layer(NamedTuple):
    needs: Needs
    text: str


@dataclass(frozen=True)
class Clue:
    action: str  # a pool, or the name of an action; empty if nothing is drawn
    layers: tuple[Layer, ...]
    item_needs: Needs

    @property
    def traits(self) -> list[str]:
        needs = (*(each.needs for each in self.layers), self.item_needs)
        return [each.trait for each in needs if each.trait]

    def seen_by(self, look: Look, successes: int | None) -> Look:
        if successes is None:
            return look._replace(read=(), reaches_item=False)
        earned = (each for each in self.layers if each.needs.is_met_by(successes, look.dots))
        return look._replace(
            read=[(each.needs.words, each.text) for each in earned],
            reaches_item=self.item_needs.is_met_by(successes, look.dots),
        )


def read_clue(row: Row) -> Clue:
    layers = []
    for needs, reveals in LAYERS:
        if needs in row and reveals not in row:
            raise Refusal(f"{reveals}: It is empty, so “{row[needs]}” would earn nothing.")
        if reveals in row:
            layers.append(Layer(_needs(row, needs), row[reveals]))
    usual = Needs(successes=int("Action" in row))
    item_needs = _needs(row, "Holds needs") if "Holds needs" in row else usual
    return Clue(row.get("Action", ""), tuple(layers), item_needs)


def _needs(row: Row, column: str) -> Needs:
    needs = Needs()
    with cell(row, column) as written:
        if match("anyone|everyone|nothing|a closer look", written):
            return needs
        for part in split(written, r"[,;&]|\band\b|\+(?! *(?:[Ss]ucc|$))") or [""]:
            drawn = match(r"(\d+)\+? ?(?:success(?:es)?)?", part)
            rated = match(r"([^\W\d][^\d•●]*?)\s*(\d+|[•●]+)?\+?", part)
            if drawn and not needs.successes:
                needs = needs._replace(successes=size(drawn[1], 0))
            elif rated and not needs.trait:
                level = rated[2] or "1"
                dots = size(level if level.isdigit() else str(len(level)), 1, 10)
                needs = needs._replace(trait=trait(rated[1]), dots=dots)
            else:
                raise unreadable(written, NEEDS_EXAMPLES)
        if needs.successes and "Action" not in row:
            raise Refusal("Successes need a draw, so give the clue an Action.")
    return needs

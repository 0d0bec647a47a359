"""The cards drawn, beside what chance would give."""

from collections import Counter
from dataclasses import dataclass

from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.fairness import FEWEST_DRAWS, chi_squared, verdict
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.challenges import cards_drawn_by, cards_drawn_in


@dataclass(frozen=True)
class Spread:
    counts: tuple[int, ...]
    verdict: str = ""
    statistic: float | None = None


@dataclass(frozen=True)
class FairnessScreen:
    sealed: Spread
    paper: Spread


def _counts(drawn: Counter[int]) -> tuple[int, ...]:
    return tuple(drawn[card] for card in CARDS)


def fairness_screen(viewer: Viewer) -> FairnessScreen:
    sealed = _counts(cards_drawn_in(viewer.game, on_paper=False))
    statistic = chi_squared(sealed) if sum(sealed) >= FEWEST_DRAWS else None
    paper = _counts(cards_drawn_in(viewer.game, on_paper=True))
    return FairnessScreen(Spread(sealed, verdict(sealed), statistic), Spread(paper))


def own_cards(viewer: Viewer) -> Spread:
    """No verdict: among sixty players, someone's fair cards would often be called unfair."""
    return Spread(_counts(cards_drawn_by(viewer.seat.id)))

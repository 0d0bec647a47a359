"""Figures, their targets, and the table that holds them."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple


class Effort(NamedTuple):
    rounds: int
    seconds: int  # of each round's timed part


FULL = Effort(rounds=3, seconds=6)
QUICK = Effort(rounds=1, seconds=4)


class Measure(NamedTuple):
    figure: float
    unit: str
    of_earlier: tuple[float, float | None] | None  # a target and an aim, as ratios


class Line(NamedTuple):
    what: str
    target: str
    aim: str
    figure: str
    spread: str
    verdict: str
    measure: Measure | None = None


def percentile(times: Sequence[float], share: int) -> float:
    return sorted(times)[math.ceil(len(times) * share / 100) - 1]


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Round by round, so that a slow spell of the machine weighs on both."""
    return [this / that for this, that in zip(these, those, strict=True)]


def rounded(value: float) -> str:
    if math.isinf(value):
        return "∞"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def line(
    what: str,
    rounds: Sequence[float],
    unit: str,
    target: float | None = None,
    aim: float | None = None,
    *,
    more_is_better: bool = False,
    of_earlier: tuple[float, float | None] | None = None,
) -> Line:
    """The figure is the median of the rounds, and the spread is their range."""
    figure = statistics.median(rounds)

    def said(value: float | None) -> str:
        return "" if value is None else f"{rounded(value)} {unit}".strip()

    def reaches(limit: float) -> bool:
        return figure >= limit if more_is_better else figure <= limit

    verdicts = []
    if target is not None:
        verdicts.append("met" if reaches(target) else "**missed**")
    if aim is not None and (target is None or reaches(target)):
        verdicts.append("aim met" if reaches(aim) else "aim missed")
    spread = f"{rounded(min(rounds))}–{rounded(max(rounds))}" if len(rounds) > 1 else ""
    measure = Measure(figure, unit, of_earlier)
    return Line(what, said(target), said(aim), said(figure), spread, ", ".join(verdicts), measure)


def markdown(lines: Sequence[Line]) -> str:
    head = ("What", "Target", "Aim", "Figure", "Spread", "Verdict")
    rows = (head, ["---"] * len(head), *(each[:-1] for each in lines))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)

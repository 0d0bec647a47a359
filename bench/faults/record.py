"""What the phones were told during a run, to hold against the database afterwards."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

_SEALED_DRAWS = re.compile(r"""data-check="(\w+)" data-draws='([^']*)'""")
_ACE_DRAW = re.compile(r'id="draw-(\d+)"')
_ACE_CARD = re.compile(r'(?s)<li id="card-(\w+)">\s*<div class="ace-card (?!back)(\w+)">(.*?)</li>')
_CHANGED_FROM = re.compile(r"<small>was (\w+)</small>")

# A test and which of its cards, or a draw of Ace of Spades and whose card.
Place = tuple[str, str]


def sealed_card(draw: dict[str, object]) -> str:
    return f"{draw['card']} at {draw['position']} under {draw['seal']}"


@dataclass
class Record:
    shown: defaultdict[Place, set[str]] = field(default_factory=lambda: defaultdict(set))
    # Taps that were answered, by seat and kind of log entry.
    entries: Counter[tuple[str, str]] = field(default_factory=Counter)
    # What answered taps added or took, by seat and Willpower, Vitae or tokens.
    gained: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Each card that a phone showed out of range, as its drawer, place and number.
    lent: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    draws: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)

    def note_cards(self, html: str) -> None:
        for test, draws in _SEALED_DRAWS.findall(html):
            for index, draw in enumerate(json.loads(draws)):
                self.shown[test, str(index)].add(sealed_card(draw))
        if ace_draw := _ACE_DRAW.search(html):
            for seat_id, suit, words in _ACE_CARD.findall(html):
                was = _CHANGED_FROM.search(words)
                self.shown[ace_draw[1], seat_id].add(was[1].lower() if was else suit)

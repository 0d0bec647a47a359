"""Chance and time that a test can script."""

from random import Random


class ScriptedChance(Random):
    """Seeded. After `stack(8, 3)`, the next two hands shuffled have 8, then 3, in place 1."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.stacked = []

    def stack(self, *cards):
        self.stacked = list(cards)

    def shuffle(self, cards):
        super().shuffle(cards)
        if self.stacked and self.stacked[0] in cards:
            cards.insert(0, cards.pop(cards.index(self.stacked.pop(0))))

    def choice(self, choices):
        """So that a stacked card is also the one that the server picks for itself."""
        return 1 if choices == range(1, 11) else super().choice(choices)


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self, now):
        self.now = now
        self.skipped = 0

    def __call__(self):
        return self.now() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds

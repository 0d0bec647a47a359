"""Initiative, and whose turn it is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self


@dataclass(frozen=True)
class Fighter:
    seat_id: str
    name: str
    challenge_id: str
    modifier: int
    cards: Sequence[int] = ()  # the initiative card, then any that broke a tie
    is_hidden: bool = False
    is_down: bool = False  # and so takes no turn

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher goes first: card plus modifier, then the modifier, then each further card."""
        return (self.cards[0] + self.modifier, self.modifier, *self.cards[1:]) if self.cards else ()


@dataclass(frozen=True)
class Combat:
    fighters: Sequence[Fighter] = ()
    round: int = 1
    turn: int = 0  # how many have ended, so that two taps on one turn end only that one
    acting_id: str = ""  # empty while the first turn is simply the highest's
    round_began: int = 0  # the log's last entry at the time
    # What the last turn's end changed, so that staff can take it back.
    last_turn: Mapping[str, Any] | None = None

    @property
    def order(self) -> list[Fighter]:
        return sorted(self.fighters, key=lambda fighter: fighter.rank, reverse=True)

    @property
    def current(self) -> Fighter | None:
        """A latecomer's draw does not hold up a combat that has begun."""
        for fighter in self.fighters:
            if fighter.seat_id == self.acting_id:
                return fighter
        is_ready = self.fighters and all(fighter.cards for fighter in self.fighters)
        return min(self.order, key=lambda each: each.is_down) if is_ready else None

    @property
    def previous(self) -> Fighter | None:
        """Whose turn could be given back."""
        was = self.last_turn
        found = self.fighter(was["seat_id"]) if was and was["turn"] == self.turn - 1 else None
        return found if found and not found.is_down else None

    def fighter(self, seat_id: str) -> Fighter | None:
        return next((each for each in self.fighters if each.seat_id == seat_id), None)

    def tied(self) -> list[Fighter]:
        """Those who need a new card: their rank is the same as another's, or the start of it."""
        ranks = [(fighter, fighter.rank) for fighter in self.fighters if fighter.cards]
        starts = Counter(rank[:length] for _, rank in ranks for length in range(2, len(rank) + 1))
        return [fighter for fighter, rank in ranks if starts[rank] > 1]

    def with_fighter(self, fighter: Fighter) -> Self:
        others = [each for each in self.fighters if each.seat_id != fighter.seat_id]
        return replace(self, fighters=[*others, fighter])

    def without(self, seat_id: str) -> Self:
        combat = self.advanced() if seat_id == self.acting_id else self
        return replace(combat, fighters=[f for f in combat.fighters if f.seat_id != seat_id])

    def advanced(self) -> Self:
        order = [fighter for fighter in self.order if fighter.cards]
        assert self.current
        now = order.index(self.current)
        later = range(now + 1, now + 1 + len(order))
        laps, place = divmod(min(later, key=lambda at: order[at % len(order)].is_down), len(order))
        return replace(
            self, round=self.round + laps, turn=self.turn + 1, acting_id=order[place].seat_id
        )

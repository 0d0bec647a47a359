"""Who is looking."""

from dataclasses import dataclass

from larpapp.rules.roles import LEADERS, STAFF
from larpapp.store.tables import Game, Seat


@dataclass(frozen=True)
class Viewer:
    seat: Seat  # whose screen it is
    actor: Seat  # who holds the device: the same seat, or staff acting for it
    now: float
    is_host: bool = False
    device: str = ""

    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def is_staff(self) -> bool:
        return self.seat.role in STAFF

    @property
    def is_leader(self) -> bool:
        return self.seat.role in LEADERS

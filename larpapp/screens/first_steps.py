"""How far a new host has come towards a first night."""

from dataclasses import dataclass
from pathlib import Path

from larpapp.rules.roles import Role
from larpapp.store import machine, seats, site
from larpapp.store.tables import Game

# One is the host, trying it with their own phone.
_PHONES_OF_A_REAL_NIGHT = 2


@dataclass(frozen=True)
class FirstSteps:
    game_id: str = ""  # of the newest that is not a demo
    has_sheets: bool = True
    players: int = 0
    is_printed: bool = False


def first_steps(folder: Path) -> FirstSteps | None:
    """None for a host who is past them."""
    if site.read(site.FIRST_STEPS_HIDDEN):
        return None
    steps = FirstSteps()
    for game in (game for game in seats.all_games() if not game.is_demo):
        steps = _steps_of(game)
        is_ready = steps.players and steps.is_printed and machine.last_visit(folder)
        if is_ready or seats.count_players_with_a_device(game) >= _PHONES_OF_A_REAL_NIGHT:
            return None
    return steps


def _steps_of(game: Game) -> FirstSteps:
    players = len(seats.seats_in_role(game, Role.PLAYER))
    has_sheets = game.mode == "seattle" and not game.settings.get("cards_only")
    return FirstSteps(game.id, has_sheets, players, bool(game.state.get("printed")))

"""The parts of a chronicle that a game has taken up. The others stay out of sight."""

from enum import StrEnum

from larpapp.store.tables import Game


class Part(StrEnum):
    PROPS = "props"
    EXPERIENCE = "experience"


def uses(game: Game, part: Part) -> bool:
    return part in game.state.get("uses", ())


def take_up(game: Game, part: Part) -> bool:
    """Says whether that is news."""
    if is_news := not uses(game, part):
        game.state = {**game.state, "uses": [*game.state.get("uses", ()), part]}
    return is_news

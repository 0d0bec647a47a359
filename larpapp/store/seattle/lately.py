"""What has just been done, and by whom. It is in the game's state, so it costs a page no query."""

from typing import Any, NamedTuple

from larpapp.store.tables import Game

SECONDS_KEPT = 120


class Act(NamedTuple):
    actor_id: str
    at: float
    facts: dict[str, Any]


def note_act(game: Game, topic: str, key: str, act: Act) -> None:
    """It replaces the last one under that key, and the topic's old ones are forgotten."""
    acts = recent_acts(game, topic, act.at) | {key: act}
    game.state = {**game.state, "lately": {**game.state.get("lately", {}), topic: acts}}


def recent_acts(
    game: Game, topic: str, now: float, seconds: float = SECONDS_KEPT
) -> dict[str, Act]:
    stored = game.state.get("lately", {}).get(topic, {})
    acts = {key: Act(*each) for key, each in stored.items()}
    # Either way round: a move's reply is timed from before the move, and a clock may be set back.
    return {key: act for key, act in acts.items() if abs(now - act.at) < seconds}

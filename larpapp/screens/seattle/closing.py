"""Closing the night: who came, what is still open, and what would carry over."""

from dataclasses import dataclass

from larpapp.rules.seattle.conditions import Lasts
from larpapp.rules.seattle.events.chronicle import NightAwarded
from larpapp.rules.seattle.events.draws import Drew
from larpapp.rules.text import counted
from larpapp.screens.seattle.conditions import Shown, shown
from larpapp.screens.seattle.desk import due_needs
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.boons import offers_where
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import characters_of, combat_in, settings_of
from larpapp.store.seattle.chronicle_tables import Offer
from larpapp.store.seattle.door import every_player, players_in_play
from larpapp.store.seattle.log import entries_of_kinds, seats_in_entries
from larpapp.store.seattle.tables import Character
from larpapp.store.seattle.uses import Part, uses
from larpapp.store.tables import Game, Status

_USUAL_AWARD = 3


@dataclass(frozen=True)
class Attendee:
    seat_id: str
    name: str
    is_awarded: bool


@dataclass(frozen=True)
class Carried:
    seat_id: str
    name: str
    conditions: tuple[Shown, ...]
    disguise: str


@dataclass(frozen=True)
class ClosingScreen:
    night: int
    came: tuple[Attendee, ...]
    was_checked_in: bool  # or else they are all the players
    missed_the_door: tuple[str, ...]  # they drew tonight, so they came
    uses_experience: bool
    sheets_locked: bool
    usual_award: int
    still_open: tuple[str, ...]
    carried: tuple[Carried, ...]


def closing_screen(viewer: Viewer) -> ClosingScreen:
    game, players = viewer.game, every_player(viewer.game)
    counts = (
        (len(due_needs(viewer)[0]), "item under Needs you", "items under Needs you"),
        (len(open_in(game)), "test", ""),
        (int(combat_in(game) is not None), "combat", ""),
        (len(offers_where(Offer.game_id == game.id)), "offer", ""),
    )
    carried = (
        Carried(
            each.seat_id,
            each.seat.name,
            shown([e for e in each.conditions if e.lasts is Lasts.LIFTED], viewer),
            each.face.name if each.face.is_disguise else "",
        )
        for each in characters_of(game)
        if each.seat.status != Status.RETIRED
    )
    return ClosingScreen(
        game.night,
        tuple(Attendee(e.seat_id, e.seat.name, e.awarded_night == game.night) for e in players),
        was_checked_in=any(each.present_night == game.night for each in players),
        missed_the_door=_missed_the_door(game, players),
        uses_experience=uses(game, Part.EXPERIENCE),
        sheets_locked=settings_of(game).sheets_locked,
        usual_award=_usual_award(game),
        still_open=tuple(counted(*each) for each in counts if each[0]),
        carried=tuple(each for each in carried if each.conditions or each.disguise),
    )


def _missed_the_door(game: Game, present: list[Character]) -> tuple[str, ...]:
    drew = seats_in_entries(game, [Drew.kind], since_night=game.night)
    missing = drew - {each.seat_id for each in present}
    return tuple(each.seat.name for each in players_in_play(game) if each.seat_id in missing)


def _usual_award(game: Game) -> int:
    """The last that stood, so that a slip which was taken back is not offered again."""
    by_night = {e.night: e.facts["points"] for e in entries_of_kinds(game, [NightAwarded.kind])}
    stood: list[int] = [points for points in by_night.values() if points]
    return stood[-1] if stood else _USUAL_AWARD

"""What a player's phone keeps, to carry on with paper cards."""

from dataclasses import dataclass

from larpapp.rules.seattle.chart import CARDS, POOLS, read_chart
from larpapp.rules.seattle.draw import Reading
from larpapp.screens.seattle.builder import BuilderScreen, builder_of
from larpapp.screens.seattle.play import opponents
from larpapp.screens.seattle.settings import ChartScreen, chart_screen
from larpapp.screens.seattle.sheet import SheetScreen, sheet_screen
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import character_of

BOTCH = -1


@dataclass(frozen=True)
class KitScreen:
    sheet: SheetScreen
    builder: BuilderScreen
    chart: ChartScreen


def kit_screen(viewer: Viewer) -> KitScreen:
    builder = builder_of(viewer.game, character_of(viewer.seat.id), opponents(viewer))
    chart = chart_screen(read_chart(builder.reading.chart))
    return KitScreen(sheet_screen(viewer, viewer.seat.id), builder, chart)


def first_cards(reading: Reading) -> list[list[int]]:
    """What each first card gives at each pool, for static/js/reading.js."""
    rows = ([reading.first_card(pool, card) for card in CARDS] for pool in POOLS)
    return [[BOTCH if each.botch else each.successes for each in row] for row in rows]

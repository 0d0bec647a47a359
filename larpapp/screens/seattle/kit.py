"""What a player's phone keeps, to carry on with no server."""

from dataclasses import dataclass, replace

from larpapp.rules.seattle.chart import CARDS, POOLS, read_chart
from larpapp.rules.seattle.draw import Reading
from larpapp.screens.seattle.builder import BuilderScreen, builder_of
from larpapp.screens.seattle.play import opponents
from larpapp.screens.seattle.settings import ChartScreen, chart_screen
from larpapp.screens.seattle.sheet import SheetScreen, sheet_screen
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import character_of, is_fighting
from larpapp.store.seattle.stock import in_stock, names_in_stock

BOTCH = -1


@dataclass(frozen=True)
class KitScreen:
    sheet: SheetScreen
    builder: BuilderScreen
    chart: ChartScreen
    face_name: str
    in_combat: bool


def kit_screen(viewer: Viewer) -> KitScreen:
    me = character_of(viewer.seat.id)
    builder = builder_of(viewer.game, me, opponents(viewer))
    chart = chart_screen(read_chart(builder.reading.chart))
    sheet, in_combat = sheet_screen(viewer, me.seat_id), is_fighting(viewer.game, me.seat_id)
    return KitScreen(sheet, replace(builder, kit_mark=()), chart, me.face.name, in_combat)


def names_to_hold(viewer: Viewer) -> str:
    """A phone whose hands are not these asks for a top-up."""
    return " ".join(names_in_stock(character_of(viewer.seat.id).face_id, viewer.device))


def stock_of(viewer: Viewer) -> dict[str, object]:
    face = character_of(viewer.seat.id).face
    return {"face": face.pairing_code, "hands": list(in_stock(face.id, viewer.device).items())}


def first_cards(reading: Reading) -> list[list[int]]:
    """What each first card gives at each pool, for static/js/reading.js."""
    rows = ([reading.first_card(pool, card) for card in CARDS] for pool in POOLS)
    return [[BOTCH if each.botch else each.successes for each in row] for row in rows]

"""The game's settings and its scene, for staff."""

from dataclasses import dataclass

from larpapp.rules.seattle.chart import DEFAULT_CHART, Chart, read_chart
from larpapp.rules.seattle.pool import Standing
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.traits import ATTRIBUTES, Category
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import settings_of, standing_on_scene
from larpapp.store.tables import Game


@dataclass(frozen=True)
class ChartScreen:
    written: str
    rows: tuple[tuple[int, ...], ...]
    is_ladder: bool
    is_default: bool
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class SettingsScreen:
    settings: Settings
    chart: ChartScreen
    night: int
    for_storyteller: bool


@dataclass(frozen=True)
class SceneScreen:
    scene: int
    standing: tuple[Standing, ...]
    targets: tuple[str, ...]
    for_storyteller: bool


def chart_screen(chart: Chart) -> ChartScreen:
    is_default = chart.written == DEFAULT_CHART
    return ChartScreen(
        chart.written, chart.rows, chart.is_ladder, is_default, tuple(chart.warnings())
    )


def settings_screen(viewer: Viewer) -> SettingsScreen:
    settings = settings_of(viewer.game)
    chart = chart_screen(read_chart(settings.chart))
    return SettingsScreen(settings, chart, viewer.game.night, viewer.is_leader)


def common_traits(game: Game) -> tuple[str, ...]:
    return (*ATTRIBUTES, *sorted(settings_of(game).skills()))


def modifier_targets(game: Game) -> tuple[str, ...]:
    """What a standing modifier can be limited to."""
    return (*map(str, Category), *common_traits(game))


def scene_screen(viewer: Viewer) -> SceneScreen:
    game = viewer.game
    standing = tuple(standing_on_scene(game))
    return SceneScreen(game.scene, standing, modifier_targets(game), viewer.is_leader)

"""The game's settings and its scene, for staff."""

from dataclasses import dataclass

from larpapp.rules.seattle.chart import DEFAULT_CHART, Chart, read_chart
from larpapp.rules.seattle.rulebook.checking import rated_in
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.screens.seattle.conditions import Choices, Shown, choices, pool_kinds, shown
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import conditions_on_scene, rulebook_of, settings_of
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
    pool_kinds: tuple[str, ...]
    for_storyteller: bool


@dataclass(frozen=True)
class SceneScreen:
    scene: int
    conditions: tuple[Shown, ...]
    choices: Choices
    for_storyteller: bool


def chart_screen(chart: Chart) -> ChartScreen:
    is_default = chart.written == DEFAULT_CHART
    return ChartScreen(
        chart.written, chart.rows, chart.is_ladder, is_default, tuple(chart.warnings())
    )


def settings_screen(viewer: Viewer) -> SettingsScreen:
    settings = settings_of(viewer.game)
    chart = chart_screen(read_chart(settings.chart))
    return SettingsScreen(settings, chart, pool_kinds(viewer.game), viewer.is_leader)


def nameable_traits(game: Game) -> tuple[str, ...]:
    """What one person may ask of another, whose sheet they need not know."""
    common = (*ATTRIBUTES, *sorted(settings_of(game).skills()), "Blood Potency", "Humanity")
    return (*common, *rated_in(rulebook_of(game)))


def scene_screen(viewer: Viewer) -> SceneScreen:
    game = viewer.game
    conditions = shown(conditions_on_scene(game), viewer)
    return SceneScreen(game.scene, conditions, choices(game), viewer.is_leader)

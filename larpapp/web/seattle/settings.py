"""The game's settings. Narrators keep the list of modifiers; the rest is the Storyteller's."""

from flask import Response, request, url_for

from larpapp.moves.seattle import settings as setting_moves
from larpapp.rules.seattle.chart import read_chart, with_labels, write_grid
from larpapp.rules.seattle.settings import ADJUSTMENTS, SWITCHES
from larpapp.rules.seattle.traits import Category
from larpapp.screens.seattle.conditions import pool_kinds
from larpapp.screens.seattle.settings import chart_screen, settings_screen
from larpapp.store.seattle.characters import is_cards_only
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import staff_pages, storyteller_pages

staff_pages.add_app_template_global(lambda: ADJUSTMENTS, "adjustments")
staff_pages.add_app_template_global(lambda: is_cards_only(viewer().game), "cards_only")
staff_pages.add_app_template_filter(write_grid)
staff_pages.add_app_template_filter(with_labels)


@staff_pages.get("/more")
def more() -> Response:
    return page("More", template="seattle/desk/more.html", for_storyteller=viewer().is_leader)


@staff_pages.get("/settings")
def settings() -> Response:
    panel = Panel("settings", "seattle/desk/_settings.html", settings_screen(viewer()))
    return page("Settings", panel, tab="staff.more")


@storyteller_pages.post("/settings")
def save_settings() -> Response:
    used = forms.words("adjustment")
    typed = {
        "scene_minutes": forms.number("scene_minutes", "The scene’s length in minutes", 1, 1440),
        "switched_off": [each for each in ADJUSTMENTS if each not in used],
        **{switch: forms.ticked(switch) for switch in SWITCHES},
    }
    return forms.stay(forms.perform(setting_moves.change_rules, typed, forms.was()))


@storyteller_pages.post("/settings/cards-only")
def set_cards_only() -> Response:
    notice = forms.perform(setting_moves.set_cards_only, is_on=forms.ticked("on"))
    return forms.go(url_for("staff.settings"), notice)


@storyteller_pages.post("/settings/chart/preview")
def check_chart() -> Response:
    chart = read_chart(forms.prose("chart", "The chart"))
    return forms.go(url_for("storyteller.preview_chart", chart=chart.written))


@storyteller_pages.get("/settings/chart")
def preview_chart() -> Response:
    screen = chart_screen(read_chart(request.args.get("chart", "")))
    panel = Panel("preview", "seattle/desk/_chart_preview.html", screen)
    return page("Chart", panel, tab="staff.more")


@storyteller_pages.post("/settings/chart")
def save_chart() -> Response:
    chart = read_chart(forms.prose("chart", "The chart"))
    forms.perform(setting_moves.change_settings, chart=chart.written)
    return forms.go(url_for("staff.settings"), "New tests use this chart. Old ones keep theirs.")


@staff_pages.post("/settings/modifiers")
def set_modifier() -> Response:
    name = forms.name(what="The modifier’s name")
    value = None if forms.ticked("remove") else pool_forms.modifier("value")
    suits = [each for each in pool_kinds(viewer().game) if each in forms.words("suits")]
    is_said = "suits" in request.form  # an old page does not say
    return forms.stay(
        forms.perform(setting_moves.set_modifier, name, value, suits if is_said else None)
    )


@storyteller_pages.post("/settings/skills")
def set_house_skill() -> Response:
    name = forms.name(what="The Skill’s name")
    if forms.ticked("remove"):
        return forms.stay(forms.perform(setting_moves.remove_house_skill, name))
    category = forms.choice("category", "the Skill’s kind", list(Category))
    return forms.stay(forms.perform(setting_moves.add_house_skill, name, category))

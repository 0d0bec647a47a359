"""Reading and editing a sheet, and its tracks."""

from collections.abc import Iterator, Mapping
from typing import Any

from flask import Response, request, url_for

from larpapp.moves.seattle import characters, saved_tests, tracks
from larpapp.rules import text
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.seattle.sheet_edits import as_edited
from larpapp.rules.seattle.traits import ATTRIBUTES, ATTRIBUTES_BY_CATEGORY, POTENCY
from larpapp.rules.seattle.wounds import MARKS
from larpapp.screens.seattle.belongings import belongings
from larpapp.screens.seattle.conditions import choices
from larpapp.screens.seattle.door import at_the_door
from larpapp.screens.seattle.experience import price_facts
from larpapp.screens.seattle.sheet import fields_to_offer, sheet_screen, visible_character
from larpapp.store.seattle.characters import settings_of
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.limits import takes_a_file
from larpapp.web.modes import Panel
from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import character_pages, member_pages

_ASSETS = ("css/sheet.css", "css/tracks.css", "js/dots.js")
_MOST_AT_ONCE = 100
_WIDEST = 999  # rules/seattle/sheet.py names the real limits

member_pages.add_app_template_global(as_edited)
member_pages.add_app_template_global(lambda: ATTRIBUTES_BY_CATEGORY, "attributes_by_category")
member_pages.add_app_template_global(lambda: [p.highest_trait for p in POTENCY], "highest_traits")


def _tab() -> str:
    return "staff.cast" if viewer().is_staff else "play.own_sheet"


@character_pages.get("/sheet")
def own_sheet() -> Response:
    return sheet(viewer().seat.id)


@member_pages.get("/cast/<character_id>")
def sheet(character_id: str) -> Response:
    screen = sheet_screen(viewer(), character_id)
    undo = screen.tracks.undo
    panels = [
        Panel("sheet", "seattle/sheet/_sheet.html", screen, undo.until if undo else None),
        Panel("traits", "seattle/sheet/_traits.html", screen),
    ]
    owned = belongings(viewer(), visible_character(viewer(), character_id))
    panels.append(Panel("belongings", "seattle/sheet/_belongings.html", owned))
    if viewer().is_staff:
        tools = (screen, choices(viewer().game), at_the_door(viewer(), character_id))
        panels.append(Panel("tools", "seattle/sheet/_staff_tools.html", tools))
    return page("Sheet", *panels, template="seattle/sheet/sheet.html", tab=_tab(), assets=_ASSETS)


@member_pages.get("/cast/<character_id>/edit")
def edit_sheet(character_id: str) -> Response:
    screen = sheet_screen(viewer(), character_id, with_proposal=True)
    prices = price_facts(viewer(), visible_character(viewer(), character_id))
    offered = fields_to_offer(viewer(), screen.sheet)
    panel = Panel("editor", "seattle/sheet/_editor.html", (screen, prices, offered))
    return page("Edit sheet", panel, tab=_tab(), assets=[*_ASSETS, *["js/price.js"] * bool(prices)])


@member_pages.post("/cast/<character_id>/edit")
@takes_a_file
def save_sheet(character_id: str) -> Response:
    character = visible_character(viewer(), character_id)
    seat_id, typed = character.seat_id, _typed_sheet(character.sheet)
    was = forms.was()
    seen = forms.count("revision") if was is None else was
    notice = forms.perform(
        characters.save_sheet, seat_id, typed, seen, charge=forms.ticked("charge")
    )
    return forms.go(url_for("member.sheet", character_id=seat_id), notice)


@member_pages.post("/cast/<character_id>/health")
def change_health(character_id: str) -> Response:
    seat_id = visible_character(viewer(), character_id).seat_id
    wound = forms.choice("wound", "a kind of wound", MARKS)
    by = _count(default=-1 if forms.ticked("heal") else 1)  # an old page sends one wound at a time
    return forms.stay(forms.perform(tracks.change_health, seat_id, wound, by))


@member_pages.post("/cast/<character_id>/points")
def change_points(character_id: str) -> Response:
    seat_id = visible_character(viewer(), character_id).seat_id
    track, by = forms.choice("track", "a track", tracks.POINTS), _count()
    return forms.stay(forms.perform(tracks.change_points, seat_id, track, by))


@member_pages.post("/cast/<character_id>/undo")
def undo_track(character_id: str) -> Response:
    seat_id = visible_character(viewer(), character_id).seat_id
    return forms.stay(forms.perform(tracks.undo, seat_id, forms.count("entry")))


def _count(default: int | None = None) -> int:
    if not (by := forms.number("by", "That", -_MOST_AT_ONCE, _MOST_AT_ONCE, default)):
        raise Refusal("That comes to 0, so nothing was changed.")
    return by


@member_pages.post("/cast/<character_id>/forget-test")
def forget_test(character_id: str) -> Response:
    seat_id = visible_character(viewer(), character_id).seat_id
    return forms.stay(forms.perform(saved_tests.forget_test, seat_id, forms.word("name")))


def _typed_sheet(stored: Sheet) -> Sheet:
    skills = settings_of(viewer().game).skills()
    specialties: dict[str, tuple[str, ...]] = {}
    for name, skill in _rows("specialty"):
        if skill not in skills:
            raise Refusal(f"Choose the Skill that {name} is a specialty of.")
        specialties[skill] = tuple(dict.fromkeys((*specialties.get(skill, ()), name)))
    return Sheet(
        name=forms.name(),
        player=forms.line("player", "The player’s name", text.LONGEST_NAME),
        clan=forms.line("clan", "The clan", text.LONGEST_NAME),
        covenant=forms.line("covenant", "The covenant", text.LONGEST_NAME),
        attributes={trait: _dots(trait) for trait in ATTRIBUTES},
        skills={skill: dots for skill in skills if (dots := _dots(skill, 0))},
        specialties=specialties,
        disciplines=_dotted("discipline", stored.disciplines),
        merits=_dotted("merit", stored.merits),
        blood_potency=_dots("Blood Potency"),
        humanity=_dots("Humanity"),
        overrides={trait: _dots(trait) for trait in DERIVED if forms.word(f"dots:{trait}")},
        equipment=_rated("equipment"),
        card_tricks=forms.ticked("card_tricks"),
        notes=forms.prose("notes", "The notes"),
        staff_notes=forms.prose("staff_notes", "The staff notes"),
        **_own_fields(stored),
    )


def _own_fields(stored: Sheet) -> dict[str, Any]:
    if "field" not in request.form:  # a player's editor, or an older page
        return {"fields": stored.fields, "staff_fields": stored.staff_fields}
    typed: dict[str, Any] = {"fields": {}, "staff_fields": {}}
    for place, written in enumerate(request.form.getlist("field")):
        name = text.line(written, "A field’s name", text.LONGEST_NAME)
        value = forms.prose(f"field:{place}", name or "A field")
        if value and not name:
            raise Refusal(f"The field that holds “{value[:40]}” has no name; name it, or clear it.")
        fields = typed["fields" if forms.ticked(f"public:{place}") else "staff_fields"]
        if text.fold(name) in map(text.fold, fields):
            raise Refusal(f"{name} is listed twice.")
        if value:
            fields[name] = value
    return typed


def _dots(trait: str, default: int | None = None) -> int:
    return forms.number(f"dots:{trait}", trait, -_WIDEST, _WIDEST, default)


def _rows(group: str) -> Iterator[tuple[str, str]]:
    """The name and value of each row of a list. Clearing a name removes its row."""
    for place, typed in enumerate(request.form.getlist(group)):
        if name := text.line(typed, f"A {group}’s name", text.LONGEST_NAME):
            yield name, forms.word(f"{group}:{place}")


def _rated(group: str) -> dict[str, int]:
    rated: dict[str, int] = {}
    for name, value in _rows(group):
        if text.fold(name) in map(text.fold, rated):
            raise Refusal(f"{name} is listed twice.")
        rated[name] = text.number(value or "0", name, -_WIDEST, _WIDEST)
    return rated


def _dotted(group: str, stored: Mapping[str, int]) -> dict[str, int]:
    """An import may have left one at no dots, and that must not block every later edit."""
    rated = _rated(group)
    for name, dots in rated.items():
        if not dots and stored.get(name) != 0:
            raise Refusal(f"{name} has no dots; tap some, or clear its name.")
    return rated

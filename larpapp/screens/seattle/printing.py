"""What goes on paper."""

from collections.abc import Collection
from dataclasses import dataclass

from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.events.actions import RulebookChanged
from larpapp.rules.seattle.events.characters import Imported, Joined, SheetChanged
from larpapp.rules.seattle.paper_cards import PaperCard, paper_cards
from larpapp.rules.seattle.repertoire import actions_of
from larpapp.rules.seattle.sheet import DERIVED, HIGHEST_OVERRIDE, Sheet
from larpapp.rules.seattle.traits import Category
from larpapp.rules.text import fold
from larpapp.screens.people import can_sign_in
from larpapp.screens.seattle.actions import ActionButton, button_for
from larpapp.screens.viewer import Viewer
from larpapp.store import site
from larpapp.store.handing_out import last_imported
from larpapp.store.seattle.characters import characters_of, faces_in, rulebook_of, settings_of
from larpapp.store.seattle.log import entries_since
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Game, Status


@dataclass(frozen=True)
class PaperSheet:
    sheet: Sheet
    derived: dict[str, int]
    actions: tuple[ActionButton, ...]
    pairing_code: str
    sign_in_code: str  # empty when there is no strip


@dataclass(frozen=True)
class SheetsScreen:
    sheets: tuple[PaperSheet, ...]
    skills: dict[str, list[str]]  # the game's, by Category
    shows_wound_penalties: bool


@dataclass(frozen=True)
class Changed:
    """What may have put paper out of date."""

    seat_ids: frozenset[str] = frozenset()
    has_new_rules: bool = False


@dataclass(frozen=True)
class Badge:
    name: str
    pairing_code: str


@dataclass(frozen=True)
class AddressScreen:
    for_paper: str
    server: str
    is_chosen: bool
    is_loopback: bool
    warning: str
    for_host: bool
    for_storyteller: bool


def _chosen(game: Game, seat_ids: Collection[str] | None) -> list[Character]:
    """None is everyone but the retired, who print only when asked for by name."""
    kept = [each for each in characters_of(game) if each.seat.status != Status.ERASED]
    if seat_ids is None:
        return [each for each in kept if each.seat.status != Status.RETIRED]
    return [each for each in kept if each.seat_id in seat_ids]


def just_imported(viewer: Viewer) -> set[str]:
    return set(last_imported(viewer.game))


def sheets_screen(
    viewer: Viewer, seat_ids: Collection[str] | None, *, with_strip: bool
) -> SheetsScreen:
    settings = settings_of(viewer.game)
    # A sheet bears the true name, so a disguise's code on it would unmask the wearer.
    own_codes = {f.seat_id: f.pairing_code for f in faces_in(viewer.game) if not f.is_disguise}

    def on_paper(character: Character) -> PaperSheet:
        sheet, seat = character.sheet.for_its_player(), character.seat
        # Paper outlasts tonight's wounds, hunger and conditions, so they are left out.
        body = Body(sheet, settings, rulebook_of(viewer.game), vitae=HIGHEST_OVERRIDE + 1)
        derived = {trait: body.derived(trait) for trait in DERIVED}
        sign_in_code = seat.sign_in_code if with_strip and can_sign_in(seat) else ""
        return PaperSheet(sheet, derived, _on_paper(body), own_codes[seat.id], sign_in_code)

    skills = settings.skills()
    return SheetsScreen(
        tuple(map(on_paper, _chosen(viewer.game, seat_ids))),
        {kind: sorted(name for name in skills if skills[name] is kind) for kind in Category},
        settings.uses("wounds"),
    )


def _on_paper(body: Body) -> tuple[ActionButton, ...]:
    """Everyone's actions with no draw are left out, so that a sheet stays one page."""
    offers = ((each, button_for(each, body, in_full=True)) for each in actions_of(body))
    return tuple(e for action, e in offers if e.pool or action.owner.trait not in ("", "Vitae"))


def badges(viewer: Viewer, seat_ids: Collection[str] | None) -> list[Badge]:
    """In the order of the names shown, so that a disguise's place gives nothing away."""
    faces = (character.face for character in _chosen(viewer.game, seat_ids))
    return sorted((Badge(f.name, f.pairing_code) for f in faces), key=lambda b: fold(b.name))


def cards(viewer: Viewer) -> tuple[PaperCard, ...]:
    return paper_cards(settings_of(viewer.game).reading())


def chosen_address() -> str:
    """What the host set for paper, if anything."""
    return site.read(site.PRINTED_ADDRESS)


def is_only_chosen(game: Game, address: str) -> bool:
    """The host has set it, and no page of this game is known to have been printed with it."""
    return address == chosen_address() and game.state.get("printed", {}).get(address) != ""


def addresses_on_paper(game: Game, server: str) -> list[str]:
    """Without any that the Storyteller has excused while the server is at this address."""
    printed = {chosen_address(): ""} | game.state.get("printed", {})
    return [each for each, excused_at in printed.items() if each and excused_at != server]


def changed_lately(game: Game) -> Changed:
    kinds = (Joined.kind, Imported.kind, SheetChanged.kind, RulebookChanged.kind)
    entries = entries_since(game, kinds, game.night - 1)
    imported = (
        seat for e in entries if e.kind == Imported.kind for seat in e.facts.get("seats", ())
    )
    return Changed(
        frozenset((*imported, *(each.seat_id for each in entries if each.seat_id))),
        has_new_rules=any(each.kind == RulebookChanged.kind for each in entries),
    )

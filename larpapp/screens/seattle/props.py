"""Props for staff: the list, one to edit, and their cards."""

from collections.abc import Collection
from dataclasses import dataclass

from larpapp.rules.seattle.props import PropKind, read_item
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.rules.text import alphabetical
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_names
from larpapp.store.seattle import props
from larpapp.store.seattle.characters import characters_in_play, rulebook_of
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.tables import Game

MOST_LISTED = 100
_LONGEST_ON_A_CARD = 200


@dataclass(frozen=True)
class Listed:
    id: str
    kind: str
    name: str
    code: str
    about: str
    held_by: str
    inside: str
    finders: tuple[str, ...]  # each with what they have found


@dataclass(frozen=True)
class PropsScreen:
    props: tuple[Listed, ...]
    more: int  # that fit, and are not listed
    is_searched: bool


@dataclass(frozen=True)
class EditScreen:
    listed: Listed | None  # None for a new one
    cells: Row
    holder_id: str
    characters: tuple[tuple[str, str], ...]
    items: tuple[str, ...]  # that a clue could hold


@dataclass(frozen=True)
class Card:
    kind: str
    name: str
    code: str
    text: str  # for anyone, if it fits
    does: str
    is_cut: bool


def all_rows(game: Game) -> list[Row]:
    every = props.props_of(game)
    inside = {each.inside_id: each for each in every}
    return [props.row_of(each, inside.get(each.id)) for each in every]


def listed(game: Game, chosen: Collection[Prop]) -> list[Listed]:
    names, book, finders = seat_names(game), rulebook_of(game), dict[str, list[Finding]]()
    for finding in props.findings_on([each.id for each in chosen if each.kind == PropKind.CLUE]):
        finders.setdefault(finding.prop_id, []).append(finding)

    def one(prop: Prop) -> Listed:
        is_item = prop.kind == PropKind.ITEM
        clue = props.find_prop(prop.inside_id) if prop.inside_id else None
        return Listed(
            prop.id,
            prop.kind,
            prop.name,
            prop.code,
            about=read_item(prop.cells, book).does if is_item else prop.cells.get("Action", ""),
            held_by=names.get(prop.holder_id or "", ""),
            inside=clue.name if clue else "",
            finders=tuple(
                sorted(f"{names[e.seat_id]}: {_found(e)}" for e in finders.get(prop.id, ()))
            ),
        )

    return [one(each) for each in chosen]


def _found(finding: Finding) -> str:
    return ", ".join(dict.fromkeys(needs for needs, _ in finding.read)) or "nothing more"


def props_screen(viewer: Viewer, search: str) -> PropsScreen:
    words = alphabetical(search).split()[:8]
    names = seat_names(viewer.game) if words else {}

    def fits(prop: Prop) -> bool:
        whole = " ".join((*prop.cells.values(), prop.code, names.get(prop.holder_id or "", "")))
        return all(word in alphabetical(whole) for word in words)

    found = [each for each in props.props_of(viewer.game) if not words or fits(each)]
    shown = tuple(listed(viewer.game, found[:MOST_LISTED]))
    return PropsScreen(shown, len(found) - len(shown), bool(words))


def edit_screen(viewer: Viewer, prop: Prop | None, kind: str) -> EditScreen:
    game, inside = viewer.game, props.item_inside(prop) if prop else None
    cells = props.row_of(prop, inside) if prop else {"Kind": kind}
    is_clue = cells["Kind"] == PropKind.CLUE
    free = (e for e in props.props_of(game) if e.kind == PropKind.ITEM and not e.holder_id)
    cast = characters_in_play(game) if prop and not is_clue else []
    return EditScreen(
        listed(game, [prop])[0] if prop else None,
        cells,
        (prop.holder_id or "") if prop else "",
        tuple((each.seat_id, each.seat.name) for each in cast),
        tuple(each.name for each in free if each is inside or not each.inside_id)
        if is_clue
        else (),
    )


def cards(viewer: Viewer, prop_ids: Collection[str] | None) -> list[Card]:
    """None is every prop. A card holds only what any scan would show."""
    book, made = rulebook_of(viewer.game), []
    for prop in props.props_of(viewer.game):
        if prop_ids is None or prop.id in prop_ids:
            text = " ".join(prop.cells.get("Text", "").split())
            does = read_item(prop.cells, book).does if prop.kind == PropKind.ITEM else ""
            fits = len(text) + len(text.encode()) <= 2 * _LONGEST_ON_A_CARD  # CJK is twice as wide
            made.append(Card(prop.kind, prop.name, prop.code, text * fits, does, not fits))
    return made

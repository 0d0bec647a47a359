"""The rulebook: for staff to edit, and for players to search."""

from dataclasses import dataclass

from larpapp.rules.refusal import NotFound
from larpapp.rules.seattle.rulebook import STOCK
from larpapp.rules.seattle.rulebook.rows import FIELDS, Row, Shelf, is_on
from larpapp.rules.text import alphabetical
from larpapp.screens.viewer import Viewer
from larpapp.sheets.gear import likely_weapon
from larpapp.store.seattle.characters import rulebook_of, settings_of

_MOST_FOUND = 30


@dataclass(frozen=True)
class Listed:
    key: str
    shelf: str
    name: str
    about: str
    text: str
    state: str = ""  # off, changed or the troupe's own


@dataclass(frozen=True)
class RulebookScreen:
    rows: tuple[Listed, ...]
    is_searched: bool
    stock: bool | None
    automatic: tuple[str, ...]
    has_own: bool
    for_storyteller: bool


@dataclass(frozen=True)
class RowScreen:
    key: str  # empty for a new one
    cells: Row
    fields: tuple[str, ...]
    is_own: bool
    is_stock: bool


def _listed(at: str, row: Row, state: str = "") -> Listed:
    def words(column: str) -> str:
        written = row[column]
        is_bare = column in (
            "Who has it",
            "Pool",
            "Opposition",
            "Cost",
            "Also",
            "Modifiers",
            "Weapon",
        )
        return written if is_bare else f"{column.lower()}: {written}"

    about = " · ".join(words(e) for e in FIELDS[Shelf(row["Kind"])] if e in row and e != "Text")
    return Listed(at, row["Kind"], row["Name"], about, row.get("Text", ""), state)


def _fits(row: Row, search: str) -> bool:
    whole = alphabetical(" ".join(row.values()))
    return all(word in whole for word in alphabetical(search).split()[:8])


def rulebook_screen(viewer: Viewer, search: str) -> RulebookScreen:
    book, settings = rulebook_of(viewer.game), settings_of(viewer.game)

    def state(at: str, row: Row) -> str:
        if not is_on(row):
            return "off"
        return "" if at not in book.own else "changed" if at in STOCK else "yours"

    return RulebookScreen(
        tuple(_listed(at, e, state(at, e)) for at, e in book.rows.items() if _fits(e, search)),
        bool(search.strip()),
        settings.stock,
        tuple(settings.automatic),
        bool(book.own),
        viewer.is_leader,
    )


def row_screen(viewer: Viewer, at: str, shelf: Shelf, name: str) -> RowScreen:
    book = rulebook_of(viewer.game)
    if at and at not in book.rows:
        raise NotFound("That is no longer in the rulebook.")
    guessed = likely_weapon(name) if shelf is Shelf.WEAPON else {}
    cells = book.rows[at] if at else {"Kind": shelf.value, "Name": name, **guessed}
    is_stock = book.has_stock and at in STOCK
    return RowScreen(at, cells, FIELDS[Shelf(cells["Kind"])], at in book.own, is_stock)


def rules_found(viewer: Viewer, search: str) -> tuple[tuple[Listed, ...], bool]:
    """With no search, the troupe's own text. The best fit is the one with the words in its name."""
    rows = {at: row for at, row in rulebook_of(viewer.game).rows.items() if is_on(row)}
    if not search.strip():
        return tuple(_listed(at, e) for at, e in rows.items() if e["Kind"] == Shelf.TEXT), False
    found = [_listed(at, row) for at, row in rows.items() if _fits(row, search)]
    found.sort(key=lambda e: (e.shelf != Shelf.TEXT, not _fits({"Name": e.name}, search)))
    return tuple(found[:_MOST_FOUND]), True

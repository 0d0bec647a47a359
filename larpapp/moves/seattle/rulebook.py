"""Changing a game's rulebook. A test keeps the rules that it was made under."""

from collections.abc import Mapping, Sequence

from larpapp.moves.seattle.settings import change_settings
from larpapp.moves.transaction import Move
from larpapp.rules.edits import clashes, merged
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.actions import RulebookChanged
from larpapp.rules.seattle.rulebook import STOCK, Rulebook
from larpapp.rules.seattle.rulebook.checking import Checker, tidy_row
from larpapp.rules.seattle.rulebook.rows import Row, key_of
from larpapp.rules.seattle.settings import AUTOMATIC
from larpapp.store.seattle.characters import characters_of, rulebook_of, settings_of
from larpapp.store.tables import Game


def save_row(move: Move, row_key: str, typed: Row, was: Row | None) -> str:
    """`row_key` is that of the row being edited, if it is not a new one."""
    book = rulebook_of(move.game)
    if row_key and (now := book.rows.get(row_key)) is None:
        raise Refusal("That has been taken out of the rulebook since you opened it.")
    if row_key and was is not None:
        filled = {column: written for column, written in typed.items() if written}
        if any(clashes(dict(was), filled, dict(book.rows[row_key]))):
            raise Refusal("Someone else has just changed that; save again to replace their change.")
        typed = merged(dict(was), filled, dict(now or {}))
    row = tidy_row(typed)
    if key_of(row) != row_key:
        if key_of(row) in book.rows:
            raise Refusal(
                f"The rulebook already has {row['Name']}; open that, or use another name."
            )
        book = book.without(row_key)
    return _store(move, book.with_rows([row]), [row], {}) or f"{row['Name']} is saved."


def remove_row(move: Move, row_key: str) -> str:
    """A stock row that was changed goes back to the stock."""
    book = rulebook_of(move.game)
    if (row := book.own.get(row_key)) is None:
        raise Refusal("That is already as the stock has it, or has been removed.")
    _store(move, book.without(row_key), [], {}, gone=[row])
    is_stock = book.has_stock and row_key in STOCK
    return f"{row['Name']} is {'back to stock' if is_stock else 'removed'}."


def import_rows(move: Move, placed: Mapping[str, Row]) -> str:
    """Rows are by their places in the file. Those that the file lacks stay as they are."""
    book = rulebook_of(move.game)
    changed = [row for row in placed.values() if book.rows.get(key_of(row)) != row]
    added = sum(key_of(row) not in book.rows for row in changed)
    places = {key_of(row): place for place, row in placed.items()}
    remark = _store(move, book.with_rows(changed), changed, places)
    same = len(placed) - len(changed)
    counts = f"{added} added, {len(changed) - added} changed, {same} the same"
    return f"Imported: {counts}. {remark}".strip()


def add_rows(move: Move, rows: Sequence[Row]) -> list[Row]:
    """Gives those that were new. One that the rulebook already has stays as it is."""
    book = rulebook_of(move.game)
    if new := [row for row in rows if key_of(row) not in book.rows]:
        _store(move, book.with_rows(new), new, {})
    return new


def put_back_to_stock(move: Move) -> str:
    _store(move, Rulebook(has_stock=True), [], {}, gone=list(rulebook_of(move.game).own.values()))
    set_stock(move, is_on=True)
    return "The rulebook is back to stock."


def set_stock(move: Move, *, is_on: bool) -> str:
    """A stored game that takes the stock up takes the automatic rules with it."""
    if is_on and settings_of(move.game).stock is None:
        change_settings(move, automatic=list(AUTOMATIC))
    change_settings(move, stock=is_on)
    return f"The stock is {'on' if is_on else 'off'}."


def set_automatic(move: Move, typed: list[str], was: list[str]) -> str:
    chosen = merged(was, typed, list(settings_of(move.game).automatic))
    return change_settings(move, automatic=[each for each in AUTOMATIC if each in chosen])


def checker_of(game: Game, book: Rulebook | None = None) -> Checker:
    sheets = (each.sheet for each in characters_of(game))
    return Checker(book or rulebook_of(game), settings_of(game), sheets)


def _store(
    move: Move,
    book: Rulebook,
    changed: Sequence[Row],
    places: Mapping[str, str],
    gone: Sequence[Row] = (),
) -> str:
    """Gives a remark, if there is one to make."""
    keys = [key_of(row) for row in changed]
    checker = checker_of(move.game, book)
    problems = [
        " ".join(filter(None, (places.get(at), at and f"{book.rows[at]['Name']}:", sentence)))
        for at, sentence in checker.problems(keys)
    ]
    if problems:
        raise Refusal("\n".join(problems))
    move.game.rulebook = book.written
    if rows := [{"Kind": row["Kind"], "Name": row["Name"]} for row in (*changed, *gone)]:
        move.log(RulebookChanged(rows))
        move.wake_audience(Audience.EVERYONE)
    unheld = checker.nobody_has(keys)
    return f"Saved, but no sheet has {' or '.join(unheld)} yet." if unheld else ""

"""Looking up props, and what has been found on them."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, select

from larpapp.rules.codes import PROP_LENGTH, read_code
from larpapp.rules.names import key
from larpapp.rules.refusal import NotFound, UnknownCode
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.store.database import db
from larpapp.store.prepared import finder, lister
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.tables import Game

find_prop = finder(Prop)
find_finding = finder(Finding)
_by_code = lister(select(Prop).where(Prop.code == bindparam("code")))
_inside = lister(select(Prop).where(Prop.inside_id == bindparam("clue_id")))
_held = lister(select(Prop).where(Prop.holder_id == bindparam("seat_id")).order_by(Prop.name_key))


def prop_in(game: Game, prop_id: str) -> Prop:
    prop = find_prop(prop_id)
    if prop is None or prop.game_id != game.id:
        raise NotFound("That prop is no longer in this game.")
    return prop


def prop_by_code(game: Game, typed: str) -> Prop:
    code = read_code(typed)
    prop = next(iter(_by_code(code=code)), None) if len(code) == PROP_LENGTH else None
    if prop is None:
        raise UnknownCode(f"No prop has the code {code[:20]}; check it against the card.")
    if prop.game_id != game.id:
        raise UnknownCode("That prop belongs to another game.")
    return prop


def prop_named(game: Game, name: str) -> Prop | None:
    return db.session.scalar(select(Prop).filter_by(game_id=game.id, name_key=key(name)))


def props_of(game: Game) -> Sequence[Prop]:
    return db.session.scalars(select(Prop).filter_by(game_id=game.id).order_by(Prop.name_key)).all()


def prop_codes() -> set[str]:
    return set(db.session.scalars(select(Prop.code)))


def held_by(seat_id: str) -> Sequence[Prop]:
    return _held(seat_id=seat_id)


def item_inside(clue: Prop) -> Prop | None:
    return next(iter(_inside(clue_id=clue.id)), None)


def row_of(prop: Prop, inside: Prop | None) -> Row:
    """As a form or a spreadsheet has it."""
    return {**prop.cells, "Holds": inside.name} if inside else prop.cells


def findings_of(seat_id: str) -> Sequence[tuple[Finding, Prop]]:
    query = select(Finding, Prop).join(Prop).where(Finding.seat_id == seat_id)
    return db.session.execute(query.order_by(Prop.name_key)).all()


def findings_on(prop_ids: Collection[str]) -> Sequence[Finding]:
    return db.session.scalars(select(Finding).where(Finding.prop_id.in_(prop_ids))).all()

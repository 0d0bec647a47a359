"""Staff writing, importing and removing props."""

from collections.abc import Mapping

from larpapp.moves.seats import secret_code
from larpapp.moves.seattle.items import note_what_is_held, place
from larpapp.moves.seattle.rulebook import checker_of
from larpapp.moves.transaction import Move
from larpapp.rules.codes import PROP_LENGTH
from larpapp.rules.edits import clashes, merged
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.clues import read_clue
from larpapp.rules.seattle.events.chronicle import ItemTakenAway, PropsChanged
from larpapp.rules.seattle.props import MOST_PROPS, PropKind, tidy_prop
from larpapp.rules.seattle.rulebook.checking import Checker
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.store.database import db, delete_rows, new_id
from larpapp.store.seattle import props
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.chronicle_tables import Finding, Prop
from larpapp.store.seattle.uses import Part, take_up


def save_prop(move: Move, prop_id: str, typed: Row, was: Row | None) -> str:
    """`prop_id` is that of the prop being edited, if it is not a new one."""
    prop = props.prop_in(move.game, prop_id) if prop_id else None
    if prop and was is not None:
        filled = {column: written for column, written in typed.items() if written}
        now = dict(props.row_of(prop, props.item_inside(prop)))
        if any(clashes(dict(was), filled, now)):
            raise Refusal("Someone else has just changed that; save again to replace their change.")
        typed = merged(dict(was), filled, now)
    row = tidy_prop(typed)
    if (same := props.prop_named(move.game, row["Name"])) and same is not prop:
        raise Refusal(f"There is already a prop called {same.name}; number them, or open that one.")
    if prop:
        prop.name_key = key(row["Name"])
    for remark in _store(move, {"": row})[1]:
        raise Refusal(remark)
    move.log(PropsChanged(f"{'changed' if prop else 'added'} {row['Name']}"))
    return f"{row['Name']} is saved."


def import_props(move: Move, placed: Mapping[str, Row]) -> str:
    """Rows are by their places in the file. A prop keeps whatever the file has no column for."""
    every = props.props_of(move.game)
    inside, tidied, problems = {each.inside_id: each for each in every}, {}, []
    stored = {each.name_key: props.row_of(each, inside.get(each.id)) for each in every}
    for where, cells in placed.items():
        old = stored.get(key(cells["Name"]), {})
        try:
            if old and key(cells.get("Kind", "")).removesuffix("s") in set(PropKind) - {
                old["Kind"]
            }:
                raise Refusal(f"The game’s {old['Kind']} has that name; use another, or its Kind.")
            tidied[where] = tidy_prop(
                {**old, **cells, "Kind": cells.get("Kind") or old.get("Kind", "")}
            )
        except Refusal as refusal:
            problems.append(f"{where} {cells['Name']}: {refusal}")
    if problems:
        raise Refusal("\n".join(problems))
    counts, remarks = _store(move, tidied)
    move.log(PropsChanged(f"imported a file: {counts}"))
    return " ".join((f"Imported: {counts}.", *remarks[:3]))


def _store(move: Move, placed: Mapping[str, Row]) -> tuple[str, list[str]]:
    known = {prop.name_key: prop for prop in props.props_of(move.game)}
    kinds = {at: e.kind for at, e in known.items()}
    if len(kinds.keys() | {key(row["Name"]) for row in placed.values()}) > MOST_PROPS:
        raise Refusal(f"A game holds at most {MOST_PROPS:,} props.")
    _require_usable(placed, kinds, checker_of(move.game))
    inside = {prop.inside_id: prop for prop in known.values() if prop.inside_id}
    codes, added, changed = props.prop_codes(), 0, 0
    for row in placed.values():
        cells = {column: each for column, each in row.items() if column != "Holds"}
        if (prop := known.get(key(row["Name"]))) is None:
            known[key(row["Name"])] = _new_prop(move, cells, codes)
            added += 1
        elif props.row_of(prop, inside.get(prop.id)) != row:
            _rewrite(move, prop, cells)
            changed += 1
    clues = {known[key(e["Name"])]: e for e in placed.values() if e["Kind"] == PropKind.CLUE}
    for clue in (each for each in clues if each.id in inside):
        inside[clue.id].inside_id = None
    remarks = [
        remark
        for clue, row in clues.items()
        if "Holds" in row and (remark := _put_inside(known[key(row["Holds"])], clue))
    ]
    if take_up(move.game, Part.PROPS):
        move.wake_audience(Audience.EVERYONE)
    return f"{added} added, {changed} changed, {len(placed) - added - changed} the same", remarks


def _require_usable(placed: Mapping[str, Row], stored: Mapping[str, str], checker: Checker) -> None:
    kinds = {key(row["Name"]): row["Kind"] for row in placed.values()} | dict(stored)
    problems, holders = [], dict[str, str]()
    for where, row in placed.items():
        try:
            if row["Kind"] == PropKind.CLUE:
                if (clue := read_clue(row)).action:
                    checker.require_usable("Action", clue.action)
                checker.require_known("Needs", clue.traits)
            if (held := row.get("Holds")) and kinds.get(key(held)) != PropKind.ITEM:
                raise Refusal(f"Holds: No item is called “{held}”.")
            if held and (first := holders.setdefault(key(held), row["Name"])) != row["Name"]:
                raise Refusal(f"Holds: {first} holds {held} too, and it can be in only one place.")
        except Refusal as refusal:
            problems.append(f"{where} {row['Name']}: {refusal}" if where else str(refusal))
    if problems:
        raise Refusal("\n".join(problems))


def _new_prop(move: Move, cells: Row, codes: set[str]) -> Prop:
    while (code := secret_code(PROP_LENGTH)) in codes:
        pass
    codes.add(code)
    prop = Prop(
        id=new_id(),
        game_id=move.game.id,
        kind=cells["Kind"],
        name_key=key(cells["Name"]),
        code=code,
        cells=cells,
        holder_id=None,
        inside_id=None,
    )
    db.session.add(prop)
    return prop


def _rewrite(move: Move, prop: Prop, cells: Row) -> None:
    prop.cells = cells
    if prop.holder_id:
        note_what_is_held(move, prop.holder_id)


def _put_inside(item: Prop, clue: Prop) -> str:
    """Gives the reason why not, if there is one."""
    if item.holder_id:
        holder = character_of(item.holder_id).seat.name
        return f"{holder} holds {item.name}, so it cannot be put in {clue.name}."
    item.inside_id = clue.id
    return ""


def remove_prop(move: Move, prop_id: str) -> str:
    prop = props.prop_in(move.game, prop_id)
    if holder_id := prop.holder_id:
        character_of(holder_id).put_on_screen(move.log(ItemTakenAway(prop.name), holder_id))
        place(move, prop, None)
    if item := props.item_inside(prop):
        item.inside_id = None
    move.wake(*(each.seat_id for each in props.findings_on([prop.id])))
    delete_rows(Finding, Finding.prop_id == prop.id)
    db.session.delete(prop)
    move.log(PropsChanged(f"removed {prop.name}"))
    return f"{prop.name} is removed, and its card leads nowhere."

"""What a player may do, but staff should hear of. Each player is one item on the desk."""

from collections.abc import Iterator

from larpapp.moves.seattle.needs import raise_need, wake_for
from larpapp.moves.transaction import Move
from larpapp.rules.roles import STAFF
from larpapp.rules.seattle.pool import Source
from larpapp.rules.seattle.sheet import Sheet
from larpapp.store.seattle.challenges import tests_tonight
from larpapp.store.seattle.characters import settings_of
from larpapp.store.seattle.needs import needs_from
from larpapp.store.seattle.tables import NeedKind

_MOST_LINES = 8


def _note(move: Move, seat_id: str, words: str) -> None:
    if needs := needs_from(seat_id, NeedKind.ODDITY):
        needs[0].text = "\n".join([*needs[0].text.splitlines(), words][-_MOST_LINES:])
        wake_for(move, needs[0])
    else:
        raise_need(move, NeedKind.ODDITY, seat_id, text=words)


def note_a_refill(move: Move, seat_id: str, words: str) -> None:
    if settings_of(move.game).sheets_locked and move.actor.role not in STAFF:
        _note(move, seat_id, f"By hand, on a locked sheet: {words}.")


def note_lowered_dots(move: Move, seat_id: str, before: Sheet, after: Sheet) -> None:
    """Only those that one of tonight's pools held at more than they now are."""
    was, now = dict(_numbers(before)), dict(_numbers(after))
    lowered = {name: now.get(name, 0) for name, dots in was.items() if now.get(name, 0) < dots}
    if not lowered or move.actor.role in STAFF:
        return
    used = {
        (line.label.removeprefix("Target’s "), abs(line.value))
        for test in tests_tonight(move.game, seat_id)
        if test.is_open or test.stands
        for line in test.lines
        if (line.source == Source.RESISTANCE) == (test.opponent_id == seat_id)
    }
    for name, dots in lowered.items():
        if (most := max((size for each, size in used if each == name), default=0)) > dots:
            _note(
                move, seat_id, f"Lowered {name} to {dots}, after a test tonight with it at {most}."
            )


def _numbers(sheet: Sheet) -> Iterator[tuple[str, int]]:
    yield from {
        **sheet.equipment,
        **sheet.other_traits(),
        **sheet.skills,
        **sheet.attributes,
    }.items()
    yield from (
        (f"Specialty ({each})", 1) for names in sheet.specialties.values() for each in names
    )
    yield "Defense", sheet.derived("Defense")

"""Erasing a player. It is the one move that rewrites the log: words go, and numbers stay."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import count
from typing import Any

from larpapp.moves import seats
from larpapp.moves.seattle.characters import editable
from larpapp.moves.seattle.erasing_names import GONE, Scrub, former_names, name_scrubber
from larpapp.moves.seattle.roster import take_out_of_play
from larpapp.moves.transaction import Move, gate
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.pool import Line, Recipe, Source, total
from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.rules.text import fold
from larpapp.store.database import Json
from larpapp.store.log import oldest_first
from larpapp.store.seats import seat_named, seat_names
from larpapp.store.seattle import roster
from larpapp.store.seattle.characters import characters_of, faces_in, faces_of, settings_of
from larpapp.store.seattle.needs import needs_for
from larpapp.store.seattle.tables import Challenge, Character
from larpapp.store.tables import Entry, Status

# The fields of facts, sheets, recipes and settings that people type, at any depth. The rest
# are the program's own words, which must survive a character called Open or Test.
_TYPED = frozenset(
    {
        *("text", "purpose", "other_label", "modifiers", "specialty", "specialties", "equipment"),
        *("clan", "covenant", "disciplines", "merits", "notes", "staff_notes", "name"),
    }
)


def erase(move: Move, seat_id: str) -> str:
    character = editable(move, seat_id)
    take_out_of_play(move, seat_id)
    scrub = _scrubber(move, character)
    _blank_character(move, character)
    roster.delete_pairings_and_needs(seat_id)
    roster.forget_notices()
    _scrub_everyone_else(move, seat_id, scrub)
    led, resisted = _clean_challenges(move, seat_id, scrub)
    for entry in oldest_first(move.game, with_reports=True):
        _clean_entry(entry, seat_id, scrub, led, resisted)
    move.log("status", Audience.STAFF, seat_id=seat_id, text="erased", words="erased")
    return f"Erased. The log now calls them {character.seat.name}."


def wipe_traces() -> bool:
    """Follows an erasure, outside its transaction. Says whether the file is now clean."""
    with gate().lock:
        return roster.wipe_free_space()


def _scrubber(move: Move, character: Character) -> Scrub:
    seat_id = character.seat_id
    sheets = filter(None, (character.sheet, character.proposal))
    names = [
        *(name for sheet in sheets for name in (sheet.name, sheet.player)),
        *(face.name for face in faces_of(seat_id)),
        *former_names(roster.sheet_history(seat_id)),
    ]
    others = [each for each in characters_of(move.game) if each is not character]
    kept = [
        *(name for other_id, name in seat_names(move.game).items() if other_id != seat_id),
        *(each.stored_sheet["player"] for each in others),
        *(name for each in others for name in each.stored_sheet["disciplines"]),
        *ATTRIBUTES,
        *DERIVED,
        *settings_of(move.game).skills(),
    ]
    return name_scrubber(names, kept)


def _blank_character(move: Move, character: Character) -> None:
    seat = character.seat
    numbered = (f"Erased player {number}" for number in count(1))
    placeholder = next(name for name in numbered if not seat_named(move.game, name))
    seats.rename_seat(move, seat, placeholder)
    seats.replace_sign_in_code(move, seat)
    seat.status, seat.seen_at = Status.ERASED, 0
    faces = faces_of(seat.id)
    for face in faces:
        # The same placeholder on a disguise would tell other players who wore it.
        face.name = "Erased disguise" if face.is_disguise else placeholder
        face.pairing_code = f"erased-{face.id}"
    character.face = faces[0]
    character.stored_sheet, character.proposed_sheet = Sheet(placeholder).to_json(), None
    character.sheet_revision += 1
    character.wounds, character.willpower_spent, character.vitae_spent = "", 0, 0
    character.standing, character.unread = [], []
    character.showing_id, character.auto_lend = None, False


def _scrub_everyone_else(move: Move, seat_id: str, scrub: Scrub) -> None:
    game = move.game
    game.settings = _scrubbed(game.settings, scrub)
    standing = _scrubbed_labels(game.state.get("standing", ()), scrub)
    game.state = _scrubbed(game.state, scrub) | {"standing": standing}
    for face in faces_in(game):
        if face.is_disguise and face.seat_id != seat_id:
            face.name = scrub(face.name)
    for need in needs_for(move.seat):
        need.text = scrub(need.text)
    for other in characters_of(game):
        if other.seat_id == seat_id:
            continue
        sheet = _scrubbed(other.stored_sheet, scrub) | {"name": other.seat.name}
        if sheet != other.stored_sheet:
            other.stored_sheet = sheet
            other.sheet_revision += 1  # an open editor would write the name back
        other.proposed_sheet = _scrubbed(other.proposed_sheet, scrub)
        other.standing = _scrubbed_labels(other.standing, scrub)


def _clean_challenges(move: Move, seat_id: str, scrub: Scrub) -> tuple[set[str], set[str]]:
    """Gives the ids of other people's tests that helped them, and of those they resisted."""
    led, resisted = set(), set()
    for challenge in roster.every_challenge(move.game):
        if challenge.drawer_id == seat_id:
            _blank_challenge(challenge)
            continue
        if challenge.kind == Kind.HELP and challenge.holder_id == seat_id:
            led.add(challenge.id)
            challenge.purpose = ""  # the leader typed it
        if challenge.kind == Kind.RESISTED and challenge.opponent_id == seat_id:
            resisted.add(challenge.id)
            challenge.stored_lines = _without_resistance(challenge.stored_lines)
        challenge.purpose = scrub(challenge.purpose)
        challenge.stored_recipe = _scrubbed(challenge.stored_recipe, scrub)
        challenge.stored_lines = _scrubbed_labels(challenge.stored_lines, scrub)
    return led, resisted


def _blank_challenge(challenge: Challenge) -> None:
    challenge.stored_lines = _as_one_line(challenge.stored_lines)
    challenge.stored_recipe = asdict(Recipe())
    challenge.purpose, challenge.action = "", ""
    challenge.against, challenge.stored_costs = [], []


def _clean_entry(
    entry: Entry, seat_id: str, scrub: Scrub, led: set[str], resisted: set[str]
) -> None:
    facts, words = _scrubbed(entry.facts, scrub), fold(scrub(entry.words))
    is_theirs, was_resisted = entry.seat_id == seat_id, entry.subject_id in resisted
    if "lines" in facts:
        lines = _without_resistance(facts["lines"]) if was_resisted else facts["lines"]
        facts["lines"] = _as_one_line(lines) if is_theirs else _scrubbed_labels(lines, scrub)
    if "purpose" in facts and (is_theirs or entry.subject_id in led):
        facts["purpose"] = ""
    # Staff's note of a changed pool spells out its lines.
    if facts.get("text") and (is_theirs or (was_resisted and entry.kind == "staff")):
        facts["text"] = GONE
    if is_theirs or was_resisted or entry.subject_id in led:
        words = "" if is_theirs else _search_words(facts)
    entry.facts, entry.words = facts, words


def _search_words(facts: Json) -> str:
    labels = (line[0] for line in facts.get("lines", ()))
    found = (facts.get("purpose", ""), *labels, *facts.get("flags", ()), facts.get("text", ""))
    return fold(" ".join(found))


def _as_one_line(lines: Iterable[Any]) -> list[Any]:
    """The pool still adds up, which is what `larpapp verify` asks."""
    pool = [Line(*line) for line in lines]
    is_plain = any(line.source == Source.PLAIN for line in pool)
    return [Line(GONE, total(pool), Source.PLAIN if is_plain else Source.TRAIT)]


def _without_resistance(lines: Iterable[Any]) -> list[Any]:
    return [
        [GONE if source == Source.RESISTANCE else label, value, source]
        for label, value, source in lines
    ]


def _scrubbed_labels(rows: Iterable[Any], scrub: Scrub) -> list[Any]:
    return [[scrub(label), *rest] for label, *rest in rows]


def _scrubbed(value: Any, scrub: Scrub, *, is_typed: bool = False) -> Any:
    if isinstance(value, str):
        return scrub(value) if is_typed else value
    if isinstance(value, list | tuple):
        return [_scrubbed(each, scrub, is_typed=is_typed) for each in value]
    if not isinstance(value, Mapping):
        return value
    found = {}
    for key, inner in value.items():
        name = scrub(key) if is_typed else key
        while name in found:  # two Merits may have differed only in the erased words
            name += "*"
        found[name] = _scrubbed(inner, scrub, is_typed=is_typed or key in _TYPED)
    return found

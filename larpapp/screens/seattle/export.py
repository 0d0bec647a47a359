"""Dark Seattle's log as JSON, CSV and Markdown, and one test's receipt."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from larpapp.rules.refusal import NotFound
from larpapp.rules.seattle import events
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.events.actions import Used
from larpapp.rules.seattle.events.base import Event, Scene
from larpapp.rules.seattle.pool import Line, Source, as_its_drawer_sees, in_words
from larpapp.rules.seattle.state import Origin, Workflow
from larpapp.screens.export import as_csv, as_json, entry_head, iso_time, markdown_text
from larpapp.screens.seattle.challenge import purpose_of, sees_pool
from larpapp.screens.viewer import Viewer
from larpapp.store.log import oldest_first
from larpapp.store.seats import seat_names
from larpapp.store.seattle.challenges import challenge_for
from larpapp.store.seattle.characters import faces_in
from larpapp.store.seattle.log import entries_about
from larpapp.store.seattle.search import RESULT_KINDS
from larpapp.store.seattle.tables import Face
from larpapp.store.tables import Entry, Game

_HEADINGS = (
    *("Time", "Night", "Scene", "Kind", "Character", "Against", "For", "Pool", "Lines"),
    *("Cards", "Successes", "Result", "Marks", "In words"),
)
# All that an opponent's receipt holds besides names: never the lines of the pool.
_PUBLIC_FACTS = (
    *("form", "pool", "read_at", "plain", "paper", "out_of_range"),
    *("cards", "draws", "successes", "botch"),
    *("reading", "total", "wanted", "stakes", "try", "about", "ruling"),
)


def export(game: Game, file_format: str, *, with_reports: bool) -> Iterator[str]:
    names, faces = seat_names(game), {face.id: face for face in faces_in(game)}
    entries = oldest_first(game, with_reports=with_reports)
    if file_format == "json":
        return as_json(game, (_for_staff(entry, names, faces) for entry in entries))
    if file_format == "csv":
        return as_csv(_HEADINGS, (_csv_row(entry, names) for entry in entries))
    return _markdown(game, entries, names)


def receipt(viewer: Viewer, challenge_id: str) -> Iterator[str]:
    """By the names that the two sides showed each other."""
    challenge = challenge_for(viewer.seat, challenge_id)
    against = challenge.opponent_face.name if challenge.opponent_face else None
    kept = [*_PUBLIC_FACTS]
    kept += ["text"] * (viewer.is_staff or viewer.seat.id in challenge.sides)
    kept += ["purpose", "lines"] * sees_pool(challenge, viewer)
    kept += ["action"] * bool(purpose_of(challenge, viewer))
    if not challenge.cards:
        raise NotFound("No card was drawn in that test, so it has no receipt.")
    entries = [
        entry_head(entry)
        | {"by": challenge.drawer_face.name, "against": against}
        | {
            name: value
            for name, value in _facts(entry, is_whole=viewer.is_staff).items()
            if name in kept
        }
        for entry in entries_about(challenge)
        if entry.kind in (*RESULT_KINDS, "ruling")
    ]
    return as_json(viewer.game, entries)


def _event(entry: Entry) -> Event:
    return events.read(entry.kind, entry.facts, entry.audience)


def _facts(entry: Entry, *, is_whole: bool = True) -> dict[str, Any]:
    facts = dict(entry.facts)
    if "lines" in facts:
        lines = [Line(*line) for line in facts["lines"]]
        facts["lines"] = [e._asdict() for e in (lines if is_whole else as_its_drawer_sees(lines))]
        facts["plain"] = any(line.source == Source.PLAIN for line in lines)
    if facts.get("rules"):
        facts["action"] = facts["purpose"]
    if "flags" in facts:
        facts["paper"] = Origin.PAPER in facts["flags"]
        if Origin.OUT_OF_RANGE in facts["flags"]:
            facts["out_of_range"] = True
    return facts


def _for_staff(entry: Entry, names: Mapping[str, str], faces: Mapping[str, Face]) -> dict[str, Any]:
    facts = _facts(entry)
    if "faces" in facts:
        drawer, _opponent, holder = (faces.get(face_id) for face_id in facts.pop("faces"))
        holder_id = facts.pop("holder_id") or (holder.seat_id if holder else "")
        facts["disguise"] = drawer.name if drawer and drawer.is_disguise else None
        has_no_hand = facts["paper"] or entry.kind == Used.kind
        has_no_hand |= "out_of_range" in facts and not holder
        facts["hand"] = None if has_no_hand else names.get(holder_id, "Narrator’s hand")
    elif "text" not in facts and (text := _event(entry).details()):
        facts["text"] = text
    if facts.get("swaps"):
        facts["swaps"] = [[names[seat_id] for seat_id in swap] for swap in facts["swaps"]]
    who = {
        "by": names.get(entry.seat_id or entry.actor_id or ""),
        "against": names.get(entry.other_id or ""),
        "entered_by": names.get(entry.actor_id or ""),
    }
    return entry_head(entry) | {"night": entry.night, "scene": entry.scene} | who | facts


def _words(entry: Entry, names: Mapping[str, str]) -> str:
    who, other = names.get(entry.seat_id or "", ""), names.get(entry.other_id or "", "")
    by = names.get(entry.actor_id or "", "The host")
    return _event(entry).sentence(Scene(who, other, by, entry.night, entry.scene))


def _lines(entry: Entry) -> str:
    return in_words(Line(*line) for line in entry.facts.get("lines", ()))


def _marks(entry: Entry) -> str:
    facts = entry.facts
    marks = (facts.get("form"), facts.get("stakes"), facts.get("secrecy"), *facts.get("flags", ()))
    return ", ".join(
        mark for mark in marks if mark not in (None, Kind.SIMPLE, "open", Workflow.LOCKED)
    )


def _csv_row(entry: Entry, names: Mapping[str, str]) -> list[str | int]:
    facts = entry.facts
    return [
        *(iso_time(entry.at), entry.night, entry.scene, entry.kind),
        *(names.get(entry.seat_id or "", ""), names.get(entry.other_id or "", "")),
        *(facts.get("purpose", ""), facts.get("pool", ""), _lines(entry)),
        " · ".join(map(str, facts.get("cards", ()))),  # with dashes or slashes, Excel sees a date
        *(facts.get("successes", ""), _event(entry).result(), _marks(entry), _words(entry, names)),
    ]


def _markdown(game: Game, entries: Iterable[Entry], names: Mapping[str, str]) -> Iterator[str]:
    yield f"# {markdown_text(game.name)}\n"
    place = None
    for entry in entries:
        if place != (entry.night, entry.scene):
            place = (entry.night, entry.scene)
            yield f"\n## Night {entry.night}, scene {entry.scene} ({iso_time(entry.at)[:10]})\n\n"
        against = entry.kind == "test" and entry.other_id and f"against {names[entry.other_id]}"
        details = (against, entry.facts.get("purpose"), _lines(entry), _marks(entry))
        detail = "; ".join(each for each in details if each)
        words = _words(entry, names) + (f" ({detail})" if detail else "")
        yield f"- {iso_time(entry.at)[11:16]} {markdown_text(words)}\n"

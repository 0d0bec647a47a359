"""The log: a player's own, and the desk's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from larpapp.rules.seattle import events
from larpapp.rules.seattle.events.base import Group, Scene
from larpapp.rules.seattle.events.chronicle import OfABoon, OfAnItem
from larpapp.rules.seattle.events.draws import Ruling
from larpapp.rules.seattle.events.messages import Announcement, NewsOfACall, Note
from larpapp.screens.seattle.challenge import Summary, challenge_screen, face_name, summary
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in, seat_names
from larpapp.store.seattle.challenges import challenges_by_id, find_challenge
from larpapp.store.seattle.characters import settings_of
from larpapp.store.seattle.log import PAGE, LogFilter, player_log, staff_log
from larpapp.store.seattle.search import RESULT_KINDS
from larpapp.store.seattle.tables import Challenge
from larpapp.store.seattle.uses import Part, uses
from larpapp.store.tables import Entry, Game


@dataclass(frozen=True)
class Row:
    id: int
    at: float
    night: int
    kind: str
    words: str
    test_id: str
    test: Summary | None  # if the row is the result itself


@dataclass(frozen=True)
class LogScreen:
    rows: tuple[Row, ...]
    older: int  # where the next page starts, or 0
    is_first_page: bool
    tonight: int
    wanted: LogFilter | None = None


def rows(entries: Sequence[Entry], viewer: Viewer) -> tuple[Row, ...]:
    ids = {entry.subject_id for entry in entries if entry.subject_id}
    challenges = challenges_by_id(ids) if ids else {}
    is_all_results = all(e.kind in RESULT_KINDS and e.actor_id == e.seat_id for e in entries)
    names = seat_names(viewer.game) if viewer.is_staff and not is_all_results else {}
    return tuple(
        _row(entry, challenges.get(entry.subject_id or ""), names, viewer) for entry in entries
    )


def unread_rows(entries: Sequence[Entry], viewer: Viewer) -> tuple[Row, ...]:
    def as_news(entry: Entry, row: Row) -> Row:
        event = events.read(entry.kind, entry.facts, entry.audience)
        if isinstance(event, NewsOfACall):
            return replace(row, words=event.to_the_caller.format(text=event.text))
        if isinstance(event, Note) and entry.actor_id:
            sender = seat_in(viewer.game, entry.actor_id).name
            return replace(row, words=f"Note from {sender}: {event.text}")
        if isinstance(event, Ruling) and (test := find_challenge(row.test_id)) and test.cards:
            cards = " · ".join(map(str, test.cards))  # another test may be on their screen by now
            verdict = test.traits.is_contest and challenge_screen(test, viewer).verdict
            words = f"{row.words}. {verdict}" if verdict else row.words
            return replace(row, words=f"On the draw of {cards}: {words}")
        return row

    return tuple(map(as_news, entries, rows(entries, viewer)))


def _row(entry: Entry, challenge: Challenge | None, names: dict[str, str], viewer: Viewer) -> Row:
    if challenge and entry.kind in RESULT_KINDS:
        by = names.get(entry.actor_id or "", "") if entry.actor_id != entry.seat_id else ""
        return Row(
            entry.id,
            entry.at,
            entry.night,
            entry.kind,
            by and f"by {by}",
            challenge.id,
            summary(challenge, viewer),
        )
    event = events.read(entry.kind, entry.facts, entry.audience)
    if challenge and not event.is_about_its_seat:
        who = face_name(challenge.drawer_face, viewer)
        other = face_name(challenge.opponent_face, viewer)
    else:
        # A player reads no such entry but their own.
        who, other = names.get(entry.seat_id or "", viewer.seat.name), ""
    by = names.get(entry.actor_id or "", "Staff")
    words = event.sentence(Scene(who, other, by, entry.night, entry.scene))
    names_its_actor = event.names_its_actor or (viewer.is_staff and isinstance(event, Announcement))
    if names_its_actor and entry.actor_id != entry.seat_id and not challenge:
        words += f" (by {by})"
    if viewer.is_staff:
        words += behind_the_faces(entry, words, names)
    is_theirs = challenge and (viewer.is_staff or viewer.seat.id in challenge.concerned)
    test_id = challenge.id if challenge and is_theirs else ""
    return Row(entry.id, entry.at, entry.night, entry.kind, words, test_id, None)


def behind_the_faces(entry: Entry, words: str, names: Mapping[str, str]) -> str:
    """For staff, the true names in an entry that gives only a disguise's."""
    if entry.kind not in (OfAnItem.kind, OfABoon.kind):
        return ""
    sides = (names.get(each or "", "") for each in (entry.seat_id, entry.other_id))
    hidden = [name for name in sides if name not in words]
    return f" [{' and '.join(hidden)}]" if hidden else ""


def _page(
    entries: Sequence[Entry], viewer: Viewer, before: int, wanted: LogFilter | None
) -> LogScreen:
    older = entries[PAGE - 1].id if len(entries) > PAGE else 0
    return LogScreen(rows(entries[:PAGE], viewer), older, not before, viewer.game.night, wanted)


def own_log(viewer: Viewer, before: int) -> LogScreen:
    return _page(player_log(viewer.seat, before), viewer, before, None)


def desk_log(viewer: Viewer, wanted: LogFilter) -> LogScreen:
    return _page(staff_log(viewer.seat, wanted), viewer, wanted.before, wanted)


def groups_in_use(game: Game) -> list[Group]:
    """The desk's filter offers nothing that the troupe has not taken up."""
    of_sheets = (Group.ACTIONS, Group.CONDITIONS, Group.SHEETS, Group.TRACKS, Group.DOOR)
    is_used = dict.fromkeys(of_sheets, not settings_of(game).cards_only) | {
        Group.PROPS: uses(game, Part.PROPS),
        Group.BOONS: settings_of(game).boons,
        Group.EXPERIENCE: uses(game, Part.EXPERIENCE),
    }
    return [each for each in Group if is_used.get(each, True)]

"""A night in a page, from its log: one for staff, and one with no secrets to post for players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import Audience
from larpapp.rules.seattle import events
from larpapp.rules.seattle.conditions import FATES, named
from larpapp.rules.seattle.events import chronicle
from larpapp.rules.seattle.events.actions import ConditionGained
from larpapp.rules.seattle.events.base import Event, Scene
from larpapp.rules.seattle.events.characters import Disguised, StatusChanged
from larpapp.rules.seattle.events.draws import BotchDescribed, Drew, Ruling
from larpapp.rules.seattle.events.game import Sanction
from larpapp.rules.seattle.events.messages import Announcement
from larpapp.rules.text import alphabetical, counted
from larpapp.screens.export import iso_time, markdown_text
from larpapp.screens.seattle.log import behind_the_faces
from larpapp.store.seats import seat_names
from larpapp.store.seattle.door import players_in_play
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.tables import Entry, Game

# Each of these was on every phone when it happened.
_FOR_PLAYERS: dict[str, tuple[type[Event], ...]] = {
    "Announced": (Announcement,),
    "Offices and Status": (chronicle.StatusSet,),
}
_FOR_STAFF: dict[str, tuple[type[Event], ...]] = _FOR_PLAYERS | {
    "The fallen": (ConditionGained,),
    "Clues": (chronicle.Examined,),
    "Items": (chronicle.OfAnItem,),
    "Boons": (chronicle.OfABoon,),
    "Botches and rulings": (BotchDescribed, Ruling),
    "Disguises, leavings and warnings": (Disguised, StatusChanged, Sanction),
    "Experience": (chronicle.Experience,),
}


@dataclass(frozen=True)
class Recap:
    title: str
    summary: str
    sections: tuple[tuple[str, tuple[str, ...]], ...]

    def as_markdown(self) -> Iterator[str]:
        yield f"# {markdown_text(self.title)}\n\n{markdown_text(self.summary)}\n"
        for heading, lines in self.sections:
            yield f"\n## {heading}\n\n"
            yield from (f"- {markdown_text(each)}\n" for each in lines)


def recap(game: Game, night: int, *, for_staff: bool) -> Recap:
    """The players' names nobody who came, since a name would give a disguise away."""
    if not 1 <= night <= game.night:
        raise NotFound(f"This game has had no night {night}.")
    wanted, names = _FOR_STAFF if for_staff else _FOR_PLAYERS, seat_names(game)
    kinds = {each.kind for classes in wanted.values() for each in classes}
    counted_too = (chronicle.CheckedIn.kind, chronicle.Experience.kind, Drew.kind)
    entries = entries_of_kinds(game, [*kinds, *counted_too], night=night)
    present = {e.seat_id or "": e.facts["present"] for e in entries if e.kind == counted_too[0]}
    came = [each for each, is_in in present.items() if is_in]
    told = [(e, events.read(e.kind, e.facts, e.audience)) for e in entries if e.kind in kinds]
    sections: list[tuple[str, tuple[str, ...]]] = []
    if for_staff and came:
        sections.append(("Who came", tuple(_who_came(game, entries, came, names))))
    for heading, classes in wanted.items():
        lines = tuple(
            _sentence(entry, event, names)
            for entry, event in told
            if isinstance(event, classes) and _is_news(event)
        )
        sections += [(heading, lines)] * bool(lines)
    date = f" ({iso_time(entries[-1].at)[:10]})" if entries else ""
    return Recap(f"{game.name}, night {night}{date}", _summary(entries, came), tuple(sections))


def _who_came(
    game: Game, entries: Sequence[Entry], came: list[str], names: dict[str, str]
) -> Iterator[str]:
    yield ", ".join(sorted((names[each] for each in came), key=alphabetical))
    drew = {each.seat_id for each in entries if each.kind == Drew.kind} - {*came}
    if missed := [each.seat.name for each in players_in_play(game) if each.seat_id in drew]:
        yield f"Played without checking in: {', '.join(missed)}"


def _is_news(event: Event) -> bool:
    if isinstance(event, ConditionGained):
        return named(FATES, event.name) is not None
    if isinstance(event, chronicle.Experience):  # the summary gives the night's award
        return not event.is_opening and not event.is_nightly
    return not isinstance(event, chronicle.DebtorTold)


def _sentence(entry: Entry, event: Event, names: dict[str, str]) -> str:
    if isinstance(event, Announcement):
        return event.text
    who, other, by = (
        names.get(e or "", "") for e in (entry.seat_id, entry.other_id, entry.actor_id)
    )
    words = event.sentence(Scene(who, other, by or "The host", entry.night, entry.scene))
    return words + behind_the_faces(entry, words, names)


def _summary(entries: Sequence[Entry], came: list[str]) -> str:
    """A secret or silent test is not even counted."""
    kinds = Counter(each.kind for each in entries if each.audience != Audience.STAFF)
    sentences = (
        came and f"{counted(len(came), 'player')} came.",
        f"{counted(kinds[Drew.kind], 'test')} drawn.",
        *_awards(entries, came),
    )
    return " ".join(each for each in sentences if each)


def _awards(entries: Sequence[Entry], came: list[str]) -> Iterator[str]:
    """From the ledgers, as a latecomer may have been missed, or given another figure."""
    earned = Counter[str]()
    for each in entries:
        if each.facts.get("is_nightly"):
            earned[each.seat_id or ""] += each.facts["points"]
    players_by_points = Counter(points for points in earned.values() if points > 0)
    is_everyone = len(players_by_points) == 1 and all(earned[each] > 0 for each in came)
    for points, players in players_by_points.most_common():
        who = "Everyone present" if is_everyone else counted(players, "player")
        yield f"{who} earned {points} experience."

"""The players' page, and the ledger."""

from dataclasses import dataclass

from larpapp.rules.ace.narrative import Narrative, Presence
from larpapp.rules.roles import Role
from larpapp.screens.ace.controls import Member, Options, left_in_deck, member
from larpapp.screens.ace.wording import REASONS
from larpapp.screens.viewer import Viewer
from larpapp.store import seats
from larpapp.store.ace import entries

LINES_SHOWN = 50


@dataclass(frozen=True)
class CompanyScreen:
    is_director: bool
    members: tuple[Member, ...]
    cards_left: dict[str, int]
    removed: Options
    has_open_draw: bool
    director_has_tokens: bool
    table_screen_id: str


@dataclass(frozen=True)
class LedgerLine:
    at: float
    name: str
    change: int
    balance: int
    reason: str
    note: str


@dataclass(frozen=True)
class LedgerScreen:
    is_director: bool
    holders: tuple[Member, ...]
    chosen: str
    lines: tuple[LedgerLine, ...]
    is_cut_short: bool

    @property
    def holder_options(self) -> Options:
        return tuple((each.id, each.name) for each in self.holders)


def company_screen(story: Narrative, viewer: Viewer) -> CompanyScreen:
    is_director = viewer.seat.id == story.director
    return CompanyScreen(
        is_director,
        tuple(member(story, each) for each in story.members),
        {each.id: left_in_deck(story, each.id) for each in story.members},
        tuple((each.id, each.name) for each in story.people if each.presence == Presence.REMOVED),
        bool(story.open_draw),
        story.director_has_tokens,
        seats.seats_of(viewer.game, [Role.TABLE])[0].id if is_director else "",
    )


def ledger_screen(story: Narrative, viewer: Viewer, chosen: str) -> LedgerScreen:
    """One person's whole ledger, or the latest lines of everyone's."""
    found = entries.ledger(
        viewer.game,
        chosen and story.holder(story.person(chosen).id),
        None if chosen else LINES_SHOWN,
    )
    lines = tuple(
        LedgerLine(
            entry.at,
            story.name(entry.seat_id or "") + ", as Director" * entry.facts["as_director"],
            entry.facts["change"],
            entry.facts["balance"],
            REASONS[entry.facts["reason"]],
            entry.facts["note"],
        )
        for entry in found
    )
    members = (member(story, each) for each in story.members)
    return LedgerScreen(
        viewer.seat.id == story.director,
        tuple(each for each in members if each.tokens is not None),
        chosen,
        lines,
        not chosen and len(lines) == LINES_SHOWN,
    )

"""The players' page, and the ledger."""

from collections.abc import Iterator
from dataclasses import dataclass

from larpapp.rules.ace import tokens
from larpapp.rules.ace.narrative import Narrative, Presence
from larpapp.rules.roles import Role
from larpapp.screens.ace.controls import Member, Options, left_in_deck, member
from larpapp.screens.ace.wording import REASONS, is_unnamed
from larpapp.screens.viewer import Viewer
from larpapp.store import seats
from larpapp.store.ace import entries
from larpapp.store.tables import Entry, Game

LINES_SHOWN = 50
_PARKED = ".parked"  # marks the tokens that wait for a player while they direct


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
class Purse:
    id: str
    name: str
    tokens: int


@dataclass(frozen=True)
class LedgerScreen:
    is_director: bool
    purses: tuple[Purse, ...]
    chosen: str
    lines: tuple[LedgerLine, ...]
    is_cut_short: bool

    @property
    def holder_options(self) -> Options:
        return tuple((each.id, each.name) for each in self.purses if not each.id.endswith(_PARKED))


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


def _purses(story: Narrative) -> Iterator[Purse]:
    for each in story.members:
        if tokens.holds_tokens(story, each.id):
            role = ", as Director" * (each.id == story.director and not is_unnamed(each.name))
            yield Purse(each.id, each.name + role, tokens.balance(story, each.id))
    if story.director in story.balances:
        name = f"{story.name(story.director)}, as a player"
        yield Purse(story.director + _PARKED, name, story.balances[story.director])


def _entries_of(story: Narrative, game: Game, purse_id: str) -> list[Entry]:
    """The Director's tokens go with the role, so their lines may be in several people's names."""
    is_roles = purse_id == story.director
    seat_id = "" if is_roles else story.person(purse_id.removesuffix(_PARKED)).id
    found = entries.ledger(game, seat_id, None)
    return [each for each in found if each.facts["as_director"] == is_roles]


def ledger_screen(story: Narrative, viewer: Viewer, chosen: str) -> LedgerScreen:
    """One purse's whole ledger, or the latest lines of everyone's."""
    game = viewer.game
    found = _entries_of(story, game, chosen) if chosen else entries.ledger(game, "", LINES_SHOWN)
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
    return LedgerScreen(
        viewer.seat.id == story.director,
        tuple(_purses(story)),
        chosen,
        lines,
        not chosen and len(lines) == LINES_SHOWN,
    )

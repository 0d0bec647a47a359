"""What needs staff, and what is in play."""

from dataclasses import dataclass

from larpapp.rules.roles import Role
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.etiquette import SECONDS_FOR_THE_OTHER_PHONE, SECONDS_TO_ANSWER, Stakes
from larpapp.rules.seattle.experience import price_of
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.seattle.sheet_edits import fingerprint
from larpapp.screens.people import Person, people
from larpapp.screens.seattle.challenge import Summary, summary
from larpapp.screens.viewer import Viewer
from larpapp.store import seats
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import body_of, character_of, settings_of
from larpapp.store.seattle.experience import to_pay_for
from larpapp.store.seattle.landings import could_kill, resistance_to
from larpapp.store.seattle.lately import recent_acts
from larpapp.store.seattle.needs import needs_for
from larpapp.store.seattle.tables import Need, NeedKind
from larpapp.store.tables import Status

MOST_SHOWN = 25
SECONDS_HANDLED_IS_NEWS = 15
_FIRST = (NeedKind.WOUNDS, NeedKind.STAKES, NeedKind.TARGET, NeedKind.UNDRAWN, NeedKind.CALL)
_LAST = (
    NeedKind.PAPER,
    NeedKind.SHEET,
    NeedKind.STALLING,
    NeedKind.BOTCH,
    NeedKind.REPORT,
    NeedKind.ODDITY,
    NeedKind.UNMATCHED,
    NeedKind.DISAGREES,
)
_LONGEST_WAIT: dict[str, float] = {
    NeedKind.TARGET: SECONDS_TO_ANSWER,
    NeedKind.UNDRAWN: SECONDS_TO_ANSWER,
    NeedKind.UNMATCHED: SECONDS_FOR_THE_OTHER_PHONE,
}


@dataclass(frozen=True)
class SheetEdit:
    """All that approving it would change."""

    changes: tuple[str, ...]
    notes: tuple[str, str] | None  # as they are and as they would be, if that differs
    fingerprint: str
    price: int | None  # None if nothing in it is bought with experience
    balance: int


@dataclass(frozen=True)
class Item:
    id: str
    kind: str
    since: float
    who: str
    text: str
    test: Summary | None
    edit: SheetEdit | None
    stakes: str
    is_an_action: bool
    revision: int
    claimed_by: str
    is_my_claim: bool


@dataclass(frozen=True)
class DeskScreen:
    needs: tuple[Item, ...]
    handled: dict[str, str]  # who has just dealt with each, by its id in the page
    waiting: int
    in_play: tuple[Summary, ...]
    open_tests: int
    present: int
    players: int


@dataclass(frozen=True)
class Tools:
    scene: int
    npcs: tuple[Person, ...]
    warning: str
    offers_the_stock: bool


def due_needs(viewer: Viewer) -> tuple[list[Need], float | None]:
    """Those whose time has come, and when the next one's will. A draw on hold is not late."""
    needs = [
        need
        for need in needs_for(viewer.actor)
        if not (need.kind == NeedKind.UNDRAWN and need.challenge and need.challenge.holds)
    ]
    later = [need for need in needs if _is_still_waiting(need, viewer.now)]
    # Any that seem to be from the future came before the clock was set back.
    due = sorted((e for e in needs if e not in later), key=lambda need: need.due_at <= viewer.now)
    # Staff who answer for a target become part of the test, so its stakes are no second item.
    asked = {need.challenge_id for need in due if need.kind == NeedKind.TARGET}
    due = [need for need in due if need.kind != NeedKind.STAKES or need.challenge_id not in asked]
    return due, later[0].due_at if later else None


def _is_still_waiting(need: Need, now: float) -> bool:
    """Never for longer than its kind may, whatever is done to the clock."""
    return 0 < need.due_at - now <= _LONGEST_WAIT.get(need.kind, 0)


def desk_screen(viewer: Viewer, needs: list[Need]) -> DeskScreen:
    """Those who stand waiting come before what can be done at leisure."""
    ranked = sorted(needs, key=lambda need: (need.kind in _LAST) - (need.kind in _FIRST))
    in_play = open_in(viewer.game)
    present, players = seats.count_present(viewer.game, viewer.now)
    return DeskScreen(
        needs=tuple(_item(need, viewer) for need in ranked[:MOST_SHOWN]),
        handled=_handled(viewer),
        waiting=len(needs),
        in_play=tuple(summary(each, viewer) for each in in_play[:MOST_SHOWN]),
        open_tests=len(in_play),
        present=present,
        players=players,
    )


def tools(viewer: Viewer, warning: str) -> Tools:
    is_unasked = viewer.is_leader and settings_of(viewer.game).stock is None
    return Tools(viewer.game.scene, npcs(viewer), warning, is_unasked)


def npcs(viewer: Viewer) -> tuple[Person, ...]:
    found = seats.seats_in_role(viewer.game, Role.NPC)
    return people(seat for seat in found if seat.status == Status.ACTIVE)


def _handled(viewer: Viewer) -> dict[str, str]:
    acts = recent_acts(viewer.game, "needs", viewer.now, SECONDS_HANDLED_IS_NEWS)
    return {
        f"need-{need_id}": _name(act.actor_id, viewer)
        for need_id, act in acts.items()
        if viewer.is_leader or not act.facts["is_private"]
    }


def _name(staff_id: str, viewer: Viewer) -> str:
    return "you" if staff_id == viewer.seat.id else seats.seat_in(viewer.game, staff_id).name


def _sheet_edit(seat_id: str, viewer: Viewer) -> SheetEdit:
    character = character_of(seat_id)
    sheet, proposal = character.sheet, character.proposal or character.sheet
    notes = (sheet.notes, proposal.notes) if sheet.notes != proposal.notes else None
    bought = to_pay_for(viewer.game, character, proposal)
    return SheetEdit(
        tuple(changes(sheet, proposal)),
        notes,
        fingerprint(sheet, proposal),
        price_of(bought) if bought else None,
        character.experience,
    )


def _stakes(need: Need, viewer: Viewer) -> str:
    """Staff are told that an attack would be lethal before they answer for its target."""
    if (test := need.challenge) is None:
        return ""
    if need.kind == NeedKind.TARGET and test.kind == Kind.RESISTED and test.stored_action:
        target = body_of(viewer.game, character_of(test.opponent_id or ""))
        if could_kill(viewer.game, test, resistance_to(test, target)):
            return Stakes.LETHAL
    return test.stakes or ""


def _item(need: Need, viewer: Viewer) -> Item:
    challenge, claimer = need.challenge, need.claimed_by_id
    return Item(
        id=need.id,
        kind=need.kind,
        since=need.due_at,
        who=need.seat.name,
        text=need.text,
        test=summary(challenge, viewer) if challenge else None,
        edit=_sheet_edit(need.seat_id, viewer) if need.kind == NeedKind.SHEET else None,
        stakes=_stakes(need, viewer),
        is_an_action=bool(challenge and challenge.stored_action),
        revision=challenge.revision if challenge else 0,
        claimed_by=seats.seat_in(viewer.game, claimer).name if claimer else "",
        is_my_claim=claimer == viewer.seat.id,
    )

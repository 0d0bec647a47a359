"""A combat as staff run it: the order, the acting NPC's actions, and this round's attacks."""

from dataclasses import dataclass

from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.combat import Combat
from larpapp.rules.seattle.state import Origin
from larpapp.screens.seattle.actions import Repertoire
from larpapp.screens.seattle.cast import Member, cast
from larpapp.screens.seattle.challenge import ChallengeScreen, Summary, challenge_screen, summary
from larpapp.screens.seattle.combat import CombatScreen, combat_screen
from larpapp.screens.seattle.conditions import Choices, choices
from larpapp.screens.seattle.meaning import meaning
from larpapp.screens.seattle.play import Opponent
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in
from larpapp.store.seattle.challenges import finished_since, open_in
from larpapp.store.seattle.characters import body_of, character_of, combat_in
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Status

MOST_DEEDS = 12


@dataclass(frozen=True)
class CombatDesk:
    combat: CombatScreen | None
    fighting: dict[str, Member]
    tracks: dict[str, Tracks]
    bystanders: tuple[Member, ...]
    conditions: Choices
    previous: str  # the name of the one whose turn could be given back

    @property
    def due_at(self) -> float | None:
        return min((each.undo.until for each in self.tracks.values() if each.undo), default=None)


@dataclass(frozen=True)
class Deed:
    test: Summary
    meaning: tuple[str, ...]


@dataclass(frozen=True)
class Acting:
    """An NPC whose turn it is, or a player with no phone."""

    seat_id: str
    name: str
    targets: tuple[Opponent, ...]
    actions: Repertoire
    just_did: Deed | None  # or a phone, with the round out of sight, invites a second attack


@dataclass(frozen=True)
class Turn:
    acting: Acting | None
    draws: tuple[tuple[str, ChallengeScreen], ...]  # that staff make, each after its seat's id


def combat_desk(viewer: Viewer) -> CombatDesk:
    combat, members = combat_screen(viewer), cast(viewer)
    stored = combat_in(viewer.game)
    fighting = (
        {place.seat_id: character_of(place.seat_id) for place in combat.order} if combat else {}
    )
    return CombatDesk(
        combat,
        {each.seat_id: each for each in members if each.seat_id in fighting},
        {at: tracks(each, body_of(viewer.game, each), viewer) for at, each in fighting.items()},
        tuple(e for e in members if e.seat_id not in fighting and e.status == Status.ACTIVE),
        choices(viewer.game),
        stored.previous.name if stored and stored.previous else "",
    )


def turn_of(viewer: Viewer, desk: CombatDesk) -> Turn:
    combat = combat_in(viewer.game)
    unattended = {at for at, member in desk.fighting.items() if not member.has_phone}
    draws = tuple(
        (each.drawer_id, challenge_screen(each, _as(each.drawer_id, viewer)))
        for each in (open_in(viewer.game) if unattended else ())
        if each.drawer_id in unattended and _is_part_of_the_fight(each)
    )
    acting_id = combat.current.seat_id if combat and combat.current else ""
    is_free = acting_id in unattended and acting_id not in dict(draws)
    return Turn(_acting(viewer, combat, acting_id) if combat and is_free else None, draws)


def _is_part_of_the_fight(test: Challenge) -> bool:
    """A test called for the whole room waits on the desk, and holds up nobody's turn."""
    is_for_the_room = Origin.CALLED in test.flags and not test.opponent_id
    return test.kind not in (Kind.INITIATIVE, Kind.SHARE) and not is_for_the_room


def _as(seat_id: str, viewer: Viewer) -> Viewer:
    return Viewer(seat_in(viewer.game, seat_id), viewer.actor, viewer.now)


def _acting(viewer: Viewer, combat: Combat, seat_id: str) -> Acting:
    me = character_of(seat_id)
    others = [character_of(each.seat_id) for each in combat.fighters if each.seat_id != seat_id]
    others.sort(key=lambda each: (each.seat.role == me.seat.role, each.seat.name))
    targets = tuple(
        Opponent(e.face.pairing_code, e.seat.name, e.face_id == me.partner_face_id, False, False)
        for e in others
    )
    actions = Repertoire(body_of(viewer.game, me), True)
    just_did = next(iter(_deeds(viewer, combat, [seat_id], most=1)), None)
    return Acting(seat_id, me.seat.name, targets, actions, just_did)


def this_round(viewer: Viewer) -> tuple[Deed, ...]:
    if (combat := combat_in(viewer.game)) is None:
        return ()
    return _deeds(viewer, combat, [each.seat_id for each in combat.fighters], MOST_DEEDS)


def _deeds(viewer: Viewer, combat: Combat, seat_ids: list[str], most: int) -> tuple[Deed, ...]:
    tests = finished_since(viewer.game, combat.round_began, seat_ids, most)
    return tuple(Deed(summary(e, viewer), meaning(e, viewer, with_text=False)) for e in tests)

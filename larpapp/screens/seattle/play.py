"""The Play screen between tests."""

from dataclasses import dataclass, replace

from larpapp.rules.roles import Role
from larpapp.rules.seattle.experience import is_blank
from larpapp.screens.seattle.actions import Repertoire
from larpapp.screens.seattle.conditions import Shown, shown
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle import characters
from larpapp.store.seattle.uses import Part, uses
from larpapp.store.tables import Status


@dataclass(frozen=True)
class Opponent:
    code: str
    name: str
    is_partner: bool
    is_muted: bool
    has_shown_hand: bool


@dataclass(frozen=True)
class Home:
    auto_lend: bool
    code: str
    disguise: str
    partner: Opponent | None
    opponents: tuple[Opponent, ...]
    # Their own act, so that nobody else's pairing rearranges the screen.
    has_aimed: bool
    tracks: Tracks
    scene: tuple[Shown, ...]
    actions: Repertoire
    is_blank: bool
    is_on_its_own_phone: bool
    has_props: bool
    may_check_in: bool


def home_screen(viewer: Viewer, everyone: tuple[Opponent, ...]) -> Home:
    me = characters.character_of(viewer.seat.id)
    partner = next((each for each in everyone if each.is_partner), None)
    body = characters.body_of(viewer.game, me)
    in_combat = characters.is_fighting(viewer.game, me.seat_id)
    # Opponents look at this screen to scan it, so a bond is under Sheet alone.
    plain = [each for each in body.conditions if not each.stage]
    return Home(
        auto_lend=me.auto_lend,
        code=me.face.pairing_code,
        disguise=me.face.name if me.face.is_disguise else "",
        partner=partner,
        opponents=tuple(each for each in everyone if each is partner or not each.is_muted),
        has_aimed=bool(partner or me.has_aimed or in_combat),
        tracks=replace(tracks(me, body, viewer, with_undo=False), conditions=shown(plain, viewer)),
        scene=shown(body.scene, viewer),
        actions=Repertoire(body, in_combat),
        is_blank=is_blank(me.sheet) and not body.settings.cards_only,
        is_on_its_own_phone=viewer.actor is viewer.seat,
        has_props=uses(viewer.game, Part.PROPS),
        may_check_in=body.settings.self_check_in
        and me.present_night != viewer.game.night
        and (viewer.seat.role, viewer.seat.status) == (Role.PLAYER, Status.ACTIVE),
    )


def opponents(viewer: Viewer) -> tuple[Opponent, ...]:
    """The recent ones, by name, so that their buttons stay where they were."""
    partner_id = characters.character_of(viewer.seat.id).partner_face_id
    recent = list(characters.recent_pairings(viewer.seat.id, viewer.now))
    # However many others have paired since, the target stays.
    if partner_id and all(each.face_id != partner_id for each in recent):
        recent += filter(None, [characters.pairing_between(viewer.seat.id, partner_id)])
    recent.sort(key=lambda each: each.face.name)
    return tuple(
        Opponent(e.face.pairing_code, e.face.name, e.face_id == partner_id, e.muted, e.hand_shown)
        for e in recent
    )

"""The Play screen between tests."""

from dataclasses import dataclass

from larpapp.rules.seattle.sheet import Sheet
from larpapp.screens.seattle.actions import Repertoire
from larpapp.screens.seattle.conditions import Shown, shown
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle import characters

_BLANK = Sheet("")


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


def home_screen(viewer: Viewer, everyone: tuple[Opponent, ...]) -> Home:
    me = characters.character_of(viewer.seat.id)
    partner = next((each for each in everyone if each.is_partner), None)
    body = characters.body_of(viewer.game, me)
    in_combat = characters.is_fighting(viewer.game, me.seat_id)
    return Home(
        auto_lend=me.auto_lend,
        code=me.face.pairing_code,
        disguise=me.face.name if me.face.is_disguise else "",
        partner=partner,
        opponents=tuple(each for each in everyone if each is partner or not each.is_muted),
        has_aimed=bool(partner or me.has_aimed or in_combat),
        tracks=tracks(me, body, viewer, with_undo=False),
        scene=shown(body.scene, viewer),
        actions=Repertoire(body, in_combat),
        is_blank=not me.sheet.skills and me.sheet.attributes == _BLANK.attributes,
        is_on_its_own_phone=viewer.actor is viewer.seat,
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

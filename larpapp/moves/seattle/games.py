"""Running a game: its staff, scenes and nights."""

from dataclasses import asdict

from larpapp.moves import seats
from larpapp.moves.seattle import conditions, offers
from larpapp.moves.seattle.colleagues import require_not_just_done
from larpapp.moves.seattle.desk import DISMISSIBLE, dismiss
from larpapp.moves.seattle.draws import end_early
from larpapp.moves.seattle.initiative import end_combat
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Role
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.conditions import DYING, TORPOR, Lasts
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_SCENES
from larpapp.rules.seattle.events.game import (
    NightBegan,
    SceneEnded,
)
from larpapp.rules.seattle.settings import AUTOMATIC, Settings
from larpapp.rules.text import counted
from larpapp.store.database import db
from larpapp.store.seattle.boons import offers_where
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import characters_of
from larpapp.store.seattle.chronicle_tables import Offer
from larpapp.store.seattle.needs import needs_for
from larpapp.store.seattle.tables import CardCount, NeedKind
from larpapp.store.tables import Seat, Status


def set_up(move: Move, storyteller: str, *, cards_only: bool = False) -> Seat:
    settings = Settings(stock=True, automatic=list(AUTOMATIC), cards_only=cards_only)
    move.game.settings = asdict(settings)
    db.session.add_all(
        CardCount(game_id=move.game.id, on_paper=on_paper, card=card, times=0)
        for on_paper in (False, True)
        for card in CARDS
    )
    return seats.add_seat(move, Role.STORYTELLER, storyteller)


def invite_narrator(move: Move, name: str) -> str:
    return seats.add_seat(move, Role.NARRATOR, name).id


def end_scene(move: Move, scene: int) -> str:
    if scene != move.game.scene:
        raise Refusal(f"Scene {scene} has already ended.")
    require_not_just_done(move, "ended a scene", SECONDS_BETWEEN_SCENES)
    move.log(SceneEnded())
    begin_scene(move, scene + 1)
    return f"Scene {move.game.scene} has begun. Waits and the scene’s conditions are over."


def start_night(move: Move, night: int, *, refill: bool) -> str:
    if night != move.game.night:
        raise Refusal(f"Night {move.game.night} has already begun.")
    for need in needs_for(move.seat):
        need.claimed_by_id = None
    end_combat(move)
    for challenge in open_in(move.game):
        if challenge.is_open:
            end_early(move, challenge)
    for need in needs_for(move.seat):
        if need.kind in DISMISSIBLE - {NeedKind.REPORT}:
            dismiss(move, need.id)
    offers.close(move, offers_where(Offer.game_id == move.game.id))
    for character in (cast := characters_of(move.game)):
        character.showing_id, character.partner_face_id, character.unread = None, None, []
        character.has_aimed = False
        conditions.run_out(move, [character], Lasts.NIGHT)
        if refill:
            character.wounds, character.willpower_spent, character.vitae_spent = "", 0, 0
            conditions.lift(move, character, lambda each: each.name in (TORPOR.name, DYING.name))
    move.game.night += 1
    begin_scene(move, 1)
    move.log(NightBegan("wounds are healed and points refilled" * refill))
    playing = [each for each in cast if each.seat.status != Status.RETIRED]
    kept = {
        "condition": sum(len(each.conditions) for each in playing),
        "disguise": sum(each.face.is_disguise for each in playing),
    }
    carried = " and ".join(counted(count, what) for what, count in kept.items() if count)
    said = f" Carried over: {carried}." if carried else ""
    return f"Night {move.game.night} has begun.{said} The old log is under the desk’s filters."


def begin_scene(move: Move, scene: int) -> None:
    conditions.run_out(move, characters_of(move.game), Lasts.TURN, Lasts.SCENE)
    conditions.set_scene(move, ())
    move.game.scene = scene

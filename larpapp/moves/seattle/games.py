"""Running a game: its staff, settings, scenes and nights."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from larpapp.moves import seats
from larpapp.moves.seattle import conditions, offers
from larpapp.moves.seattle.colleagues import require_not_just_done
from larpapp.moves.seattle.desk import DISMISSIBLE, dismiss
from larpapp.moves.seattle.draws import end_early
from larpapp.moves.seattle.initiative import end_combat
from larpapp.moves.transaction import Move
from larpapp.rules.edits import clashes, merged
from larpapp.rules.names import key
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience, Role
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.conditions import DYING, TORPOR, Lasts
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_SCENES
from larpapp.rules.seattle.events.game import (
    NightBegan,
    SceneEnded,
    SettingsChanged,
)
from larpapp.rules.seattle.rulebook.checking import rated_in
from larpapp.rules.seattle.settings import AUTOMATIC, Settings
from larpapp.rules.seattle.sheet import DERIVED, LONGEST_LIST
from larpapp.rules.seattle.traits import ATTRIBUTES, Category
from larpapp.rules.text import counted, fold
from larpapp.store.database import db
from larpapp.store.seattle.boons import offers_where
from larpapp.store.seattle.challenges import open_in
from larpapp.store.seattle.characters import characters_of, combat_in, rulebook_of, settings_of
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


def change_settings(move: Move, /, **chosen: Any) -> str:
    before = settings_of(move.game)
    after = replace(before, **chosen)
    if max(len(after.modifiers), len(after.house_skills)) > LONGEST_LIST:
        raise Refusal(f"A game’s list holds at most {LONGEST_LIST} things.")
    move.game.settings = asdict(after)
    if changed := {name: value for name, value in chosen.items() if value != getattr(before, name)}:
        move.log(SettingsChanged(changed))
        move.wake_audience(Audience.EVERYONE)
    return "Saved."


def set_cards_only(move: Move, *, is_on: bool) -> str:
    """Sheets and the rulebook are kept, so switching back loses nothing."""
    if is_on and combat_in(move.game):
        raise Refusal("A combat is under way; end it first.")
    change_settings(move, cards_only=is_on)
    return "Only the cards and the log are shown." if is_on else "Sheets and actions are shown."


def change_rules(move: Move, typed: dict[str, Any], was: dict[str, Any] | None) -> str:
    return change_edited(move, typed, was, settings_of(move.game).rules())


def change_edited(
    move: Move, typed: dict[str, Any], was: Mapping[str, Any] | None, now: Mapping[str, Any]
) -> str:
    if was is None:
        return change_settings(move, **typed)
    if any(clashes(was, typed, now)):
        raise Refusal(
            "Someone else has just changed that rule; save again to replace their change."
        )
    return change_settings(move, **merged(was, typed, now))


def set_modifier(
    move: Move, name: str, value: int | None, suits: Sequence[str] | None = None
) -> None:
    """None takes it off the game's list."""
    settings = settings_of(move.game)
    kept = {each: size for each, size in settings.modifiers.items() if fold(each) != fold(name)}
    if suits is not None or value is None:
        suited = {each: pools for each, pools in settings.suits.items() if each in kept}
        move.game.settings = asdict(
            replace(settings, suits=suited | ({name: suits} if suits else {}))
        )
        move.wake_audience(Audience.EVERYONE)
    change_settings(move, modifiers=kept if value is None else kept | {name: value})


def add_house_skill(move: Move, name: str, category: Category) -> None:
    settings = settings_of(move.game)
    taken = (*ATTRIBUTES, *settings.skills(), *DERIVED, *Category, "Blood Potency", "Humanity")
    rated = [each for one in characters_of(move.game) for each in one.sheet.other_traits()]
    if key(name) in map(key, (*taken, *rated, *rated_in(rulebook_of(move.game)))):
        raise Refusal(f"{name} already has a meaning on the sheet.")
    change_settings(move, house_skills={**settings.house_skills, name: category})


def remove_house_skill(move: Move, name: str) -> None:
    for character in characters_of(move.game):
        if name in character.sheet.skills or name in character.sheet.specialties:
            raise Refusal(
                f"{character.seat.name} still has {name}; clear it from that sheet first."
            )
    skills = settings_of(move.game).house_skills
    change_settings(move, house_skills={each: skills[each] for each in skills if each != name})


def end_scene(move: Move, scene: int) -> str:
    if scene != move.game.scene:
        raise Refusal(f"Scene {scene} has already ended.")
    require_not_just_done(move, "ended a scene", SECONDS_BETWEEN_SCENES)
    move.log(SceneEnded())
    _begin_scene(move, scene + 1)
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
    _begin_scene(move, 1)
    move.log(NightBegan("wounds are healed and points refilled" * refill))
    playing = [each for each in cast if each.seat.status != Status.RETIRED]
    kept = {
        "condition": sum(len(each.conditions) for each in playing),
        "disguise": sum(each.face.is_disguise for each in playing),
    }
    carried = " and ".join(counted(count, what) for what, count in kept.items() if count)
    said = f" Carried over: {carried}." if carried else ""
    return f"Night {move.game.night} has begun.{said} The old log is under the desk’s filters."


def _begin_scene(move: Move, scene: int) -> None:
    conditions.run_out(move, characters_of(move.game), Lasts.TURN, Lasts.SCENE)
    conditions.set_scene(move, ())
    move.game.scene = scene

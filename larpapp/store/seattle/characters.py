"""Looking up characters, faces, pairings and a game's settings."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import bindparam, select
from sqlalchemy.orm import contains_eager

from larpapp.rules.codes import read_code
from larpapp.rules.refusal import NotFound, Refusal
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.conditions import Condition
from larpapp.rules.seattle.props import as_carried
from larpapp.rules.seattle.rulebook import Rulebook, read_rulebook
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.text import alphabetical
from larpapp.store.database import db
from larpapp.store.prepared import finder, lister
from larpapp.store.seats import seat_in
from larpapp.store.seattle.tables import Character, Face, Pairing
from larpapp.store.tables import Game, Seat, Status

MOST_RECENT = 12
_find_character = finder(Character)
find_face = finder(Face)
_find_pairing = finder(Pairing)
_recent = lister(
    select(Pairing)
    .where(Pairing.seat_id == bindparam("seat_id"))
    .order_by(Pairing.at > bindparam("soon"), Pairing.at.desc())
    .limit(MOST_RECENT)
)
_by_code = lister(select(Face).where(Face.pairing_code == bindparam("code")))


def settings_of(game: Game) -> Settings:
    return Settings(**game.settings)


def rulebook_of(game: Game) -> Rulebook:
    return read_rulebook(game.rulebook, has_stock=bool(game.settings.get("stock")))


def is_cards_only(game: Game) -> bool:
    return bool(game.settings.get("cards_only"))


def conditions_on_scene(game: Game) -> tuple[Condition, ...]:
    return tuple(map(Condition.from_json, game.state.get("conditions", ())))


def body_of(game: Game, character: Character) -> Body:
    sheet, rulebook = character.sheet, rulebook_of(game)
    if items := as_carried(character.items, sheet, rulebook) if character.items else ():
        sheet = replace(sheet, equipment={**sheet.equipment, **{e.name: e.bonus for e in items}})
    return Body(
        sheet,
        settings_of(game),
        rulebook,
        character.wounds,
        character.points("Vitae"),
        character.points("Willpower"),
        character.conditions,
        conditions_on_scene(game),
        len(character.attacks_met),
        items,
    )


def is_fighting(game: Game, seat_id: str | None) -> bool:
    fighters = (game.state.get("combat") or {}).get("fighters", ())
    return any(each["seat_id"] == seat_id for each in fighters)


def combat_in(game: Game) -> Combat | None:
    stored = game.state.get("combat")
    if not stored or not stored["fighters"]:
        return None
    return Combat(**{**stored, "fighters": [Fighter(**each) for each in stored["fighters"]]})


def character_of(seat_id: str) -> Character:
    character = _find_character(seat_id)
    assert character
    return character


def character_in(game: Game, seat_id: str) -> Character:
    character = _find_character(seat_in(game, seat_id).id)
    if character is None:
        raise NotFound("That seat has no character.")
    return character


def editable(game: Game, seat_id: str) -> Character:
    character = character_in(game, seat_id)
    if character.seat.status == Status.ERASED:
        raise Refusal("That character has been erased.")
    return character


def characters_of(game: Game) -> Sequence[Character]:
    """By name. The retired and the erased are among them."""
    query = select(Character).join(Character.seat).options(contains_eager(Character.seat))
    found = db.session.scalars(query.where(Seat.game_id == game.id))
    return sorted(found, key=lambda each: alphabetical(each.seat.name))


def characters_in_play(game: Game) -> list[Character]:
    return [each for each in characters_of(game) if each.seat.status == Status.ACTIVE]


def faces_of(seat_id: str) -> Sequence[Face]:
    """The character's own face first."""
    query = select(Face).filter_by(seat_id=seat_id).order_by(Face.is_disguise, Face.name)
    return db.session.scalars(query).all()


def faces_in(game: Game) -> Sequence[Face]:
    return db.session.scalars(select(Face).join(Seat).where(Seat.game_id == game.id)).all()


def face_by_code(typed: str) -> Face | None:
    return next(iter(_by_code(code=read_code(typed))), None)


def face_in(game: Game, code: str) -> Face | None:
    face = face_by_code(code)
    return face if face and character_of(face.seat_id).seat.game_id == game.id else None


def pairing_codes() -> set[str]:
    return set(db.session.scalars(select(Face.pairing_code)))


def pairing_between(seat_id: str, face_id: str) -> Pairing | None:
    return _find_pairing(seat_id, face_id)


def pairings_of(seat_ids: Collection[str]) -> dict[tuple[str, str], Pairing]:
    found = db.session.scalars(select(Pairing).where(Pairing.seat_id.in_(seat_ids)))
    return {(each.seat_id, each.face_id): each for each in found}


def recent_pairings(seat_id: str, now: float) -> Sequence[Pairing]:
    """Any from the future were made before the clock was set back, so they come last."""
    return _recent(seat_id=seat_id, soon=now + 60)


def muted_faces(seat_id: str) -> list[Face]:
    pairings = db.session.scalars(select(Pairing).filter_by(seat_id=seat_id, muted=True))
    return [pairing.face for pairing in pairings]


def level_of(character: Character, track: str) -> str | int:
    """The wounds of Health, or what is left of Willpower or Vitae."""
    return character.wounds if track == "Health" else character.points(track)

"""Games to measure, made by the product's own moves before its server starts."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bench.rig.server import own_environment
from larpapp.app import create_app
from larpapp.moves import seats
from larpapp.moves.ace import seating
from larpapp.moves.ace.play import changing
from larpapp.moves.seattle import characters, games, pairing
from larpapp.moves.transaction import Move, run
from larpapp.rules.ace import narrations, scenes
from larpapp.rules.ace.narrative import Step
from larpapp.rules.roles import Role
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of
from larpapp.store.tables import Seat

SAVED_TEST = "Pistol"
WEAPON = "Light pistol"


class Person(NamedTuple):
    """A seat, and a device that is signed in to it."""

    seat_id: str
    cookie: str
    sign_in_code: str = ""
    pairing_code: str = ""


@dataclass
class Cast:
    game_id: str = ""
    staff: list[Person] = field(default_factory=list)  # the Storyteller or the Director first
    players: list[Person] = field(default_factory=list)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="larpapp-bench-") as name:
        yield Path(name)


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    with patch.dict(os.environ, own_environment(), clear=True):
        app = create_app(folder)
    with app.app_context():
        try:
            yield
        finally:
            db.session.remove()
            db.engine.dispose()


def sheet(name: str) -> Sheet:
    return Sheet(
        name,
        clan="Mekhet",
        covenant="Ordo Dracul",
        attributes=dict(zip(ATTRIBUTES, (2, 3, 2, 2, 3, 2, 2, 3, 3), strict=True)),
        skills={"Occult": 2, "Firearms": 2, "Stealth": 3, "Subterfuge": 3, "Empathy": 1},
        specialties={"Occult": ("Ghosts",)},
        disciplines={"Auspex": 2, "Obfuscate": 1},
        merits={"Haven": 2},
        equipment={WEAPON: 2},
        saved_tests=(
            SavedTest(SAVED_TEST, ("Dexterity", "Firearms")),
            SavedTest("Notice", ("Wits", "Composure")),
        ),
    )


def _signed_in(move: Move, seat: Seat, pairing_code: str = "") -> Person:
    cookie = secrets.token_urlsafe(32)
    seats.sign_in(move, seat.id, hashlib.sha256(cookie.encode()).hexdigest(), "Android")
    return Person(seat.id, cookie, seat.sign_in_code, pairing_code)


def add_court(players: int, *, auto_lend: bool = True) -> Cast:
    """A game of Dark Seattle with three staff. Call it inside `opened`."""
    cast = Cast()

    def add(move: Move) -> None:
        cast.game_id = seats.add_game(move, "seattle", f"Court {secrets.token_hex(3)}").id
        staff = [games.set_up(move, "Odile")]
        staff += [seats.add_seat(move, Role.NARRATOR, name) for name in ("Bram", "Cass")]
        cast.staff = [_signed_in(move, seat) for seat in staff]
        made = [seats.new_seat(move, Role.PLAYER, f"Kindred {n:04}") for n in range(players)]
        db.session.add_all(made)
        db.session.flush()
        characters.give_sheets([(seat, sheet(seat.name)) for seat in made])
        for seat in made:
            character = character_of(seat.id)
            character.auto_lend = auto_lend
            cast.players.append(_signed_in(move, seat, character.face.pairing_code))

    run(add)
    return cast


def pair_off(cast: Cast) -> None:
    """Each two players have scanned each other's code. Call it inside `opened`."""

    def pair_all(move: Move) -> None:
        for drawer, holder in zip(cast.players[::2], cast.players[1::2], strict=True):
            move.sit(db.session.get_one(Seat, drawer.seat_id))
            pairing.pair(move, holder.pairing_code)

    run(pair_all)


def add_table(players: int) -> Cast:
    """A game of Ace of Spades in its first clip. Call it inside `opened`."""
    cast = Cast()

    def add(move: Move) -> None:
        cast.game_id = seats.add_game(move, "ace", f"Table {secrets.token_hex(3)}").id
        cast.staff = [_signed_in(move, seating.set_up(move, "Hazel"))]
        cast.players = [_signed_in(move, seating.join(move, f"Teller {n}")) for n in range(players)]
        with changing(move) as story:
            scenes.go_to_step(story, Step.PICK)
            narrations.give(story, story.moment, cast.players[0].seat_id)

    run(add)
    return cast

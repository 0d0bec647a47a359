"""Looking up games, seats and sign-ins."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, bindparam, exists, func, literal, or_, select, update
from sqlalchemy.orm.attributes import set_committed_value

from larpapp.rules.refusal import GameGone, NotFound
from larpapp.rules.roles import Role
from larpapp.rules.text import fold
from larpapp.store.database import db
from larpapp.store.prepared import direct, finder, lister, loaded
from larpapp.store.tables import SECONDS_PRESENT, Game, Seat, SignIn, Status

NAME_GIVEN_UP = "\n"  # in a seat's name_key. No name folds to it, so nobody clashes with that seat

find_seat = finder(Seat)
_SEATS_OF_DEVICE = (
    select(SignIn.seat_id).where(SignIn.device == bindparam("device")).order_by(SignIn.at.desc())
)
_RIGHTS = (
    exists().where(SignIn.device == bindparam("device"), SignIn.seat_id == Seat.id),
    exists().where(SignIn.device == bindparam("device"), SignIn.seat_id.is_(None)),
)
_SEAT_AND_RIGHTS = select(Seat, *_RIGHTS).where(Seat.id == bindparam("seat_id"))
_rights = direct(select(*_RIGHTS).select_from(Seat).where(Seat.id == bindparam("seat_id")))
_count_present = direct(
    select(
        func.count().filter(func.abs(Seat.seen_at - bindparam("now")) < SECONDS_PRESENT),
        func.count(),
    ).where(
        Seat.game_id == bindparam("game_id"), Seat.role == Role.PLAYER, Seat.status == Status.ACTIVE
    )
)
_seats_in_role = lister(
    select(Seat)
    .where(Seat.game_id == bindparam("game_id"), Seat.role == bindparam("role"))
    .order_by(Seat.created_at, Seat.name_key)
)


def all_games() -> Sequence[Game]:
    return db.session.scalars(select(Game).order_by(Game.created_at)).all()


def find_game(game_id: str, *, to_change: bool = False) -> Game:
    """`to_change` takes its lock, for a move that did not begin with it."""
    game = db.session.get(Game, game_id, with_for_update=to_change or None)
    if game is None:
        raise GameGone
    return game


def game_by_join_code(code: str) -> Game | None:
    return db.session.scalar(select(Game).filter_by(join_code=code))


def seats_of(game: Game, roles: Collection[str] | None = None) -> Sequence[Seat]:
    query = select(Seat).filter_by(game_id=game.id).order_by(Seat.created_at, Seat.name_key)
    return db.session.scalars(query if roles is None else query.where(Seat.role.in_(roles))).all()


def seats_in_role(game: Game, role: Role) -> Sequence[Seat]:
    return _seats_in_role(game_id=game.id, role=role)


def seat_names(game: Game) -> dict[str, str]:
    rows = db.session.execute(select(Seat.id, Seat.name).filter_by(game_id=game.id))
    return dict(rows.all())


def names_in_use(game: Game, except_id: str = "") -> Sequence[str]:
    """A removed Narrator's is free again."""
    query = select(Seat.name).where(Seat.game_id == game.id, Seat.id != except_id)
    return db.session.scalars(query.where(~Seat.name_key.contains(NAME_GIVEN_UP))).all()


def count_seats(game: Game) -> int:
    return db.session.scalar(select(func.count()).where(Seat.game_id == game.id)) or 0


def count_present(game: Game, now: float) -> tuple[int, int]:
    """How many players' phones are in use, and how many players there are."""
    [(present, players)] = _count_present(game_id=game.id, now=now)
    return present, players


def last_seen_at() -> float:
    return db.session.scalar(select(func.max(Seat.seen_at))) or 0


def seat_in(game: Game, seat_id: str) -> Seat:
    seat = find_seat(seat_id)
    if seat is None or seat.game_id != game.id:
        raise NotFound("Nobody like that is in this game.")
    return seat


def seat_named(game: Game, name: str) -> Seat | None:
    return db.session.scalar(select(Seat).filter_by(game_id=game.id, name_key=fold(name)))


def seat_by_sign_in_code(code: str) -> Seat | None:
    return db.session.scalar(select(Seat).filter_by(sign_in_code=code))


def seat_ids_of_device(device: str) -> Sequence[str | None]:
    """Newest first. None stands for the host."""
    return db.session.scalars(_SEATS_OF_DEVICE, {"device": device}).all()


def seat_and_rights(seat_id: str, device: str) -> tuple[Seat | None, bool, bool]:
    """The seat, whether the device is signed in to it, and whether the device is the host's."""
    if seat := loaded(Seat, seat_id):
        [(is_own, is_hosts)] = _rights(seat_id=seat_id, device=device)
        return seat, bool(is_own), bool(is_hosts)
    row = db.session.execute(_SEAT_AND_RIGHTS, {"seat_id": seat_id, "device": device}).first()
    return (row[0], row[1], row[2]) if row else (None, False, False)


def seats_of_device(device: str) -> Sequence[Seat]:
    query = select(Seat).join(SignIn).where(SignIn.device == device).order_by(SignIn.at.desc())
    return db.session.scalars(query).all()


def sign_ins_of(seat_id: str | None) -> Sequence[SignIn]:
    return db.session.scalars(select(SignIn).filter_by(seat_id=seat_id).order_by(SignIn.at)).all()


def sign_ins_on(devices: Collection[str]) -> Sequence[SignIn]:
    return db.session.scalars(select(SignIn).where(SignIn.device.in_(devices))).all()


def has_a_phone(seat: Seat, now: float) -> bool:
    return seat.role != Role.NPC and (seat.is_present(now) or bool(sign_ins_of(seat.id)))


def seat_ids_with_a_device(game: Game) -> set[str]:
    return set(db.session.scalars(select(Seat.id).join(SignIn).where(Seat.game_id == game.id)))


def count_players_with_a_device(game: Game) -> int:
    query = select(func.count(Seat.id.distinct())).select_from(Seat).join(SignIn)
    return db.session.scalar(query.where(Seat.game_id == game.id, Seat.role == Role.PLAYER)) or 0


def raise_versions(game: Game, seat_ids: Collection[str], roles: Collection[str]) -> dict[str, int]:
    db.session.flush()
    named = {f"seat_{place}": seat_id for place, seat_id in enumerate(seat_ids)}
    versions = dict(_version_raiser(len(named), frozenset(roles))(game=game.id, **named))
    for seat_id, version in versions.items():
        if seat := loaded(Seat, seat_id):
            set_committed_value(seat, "version", version)
    return versions


@lru_cache(maxsize=64)
def _version_raiser(seats: int, roles: frozenset[str]) -> Callable[..., Sequence[Any]]:
    is_named = Seat.id.in_([bindparam(f"seat_{place}") for place in range(seats)])
    has_role = Seat.role.in_([literal(role) for role in roles])
    concerned: list[ColumnElement[bool]] = [is_named] if seats else []
    concerned += [(Seat.game_id == bindparam("game")) & has_role] if roles else []
    raised = update(Seat).where(or_(*concerned)).values(version=Seat.version + 1)
    return direct(raised.returning(Seat.id, Seat.version))


def seat_versions() -> dict[str, int]:
    return dict(db.session.execute(select(Seat.id, Seat.version)).all())

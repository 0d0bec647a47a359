"""Looking up games, seats and sign-ins."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, exists, func, select, update
from sqlalchemy.orm.attributes import set_committed_value

from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import Role
from larpapp.rules.text import fold
from larpapp.store.database import db, finder
from larpapp.store.tables import SECONDS_PRESENT, Game, Seat, SignIn, Status

find_seat = finder(Seat)
_SEATS_OF_DEVICE = (
    select(SignIn.seat_id).where(SignIn.device == bindparam("device")).order_by(SignIn.at.desc())
)
_SEAT_AND_RIGHTS = select(
    Seat,
    exists().where(SignIn.device == bindparam("device"), SignIn.seat_id == Seat.id),
    exists().where(SignIn.device == bindparam("device"), SignIn.seat_id.is_(None)),
).where(Seat.id == bindparam("seat_id"))
_RAISE_VERSIONS = (
    update(Seat)
    .where(
        Seat.id.in_(bindparam("seat_ids", expanding=True))
        | ((Seat.game_id == bindparam("game")) & Seat.role.in_(bindparam("roles", expanding=True)))
    )
    .values(version=Seat.version + 1)
    .returning(Seat.id, Seat.version)
)


def all_games() -> Sequence[Game]:
    return db.session.scalars(select(Game).order_by(Game.created_at)).all()


def game_by_join_code(code: str) -> Game | None:
    return db.session.scalar(select(Game).filter_by(join_code=code))


def seats_of(game: Game, roles: Collection[str] | None = None) -> Sequence[Seat]:
    query = select(Seat).filter_by(game_id=game.id).order_by(Seat.created_at, Seat.name_key)
    return db.session.scalars(query if roles is None else query.where(Seat.role.in_(roles))).all()


def seat_names(game: Game) -> dict[str, str]:
    rows = db.session.execute(select(Seat.id, Seat.name).filter_by(game_id=game.id))
    return dict(rows.all())


def count_seats(game: Game) -> int:
    return db.session.scalar(select(func.count()).where(Seat.game_id == game.id)) or 0


def count_present(game: Game, now: float) -> tuple[int, int]:
    """How many players' phones are in use, and how many players there are."""
    query = select(func.count().filter(Seat.seen_at > now - SECONDS_PRESENT), func.count()).where(
        Seat.game_id == game.id, Seat.role == Role.PLAYER, Seat.status == Status.ACTIVE
    )
    present, players = db.session.execute(query).one()
    return present, players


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
    row = db.session.execute(_SEAT_AND_RIGHTS, {"seat_id": seat_id, "device": device}).first()
    return (row[0], row[1], row[2]) if row else (None, False, False)


def seats_of_device(device: str) -> Sequence[Seat]:
    query = select(Seat).join(SignIn).where(SignIn.device == device).order_by(SignIn.at.desc())
    return db.session.scalars(query).all()


def sign_ins_of(seat_id: str | None) -> Sequence[SignIn]:
    return db.session.scalars(select(SignIn).filter_by(seat_id=seat_id).order_by(SignIn.at)).all()


def has_a_phone(seat: Seat, now: float) -> bool:
    return seat.role != Role.NPC and (seat.is_present(now) or bool(sign_ins_of(seat.id)))


def seat_ids_with_a_device(game: Game) -> set[str]:
    return set(db.session.scalars(select(Seat.id).join(SignIn).where(Seat.game_id == game.id)))


def raise_versions(game: Game, seat_ids: Collection[str], roles: Collection[str]) -> dict[str, int]:
    db.session.flush()
    wanted = {"game": game.id, "seat_ids": list(seat_ids), "roles": list(roles)}
    versions = dict(db.session.connection().execute(_RAISE_VERSIONS, wanted).all())
    for row in db.session.identity_map.values():
        if isinstance(row, Seat) and (seat_id := row.__dict__.get("id")) in versions:
            set_committed_value(row, "version", versions[seat_id])
    return versions


def seat_versions() -> dict[str, int]:
    return dict(db.session.execute(select(Seat.id, Seat.version)).all())

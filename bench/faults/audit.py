"""Holding what the phones were told against what the killed server left on disk."""

import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from sqlalchemy import select, text

from bench.faults.players import POINTS
from bench.faults.record import Place, Record, sealed_card
from bench.rig.seeding import Cast, opened
from bench.rig.server import LARPAPP, ROOT, own_environment
from larpapp.rules.ace.deck import JOKER
from larpapp.rules.ace.tokens import STARTING_TOKENS
from larpapp.rules.seattle.state import Origin
from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Need, NeedKind
from larpapp.store.tables import Entry, Game

_COUNTED = ("test", "called_off", "track", "draw", "suit", "outcome")


def problems(folder: Path, record: Record, court: Cast, table: Cast) -> list[str]:
    with opened(folder):
        log = db.session.scalars(select(Entry).order_by(Entry.id)).all()
        found = [*_cards(record, log), *_taps(record, log)]
        found += [*_points(record, court), *_tokens(record, table, log), *_doubts()]
        if (damage := db.session.scalar(text("PRAGMA integrity_check"))) != "ok":
            found.append(f"database: {damage}")
    return [*found, *_verify(folder, court)]


def _cards(record: Record, log: Sequence[Entry]) -> Iterator[str]:
    logged: defaultdict[Place, list[str]] = defaultdict(list)
    lent: Counter[tuple[str, int, int]] = Counter()
    for entry in log:
        if entry.kind == "test" and Origin.OUT_OF_RANGE in entry.facts["flags"]:
            lent.update(
                (str(entry.seat_id), e["position"], e["card"]) for e in entry.facts["draws"]
            )
        elif entry.kind == "test":
            for index, draw in enumerate(entry.facts["draws"]):
                logged[str(entry.subject_id), str(index)].append(sealed_card(draw))
        elif entry.kind == "card" and entry.facts["suit"] != JOKER:
            logged[str(entry.facts["draw"]), str(entry.seat_id)].append(entry.facts["suit"])
    for place in sorted({*logged, *record.shown}):
        shown = sorted(record.shown[place])
        if len(shown) != 1 or shown != logged[place]:
            yield f"cards: phones showed {shown} at {place}, and the log has {logged[place]}"
    if differing := (lent - record.lent) + (record.lent - lent):
        yield f"cards: out of range, the phones and the log differ in {list(differing)}"
    if (total := sum(map(len, logged.values())) + lent.total()) != record.draws:
        yield f"cards: {record.draws} draws were answered, and the log has {total}"


def _taps(record: Record, log: Sequence[Entry]) -> Iterator[str]:
    logged = Counter((str(entry.seat_id), entry.kind) for entry in log if entry.kind in _COUNTED)
    for key in sorted({*logged, *record.entries}):
        if logged[key] != record.entries[key]:
            yield f"log: {record.entries[key]} of {key} were answered, and it has {logged[key]}"


def _points(record: Record, court: Cast) -> Iterator[str]:
    for player in court.players:
        for track, most in POINTS.items():
            due = most + record.gained[player.seat_id, track]
            if (left := character_of(player.seat_id).points(track)) != due:
                yield f"points: {player.seat_id} has {left} {track}, and should have {due}"


def _doubts() -> Iterator[str]:
    """Every draw was honest, so none needs staff."""
    kinds = (NeedKind.PAPER, NeedKind.UNMATCHED, NeedKind.DISAGREES)
    for need in db.session.scalars(select(Need).where(Need.kind.in_(kinds))):
        yield f"desk: {need.text}"


def _tokens(record: Record, table: Cast, log: Sequence[Entry]) -> Iterator[str]:
    balances = db.session.get_one(Game, table.game_id).state["balances"]
    jokers = sum(entry.kind == "card" and entry.facts["suit"] == JOKER for entry in log)
    for player in table.players:
        me = player.seat_id
        due = STARTING_TOKENS + jokers + record.gained[me, "tokens"]
        ledger = sum(e.facts["change"] for e in log if e.kind == "tokens" and e.seat_id == me)
        if not balances[me] == ledger == due:
            yield f"tokens: {me} has {balances[me]}, {ledger} by the ledger, and should have {due}"


def _verify(folder: Path, court: Cast) -> Iterator[str]:
    def larpapp(*arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        command = [*LARPAPP, *arguments]
        return subprocess.run(command, cwd=ROOT, env=own_environment(), capture_output=True)

    exported = larpapp("export", "--game", court.game_id, "--instance", folder)
    (file := folder / "log.json").write_bytes(exported.stdout)
    for done in (exported, larpapp("verify", file)):
        if done.returncode:
            yield f"verify: {done.stderr.decode()}"

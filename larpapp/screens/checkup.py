"""What goes wrong in halls, for the host's page and for `larpapp doctor`."""

import ipaddress
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from larpapp.rules.text import counted
from larpapp.screens.seattle.printing import addresses_on_paper, is_only_chosen
from larpapp.store import backups, machine, rolling
from larpapp.store.database import db
from larpapp.store.seats import all_games

_BYTES_TO_FEEL_SAFE = 200_000_000
_SECONDS_A_VISIT_COUNTS = 3600


class Verdict(StrEnum):
    FINE = "Fine"
    LOOK = "Check"
    FIX = "Fix"


@dataclass(frozen=True)
class Finding:
    topic: str
    verdict: Verdict
    sentence: str


@dataclass(frozen=True)
class PhonesScreen:
    address: str
    is_loopback: bool
    follows_the_wifi: bool
    others: tuple[machine.Network, ...]  # that the host may choose
    last_reached: str  # such as "2 minutes ago"; empty if no phone has lately, at this address
    paper_warning: str


def phones_screen(
    folder: Path, address: str, now: float, *, is_loopback: bool, can_choose: bool
) -> PhonesScreen:
    networks = machine.networks() if can_choose else []
    others = tuple(each for each in networks if each.ip != urlsplit(address).hostname)
    visit, paper = _recent_visit(folder, now), check_paper(address)
    # A browser leaves out a port that is the usual one.
    has_arrived = visit and address.removeprefix(visit.address) in ("", ":80", ":443")
    return PhonesScreen(
        address,
        is_loopback,
        can_choose,
        others,
        _ago(now - visit.at) if visit and has_arrived else "",
        paper.sentence if paper.verdict is Verdict.FIX else "",
    )


def _recent_visit(folder: Path, now: float) -> machine.Visit | None:
    visit = machine.last_visit(folder)
    return visit if visit and now - visit.at < _SECONDS_A_VISIT_COUNTS else None


def findings(folder: Path, address: str, now: float) -> tuple[Finding, ...]:
    return (
        check_address(address),
        _check_phones(folder, address, now),
        check_paper(address),
        check_disk(folder),
        _check_backups(folder, now),
    )


def check_address(address: str) -> Finding:
    own, host = machine.lan_addresses(), urlsplit(address).hostname or ""
    others = ", ".join(each for each in own if each != host)
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address | None
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        ip = ipaddress.ip_address("127.0.0.1") if host == "localhost" else None
    if ip and ip.is_loopback:
        advice = f"serve on {others} instead" if own else "join it to the phones’ wifi"
        return Finding("Address", Verdict.LOOK, f"Only this machine can open {address}; {advice}.")
    if ip and ip.version == 4 and ip.is_private and host not in own:
        advice = f"it now has {others}" if own else "it is on no network"
        sentence = f"{address} is not this machine’s own address ({advice}); restart the server."
        return Finding("Address", Verdict.LOOK, sentence)
    spare = f" If that fails, this machine also has {others}." if ip and others else ""
    return Finding("Address", Verdict.FINE, f"Phones should open {address}.{spare}")


def _check_phones(folder: Path, address: str, now: float) -> Finding:
    if visit := _recent_visit(folder, now):
        sentence = f"Another device reached {visit.address} {_ago(now - visit.at)}."
        return Finding("Phones", Verdict.FINE, sentence)
    return Finding(
        "Phones",
        Verdict.LOOK,
        f"No other device has reached the server in the last hour. Open {address} on a phone. If "
        "it hangs, turn off the phone’s mobile data, let Python through this machine’s firewall, "
        "and check that the wifi is not a guest network.",
    )


def check_paper(address: str) -> Finding:
    printed: defaultdict[str, list[str]] = defaultdict(list)  # the names of games, by address
    chosen: defaultdict[str, list[str]] = defaultdict(list)
    for game in (game for game in all_games() if game.mode == "seattle"):
        for each in addresses_on_paper(game, address):
            (chosen if is_only_chosen(game, each) else printed)[each].append(game.name)
    current = printed.pop(address.lower(), [])
    chosen.pop(address.lower(), None)
    if stale := ", and ".join(f"for {_listed(games)} hold {e}" for e, games in printed.items()):
        advice = (
            f"{_way_back(list(printed), address)}, print again, or have players type their codes"
        )
        sentence = f"QR codes printed {stale}, not {address}; {advice}."
        return Finding("Paper", Verdict.FIX, sentence)
    for each, games in chosen.items():
        advice = "before you print, change that on the Print page, or serve at that address"
        sentence = f"QR codes for {_listed(games)} are set to hold {each}, not {address}; {advice}."
        return Finding("Paper", Verdict.FIX, sentence)
    if current:
        sentence = f"QR codes printed for {_listed(current)} hold this address."
        return Finding("Paper", Verdict.FINE, sentence)
    return Finding("Paper", Verdict.FINE, "No other address is on paper.")


def _way_back(printed: list[str], address: str) -> str:
    old, new = urlsplit(printed[0]), urlsplit(address)
    if len(printed) == 1 and old.hostname == new.hostname and old.port:
        return f"close whatever has port {old.port} and start larpapp there"
    return "take that address back"


def _listed(games: list[str]) -> str:
    return " and ".join(f"“{name}”" for name in games)


def check_disk(folder: Path) -> Finding:
    free = machine.free_bytes(folder)
    amount = f"{free / 1e9:,.1f} GB" if free >= 1e9 else f"{free / 1e6:.0f} MB"
    if free < _BYTES_TO_FEEL_SAFE + 2 * machine.database_bytes(folder):
        return Finding("Disk", Verdict.FIX, f"Only {amount} is free; make room before you play.")
    return Finding("Disk", Verdict.FINE, f"{amount} is free.")


def _check_backups(folder: Path, now: float) -> Finding:
    made = backups.automatic(folder)
    if not made:
        sentence = "There is no automatic backup yet; a server makes one once it has a game."
        return Finding("Backups", Verdict.LOOK, sentence)
    age = now - made[-1].stat().st_mtime
    if age < -60:
        sentence = "The last automatic backup is dated in the future; check this computer’s clock."
        return Finding("Backups", Verdict.LOOK, sentence)
    sentence = f"The last automatic backup was made {_ago(age)}"
    if age > 2 * rolling.SECONDS_BETWEEN_BACKUPS and rolling.unsaved_state(db.engine, folder):
        return Finding("Backups", Verdict.LOOK, f"{sentence}, and the games have changed since.")
    return Finding("Backups", Verdict.FINE, f"{sentence}.")


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "less than a minute ago"

"""This machine: its addresses, its disk, and when a phone last reached it."""

import ipaddress
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import ifaddr

from larpapp.store import routes
from larpapp.store.instance import DATABASE_FILE

EVERY_NETWORK = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # each with its loopback
# Containers, virtual machines and VPNs have addresses that no phone in the hall can reach.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "virtual"),
    *("tun", "tap", "tailscale", "vpn", "wireguard", "wg", "zerotier"),
)
# A file, because opening a page must never write to the database.
_LAST_VISIT = "last_visit"


class Network(NamedTuple):
    ip: str
    name: str


class Visit(NamedTuple):
    address: str  # the one that the device used
    at: float


def networks() -> list[Network]:
    """Likeliest first. Read from the network cards, so nothing is sent anywhere."""
    ranked, default = [], routes.default_adapter()
    for adapter in ifaddr.get_adapters():
        is_virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        is_default = default is not None and default in (adapter.name, adapter.index)
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (ip := ipaddress.ip_address(each.ip)).is_loopback:
                is_home_range = each.ip.startswith("192.168.")
                rank = ip.is_link_local, is_virtual, not is_default, not is_home_range
                ranked.append((rank, Network(each.ip, each.nice_name)))
    return [network for _, network in sorted(ranked)]


def lan_addresses() -> list[str]:
    return [network.ip for network in networks()]


def host_for_itself(host: str) -> str:
    return EVERY_NETWORK.get(host, host)


def address_for(host: str, port: int, scheme: str = "http", chosen: str = "") -> str:
    if host in EVERY_NETWORK:
        own = lan_addresses()
        host = chosen if chosen in own else next(iter(own), "127.0.0.1")
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def is_another_device(ip: str) -> bool:
    try:
        return not ipaddress.ip_address(ip).is_loopback and ip not in lan_addresses()
    except ValueError:
        return False


def note_visit(folder: Path, address: str) -> None:
    with suppress(OSError):
        (folder / _LAST_VISIT).write_text(address, encoding="utf-8")


def last_visit(folder: Path) -> Visit | None:
    file = folder / _LAST_VISIT
    try:
        return Visit(file.read_text(encoding="utf-8", errors="replace"), file.stat().st_mtime)
    except OSError:
        return None


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free


def database_bytes(folder: Path) -> int:
    file = folder / DATABASE_FILE
    return file.stat().st_size if file.exists() else 0

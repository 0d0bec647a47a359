"""This machine: its addresses, its disk, and when a phone last reached it."""

import ipaddress
import shutil
from contextlib import suppress
from pathlib import Path

import ifaddr

from larpapp.store.instance import DATABASE_FILE

# Containers, virtual machines and VPNs have addresses that no phone in the hall can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "tailscale")
# A file, because opening a page must never write to the database.
_LAST_VISIT = "last_visit"


def lan_addresses() -> list[str]:
    """Likeliest first. Read from the network cards, so nothing is sent anywhere."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (ip := ipaddress.ip_address(each.ip)).is_loopback:
                is_home_range = each.ip.startswith("192.168.")
                ranked.append((ip.is_link_local, is_virtual, not is_home_range, each.ip))
    return [rank[-1] for rank in sorted(ranked)]


def address_for(host: str, port: int, scheme: str = "http") -> str:
    if host in ("0.0.0.0", "::"):
        host = next(iter(lan_addresses()), "127.0.0.1")
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def is_another_device(ip: str) -> bool:
    try:
        return not ipaddress.ip_address(ip).is_loopback and ip not in lan_addresses()
    except ValueError:
        return False


def note_visit(folder: Path, address: str) -> None:
    with suppress(OSError):
        (folder / _LAST_VISIT).write_text(address, encoding="utf-8")


def last_visit(folder: Path) -> tuple[str, float] | None:
    """The address that another device last used, and when."""
    file = folder / _LAST_VISIT
    try:
        return file.read_text(encoding="utf-8", errors="replace"), file.stat().st_mtime
    except OSError:
        return None


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free


def database_bytes(folder: Path) -> int:
    file = folder / DATABASE_FILE
    return file.stat().st_size if file.exists() else 0

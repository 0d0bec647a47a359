"""Which network card has the default route. The system is asked; nothing is sent anywhere."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def default_adapter() -> str | int | None:
    """Its name, or on Windows its index."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "win32":
            import ctypes

            index = ctypes.c_ulong()
            has_failed = ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(index))
            return None if has_failed else index.value
        if sys.platform == "darwin":
            command = "/sbin/route", "-n", "get", "default"
            return in_mac_route(subprocess.run(command, capture_output=True, timeout=2).stdout)
        return in_linux_table(Path("/proc/net/route").read_text(errors="replace"))
    return None


def in_mac_route(said: bytes) -> str | None:
    found = re.search(rb"interface: (\w+)", said)
    return found[1].decode() if found else None


def in_linux_table(table: str) -> str | None:
    rows = (line.split() for line in table.splitlines()[1:])
    by_metric = [(int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000"]
    return min(by_metric)[1] if by_metric else None

"""Filling in the current figures in docs/performance.md, and the whole table in results.md."""

import os
import platform
import re
from datetime import date

from bench.rig.server import ROOT


def machine() -> str:
    return (
        f"Measured on {date.today()}: {os.cpu_count()} cores, {platform.system()} on "
        f"{platform.machine()}, Python {platform.python_version()}."
    )


def write(place: str, figures: str) -> None:
    opening, closing = f"<!-- {place} -->", f"<!-- end of {place} -->"
    filled = f"{opening}\n{figures}\n\n{machine()}\n{closing}"
    path = ROOT / ("bench/results.md" if place == "table" else "docs/performance.md")
    page = path.read_text(encoding="utf-8")
    page, found = re.subn(f"{opening}.*{closing}", lambda _: filled, page, flags=re.DOTALL)
    if not found:
        raise SystemExit(f"{path} has lost its marks, {opening} and {closing}.")
    path.write_text(page, encoding="utf-8")

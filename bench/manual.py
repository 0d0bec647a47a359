"""Filling in the current figures in docs/performance.md."""

import os
import platform
import re
from datetime import date

from bench.rig.server import ROOT

PAGE = ROOT / "docs" / "performance.md"


def machine() -> str:
    return (
        f"Measured on {date.today()}: {os.cpu_count()} cores, {platform.system()} on "
        f"{platform.machine()}, Python {platform.python_version()}."
    )


def write(place: str, figures: str) -> None:
    opening, closing = f"<!-- {place} -->", f"<!-- end of {place} -->"
    filled = f"{opening}\n{figures}\n\n{machine()}\n{closing}"
    page = PAGE.read_text(encoding="utf-8")
    page, found = re.subn(f"{opening}.*{closing}", lambda _: filled, page, flags=re.DOTALL)
    if not found:
        raise SystemExit(f"{PAGE} has lost its marks, {opening} and {closing}.")
    PAGE.write_text(page, encoding="utf-8")

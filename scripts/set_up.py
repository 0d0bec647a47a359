"""Make .venv and install larpapp into it, whenever pyproject.toml has changed. For any system."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(extras: str = "") -> None:
    """`extras` is a list such as [test]."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest().encode()
    # The extras' programs hold their own path. Play survives a move, with no internet.
    wanted += os.fsencode(ROOT) if extras else b""
    # Even the smallest library is lost once the Python that made .venv is removed or replaced.
    if stamp.is_file() and stamp.read_bytes() == wanted and _runs("-c", "import blinker"):
        return
    print("Setting up. This needs the internet once, and takes about a minute.", file=sys.stderr)
    if not _runs("-m", "pip", "--version"):
        _make_venv()
    _install(extras)
    stamp.write_bytes(wanted)


def _runs(*arguments: str) -> bool:
    try:
        return not subprocess.run([PYTHON, *arguments], capture_output=True).returncode
    except OSError:
        return False


def _make_venv() -> None:
    try:
        VENV.mkdir(exist_ok=True)
    except OSError as error:
        sys.exit(f"{ROOT} cannot be written ({error.strerror}); move it to your own Documents.")
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], stdout=2).returncode:
        advice = "on Debian or Ubuntu, install python3-venv"
        if sys.platform in ("win32", "darwin"):
            advice = "install Python again, from https://www.python.org/downloads/"
        sys.exit(f"Python could not make {VENV}; {advice}.")


def _install(extras: str) -> None:
    # An older release that is ready built is better than a newer one that needs a compiler.
    options = "--quiet", "--disable-pip-version-check", "--prefer-binary"
    install = PYTHON, "-m", "pip", "install", *options, "--editable", f".{extras}"
    if subprocess.run(install, cwd=ROOT, stdout=2).returncode:
        sys.exit("larpapp’s libraries could not be installed; check the internet, and try again.")
    # Python 3.11 on Windows reads this in its old code page, and a letter such as Ł stops it dead.
    for pointer in VENV.glob("Lib/site-packages/*larpapp*.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent))


if __name__ == "__main__":
    set_up(*sys.argv[1:])

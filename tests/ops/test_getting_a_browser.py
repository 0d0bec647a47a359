"""How the test command chooses where to get Chromium. Nothing is really installed."""

from types import SimpleNamespace

import pytest

from tests.support import get_chromium
from tests.support.chromium import find_chromium

APT = ["update", "install"]


@pytest.mark.parametrize(
    ("machine", "steps"),
    [
        ({"user": 0}, APT),
        ({"answer": "y"}, ["sudo update", "sudo install"]),
        ({"answer": ""}, ["download"]),
        ({"answer": "y", "is_terminal": False}, ["download"]),
        ({"answer": "y", "has_sudo": False}, ["download"]),
        ({"user": 0, "is_debian": False}, ["download"]),
        ({"user": 0, "apt_works": False}, [*APT, "download"]),
    ],
)
def test_debians_packages_are_used_where_allowed_and_else_a_download(monkeypatch, machine, steps):
    ran = []

    def succeeds(*command):
        step = "download" if "playwright" in command else command[command.index("-qq") + 1]
        ran.append(f"sudo {step}" if command[0] == "sudo" else step)
        return machine.get("apt_works", True)

    monkeypatch.setattr(get_chromium, "succeeds", succeeds)
    monkeypatch.setattr(get_chromium, "is_debian", lambda: machine.get("is_debian", True))
    monkeypatch.setattr("os.geteuid", lambda: machine.get("user", 1000))
    monkeypatch.setattr("shutil.which", lambda _name: machine.get("has_sudo", True))
    monkeypatch.setattr("sys.stdin.isatty", lambda: machine.get("is_terminal", True))
    monkeypatch.setattr("builtins.input", lambda _question: machine["answer"])
    get_chromium.install()
    assert ran == steps


def test_a_downloaded_browser_is_found_when_there_is_no_other(monkeypatch, tmp_path):
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=tmp_path / "own"))
    monkeypatch.delenv("LARPAPP_CHROMIUM", raising=False)
    monkeypatch.setattr("tests.support.chromium._NAMES", ())
    assert find_chromium(playwright) is None
    (tmp_path / "own").touch(mode=0o755)
    assert find_chromium(playwright) == tmp_path / "own"

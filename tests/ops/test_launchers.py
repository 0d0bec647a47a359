"""The launchers, in a copy whose .venv is set up already and whose larpapp only reports."""

import hashlib
import os
import pty
import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT

REPORT = "import os, sys; print(sys.argv[1:], os.environ.get('LARPAPP_BROWSER'), file=sys.stderr)"


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "Łucja’s larpapp (1)"
    shutil.copytree(ROOT / "scripts", folder / "scripts", copy_function=shutil.copyfile)
    shutil.copy(ROOT / "start-mac.command", folder)
    (folder / "pyproject.toml").touch()
    (folder / "larpapp").mkdir()
    (folder / "larpapp/__init__.py").touch()
    (folder / "larpapp/__main__.py").write_text(REPORT)
    (folder / ".venv/bin").mkdir(parents=True)
    (python := folder / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"')
    python.chmod(0o755)
    (folder / ".venv/installed").write_text(hashlib.sha256(b"").hexdigest())
    return folder


def launch(folder, *arguments, in_a_window=True, **variables):
    """Gives the exit status, and what it said on standard error."""
    screen, window = pty.openpty()
    try:
        done = subprocess.run(
            [folder / "start-mac.command", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=window if in_a_window else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={"PATH": os.defpath, "DISPLAY": ":99"} | variables,
            cwd=folder.parent,
            timeout=60,
        )
    finally:
        os.close(screen)
        os.close(window)
    return done.returncode, done.stderr.decode().strip()


def test_it_serves_and_asks_for_the_browser_only_at_a_desktop(copy):
    assert launch(copy) == (0, "['serve'] 1")
    assert launch(copy, "--port", "1", SSH_CONNECTION="far") == (0, "['serve', '--port', '1'] None")
    assert launch(copy, "backup", "a b", in_a_window=False) == (0, "['backup', 'a b'] None")
    assert launch(copy, "--help", LARPAPP_BROWSER="0") == (0, "['--help'] 0")


def test_a_launcher_that_is_alone_says_to_unpack_the_zip(copy):
    shutil.rmtree(copy / "scripts")
    status, said = launch(copy)
    assert (status, "unpack the whole ZIP" in said) == (1, True)


def test_each_launcher_has_the_line_endings_and_the_mode_that_its_system_needs():
    windows = (ROOT / "start-windows.bat").read_bytes()
    assert windows.isascii()
    assert windows.count(b"\n") == windows.count(b"\r\n")
    assert b"\r" not in (ROOT / "start-mac.command").read_bytes()
    assert os.access(ROOT / "start-mac.command", os.X_OK)

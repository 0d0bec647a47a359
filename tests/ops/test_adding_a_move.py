"""The manual's “Add a move”, pasted into a copy of the project."""

import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STEP = re.compile(r"^\d\. .*?`([\w/.]+)`\.\n\n +```\w+\n(.*?)\n +```", re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in ("larpapp", "templates", "static", "tests", "bench"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    steps = STEP.findall(manual.partition("## Add a move")[2])
    assert len(steps) == 5
    for path, code in steps:
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{textwrap.dedent(code)}\n")
    return folder


def run_in(folder, *arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_it_works_as_written(copy):
    done = run_in(copy, "pytest", "tests/moves/seattle/test_staff.py", "-k", "faint")
    assert "1 passed" in done.stdout, done.stdout


def test_mypy_refuses_a_wrong_fact(copy):
    (copy / "wrong.py").write_text(
        "from larpapp.rules.seattle.events.messages import Fainted\n"
        "Fainted('cellar')\nFainted(3)\nFainted(place='cellar')\n"
    )
    errors = re.findall(r"^wrong.py:(\d): error", run_in(copy, "mypy", "wrong.py").stdout, re.M)
    assert set(errors) == {"3", "4"}

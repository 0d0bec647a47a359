"""The package goes into an empty environment, which borrows only its dependencies from this one."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.processes import LOOPBACK, ROOT, phone_at, running

SHIPPED = ("larpapp", "templates", "static", "pyproject.toml", "README.md", "LICENSE")


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, timeout=300, **options)


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "source").mkdir()
    for name in (*SHIPPED, ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def built_wheel(source):
    call(sys.executable, "-m", "build", "--no-isolation", source)  # by way of the sdist
    return next(source.glob("dist/*.whl"))


def git_url(source):
    author = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Add all"]):
        call("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [built_wheel, git_url])
def test_an_installed_demo_serves_its_pages_and_files_from_any_folder(source, tmp_path, packaged):
    venv.create(home := tmp_path / "environment", symlinks=True)
    # A path in a .pth file is only searched, so the checkout's editable install stays out.
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    only_this = (
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--no-compile",
        "--ignore-installed",
    )
    call(home / "bin/python", "-m", "pip", "install", "-q", *only_this, packaged(source), cwd=home)
    shutil.rmtree(source)
    command = home / "bin/larpapp", "demo", *LOOPBACK, "--instance", "data"
    with running(*command, ready="Ctrl-C", cwd=tmp_path) as server:
        mara = phone_at(server.port, re.search(r"/in/\w+", server.said())[0]).follow("Mara Voss")
        assert mara.sees("New test")
        files = re.findall(r'"(/static/[^"]+)"', mara.html)
        assert {mara.get(file).status_code for file in files} == {200}

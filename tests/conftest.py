import gc
import os

import pytest
from hypothesis import settings

from tests.support.processes import Commands
from tests.support.seattle import Night
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Whoever runs the tests may have these set for their real games.
for name in ("DATABASE_URL", "PUBLIC_URL", "BEHIND_PROXY", "BROWSER"):
    os.environ.pop(f"LARPAPP_{name}", None)
# A command that names no data folder must not find the real one, nor a server the real desktop.
os.environ.update(LARPAPP_INSTANCE=f"{os.devnull}/no-data", WAKEPY_FAKE_SUCCESS="1")


def pytest_collection_finish():
    """As the server does, so that the collector does not walk every module again and again."""
    gc.freeze()
    gc.set_threshold(5_000)


@pytest.fixture(scope="session")
def reused_site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("site") / "data")


@pytest.fixture
def site(reused_site, tmp_path, monkeypatch):
    reused_site.wipe()
    # These two are for commands that the test runs.
    (tmp_path / "data").symlink_to(reused_site.folder)
    monkeypatch.setenv("LARPAPP_DATABASE_URL", reused_site.database)
    yield reused_site
    reused_site.close()


@pytest.fixture
def demo(site):
    return site.with_demo()


@pytest.fixture
def night(demo):
    return Night(demo)


@pytest.fixture
def larpapp(capsys):
    return Commands(capsys)

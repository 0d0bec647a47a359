import pytest
from hypothesis import settings

from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def site(tmp_path):
    made = Site(tmp_path / "data")
    yield made
    made.close()


@pytest.fixture
def demo(site):
    return site.with_demo()

import pytest


@pytest.fixture
def port(demo):
    with demo.serving() as taken:
        yield taken

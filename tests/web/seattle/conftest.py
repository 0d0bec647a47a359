import pytest

from tests.support.seattle import Night


@pytest.fixture
def night(demo):
    return Night(demo)

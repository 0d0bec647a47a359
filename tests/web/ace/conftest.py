import pytest

from tests.support.ace import demo_phones


@pytest.fixture
def phones(demo):
    return demo_phones(demo)

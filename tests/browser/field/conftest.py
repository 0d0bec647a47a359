import pytest

from tests.support.wifi import Wifi


@pytest.fixture
def wifi(demo):
    with demo.serving() as port, Wifi(port) as between:
        yield between


@pytest.fixture
def hostname():
    """Parametrize this with localhost for a secure context, which is what HTTPS gives."""
    return "larp.test"


@pytest.fixture
def origin(wifi, hostname):
    return f"http://{hostname}:{wifi.port}"

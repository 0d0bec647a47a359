import pytest

from tests.budgets.meter import measure


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return measure(tmp_path_factory.mktemp("small"), players=6, entries=200, tellers=3, draws=1)


@pytest.fixture(scope="session")
def afresh(tmp_path_factory):
    """With no row kept between requests, as on PostgreSQL."""
    folder = tmp_path_factory.mktemp("afresh")
    return measure(folder, players=6, entries=200, tellers=3, draws=1, keeps_rows=False)


@pytest.fixture(scope="session")
def large(tmp_path_factory):
    return measure(tmp_path_factory.mktemp("large"), players=60, entries=2000, tellers=7, draws=4)

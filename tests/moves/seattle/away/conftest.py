"""Phones that hold their hands, ready to leave the wifi."""

import pytest

from tests.support.away import Away


@pytest.fixture
def mara(night):
    return Away(night, night.mara)


@pytest.fixture
def tomas(night):
    return Away(night, night.tomas)


@pytest.fixture
def dario(night):
    return Away(night, night.dario)


@pytest.fixture
def ilse(night):
    return Away(night, night.ilse)

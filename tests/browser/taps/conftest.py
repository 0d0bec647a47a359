from functools import partial

import pytest

from tests.support.chromium import TABLET


@pytest.fixture
def phone(demo, device):
    return partial(device, has_touch=True, is_mobile=True)


@pytest.fixture
def tablet(phone):
    return partial(phone, size=TABLET)

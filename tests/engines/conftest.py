from contextlib import ExitStack
from itertools import count

import pytest

from tests.engines.browsers import start_firefox, start_webkit
from tests.engines.handset import Handset
from tests.engines.proxy import Proxy

ENGINES = {"webkit": start_webkit, "firefox": start_firefox}
_tests = count()


@pytest.fixture(scope="session")
def album(tmp_path_factory):
    """Screenshots and PDFs, for a person to look at."""
    return tmp_path_factory.mktemp("album", numbered=False)


@pytest.fixture(scope="session")
def browsers(tmp_path_factory, album):
    with ExitStack() as started:
        handsets = {}
        for engine, start in ENGINES.items():
            proxy = started.enter_context(Proxy())
            driver = started.enter_context(start(proxy, tmp_path_factory.mktemp(engine)))
            handsets[engine] = Handset(engine, driver, proxy, album)
        yield handsets


@pytest.fixture
def origin():
    """One for each test, so that it meets no cookies, storage or cache from another."""
    return f"http://hall{next(_tests)}.larp.test"


@pytest.fixture
def handsets(browsers, site, origin):
    with site.serving() as port:
        for each in browsers.values():
            each.origin = origin
            each.proxy.lead_to(port)
        yield browsers
        used = [each for each in browsers.values() if each.driver.current_url.startswith(origin)]
        errors = [each.run("return sessionStorage.error") for each in used]
        for each in used:
            each.leave()
        for each in browsers.values():
            each.proxy.cut()
    assert not any(errors)


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def phone(handsets, engine):
    return handsets[engine]


@pytest.fixture
def other(handsets, phone):
    """The phone in the other engine."""
    return next(each for each in handsets.values() if each is not phone)

"""Under a WSGI-only server there are no streams, and everything still works."""

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.processes import gunicorn, phone_at
from tests.support.seattle import Night


@pytest.fixture
def origin(demo):
    with gunicorn(demo.folder, "--threads", 4) as server:
        phone_at(server.port).open("/")  # the port opens before the worker has loaded the app
        yield f"http://larp.test:{server.port}"


def test_a_whole_test_is_played_by_polling(demo, device):
    night = Night(demo)
    code = night.code(night.tomas)
    mara, tomas, desk = device("Mara Voss"), device("Tomas Reyl"), device("Bram", chromium.TABLET)
    expect(mara.locator("body")).to_have_attribute("data-live", "poll")
    mara.goto(f"/p/{code}")
    mara.get_by_role("button", name="Pair").click()
    mara.wait_for_url(lambda url: "/p/" not in url)
    night.request(night.mara)
    tomas.get_by_role("button", name="Show hand and shuffle").click()
    mara.get_by_role("button", name="Card 3").click()
    # The cards are really shuffled here, so a 10 may come, and more after it.
    done, again = (mara.get_by_role("button", name=name) for name in ("Done", "Stop"))
    expect(done.or_(again)).to_be_visible()
    if again.is_visible():
        again.click()
    expect(done).to_be_visible()
    [entry] = night.entries("test")
    words = "Botch" if entry["botch"] else "Failure"
    for page in (mara, tomas, desk):
        expect(page.locator("main")).to_contain_text(
            f"{entry['successes']} success" if entry["successes"] else words
        )

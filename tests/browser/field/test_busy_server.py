from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.busy import held_up
from tests.support.chromium import button
from tests.support.field import expect_link, ready


@pytest.fixture
def origin(demo):
    with demo.serving() as port:
        yield f"http://larp.test:{port}"


def test_a_phone_asks_a_busy_server_less_and_less_often(device, origin):
    mara, polls = ready(device("Mara Voss")), []
    mara.on("request", lambda asked: "larp-have" in asked.headers and polls.append(asked))
    with held_up(urlsplit(origin).port):
        mara.evaluate("dispatchEvent(new Event('online'))")
        mara.wait_for_timeout(4_300)
        assert 2 <= len(polls) <= 3  # once a second would make five
    mara.get_by_role("button", name="Pistol").click()
    expect(button(mara, "Card 1")).to_be_visible()
    expect_link(mara, "live")


def test_a_phone_keeps_its_place_in_the_queue_for_a_stream(device, origin):
    mara, polls = ready(device("Mara Voss")), []
    mara.on("request", lambda asked: "larp-have" in asked.headers and polls.append(asked))
    with held_up(urlsplit(origin).port):
        mara.evaluate("document.dispatchEvent(new Event('larp:moved-page'))")
        mara.wait_for_timeout(3_500)  # longer than it gives a stream that says nothing
        assert polls == []
    expect_link(mara, "live")

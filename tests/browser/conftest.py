from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from larpapp.web.access import DEVICE_COOKIE
from tests.support import chromium

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = chromium.launch(playwright)
    yield launched
    launched.close()


@pytest.fixture
def origin(site):
    with site.serving() as port:
        yield f"http://larp.test:{port}"


@pytest.fixture
def device(browser, site, origin):
    """Make a phone or tablet with its own cookies, signed in to the seat `name` if one is given.

    The test fails if any of its pages throws an error or breaks the content security policy.
    It says yes to every question, unless `answers` is false.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(name=None, size=chromium.PHONE, mode=None, answers=True, **options):
        context = browser.new_context(viewport=size, base_url=origin, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_violation)
        if answers:
            page.on("dialog", lambda dialog: dialog.accept())
        if name:
            # Signed in without the browser, which spares it a page. Other tests go the whole way.
            phone = site.signed_in(name, mode)
            cookie = {"name": DEVICE_COOKIE, "value": phone.client.cookies[DEVICE_COOKIE]}
            context.add_cookies([cookie | {"url": origin, "httpOnly": True}])
            page.goto(phone.url)
        return page

    yield make
    for context in contexts:
        for page in context.pages:
            with suppress(Error):  # Chromium can hang if it is closed in the middle of a load
                page.goto("about:blank", timeout=3_000)
        context.close()
    assert not faults

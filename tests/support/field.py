"""Steps that the tests of bad networks share."""

from playwright.sync_api import expect
from sqlalchemy import select

from larpapp.store.database import db
from larpapp.store.tables import Entry

# The page has fetched, by itself, the script that keeps its waiting taps, and has run it.
KEEPS_TAPS = """(async () => {
  const fetched = performance.getEntries().find(({ name }) => name.endsWith("/outbox.js"));
  return Boolean(fetched && (await import(fetched.name)));
})()"""


def expect_link(page, state):
    expect(page.locator("#link-state")).to_have_attribute("data-state", state)


def kept_names(page):
    return page.evaluate("Object.keys(localStorage)")


def until(page, condition):
    """Playwright's own wait_for_function needs eval, which the pages forbid."""
    for _ in range(300):
        if page.evaluate(condition) if isinstance(condition, str) else condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"never true: {condition}")


def ready(page):
    """Live, with everything that an outage needs on the phone."""
    expect_link(page, "live")
    until(page, "Object.keys(localStorage).some(name => name.endsWith(':kit'))")
    if (page.locator("body").get_attribute("data-kit") or "").endswith("/kit"):
        until(page, "Object.keys(localStorage).some(name => name.endsWith(':stock'))")
    until(page, "async () => !isSecureContext || !!navigator.serviceWorker.controller")
    return page


def logged_tests(site):
    with site.app.app_context():
        entries = db.session.scalars(select(Entry).filter_by(kind="test").order_by(Entry.id))
        return [entry.facts for entry in entries]

"""Two phones in Chromium with no server: one is held out, and the other takes its Draw code."""

import json

from playwright.sync_api import expect

from tests.support.chromium import button
from tests.support.field import until

_NAME = "(ending) => Object.keys(localStorage).find((name) => name.endsWith(`:${ending}`))"


def stored(page, name):
    return json.loads(page.evaluate(f"(name) => localStorage[({_NAME})(name)] ?? 'null'", name))


def store(page, name, value):
    page.evaluate(f"([name, to]) => localStorage[({_NAME})(name)] = to", [name, json.dumps(value)])


def waiting(page):
    names = page.evaluate("Object.keys(localStorage)")
    return [name.split(":", 2)[2] for name in names if ":paper:" in name]


def expect_away(page):
    expect(page.locator("header.away")).to_contain_text("Out of range")
    return page


def lose_range(*pages):
    for page in pages:
        page.context.set_offline(True)
    for page in pages:
        expect_away(page)


def come_back(*pages):
    """One after the other."""
    for page in pages:
        page.context.set_offline(False)
        until(page, lambda page=page: not waiting(page))


def press(page, name):
    """With a finger, once the button is live. Its name begins with these words."""
    page.locator("main > .away, nav.away, aside.away").get_by_role("button", name=name).locator(
        "visible=true"
    ).first.tap()


def pick(holder, *cards):
    """At the places where those cards lie, on a hand that is held out. Gives the Draw code."""
    for card in cards:
        hand, order = stored(holder, "stock")["hands"][0]
        expect(holder.locator(".named")).to_have_text(hand)
        button(holder, f"Card {order.index(card) + 1}").tap()
    return holder.get_by_label("Draw code", exact=True).inner_text()


def lend(holder, *cards):
    press(holder, "Lend")
    return pick(holder, *cards)


def enter(drawer, code):
    drawer.get_by_role("textbox", name="Draw code").fill(code.lower())
    press(drawer, "Keep this result")
    return drawer.locator(".away .outcome")


def reopened(page, address="/offline"):
    """Its tab is closed, and a bookmark opened in another."""
    other = page.context.new_page()
    page.close()
    other.goto(address)
    return other

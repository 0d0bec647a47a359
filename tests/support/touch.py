"""A finger: it taps a place on the screen, whatever is there by then."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.field import until

# iOS never counts clicks, and does not say that one came from a finger.
_IOS_CLICK = """([x, y]) => document.elementFromPoint(x, y).dispatchEvent(
  new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y}))"""


def spot(control):
    """The middle of a control, once it is in sight and live."""
    control.evaluate("each => each.scrollIntoView({block: 'center'})")
    control.tap(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, place):
    page.touchscreen.tap(*place)


def touch_as_ios(page, place):
    page.evaluate(_IOS_CLICK, list(place))


def named(within, words):
    """The first button whose name holds these words."""
    return within.get_by_role("button", name=words).first


def open_menu(within, words):
    within.locator("summary", has_text=words).first.tap()


def moves_of(page):
    """A list that grows with each form sent: its path and its values."""
    sent = []

    def note(request):
        path = urlsplit(request.url).path
        if request.method == "POST" and not path.endswith(("/here", "/away/hands")):
            sent.append((path, parse_qs(request.post_data or "", keep_blank_values=True)))

    page.on("request", note)
    return sent


def visit(page, path):
    """One of the pages of the seat that it is in, with its stream open."""
    page.goto(f"/s/{seat_of(page)}/{path}")
    expect(page.locator("#link-state")).to_have_attribute("data-state", "live")
    return page


def seat_of(page):
    return page.url.split("/")[4]


def catch_up(page, site, name, mode=None):
    until(page, f"Number(document.body.dataset.version) >= {site.seat(name, mode).version}")


def notice(page):
    return page.locator("#notice")

"""A phone without a browser: it opens pages and taps their buttons over HTTP, as htmx would."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx
from selectolax.lexbor import LexborHTMLParser

ORIGIN = "http://larp.test"


def words_of(node):
    return " ".join(node.text(separator=" ").split())


def name_of(node):
    return node.attributes.get("aria-label") or words_of(node)


@dataclass
class Tap:
    """A filled form, which can be sent later, or twice."""

    url: str
    values: dict
    files: dict = field(default_factory=dict)


class Phone:
    def __init__(self, client):
        self.client = client
        self.url = "/"
        self.html = ""
        self.notice = ""
        self.received = []  # every body, for tests of secrets

    @classmethod
    def on(cls, app, **options):
        return cls(httpx.Client(transport=httpx.WSGITransport(app, **options), base_url=ORIGIN))

    @property
    def page(self):
        return LexborHTMLParser(self.html)

    @property
    def text(self):
        return words_of(self.page.css_first("main"))

    @property
    def seat_id(self):
        return self.url.split("/")[2]

    def get(self, url, **options):
        response = self.client.get(url, follow_redirects=True, **options)
        self.received.append(response.text)
        return response

    def open(self, url):
        """An address without a leading slash is one of this seat's own."""
        if "://" in url:
            url = urlsplit(url)._replace(scheme="", netloc="").geturl()
        response = self.get(url if url.startswith("/") else f"/s/{self.seat_id}/{url}")
        self.status, self.html = response.status_code, response.text
        self.url = response.url.raw_path.decode()
        return self

    def look(self):
        return self.open(self.url)

    def sees(self, words):
        return words in self.look().text

    def buttons(self):
        return [name_of(button) for button in self.look().page.css("form button")]

    def follow(self, words):
        links = [link for link in self.look().page.css("a") if words in name_of(link)]
        assert links, f"no link says {words!r} in: {self.text}"
        return self.open(links[0].attributes["href"])

    def fill(self, words, near="", **values):
        """The form of the button named `words`, on the page as last seen.

        `near` is text in the closest list item or section that holds the button.
        """
        buttons = [each for each in self.page.css("form button") if near in _context(each)]
        fits = (str.__eq__, str.startswith, str.endswith)
        named = [each for fit in fits for each in buttons if fit(name_of(each), words)]
        assert named, f"no button says {words!r} among {[name_of(each) for each in buttons]}"
        form = button = named[0]
        while form.tag != "form":
            form = form.parent
        filled = _values(form)
        if name := button.attributes.get("name"):
            filled[name] = [button.attributes.get("value") or ""]
        return Tap(
            button.attributes.get("formaction") or form.attributes["action"], filled | values
        )

    def send(self, tap):
        headers = {"HX-Request": "true", "Larp-Have": "-", "HX-Current-URL": self.url}
        response = self.client.post(
            tap.url, data=tap.values, files=tap.files or None, headers=headers
        )
        self.received.append(response.text)
        update = LexborHTMLParser(response.text).css_first("[data-update]")
        self.notice = (update.attributes["data-notice"] or "") if update else ""
        if "HX-Redirect" in response.headers:
            self.open(response.headers["HX-Redirect"])
        return response

    def tap(self, words, near="", **values):
        response = self.send(self.look().fill(words, near, **values))
        assert response.status_code == 200, self.notice
        return self

    def refused(self, words, near="", **values):
        """Tap, expect a refusal, and give its sentence."""
        response = self.send(self.look().fill(words, near, **values))
        assert 400 <= response.status_code < 500, f"{words!r} was not refused"
        return self.notice


def _context(node):
    while node.parent and node.tag not in ("li", "section", "main"):
        node = node.parent
    return words_of(node)


def _values(form):
    values = {}
    for control in form.css("input[name], select[name], textarea[name]"):
        attributes = control.attributes
        if control.tag == "select":
            chosen = control.css_first("option[selected]") or control.css_first("option")
            value = chosen.attributes["value"] if chosen else ""
        elif control.tag == "textarea":
            value = control.text()
        elif (
            attributes.get("type") in ("radio", "checkbox", "file") and "checked" not in attributes
        ):
            continue
        else:
            value = attributes.get("value")
        values.setdefault(attributes["name"], []).append(value or "")
    return values

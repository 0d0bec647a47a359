"""What a phone shows, kept as static/js/update.js keeps it, but as text."""

import re
from typing import NamedTuple

_PANEL = re.compile(r'<div id="([\w-]+)" data-panel="(\w+)">')
_STATE = re.compile(r"<(?:body|div data-update)[^>]*")
_FACT = re.compile(r'data-(\w+)="([^"]*)"')
_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')


class Form(NamedTuple):
    path: str
    hidden: dict[str, str]


def facts_of(html: str) -> dict[str, str]:
    state = _STATE.search(html)
    return dict(_FACT.findall(state[0])) if state else {}


def form_in(html: str, ending: str) -> Form | None:
    """The first form whose address ends so."""
    if (found := max(html.find(f'/{ending}" {after}') for after in ("hx-post", "data-page"))) < 0:
        return None
    path = html[html.rindex('"', 0, found) + 1 : found + 1] + ending
    return Form(path, dict(_HIDDEN.findall(html, found, html.index("</form>", found))))


class Screen:
    def __init__(self) -> None:
        self.version = 0
        self.seconds_until_due: float | None = None
        self.panels: dict[str, str] = {}
        self._digests: dict[str, str] = {}

    @property
    def have(self) -> str:
        return " ".join(f"{name}={digest}" for name, digest in self._digests.items()) or "-"

    @property
    def kit_mark(self) -> str | int:
        return self._digests.get("builder", self.version)

    def show(self, html: str) -> bool:
        """Take a page or an update. False if it assumes a panel that has not arrived."""
        facts = facts_of(html)
        if int(facts.get("version", -1)) < self.version:
            return True
        self.version = int(facts["version"])
        self.seconds_until_due = float(facts["due"]) - float(facts["now"]) if facts["due"] else None
        pieces = _PANEL.split(html)
        for name, digest, inside in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            self._digests[name], self.panels[name] = digest, inside
        assumed = (pair.partition("=") for pair in facts.get("have", "").split())
        return all(self._digests.get(name, digest) == digest for name, _, digest in assumed)

    def form(self, ending: str, panel: str) -> Form | None:
        return form_in(self.panels.get(panel, ""), ending)

"""Counting the SQL statements and compressed bytes of the common moves and screens."""

import gzip
import secrets
from contextlib import contextmanager
from itertools import count
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from sqlalchemy import event

from bench.rig.history import add_history
from bench.rig.screen import Screen
from bench.rig.seeding import SAVED_TEST, add_court, add_table
from larpapp.store.database import Session, db
from larpapp.web.access import DEVICE_COOKIE
from tests.support.site import Site

PLAYERS_PAGES = ("play", "sheet", "log", "log/cards", "narrator", "menu")
STAFF_PAGES = ("desk", "desk?search=kindred", "cast", "combat", "fairness", "settings", "print")
ACE_PAGES = ("table", "story", "ledger", "how-to-play")
_NOT_ABOUT_ROWS = ("BEGIN", "COMMIT", "ROLLBACK", "PRAGMA")
_AN_EVENING = 1_800_043_200


class Cost(NamedTuple):
    statements: int  # of a move, with its reply
    rows: int  # that were made into objects
    size: int


class Metered:
    """A phone that notes what each labelled request costs."""

    def __init__(self, site, person, costs):
        self.site, self.person, self.costs = site, person, costs
        self.client = site.app.test_client()
        self.client.set_cookie(DEVICE_COOKIE, person.cookie)

    def open(self, page, label=""):
        self.page, self.screen = f"/s/{self.person.seat_id}/{page}", Screen()
        self._send(label, self.page, {})
        return self

    def update(self, label=""):
        """What a stream asks for when its seat is woken."""
        self._send(label, self.page, {"Larp-Have": self.screen.have})

    def tap(self, ending, label="", panel="", **typed):
        """The form in that panel, or else a form of this seat's with no hidden fields."""
        own = (f"/s/{self.person.seat_id}/{ending}", {})
        path, hidden = self.screen.form(ending, panel) if panel else own
        headers = {"HX-Request": "true", "HX-Current-URL": self.page, "Larp-Have": self.screen.have}
        values = hidden | typed | {"key": secrets.token_urlsafe(12)}
        self._send(label, path, headers, method="POST", data=values)

    def _send(self, label, path, headers, **options):
        statements, rows = self.site.statements, []

        def note(_session, row):
            rows.append(row)

        statements.clear()
        event.listen(Session, "loaded_as_persistent", note)
        response = self.client.open(path, headers=headers | {"Accept-Encoding": "gzip"}, **options)
        event.remove(Session, "loaded_as_persistent", note)
        asked = [each for each in statements if not each.startswith(_NOT_ABOUT_ROWS)]
        is_packed = response.content_encoding == "gzip"
        html = (gzip.decompress(response.data) if is_packed else response.data).decode()
        assert response.status_code == 200, html
        self.screen.show(html)
        if label:
            self.costs[label] = Cost(len(asked), len(rows), len(response.data))


def _noted_statements(engine):
    """SQLite reports those that go round SQLAlchemy. A batch of rows is one statement."""
    noted, under_way = [], []

    def before(_connection, _cursor, statement, *_):
        noted.append(statement)
        under_way.append(statement)

    def listen_in(connection, _record):
        connection.set_trace_callback(lambda statement: under_way or noted.append(statement))

    event.listen(engine, "before_cursor_execute", before)
    event.listen(engine, "after_cursor_execute", lambda *_: under_way.clear())
    event.listen(engine, "connect", listen_in)
    engine.dispose()
    return noted


@contextmanager
def _repeatable_site(folder):
    """Ids, codes and times are the same at each run, or replies would compress differently."""
    site, ticks = Site(folder), count(_AN_EVENING, 0.01)
    site.clock.now = lambda: next(ticks)
    with patch("random._urandom", Random(0).randbytes):
        yield site
    site.close()


def measure(folder, *, players, entries, tellers, draws, keeps_rows=True):
    costs = {}
    with _repeatable_site(folder) as site:
        site.app.extensions["kept_rows"].is_on_sqlite = keeps_rows
        with site.app.app_context():
            site.statements = _noted_statements(db.engine)
            court, table = add_court(players), add_table(tellers)
            add_history(court, entries)
        _play_seattle(site, court, costs)
        _play_ace(site, table, costs, draws)
    return costs


def measure_combat(folder, fighters):
    costs = {}
    with _repeatable_site(folder) as site:
        with site.app.app_context():
            site.statements, court = _noted_statements(db.engine), add_court(fighters)
        desk = Metered(site, court.staff[0], costs).open("combat")
        desk.tap("combat/enter", "start", character=[each.seat_id for each in court.players])
        desk.tap("combat/draw", "draw for all")
    return costs


def _play_seattle(site, court, costs):
    drawer, holder = (Metered(site, person, costs).open("play") for person in court.players[:2])
    desk = Metered(site, court.staff[0], costs).open("desk")
    against = holder.person.pairing_code

    def pick(phone, label=""):
        phone.tap("pick", label, "play", position=1)

    drawer.tap("pair", "pair", code=against)
    holder.update()
    site.chance.stack(7, 10, 7, 7, 7, 7)
    drawer.tap("tests/saved", "request a saved test", name=SAVED_TEST, against=against)
    holder.update("update: a request")
    pick(drawer, "pick")
    holder.update("update: a result")
    desk.update("update: the desk")
    drawer.tap("repeat", "repeat a test", "play")
    pick(drawer, "pick a 10")
    pick(drawer)
    drawer.tap("dismiss-result", "put a result away", "play")
    holder.tap("auto-lend")
    pool = {"attribute": "Dexterity", "skill": "Stealth", "against": against}
    drawer.tap("tests", "request a new test", **pool)
    holder.update()
    holder.tap("lend", "lend a hand", "play")
    drawer.update("update: a sealed hand")
    pick(drawer)
    drawer.tap("tests", "request a contest", kind="contested", **pool)
    holder.update()
    holder.tap("accept", "accept a contest", "play", trait="Resolve")
    drawer.update()
    pick(drawer)
    pick(holder, "pick, settling a contest")
    drawer.tap("dismiss-result", panel="play")
    for phone, pages in ((drawer, PLAYERS_PAGES), (desk, STAFF_PAGES)):
        for page in pages:
            phone.open(page, f"page: {page}")
    desk.tap("announce", "announce", text="Dawn is near.")


def _play_ace(site, table, costs, draws):
    phones = [Metered(site, each, costs).open("table") for each in (*table.staff, *table.players)]
    director, teller = phones[:2]
    for _ in range(draws):
        director.tap("ace/draw", "ace: call a draw")
        for phone in reversed(phones):
            phone.update("ace update: a card" if phone is teller else "")
            phone.tap("ace/turn", "ace: turn a card" if phone is teller else "", "dock")
        director.tap("ace/close", "ace: close a draw", "dock")
    for page in ACE_PAGES:
        teller.open(page, f"ace page: {page}")
    director.open("table", "ace page: the Director’s table")

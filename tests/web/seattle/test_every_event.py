"""Every kind of log entry, wherever entries are shown. A new class is tested by being declared."""

import csv
import json
from dataclasses import fields
from pathlib import Path

import pytest

from larpapp.moves.transaction import run
from larpapp.rules.roles import Audience
from larpapp.rules.seattle import events
from larpapp.rules.seattle.events.base import CLASSES, Named, Scene, Typed
from larpapp.screens.export import markdown_text
from larpapp.store.database import db
from larpapp.store.tables import Entry
from tests.support.phone import words_of

FIRST_RELEASE = json.loads(
    (Path(__file__).parent / "first_release_entries.json").read_text("utf-8")
)
LINES = [["Wits", 3, "trait"], ["zq-label", 1, "staff"]]
# By a field's name. One that is Typed, or a plain string or number, needs nothing here.
FACTS = {
    **{"lines": LINES, "set_to": LINES, "faces": [None] * 3, "flags": [], "requests": []},
    **{"holder_id": None, "stakes": None, "secrecy": "open", "form": "simple", "about": 1},
    **{"cards": [8], "draws": [], "reading": {}, "shown": None, "drawn_at": None},
    **{"scores": [2, 1], "seats": [], "swaps": None, "changed": {"sheets_locked": True}},
    **{"wound": "lethal", "track": "Vitae", "left": "XX", "rules": None, "lasts": "scene"},
    **{"rows": [{"Kind": "weapon", "Name": "Axe"}]},
}
_BY_TYPE = {str: "plain words", int: 2, bool: False}


def sample(event):
    def value(field):
        if field.type is Typed:
            return f"zq-{event.__name__} met Tomas Reyl"
        if field.type is Named:
            return "Tomas Reyl or Mara Voss"
        if field.name in ("before", "after") and field.type is not int:
            return {"clan": f"zq-{field.name}"}
        return FACTS[field.name] if field.name in FACTS else _BY_TYPE[field.type]

    return event(**{field.name: value(field) for field in fields(event)})


EVERY = [sample(event) for classes in CLASSES.values() for event in classes]


@pytest.fixture
def logged(night):
    """Each event about Mara, with its entry's id and its sentence."""
    mara, found = night.mara.seat_id, []

    def log(move):
        found.extend((event, move.log(event, mara)) for event in EVERY)

    with night.site.app.app_context():
        run(log, seat_id=night.storyteller.seat_id)
    scene = Scene("Mara Voss", "", "Odile", 1, 1)
    return [(event, entry_id, " ".join(event.sentence(scene).split())) for event, entry_id in found]


def rows(phone, path):
    """From every page."""
    found = {}
    while path:
        page = phone.open(path).page
        assert phone.status == 200
        found |= {int(row.id[6:]): words_of(row) for row in page.css(".log li[id]")}
        older = [link for link in page.css("a.button") if link.text() == "Older"]
        path = older and older[0].attributes["href"]
    return found


def test_each_is_on_the_desk_under_its_filter_and_in_the_logs_of_its_audience(night, logged):
    desk, own = rows(night.storyteller, "desk"), rows(night.mara, "log")
    narrators, others = rows(night.narrator, "desk"), rows(night.tomas, "log")
    groups = {event.group for event in EVERY} - {None}
    filtered = {group: rows(night.storyteller, f"desk?kind={group}") for group in groups}
    for event, entry_id, sentence in logged:
        assert sentence in (desk[entry_id] if event.group else own[entry_id])
        assert {each for each in groups if entry_id in filtered[each]} == {event.group} - {None}
        assert (entry_id in own) == (event.audience not in (Audience.STAFF, Audience.STORYTELLER))
        assert (entry_id in others) == (event.audience is Audience.EVERYONE)
        assert event.audience is not Audience.STORYTELLER or entry_id not in narrators


def test_each_is_found_by_its_own_words(night, logged):
    for event, entry_id, sentence in logged:
        # A result is shown, and searched, as its test: see test_search.py.
        words = event.purpose if event.is_shown_as_its_test else sentence
        asked = "+".join(word for word in words.split() if word.isalpha() or "zq-" in word)
        assert not event.group or entry_id in rows(night.storyteller, f"desk?search={asked}"), asked


def test_each_is_in_every_export(night, logged):
    as_json = {each["id"]: each for each in json.loads(night.export())["entries"]}
    in_csv = [
        " ".join(row[-1].split()) for row in csv.reader(night.export(None, "csv").splitlines())
    ]
    in_markdown = " ".join(night.export(None, "md").split())
    for event, entry_id, sentence in logged:
        assert not {"id", "at", "kind", "night", "scene", "by", "against"} & set(event.facts())
        assert as_json[entry_id]["kind"] == event.kind
        assert as_json[entry_id].get("text", "") == event.details()
        assert sentence in in_csv
        assert markdown_text(sentence) in in_markdown


def test_each_loses_another_players_name_and_then_its_own_players_words(night, logged):
    for phone, gone in ((night.tomas, b"tomas reyl"), (night.mara, b"zq-")):
        assert gone in night.site.everything_stored().lower()
        night.sheet_of(phone).follow("Erase").tap("Erase", understood="on")
        assert gone not in night.site.everything_stored().lower()
        shown = rows(night.storyteller, "desk")
        assert {entry_id for event, entry_id, _ in logged if event.group} <= set(shown)
        assert "cannot word" not in night.export(None, "md")
    assert b"mara voss" not in night.site.everything_stored().lower()


@pytest.mark.parametrize("event", EVERY, ids=lambda event: type(event).__name__)
def test_each_is_read_back_as_it_was_written(event):
    stored = json.loads(json.dumps(event.facts()))
    assert events.read(event.kind, stored, event.audience) == event


def test_entries_of_the_first_release_read_as_they_did():
    """But a setting now says which way it went, where that release gave only its name."""
    assert set(CLASSES) >= {each["kind"] for each in FIRST_RELEASE}
    for each in FIRST_RELEASE:
        event = events.read(each["kind"], each["facts"], each["audience"])
        assert event.sentence(Scene("Who", "Other", "By", 2, 3)) == each["sentence"]
        assert event.facts() == each["facts"]


@pytest.mark.parametrize("kind", ["faint", "track"])
def test_an_entry_that_no_class_fits_breaks_nothing(night, kind):
    night.mara.open("narrator").tap("Call a Narrator", where="cellar")

    def spoil(_move):
        call = db.session.query(Entry).filter_by(kind="call").one()
        call.kind, call.facts = kind, {"where": "cellar"}

    with night.site.app.app_context():
        run(spoil)
    assert night.storyteller.open("desk").sees(f"cannot word ({kind})")
    assert night.mara.open("log").sees("cannot word")
    assert all(kind in night.export(None, each) for each in ("json", "csv", "md"))
    night.sheet_of(night.mara).follow("Erase").tap("Erase", understood="on")
    assert b"cellar" not in night.site.everything_stored()

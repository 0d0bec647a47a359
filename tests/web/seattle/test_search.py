"""Search finds what the log and the cast show."""

import pytest

from tests.support.phone import words_of
from tests.support.seattle import PISTOL


def rows(staff, query=""):
    return [words_of(row) for row in staff.open(f"desk?{query}").page.css(".log li[id]")]


@pytest.fixture
def played(night):
    night.draw(night.mara, 1)
    night.draw(night.mara, 3)
    night.open_test(words="Failure").tap("Void it", reason="Oops")
    night.draw(night.noor, 3, attribute="Wits")
    for secrecy in ("secret", "silent"):
        night.stack(9)
        call = night.narrator.open("call-for-test")
        call.tap("Call for the", character=night.ilse.seat_id, secrecy=secrecy)
    night.pair(night.mara.tap("Done"), night.tomas)
    for kind in ("resisted", "contested"):
        night.stack(3, 9)
        night.request(night.mara, **PISTOL, kind=kind)
        night.tomas.tap("Show hand and shuffle")
        night.mara.tap("Card 1")
    night.tomas.tap("Card 1")
    night.request(night.dario, attribute="Wits", stakes="lethal")
    night.narrator.open("desk").tap("Lend my hand")
    night.dario.tap("Card 2")
    night.set_rules(sheets_locked="on")
    night.set_rules(sheets_locked=[])


def test_a_word_that_the_log_shows_finds_every_row_that_shows_it(night, played):
    everything = rows(night.narrator)
    for word in (
        *("botch", "secret", "silent", "voided", "failure", "resisted", "contested", "lethal"),
        *("bram", "success", "joined", "lent", "unlocked", "beat", "defence"),
    ):
        showing = [row for row in everything if f" {word}" in row.lower()]
        assert showing, word
        assert rows(night.narrator, f"search={word}") == showing, word
    assert len(rows(night.narrator, "search=mara+botch")) == 1


def test_no_search_shows_a_narrator_a_report(night):
    night.mara.open("narrator").tap("Send to the Storyteller", text="Cheating")
    for word in ("private", "report", "cheating"):
        assert rows(night.narrator, f"search={word}") == []
        assert len(rows(night.storyteller, f"search={word}")) == 1


def test_a_later_night_says_that_it_looked_at_tonight_alone(night):
    night.draw(night.mara, 1)
    assert not night.narrator.open("desk?search=botch").sees("tonight only")
    night.new_night()
    assert night.narrator.sees("Looking at tonight only")
    assert night.narrator.sees("Nothing in the log fits that")
    assert night.narrator.follow("Search all nights").sees("Night 1")
    assert night.narrator.sees("Botch")


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("invictus", ["Dario Quill", "Old Petrov"]),
        ("Auspex", ["Mara Voss Mekhet · Ordo Dracul · Auspex 2"]),
        ("ventrue+dominate", ["Sister Ilse"]),
        ("stiletto", ["Dario Quill"]),
        ("npc", ["The Doorman"]),
        ("wombat", []),
    ],
)
def test_the_cast_is_searched_by_what_is_on_its_sheets(night, search, found):
    cast = night.narrator.open(f"cast?search={search}").page.css(".cast li")
    assert len(cast) == len(found)
    assert all(words_of(row).startswith(each) for row, each in zip(cast, found, strict=True))

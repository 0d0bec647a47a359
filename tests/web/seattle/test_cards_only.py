"""A troupe that wants only the ten cards and the log is never troubled by the rest."""

import re

import pytest

THE_REST = re.compile(
    r"Vitae|Willpower|Discipline|Attribute|Rulebook|Boon|Prop\b|Props|xperience|Combat|Door|dots"
)


def shown(page):
    """But for the one sentence under Settings that says what is on offer."""
    for hidden in reversed(page.css("[hidden]")):
        hidden.decompose()
    return re.sub(r"With sheets in the app, [^.]+\.", "", page.css_first("main").text())


@pytest.fixture
def troupe(site):
    teller = site.signed_in("host").tap("Create game", name="Hall", mode="cards", leader="Odile")
    join = f"/join/{site.seat('Odile').game.join_code}"
    return teller, *(site.phone().open(join).tap("Join", name=name) for name in ("Ann", "Bo"))


@pytest.fixture
def night(night):
    night.storyteller.open("settings").tap("Show only the cards and the log")
    return night


def test_a_new_game_shows_nothing_of_sheets_on_any_page_in_reach(troupe):
    for phone in troupe[:2]:
        own, seen = f"/s/{phone.seat_id}/", set()
        waiting = [phone.url]
        while waiting:
            if (url := waiting.pop()) in seen:
                continue
            seen.add(url)
            assert not THE_REST.findall(shown(phone.open(url).page)), url
            links = (each.attributes["href"] for each in phone.page.css("a[href]:not([download])"))
            waiting += [e for e in links if e.startswith(own) and "print/" not in e]
        assert len(seen) > 3


def test_a_test_is_a_number_and_a_card(night):
    night.pair(night.mara, night.tomas)
    night.mara.tap("Pool 5")
    night.stack(9)
    night.tomas.open("play").tap("Show hand and shuffle")
    night.mara.tap("Card 1")
    [test] = night.entries("test")
    assert (test["pool"], test["cards"]) == (5, [9])
    assert not night.narrator.open("desk").sees("plain number")


def test_a_saved_test_is_removed_on_play(troupe):
    ann = troupe[1]
    assert not ann.sees("Remove a saved test")
    ann.tap("Save this test", plain="6", purpose="Pick lock").tap("Remove Pick lock")
    assert not ann.sees("Pick lock") and not ann.sees("Remove a saved test")


def test_wounds_on_a_hidden_sheet_do_not_change_the_number(night):
    night.storyteller.open("settings").tap("Keep sheets in the app")
    night.wound("Mara Voss", "lethal", 6)
    night.storyteller.open("settings").tap("Show only the cards and the log")
    night.stack(9)
    night.mara.open("play").tap("Pool 5").tap("Card 1")
    assert night.entries("test")[0]["pool"] == 5


def test_a_contest_is_answered_with_a_number(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, plain="6", kind="contested")
    assert night.tomas.open("play").refused("Resist") == "Tap the pool to answer with first."
    assert night.tomas.tap("Resist", plain="4").sees("Pool 4")


def test_two_different_numbers_are_not_two_tries_at_one_thing(night):
    for pool in (5, 7):
        night.stack(9)
        night.mara.open("play").tap(f"Pool {pool}").tap("Card 1").tap("Done")
    assert not night.narrator.open("desk").sees("try 2")


def test_switching_back_loses_nothing(night):
    assert "Revolver" not in " ".join(night.mara.open("play").buttons())
    night.storyteller.tap("Keep sheets in the app")
    assert "Revolver" in " ".join(night.mara.buttons())


def test_a_combat_is_not_hidden_while_it_runs(night):
    night.storyteller.tap("Keep sheets in the app")
    night.fight("Mara Voss", "Tomas Reyl")
    assert night.storyteller.refused("Show only") == "A combat is under way; end it first."

"""axe on each screen, in both themes, with its menus open. test_desk.py has the steps of a test."""

import pytest

from tests.support.chromium import PHONE, TABLET, assert_accessible
from tests.support.seattle import PISTOL, Night

SMALL_PHONE = {"width": 320, "height": 568}


@pytest.fixture
def night(demo):
    """A night with something on every screen."""
    night = Night(demo)
    night.ready_to_pick(1).tap("Card 1").tap("Done")
    night.ilse.tap("Log the paper result", **PISTOL, cards="7")
    night.ilse.open("narrator").tap("Call a Narrator", where="cellar")
    night.ilse.tap("Send to the Storyteller", text="Marked cards")
    fighters = [night.mara.seat_id, night.doorman_id]
    night.narrator.open("combat").tap("Draw initiative", character=fighters).tap(
        "Draw for the rest"
    )
    night.sheet_of(night.mara).tap("Send the note", text="You smell smoke")
    night.mara.tap("Done")
    night.request(night.tomas)
    return night


def check(page, *paths):
    for path in paths:
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(menu => menu.open = true)")
        assert_accessible(page)


@pytest.mark.parametrize(
    "fault, found",
    [
        ("document.querySelector('h1').style.color = '#ddd'", "(?s)light.*contrast"),
        ("document.querySelector('h1').style.color = '#333'", "(?s)dark.*contrast"),
        ("document.querySelector('main').append(document.createElement('button'))", "<button>"),
    ],
)
def test_the_check_finds_a_fault_in_either_theme(site, device, fault, found):
    page = device()
    page.goto("/code")
    page.evaluate(fault)
    with pytest.raises(AssertionError, match=found):
        assert_accessible(page)


def test_a_players_screens(night, device):
    home = f"/s/{night.mara.seat_id}/"
    receipt = night.mara.open("log").follow("Botch").url
    pages = [home + page for page in ("play", "log", "log/cards", "narrator", "help", "menu")]
    check(device("Mara Voss", SMALL_PHONE), *pages, receipt, f"/p/{night.code(night.ilse)}")


@pytest.mark.parametrize(
    ("size", "pages"),
    [
        (PHONE, ("desk", "combat", "call-for-test", "settings", "people")),
        (TABLET, ("cast", "fairness", "scene", "settings/chart?chart=8/11/14", "people/{mara}")),
        (PHONE, ("rulebook", "rulebook/row", "rulebook/row?kind=weapon", "rulebook/import")),
        (SMALL_PHONE, ("props", "props/new?kind=clue", "more", "experience", "recap/staff")),
    ],
)
def test_staffs_screens(night, device, size, pages):
    home = f"/s/{night.storyteller.seat_id}/"
    check(device("Odile", size), *(home + page.format(mara=night.mara.seat_id) for page in pages))


def test_the_ways_in(night, device):
    join = "/join/" + night.storyteller.open("people").page.css_first(".code").text()
    check(device(), "/", join, night.site.sign_in_path("Mara Voss"), "/p/AAAAA", "/nowhere")
    check(device("host"), "/host/")

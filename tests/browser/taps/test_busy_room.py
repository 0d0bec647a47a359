"""Whatever a person taps in a busy room, the server receives what the label said."""

from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.support.ace import demo_phones
from tests.support.busy_room import Filler

RELEASED = Path(__file__).with_name("released")
SEED = 12


class Court:
    """Newcomers' names sort ever earlier, so that each takes someone's place in a list."""

    def __init__(self, night):
        self.night, self.chance = night, Random(SEED)
        self.names = (f"A{letter}" for letter in "zyxwvutsrqponmlkjihgfedcba")
        self.newcomers = []
        for other in (night.ilse, night.tomas):
            night.pair(night.mara, other)

    def disturb(self):
        for step in self.chance.sample([self.join, self.leave, self.modifiers, self.skills], 4):
            step()

    def join(self):
        night = self.night
        code = night.site.seat("Odile").game.join_code
        newcomer = night.site.phone().open(f"/join/{code}").tap("Join", name=next(self.names))
        night.pair(newcomer, night.mara)
        self.newcomers.append(newcomer)

    def leave(self):
        if len(self.newcomers) > 1:
            self.night.sheet_of(self.newcomers.pop(0)).tap("Retire")

    def modifiers(self):
        size = self.chance.randint(1, 5)
        staff = self.night.storyteller.open("settings").tap("Remove")
        staff.tap("Add to the list", name=f"Fog {self.chance.randrange(1000)}", value=-size)

    def skills(self):
        name = f"Ac{self.chance.randrange(1000)}"
        self.night.storyteller.open("settings").tap("Add the Skill", name=name)


def a_player_fills_in_every_form(night, page):
    court = Court(night)
    mara = Filler(night.site, page, "Mara Voss", "seattle", Random(SEED))
    mara.fill_page("play", court.disturb)
    mara.fill_page(f"cast/{night.mara.seat_id}/edit", court.disturb)
    night.sheet_of(night.mara).tap("Send the note", text="Where were you?")
    mara.fill_page("narrator", court.disturb)
    mara.fill_page("play?home", court.disturb)
    night.pair(night.dario, night.mara)
    night.request(night.dario, attribute="Wits", kind="contested")
    mara.fill_page("play?asked", court.disturb)
    return mara.checked


def test_a_player(night, phone):
    checked = a_player_fills_in_every_form(night, phone("Mara Voss"))
    assert checked >= {
        "tests",
        "saved",
        "pair",
        "edit",
        "call",
        "report",
        "answer",
        "accept",
        "ask",
    }


def test_the_storyteller(night, tablet):
    court = Court(night)
    night.draw(night.noor, 1, attribute="Wits")
    ruled_on = night.open_test(words="Noor").url.split("/", 3)[3]
    night.request(night.dario, attribute="Wits", against="")
    waiting = night.open_test(words="Dario").url.split("/", 3)[3]
    night.tomas.open("narrator").tap("Call a Narrator")
    odile = Filler(night.site, tablet("Odile"), "Odile", "seattle", Random(SEED))
    sheet = f"cast/{night.mara.seat_id}"
    pages = ("desk", "call-for-test", "scene", "combat", "cast", "people", "settings", "nights")
    for path in (*pages, ruled_on, waiting, sheet, f"{sheet}/edit", f"{sheet}/erase"):
        odile.fill_page(path, court.disturb)
    assert odile.checked >= {
        *("botch", "reply", "call-for-test", "announce", "standing", "enter", "cast", "find"),
        *("narrators", "modifiers", "skills", "settings", "preview", "nights", "correct"),
        *("overrule", "void", "pool", "note", "disguise", "sanction", "edit", "erase"),
    }


class Table:
    def __init__(self, site):
        self.site, self.numbers = site, count(1)
        self.hazel, self.ines, self.theo, self.wren = demo_phones(site)
        self.away = None

    def disturb(self):
        """Someone joins, and whoever comes first in every list steps away or comes back."""
        code = self.site.seat("Hazel").game.join_code
        self.site.phone().open(f"/join/{code}").tap("Join", name=f"Abe {next(self.numbers)}")
        self.away = not self.away
        self.theo.open("table").tap("Step away" if self.away else "Come back")


def the_director_fills_in_every_form(site, page):
    table = Table(site)
    hazel = Filler(site, page, "Hazel", "ace", Random(SEED))
    for path in ("table", "story", "ledger", "players"):
        hazel.fill_page(path, table.disturb)
    table.hazel.open("table").tap("Call a draw")
    for each in (table.ines, table.wren):
        each.open("table").tap("Turn my card")
    hazel.fill_page("table", table.disturb)
    table.hazel.tap("Close the draw")
    for step in ("The opening", "Questions"):
        table.hazel.tap(step)
        hazel.fill_page("table", table.disturb)
    return hazel.checked


def test_the_director(demo, phone):
    assert the_director_fills_in_every_form(demo, phone("Hazel")) >= {
        *("draw", "close", "give", "clip", "scene", "step", "acclaim", "consent", "write-out"),
        *(
            "write-in",
            "seed",
            "setting",
            "aims",
            "players",
            "voice",
            "line",
            "note",
            "adjust",
            "rename",
        ),
        *("opening", "answer"),
    }


def test_a_player_at_the_table(demo, phone):
    table = Table(demo)
    ines = Filler(demo, phone("Ines"), "Ines", "ace", Random(SEED))
    ines.fill_page("table", table.disturb)
    table.hazel.open("table").tap("Call a draw")
    table.ines.open("table").tap("Turn my card")
    for path in ("table", "story"):
        ines.fill_page(path, table.disturb)
    assert ines.checked >= {
        "pass",
        "suit",
        "voice",
        "acclaim",
        "consent",
        "write-in",
        "line",
        "note",
    }


@pytest.mark.parametrize("game", ["seattle", "ace"])
def test_the_scripts_of_the_first_release_fail_it(demo, night, phone, game):
    page = phone("Mara Voss" if game == "seattle" else "Hazel")
    scripts = dict.fromkeys(("steady", "drafts", "kit"), "")
    scripts |= {name: (RELEASED / f"{name}.js").read_text("utf-8") for name in ("update", "moves")}
    scripts["update"] += "export const here = () => new URL(location.href);"  # for today's others
    for name, text in scripts.items():
        page.route(
            f"**/js/{name}.js",
            lambda route, _, text=text: route.fulfill(content_type="text/javascript", body=text),
        )
    with pytest.raises(AssertionError, match=r"the labels said|was chosen, and now"):
        if game == "seattle":
            a_player_fills_in_every_form(night, page)
        else:
            the_director_fills_in_every_form(demo, page)

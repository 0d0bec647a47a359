"""Erasing a player leaves no byte of them, and a log that still verifies."""

import json
import re

import pytest

from larpapp.rules.seattle.erasing import name_scrubber
from larpapp.rules.seattle.verify import verify
from tests.support.seattle import OCCULT, PISTOL

# Her names, past and present, and a mark that is in everything she or staff typed about her.
TRACES = re.compile(rb"\bmara\b|voss|vesper|quimby|philippa|hooded|zq-", re.IGNORECASE)
BRAWL = {"attribute": "Strength", "skill": "Brawl"}


def erase(night, phone):
    return night.sheet_of(phone).follow("Erase").tap("Erase", understood="on")


def leave_traces(night):
    mara, tomas, staff = night.mara, night.tomas, night.storyteller
    mara.open("sheet").follow("Edit").tap("Save", player="Quimby", notes="zq-notes " * 900)
    night.sheet_of(mara).follow("Edit").tap(
        "Save", name="Mara Vesper", player="Philippa", staff_notes="zq-staff", equipment="zq-gun"
    )
    mara.open("play").tap("Save this test", purpose="zq-saved", **OCCULT)
    night.draw(mara, 8, purpose="zq-why", other="1", other_label="zq-luck", **PISTOL).tap("Done")
    night.open_test(staff, "zq-why").tap("Read the card again", reason="zq-reason")
    mara.open("narrator").tap("Call a Narrator", where="zq-cellar")
    mara.tap("Send to the Storyteller", text="zq-report")
    night.sheet_of(mara).tap("Send the note", text="zq-note")
    staff.tap("Add the modifier", label="zq-curse").tap("Warn", reason="zq-warning")
    night.pair(tomas, mara)
    night.request(tomas, kind="resisted", resistance="Stamina", purpose="Hit mara voss", **BRAWL)
    night.stack(8)
    mara.open("play").tap("Show hand and shuffle")
    tomas.tap("Card 1").tap("Done")
    tomas.open("narrator").tap("Send to the Storyteller", text="MARA VOSS cheats, says Noor")
    tomas.open("sheet").follow("Edit").tap("Save", notes="Owes Mara Voss")
    staff.open("scene").tap("Announce", text="Philippa has left")
    staff.tap("Add the modifier", label="Mara Vesper’s fog")
    night.sheet_of(night.dario).tap("Put it on", name="Mara Vesper")
    night.sheet_of(mara).tap("Put it on", name="Hooded Figure")
    fighters = [mara.seat_id, night.dario.seat_id]
    staff.client.post(
        f"/s/{staff.seat_id}/combat/enter", data={"key": "one combat", "character": fighters}
    )
    night.set_rules(sheets_locked="on")
    mara.open("sheet").follow("Edit").tap("Save", clan="zq-clan")


def test_no_byte_of_them_is_left(night):
    leave_traces(night)
    site, staff, tomas = night.site, night.storyteller, night.tomas
    assert len(set(TRACES.findall(site.everything_stored().lower()))) == 7
    before = json.loads(night.export())["entries"]
    erase(night, night.mara)

    assert TRACES.findall(site.everything_stored()) == []
    assert b"Target\xe2\x80\x99s Stamina" not in site.everything_stored()
    assert "Firearms" not in night.export()
    for file in site.folder.glob("*.sqlite3*"):
        assert TRACES.findall(file.read_bytes()) == [], file
    staff.received.clear()
    tomas.received.clear()
    for path in ("desk", "cast", "combat", "people", "cast.csv", f"cast/{night.mara.seat_id}"):
        assert staff.open(path).status == 200, path
    for link in staff.open("desk").page.css("a[href*='/tests/']"):
        assert staff.open(link.attributes["href"]).status == 200
    for file_format in ("json", "csv", "md"):
        night.export(file_format=file_format)
    for path in ("play", "log", "sheet"):
        assert tomas.open(path).status == 200
    assert TRACES.findall(" ".join(staff.received + tomas.received).encode()) == []

    after = json.loads(night.export())["entries"]
    assert [each["id"] for each in after[: len(before)]] == [each["id"] for each in before]
    assert verify(after) == verify(before)
    assert [each["by"] for each in night.entries("test")] == ["Erased player 1", "Tomas Reyl"]
    assert "(erased) cheats, says Noor" in night.export()
    assert tomas.open("sheet").sees("Owes (erased)")


def test_other_sheets_and_the_settings_keep_every_word_that_they_share_with_the_names(night):
    staff, tomas = night.storyteller, night.tomas
    night.sheet_of(night.mara).follow("Edit").tap("Save", name="Victor Cross", player="Sam Long")
    night.sheet_of(night.mara).tap("Put it on", name="Anna Mekhet")
    night.sheet_of(tomas).follow("Edit").tap(
        "Save",
        clan="Mekhet",
        merit=["Allies (Red Cross)", "Mentor (Victor Cross)"],
        equipment="Silver Cross",
        **{"merit:0": "2", "merit:1": "1", "equipment:0": "1"},
        notes="Victor is long gone, and Victor Cross with him",
    )
    assert tomas.open("sheet").sees("Silver Cross")
    night.draw(tomas, 3, equipment="Silver Cross", modifier="Long range", **PISTOL)
    settings, cast = staff.open("settings").text, staff.open("cast.csv").html
    [test] = night.entries("test")

    preview = night.sheet_of(night.mara).follow("Erase").text
    assert "1 change" in preview
    assert "Afterwards Victor is long gone, and (erased) with him" in preview
    assert "Tomas Reyl: Mentor (Victor Cross)" in preview
    assert staff.open("cast.csv").html == cast

    erase(night, night.mara)
    assert "Long range" in settings and staff.open("settings").text == settings
    [was] = [row for row in cast.splitlines() if "Tomas" in row]
    cells = was.rpartition(",")[0]  # the last holds a mark that follows the others
    now = cells.replace("and Victor Cross with", "and (erased) with")
    assert now in [row.rpartition(",")[0] for row in staff.open("cast.csv").html.splitlines()]
    assert night.entries("test") == [test]


def test_their_devices_and_codes_stop_working(night):
    code, sign_in = night.code(night.mara), night.site.sign_in_path("Mara Voss")
    erase(night, night.mara)
    assert night.mara.open("play").status == 401
    assert night.site.phone().open(sign_in).status == 404
    assert "Nobody in this game" in night.tomas.open("play").refused("Pair", code=code)


@pytest.mark.parametrize("who", ["mara", "tomas"])
def test_an_open_test_ends_whichever_side_goes(night, who):
    night.ready_to_pick(8)
    erase(night, getattr(night, who))
    assert (len(night.entries("called_off")), night.sealed_hands()) == (1, [])


def test_only_the_storyteller_erases_and_only_after_a_warning(night):
    path = f"cast/{night.mara.seat_id}/erase"
    assert night.narrator.open(path).status == 403
    assert night.storyteller.open(path).sees("Earlier backups and exports still hold them")
    assert "Tick the box" in night.storyteller.refused("Erase")
    assert night.mara.open("play").status == 200


@pytest.mark.parametrize(
    ("name", "written", "left"),
    [
        ("Old Petrov", "old  petrov’s old coat, Petrov", "(erased)’s old coat, Petrov"),
        ("Ann", "Ann, Anna and Ann Hill planned", "(erased), Anna and Ann Hill planned"),
        ("Bo Hill", "Bo Hill met Hill", "(erased) met Hill"),
        ("O’Neil (Jr.)", "o'neil (jr.)!", "(erased)!"),
        ("李小龍", "我見到李小龍了", "我見到(erased)了"),
        ("Strauß", "strauss", "(erased)"),
    ],
)
def test_names_go_and_other_words_stay(name, written, left):
    assert name_scrubber([name], ["Ann Hill"])(written) == left

"""Props as a spreadsheet."""

import pytest

FILE = """Type;Name;Description;Bonus;Weapon;Wound;Pool;Needs;Reveals;Holds;Notes
Clue;Le coffre;"Iron; très lourd";;;;Wits + Larceny;2+ successes;"Empty,
but for a blade";Sabre;Cellar
Item;Sabre;=A blade;2,0;Melee;Lethal;;;;;
;Silver key;Now warm;;;;;;;;
"""


def upload(night, data):
    staff = night.narrator
    key = staff.open("props/import").fill("Import").values["key"]
    sent = {"data": {"key": key}, "files": {"file": ("props.csv", data)}}
    staff.html = staff.client.post(staff.url, **sent, follow_redirects=True).text
    return staff.text


def test_a_troupes_own_file_imports_and_its_export_imports_unchanged(night):
    night.scan(night.mara, "Silver key").tap("Take it")
    assert "2 added, 1 changed, 0 the same" in upload(night, FILE.encode("cp1252"))
    assert night.mara.open("sheet").sees("Now warm")
    assert night.narrator.open("props").sees("melee +2, lethal Inside Le coffre")
    exported = night.narrator.get(f"/s/{night.narrator.seat_id}/props.csv").content
    assert b"'=A blade" in exported
    assert "0 added, 0 changed, 4 the same" in upload(night, exported)
    assert "1 changed" in upload(night, b"Name,Description\nLe coffre,Mopped\n")
    assert night.prop("Le coffre").cells["Staff notes"] == "Cellar"
    night.examine(night.dario, "Le coffre", 9).tap("Take it")
    assert "Dario Quill holds Sabre, so it cannot be put in Le coffre." in upload(night, exported)
    assert "Sabre" in night.state("Dario Quill")["items"]
    assert "Cellar" not in "".join(night.dario.received)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Kind,Name\nitem,Rope\nitem,rope\n", "Row 3, rope: It is already in row 2."),
        ("Kind,Name\nitem,Rope\nclue,Silver key\n", "The game’s item has that name"),
        ("Kind,Name,Secret\nitem,Rope,Cursed\n", "no place for the column “Secret”"),
        ("Kind,Name,Reveals 1\nitem,Rope,Cursed\n", "has no use for it"),
        ("Kind,Name,Weapon\nitem,Rope,melee\n", "Wound: It is empty"),
        ("Who,What\nRope,Long\n", "No row has the headings Kind and Name"),
    ],
)
def test_a_wrong_row_is_named_and_nothing_is_imported(night, rows, words):
    assert words in upload(night, rows.encode())
    assert night.prop("Rope") is None


def test_a_card_has_no_hidden_text_and_erasing_reaches_props_notes_and_finds(night):
    night.add_prop(
        "clue",
        "Letter",
        Text="Sealed",
        Needs_1="anyone",
        Reveals_1="By Tomas Reyl",
        Staff_notes="Shh",
    )
    night.add_prop("item", "Ring", Text="It was Tomas Reyl’s")
    cards = night.narrator.open("print").follow("Prop cards").html
    assert "Sealed" in cards and not any(e in cards for e in ("By Tomas", "Shh", "scratches"))
    night.sheet_of(night.mara).tap("Keep it for the door", text="Beware Tomas Reyl")
    night.sheet_of(night.tomas).tap("Keep it for the door", text="zq-note")
    night.scan(night.mara, "Ring").tap("Take it")
    night.examine(night.tomas, "Letter")
    night.scan(night.tomas, "Silver key").tap("Take it")
    night.boon(night.mara, night.tomas, reason="For Tomas Reyl’s help")
    night.tomas.open("sheet").tap("Give it to Mara Voss")
    night.sheet_of(night.tomas).follow("Erase").tap("Erase", understood="on")
    assert not any(e in night.site.everything_stored().lower() for e in (b"tomas", b"zq-note"))
    assert night.narrator.open("props").sees("Nobody has examined it")
    assert "Take it" in night.scan(night.ilse, "Silver key").buttons()
    assert night.mara.open("log").sees("Mara Voss owes (erased) a minor boon")
    assert night.mara.open("boons").sees("A minor boon to Erased player 1")

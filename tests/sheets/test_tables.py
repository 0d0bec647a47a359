"""Tables, workbooks and the files that are refused."""

import io
import zipfile
from dataclasses import replace

import pytest
from openpyxl import Workbook

from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.sheets import LARGEST_FILE, read_cast


def read(text, **game):
    return read_cast(text.encode(), **game)


def said(findings):
    return "\n".join(f"{where}: {message}" for where, message in findings)


def workbook(hidden=(), **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in parts.items():
            package.writestr(name, data)
    return file.getvalue()


def test_what_the_file_does_not_give_is_kept():
    old = Sheet("Mara", notes="Owes a boon", blood_potency=6, skills={"Brawl": 2, "Drive": 1})
    cast = read("Name,Occult,Brawl,Wits\nMARA,6,,\n", existing={"mara": old})
    assert cast.characters == [replace(old, skills={"Drive": 1, "Occult": 6})]
    assert "row 2: Wits is blank, so it stays as it was." in said(cast.remarks)


def test_the_merged_sheet_is_judged():
    old = Sheet("Mara", blood_potency=6, skills={"Brawl": 6})
    assert "row 2, Brawl: Mara: Brawl 6" in said(
        read("Name,BP\nMara,1\n", existing={"mara": old}).problems
    )


def test_what_is_left_out_or_assumed_is_remarked_on():
    cast = read("Name,Wits,Lore,\nThe elders,,,\nMara,3,2,x\nTotal,3,2,\n")
    assert [sheet.name for sheet in cast.characters] == ["Mara"]
    for words in (
        "column C: “Lore”",
        "column D",
        "“The elders”",
        "“Total 3 2”",
        "Resolve is not given",
    ):
        assert words in said(cast.remarks)


def test_a_house_skill_is_read():
    assert read("Name,LORE\nMara,2\n", house_skills=["Lore"]).characters[0].skills == {"Lore": 2}


def test_a_short_form_means_the_first_trait_that_is_free():
    cast = read("Name,Int,Com,Composure,Int,Per,Inv\nMara,2,3,4,5,1,2\n")
    (mara,) = cast.characters
    assert (mara.attributes["Intelligence"], mara.attributes["Composure"]) == (2, 4)
    assert mara.skills == {"Computer": 3, "Intimidation": 5, "Persuasion": 1, "Investigation": 2}
    for reading in ("“Int” was read as Intimidation", "“Per” was read as Persuasion"):
        assert reading in said(cast.remarks)


def test_lists_in_cells():
    (mara,) = read(
        "Name;Specialties;Merits;Equipment;Saved tests\n"
        "Mara;Occult: Ghosts, Demons, Knives (Weaponry);Allies (Police) ••, Haven (1);"
        "Glock 17 +2, Rope, Knife (1);Pistol: dex + Firearms + 2\n"
    ).characters
    assert mara.specialties == {"Occult": ("Ghosts", "Demons"), "Weaponry": ("Knives",)}
    assert mara.merits == {"Allies (Police)": 2, "Haven": 1}
    assert mara.equipment == {"Glock 17": 2, "Rope": 0, "Knife": 1}
    assert mara.saved_tests == (SavedTest("Pistol", ("Dexterity", "Firearms"), 2),)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Name,Wits\nMara,3\nmara ,2\n", "row 3, Name: mara is also at row 2"),
        ("Name,Wits,Wit\nMara,3,2\n", "row 2, Wits: Mara: Wits is given twice"),
        ("Name,Wits\n,3\n", "row 2, Name: This character has no name"),
        ("Name,Wits\nMara,2.5\n", "row 2, Wits: Mara: Wits must be a whole number"),
        ("Name;Wits\nMara;2,5\n", "row 2, Wits: Mara: Wits must be a whole number"),
        ("Name;Wits\nMara;3/4\n", "row 2, Wits: Mara: Wits must be a whole number"),
        ("Name;Wits\nMara;about 3\n", "row 2, Wits: Mara: Wits must be a whole number"),
        ("Name,Wits\nMara,0\n", "row 2, Wits: Mara: Wits 0 is too low"),
        ("Name,Wits,BP,Vitae\nMara,3,11,5\n", "row 2, Blood Potency"),
        ("Name,Mara,Ines\nWits,3,?\n", "column C, Wits"),
        (
            "Name,Clan,Wits\nPetrov, the Old,Mekhet,3\n",
            "row 2: Petrov: This row has 4 cells under 3",
        ),
        ("Name,Wits,Resolve\nMara,3,2\nInes,2", "row 3: Ines: The last row stops after 2 of 3"),
        ('Name,Wits,Notes\nMara,3,"Owes a', "row 2 never ends"),
        ("Int,Wit,Res,Str,Dex\n1,2,3,4,5\n", "row 2, Name: This character has no name"),
        ("Name,Wits\n", "No characters were found"),
    ],
)
def test_problems_name_their_place(text, problem):
    assert problem in said(read(text).problems)


def test_every_worksheet_that_shows_is_read():
    cast = read_cast(
        workbook(
            Players=[[None, "Name", "Wits"], [None, "Mara", 3.0]],
            Elders=[["Name", "Petrov"], ["Wits", "=1+1"]],
            Ines=[["Ines"], ["Wits", 2, "Strength", 3]],
            Snacks=[["Crisps"]],
            Old=[["Name", "Wits"], ["Mara", 1]],
            hidden=["Old"],
        )
    )
    assert [sheet.name for sheet in cast.characters] == ["Mara", "Ines"]
    assert "worksheet “Elders”, column B, Wits: Petrov: This formula has no" in said(cast.problems)
    assert "“Snacks”: No characters" in said(cast.remarks)
    assert "“Old”: A hidden worksheet" in said(cast.remarks)


def test_a_formula_gives_its_saved_result():
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["Name", "Wits"], ["Mara", "=1+1"]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    for empty in (b"<v />", b"<v/>", b"<v></v>"):
        parts = {name: data.replace(empty, b"<v>2</v>") for name, data in parts.items()}
    assert read_cast(zipped(parts)).characters[0].attributes["Wits"] == 2


REFUSED = {
    "PDF": b"%PDF-1.7\nName,Wits\nMara,3",
    "picture": b"\x89PNG\r\n\x1a\n",
    ".xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "XML": b"<?xml version='1.0'?><cast/>",
    "web page": b"<!DOCTYPE html><p>Wits 3",
    "JSON": b'[{"name": "Mara"}]',
    "RTF": rb"{\rtf1 Wits 3}",
    "Word": zipped({"word/document.xml": ""}),
    ".ods": zipped({"content.xml": ""}),
    "not a kind of file": bytes(range(256)),
    "cut short": workbook(A=[["Name"]])[:900],
    "larger than 5 MB": b"x" * (LARGEST_FILE + 1),
    "unpacks to more": zipped({"xl/workbook.xml": b" " * 30_000_000}),
    "more than 2,000 characters": b"Name,Wits\n" + b"Mara,3\n" * 2001,
    "No characters": b"",
}


@pytest.mark.parametrize("words", REFUSED)
def test_other_files_are_refused_in_one_sentence(words):
    cast = read_cast(REFUSED[words])
    assert cast.characters == []
    assert [(where, words in message) for where, message in cast.problems] == [("the file", True)]


@pytest.mark.parametrize(
    "text",
    [
        "| Name | Wits | Occult |\n|---|:-:|---|\n| **Mara Voss** | 3 | 2 |\n",
        "Name        Wits  Occult\nMara Voss   ●●●   2\n",
        "Name,Wits (1-5),Skill: Occult\n\x1b[32mMara Voss\x1b[0m,3.00E+00,two\n",
        "Name:,Mara Voss,,Clan:,\nWits,3,,Occult,2\n",
        "# Mara Voss\n| Trait | Dots |\n|--|--|\n| Wits | 3 |\n| Occult | ●● |\n",
    ],
)
def test_tables_in_other_dress(text):
    cast = read(text)
    assert cast.problems == []
    assert [(each.name, each.attributes["Wits"], each.skills) for each in cast.characters] == [
        ("Mara Voss", 3, {"Occult": 2})
    ]


def test_a_gap_in_columns_of_spaces_is_not_guessed_at():
    assert "row 2: Mara: This row has 2 cells" in said(
        read("Name  Brawl  Drive\nMara         2\n").problems
    )


def test_merits_may_have_a_row_each():
    mara, ines = read("Name,Mara,Ines\nWits,2,3\nMerits,,\nHaven,2,0\n").characters
    assert (mara.merits, ines.merits) == ({"Haven": 2}, {})


@pytest.mark.parametrize(
    ("label", "cell", "balance"),
    [("XP", "12", 12), ("Unspent XP", "0", 0), ("XP", "12/40", None), ("Total XP", "40", None)],
)
@pytest.mark.parametrize("layout", ["Name,Wits,{}\nMara,3,{}\n", "Mara\nWits 3\n{}: {}\n"])
def test_only_a_balance_is_experience(layout, label, cell, balance):
    cast = read(layout.format(label, cell))
    assert (cast.problems, cast.experience.get("Mara")) == ([], balance)

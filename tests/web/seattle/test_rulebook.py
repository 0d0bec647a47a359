"""The Rulebook page, its spreadsheet, and the rules that players can search."""

import csv
import io

import openpyxl
import pytest

from larpapp.rules.seattle.rulebook import STOCK
from larpapp.sheets.named_rows import read_rows
from larpapp.sheets.rulebook import RULEBOOK, write_rulebook

HEX = {
    **{"Name": "Hex", "Who has it": "Auspex 2", "Pool": "wits + occult + Darkness + 1"},
    **{"Opposition": "minus Stamina", "Cost": "2 Vitae", "On success": "bashing wounds; Dread"},
}
HEADINGS = "Kind,Name,Who has it,Pool,Opposition,On success\r\n"


def edit(night, key):
    return night.storyteller.open(f"rulebook/row?key={key}")


def upload(night, data):
    page = night.storyteller.open("rulebook/import")
    tap = page.fill("Import")
    response = page.client.post(tap.url, data=tap.values, files={"file": ("book.csv", data)})
    if response.status_code == 303:
        page.open(response.headers["Location"])
    else:
        page.html = response.text
    return page.text


def exported(night):
    return night.storyteller.get(f"/s/{night.storyteller.seat_id}/rulebook.csv").content


def test_a_troupes_own_action_is_played_as_it_is_written(night):
    night.storyteller.open("rulebook").follow("Add an action").tap("Save", **HEX)
    entry = night.blow(night.mara, "Hex", night.dario, 8)
    assert entry["pool"] == 3 + 2 - 2 + 1 - 2
    assert (night.wounds("Dario Quill"), night.conditions("Dario Quill")) == (
        {"bashing": 1},
        ["Dread"],
    )
    assert night.state("Mara Voss")["vitae"] == 8


@pytest.mark.parametrize(
    "cells, cause",
    [
        (
            {"Pool": "Wits + Ocult"},
            "“Ocult” is not a trait that can go there. Did you mean Occult?",
        ),
        ({"Opposition": "vs Defense"}, "“Defense” is not a trait"),
        ({"Opposition": "Resolve"}, "Opposition: “Resolve” cannot be read"),
        ({"Who has it": "Auspx 2"}, "Did you mean Auspex?"),
        ({"Cost": "a lot"}, "Cost: “a lot” cannot be read"),
        ({"On success": "They weep"}, "no such condition"),
        ({"On success": "Dead"}, "no such condition"),
        ({"Targets": "self"}, "needs a target"),
        ({"Pool": "Wits + Occult + Auspex + Haven"}, "one to three traits"),
        ({"Name": "command"}, "already has command"),
    ],
)
def test_a_bad_row_is_refused_by_its_cause_and_changes_nothing(night, cells, cause):
    before = exported(night)
    assert cause in night.storyteller.open("rulebook/row").refused("Save", **HEX | cells)
    assert exported(night) == before


def test_a_test_keeps_the_rules_that_it_was_made_under(night):
    night.pair(night.ilse, night.tomas)
    stale = night.ilse.look().fill("Mesmerize")
    night.ilse.tap("Mesmerize")
    edit(night, "action:mesmerize").tap("Save", On="", **{"On success": "Dread on target"})
    night.stack(9)
    night.tomas.open("play").tap("Relent")
    night.ilse.tap("Card 1")
    assert night.conditions("Tomas Reyl") == ["Mesmerize"]
    night.ilse.send(stale)
    assert night.ilse.notice == "Mesmerize is no longer one of your actions."


def test_a_condition_that_an_action_gives_cannot_be_switched_off(night):
    assert "Dread: It gives “Dread”" in edit(night, "condition:dread").refused("Save", On="")


def test_two_edits_to_one_row_both_stand(night):
    first = edit(night, "weapon:sword").fill("Save", Bonus="4")
    edit(night, "weapon:sword").tap("Save", Wound="aggravated")
    night.storyteller.send(first)
    assert night.storyteller.sees("Sword changed melee · bonus: 4 · wound: aggravated")


def test_a_row_and_the_whole_book_can_be_put_back_to_stock(night):
    for key in ("action:command", "action:awe"):
        edit(night, key).tap("Save", Cost="1 Vitae")
    edit(night, "action:awe").tap("Put this back to stock")
    assert exported(night).count(b"1 Vitae") == write_rulebook(STOCK.values()).count(b"1 Vitae") + 1
    night.storyteller.open("rulebook").tap("Put back to stock")
    assert exported(night) == write_rulebook(STOCK.values())


def test_with_the_stock_off_players_have_only_their_own(night):
    night.storyteller.open("rulebook").tap("Switch the stock off")
    actions = night.tomas.open("play").page.css("form[action$='/saved'] button")
    assert [each.attributes["value"] for each in actions] == ["Punch", "Notice"]
    assert night.state("Tomas Reyl")["health"] == 8


def test_an_export_imports_unchanged_and_an_edit_to_it_is_taken(night):
    night.storyteller.open("rulebook/row?kind=text").tap("Save", Name="=Elysium", Text="No\nblood")
    file = exported(night)
    assert b"'=Elysium" in file
    assert "0 added, 0 changed" in upload(night, file)
    assert "0 added, 1 changed" in upload(night, file.replace(b"one word", "ün mot".encode()))
    assert night.mara.open("help?search=command").sees("obeys ün mot")


def test_one_bad_row_stops_the_whole_import_and_each_is_named(night):
    before = exported(night)
    rows = "action,Good,,Wits,,\r\naction,Hex,,Wits + Wibble,,\r\naction,Jinx,,Wits,vs Luck,\r\n"
    said = upload(night, (HEADINGS + rows).encode())
    assert "Row 3, Hex: Pool: “Wibble”" in said and "Row 4, Jinx: Opposition: “Luck”" in said
    assert exported(night) == before


def as_workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Our rules"], [], *rows]:
        book.active.append([int(e) if e.lstrip("-").isdigit() else e for e in row])
    book.save(file)
    return file.getvalue()


def as_text(separator, encoding):
    def write(rows):
        file = io.StringIO()
        csv.writer(file, delimiter=separator).writerows(rows)
        return file.getvalue().encode(encoding)

    return write


@pytest.mark.parametrize("saved", [as_workbook, as_text(";", "cp1252"), as_text("\t", "utf-16")])
def test_the_file_reads_the_same_however_it_is_saved(saved):
    rows = list(csv.reader(io.StringIO(write_rulebook(STOCK.values()).decode("utf-8-sig"))))
    found = read_rows(RULEBOOK, saved(rows))
    assert (found.problems, list(found.rows.values())) == ([], list(STOCK.values()))


@pytest.mark.parametrize(
    "data, cause",
    [
        (b"", "headings Kind and Name"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"x" * 3_000_000, "larger than 2 MB"),
        (b"Kind,Name,Pool,Range\r\naction,Hex,Wits,far\r\n", "no place for the column “Range”"),
        (b"Kind,Name,Pool\r\naction,Hex,Wits\r\naction,hex,Wits\r\n", "already in row 2"),
        (b'Kind,Name,Pool\r\naction,Hex,"Wits\r\n', "quotation marks"),
        (b"Kind,Name,Pool,Cost\r\naction,Hex,Wits", "may have been cut"),
        (b"Kind,Name,Pool\r\nspell,Hex,Wits\r\n", "“spell” cannot be read"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_trusted_names_the_cause(data, cause):
    assert cause in " ".join(read_rows(RULEBOOK, data).problems)


def test_players_read_and_search_the_troupes_own_text_as_text(night):
    page = night.storyteller.open("rulebook").follow("Add a section")
    page.tap("Save", Name="Elysium", Text="No <b>feeding</b> indoors.")
    assert night.mara.open("help").sees("Elysium No <b>feeding</b> indoors.")
    assert night.mara.open("help?search=FEEDING").sees("Elysium")
    assert not night.mara.open("help?search=dominate").sees("Elysium")
    assert night.mara.sees("Mesmerize Dominate 2")


def test_a_printed_sheet_lists_each_action_with_its_pool_and_what_opposes_it(night):
    text = night.storyteller.open(f"print/sheets?character={night.ilse.seat_id}").text
    assert "Command Intelligence + Intimidation + Dominate · vs Resolve + Blood Potency 5" in text
    assert "Unarmed Strength + Brawl · minus Defense + armour · bashing 0" in text

"""Importing through the staff's pages."""

import pytest

from larpapp.sheets import LARGEST_FILE
from tests.support.importing import SAMPLES, cast_file, imported, preview, preview_again


def test_a_preview_says_who_is_new_and_who_changes_and_writes_nothing(night):
    staff = night.narrator
    before = night.site.everything_stored()
    shown = preview(staff, "Name,Wits,Shoes\nmara voss,4,red\nAnn,2,\nOld Petrov,2,").text
    assert "1 new, 1 changed, 1 unchanged" in shown
    assert "Changes: Wits 3 → 4" in shown
    assert "Staff only Shoes red" in shown
    assert night.site.everything_stored() == before


def test_problems_block_everything_and_the_text_stays(night):
    pasted = "Name,Wits\nAnn,2\n<b>Bo,lots\nBram,1"
    staff = preview(night.narrator, pasted)
    assert "row 3, Wits" in staff.text
    assert "row 4, Name Bram is the name of a Narrator" in staff.text
    assert staff.page.css_first("textarea").text() == pasted
    assert "Import 1" not in staff.text


def test_importing_again_keeps_codes_wounds_and_history(night):
    code, sign_in = night.code(night.mara), night.site.sign_in_path("Mara Voss")
    night.draw(night.mara, 8).tap("Done").open("sheet").tap("Take lethal")
    imported(night.narrator, "Mara Voss\nWits 4")
    assert (night.code(night.mara), night.site.sign_in_path("Mara Voss")) == (code, sign_in)
    assert "1 lethal" in night.mara.open("sheet").html
    assert night.mara.open("log").sees("Wits 3 → 4")
    assert len(night.entries("test")) == 1


def test_after_an_import_only_the_new_and_changed_sheets_print(night):
    imported(night.narrator, "Name,Wits\nEarlier,2")
    staff = imported(night.narrator, "Name,Wits\nMara Voss,4\nAnn,2\nOld Petrov,2")
    assert "Lock sheets" in staff.text
    for link in ("Print their sheets", "Leave out"):
        names = [each.text() for each in staff.follow(link).page.css("h2.name")]
        assert sorted(names) == ["Ann", "Mara Voss"]


def test_a_slip_in_a_name_and_lost_dots_stand_apart_from_lesser_remarks(night):
    staff = preview(night.narrator, "#,Name,Wits,Ocult\n1,Mara Vos,2,3\n2,Tomas Reyl,2,1")
    name, dots = (each.text() for each in staff.page.css("main section.urgent"))
    assert "Did you mean Mara Voss" in name
    assert "Did you mean Occult?" in dots
    assert "#" not in dots
    absent = staff.text.partition("not in this file")[2]
    assert "Old Petrov" in absent
    assert "Tomas" not in absent.partition("Import")[0]


def test_the_invite_page_leads_to_the_import(night):
    assert night.storyteller.open("people").follow("Have a spreadsheet").url.endswith("/import")


def test_a_removed_narrators_name_can_be_a_characters(night):
    night.storyteller.open("people").follow("Bram").tap("Remove this Narrator")
    assert imported(night.storyteller, "Name,Wits\nBram,2").open("cast").sees("Bram")


def test_a_big_import_is_one_entry_and_a_resent_one_lands_once(night):
    staff, joined = night.narrator, len(night.entries("joined"))
    rows = "".join(f"Guest {number},2\n" for number in range(600))
    tap = preview(staff, "Name,Wits\n" + rows).fill("Import 600", role="npc")
    assert [staff.send(tap).status_code for _ in range(2)] == [200, 200]
    assert [entry["text"] for entry in night.entries("import")] == ["600 new"]
    assert len(night.entries("joined")) == joined
    assert staff.open("cast").sees("NPCs · 601")


@pytest.mark.parametrize("meanwhile", ["Ann\nWits 1", "Mara Voss\nWits 5"])
def test_a_stale_preview_imports_nothing_and_can_be_renewed(night, meanwhile):
    staff = preview(night.narrator, file=b"Name,Wits\nMara Voss,4\nAnn,2\nBo,2")
    imported(night.storyteller, meanwhile)
    before = cast_file(staff)
    assert staff.send(staff.fill("Import ")).status_code == 409
    assert "nothing was imported" in staff.notice
    assert cast_file(staff) == before
    assert staff.send(preview_again(staff).fill("Import 3")).status_code == 200


def test_an_unknown_skill_is_rescued_as_a_house_skill(night):
    staff, pasted = night.storyteller, "Name,Wits,Sailing\nAnn,2,3"
    assert "add it under Settings, House Skills" in preview(staff, pasted).text
    staff.open("settings").tap("Add the Skill", name="Sailing")
    assert imported(staff, pasted).open("cast").follow("Ann").sees("Sailing ●●●○○")
    assert "Sailing" in staff.get(f"/s/{staff.seat_id}/import/template.csv").text


def test_the_export_imports_back_unchanged(night):
    staff = imported(night.narrator, file=(SAMPLES / "roster.xlsx").read_bytes())
    assert "9 unchanged. Nothing is saved" in preview(staff, file=cast_file(staff)).text
    assert "already holds all of this" in staff.text


def test_the_retired_stay_retired_and_a_placeholder_is_not_a_name(night):
    staff = night.sheet_of(night.mara).tap("Retire")
    night.sheet_of(night.tomas).follow("Erase").tap("Erase", understood="on")
    assert "an erased player" in preview(staff, "Name,Wits\nErased player 1,2").text
    assert "stays retired" in preview(staff, "Name,Wits\nMara Voss,1").text
    imported(staff, "Name,Wits\nMara Voss,1\nTomas Reyl,2")
    assert staff.open("cast").sees("Retired · 1")
    assert night.site.seat("Tomas Reyl").id != night.tomas.seat_id


@pytest.mark.parametrize(
    ("file", "said"),
    [(None, "Choose a file"), (b"%PDF-1.7\n", "PDF"), (b"x" * (LARGEST_FILE + 9), "5 MB")],
    ids=["nothing", "pdf", "large"],
)
def test_what_cannot_be_read_is_named(night, file, said):
    staff = preview(night.narrator, file=file)
    assert said in staff.page.css_first("main div .urgent").text()


def test_a_damaged_confirmation_is_refused(night):
    staff = preview(night.narrator, "Ann\nWits 2")
    tap = staff.fill("Import ")
    for packed in ("", "é", tap.values["packed"][0][:-8]):
        assert staff.send(staff.fill("Import ", packed=packed)).status_code == 409
        assert "did not arrive whole" in staff.notice


def test_players_can_neither_import_nor_export(night):
    assert {night.mara.open(path).status for path in ("import", "cast.csv")} == {403}


def test_an_encoding_named_in_the_preview_is_the_one_that_is_saved(night):
    staff = preview(night.narrator, file="Name,Wits\nŁukasz Wąs,3\n".encode("cp1250"))
    assert "if names look wrong, name its encoding" in staff.text
    preview_again(staff, "Read it again", encoding="cp1250")
    assert "Łukasz Wąs" in staff.text
    staff.send(staff.fill("Import "))
    assert staff.open("cast").sees("Łukasz Wąs")


def test_a_row_whose_player_is_npc_comes_in_as_one(night):
    pasted = "Name,Player,Wits\nThe Prince,NPC,4\nAnn,Nicola,2"
    assert "come in as NPCs: The Prince." in preview(night.narrator, pasted).text
    imported(night.narrator, pasted)
    assert [night.site.seat(name).role for name in ("The Prince", "Ann")] == ["npc", "player"]


def test_a_new_sheets_editor_offers_the_troupes_fields_and_keeps_a_secret_one_secret(night):
    imported(night.narrator, "Name,Wits,Shoes\nAnn,2,red")
    editor = night.sheet_of(night.mara).follow("Edit")
    assert editor.fill("Save").values["field"][0] == "Shoes"
    editor.tap("Save", **{"field:0": "green"})
    assert editor.sees("green") and not night.mara.open("sheet").sees("green")

"""What a person settles in the preview, importing again, and undoing."""

import io

import pytest
from openpyxl import Workbook

from larpapp.sheets import read_cast
from tests.support.importing import SAMPLES, cast_file, confirm, imported, preview, preview_again

MARA = "Mara Voss"


def sheets(staff):
    return {each.name: each for each in read_cast(cast_file(staff)).characters}


def undo(staff):
    response = staff.send(staff.open("import").fill("Undo it"))
    assert response.status_code == 200, staff.notice
    return staff.page.css_first("#notice").text()


def test_a_name_is_corrected_a_phantom_dropped_and_a_renamed_character_matched(night):
    file = "Name,Wits\nAnn (new!),2\nSpare,5\nLady Voss,5\n"
    staff = preview_again(preview(night.narrator, file), name_0="Ann", drop_1="on", match_2=MARA)
    assert "1 new, 1 changed" in staff.text
    cast = sheets(confirm(staff))
    assert cast.keys() >= {"Ann", MARA}
    assert cast.keys().isdisjoint({"Spare", "Lady Voss", "Ann (new!)"})
    assert cast[MARA].attributes["Wits"] == 5
    assert "2 unchanged, 1 left out. Nothing" in preview(night.storyteller, file).text
    assert "1 new" in preview_again(night.storyteller, drop_0="").text


def test_a_problem_is_got_past_by_renaming_or_leaving_out(night):
    staff = preview(night.narrator, "Name,Wits\nBram,2\nAnn,lots\nIan,1\nlan,1")
    assert "3 problems" in staff.text
    assert "lan looks just like Ian" in staff.text
    confirm(preview_again(staff, name_0="Bram Holt", drop_1="on", name_2="Lance"))
    assert sheets(staff).keys() & {"Bram Holt", "Ann", "Lance"} == {"Bram Holt", "Lance"}


def corrected(staff, **cells):
    fields = {each.text(): each.css_first("input, textarea") for each in staff.page.css("label")}
    named = {
        field.attributes["name"]: typed
        for heading, typed in cells.items()
        for label, field in fields.items()
        if label.startswith(f"Correct {heading} ")
    }
    assert len(named) == len(cells)
    return preview_again(staff, **named)


def test_bad_cells_are_corrected_in_the_preview_until_the_file_says_otherwise(night):
    row = "Name,Wits,Resolve,Disciplines,XP\nAnn,{},2,Auspex 22,12 or so"
    staff = preview(night.narrator, row.format("3?"))
    assert "2 problems" in staff.text
    assert "Correct Resolve" not in staff.text
    staff = corrected(staff, Wits="33", Disciplines="Auspex 2", Experience="12")
    assert "1 problem" in staff.text
    assert "Wits is “3?” in the file, and was corrected to “3”" in corrected(staff, Wits="3").text
    cast = read_cast(cast_file(confirm(staff)))
    ann = next(each for each in cast.characters if each.name == "Ann")
    assert (ann.attributes["Wits"], ann.disciplines) == (3, {"Auspex": 2})
    assert cast.experience["Ann"] == 12
    assert "1 unchanged. Nothing" in preview(night.storyteller, row.format("3?")).text
    assert "Wits 3 → 4" in preview(night.storyteller, row.format("4")).text
    assert "1 problem" in preview(night.storyteller, row.format("4?")).text


def test_a_correction_is_for_one_character(night):
    confirm(corrected(preview(night.narrator, "Name,Wits\nAnn,3?"), Wits="3"))
    staff = preview(night.narrator, "Name,Wits\nBo,3?\nAnn,3?")
    assert "1 problem" in staff.text
    assert "Bo: Wits must be a whole number" in staff.text


@pytest.mark.parametrize("name", ["Guard", ""])
def test_rows_that_a_name_does_not_tell_apart_keep_their_own_corrections_and_names(night, name):
    staff = preview(night.narrator, f"Name,Int,Wits,Str\n{name},2,?,3\n{name},2,?,3")
    fields = [each.attributes["name"] for each in staff.page.css("input[name^='cell:']")]
    preview_again(staff, name_0="Ann", name_1="Bo", **dict(zip(fields, "45", strict=True)))
    cast = sheets(confirm(staff))
    assert [cast[each].attributes["Wits"] for each in ("Ann", "Bo")] == [4, 5]


def test_an_error_and_a_list_that_was_only_partly_read_can_be_corrected(night):
    staff = preview(night.narrator, 'Name,Wits,Stamina,Skills\nAnn,2,#REF!,"Occult 2, Brwl 1"')
    ann = sheets(confirm(corrected(staff, Stamina="3", Skills="Occult 2, Brawl 1")))["Ann"]
    assert (ann.attributes["Stamina"], ann.skills) == (3, {"Occult": 2, "Brawl": 1})


def test_a_stranger_in_a_nameless_rows_place_gets_neither_its_name_nor_its_correction(night):
    staff = preview(night.narrator, "Name,Player,Wits\n,Zed,3?")
    confirm(preview_again(corrected(staff, Wits="4"), name_0="Zora"))
    assert "1 unchanged" in preview(staff, "Name,Player,Wits\n,Zed,3?").text
    assert "2 problems" in preview(staff, "Name,Player,Wits\n,Yan,3?").text


def test_a_workbooks_error_and_a_limit_that_was_the_slip_can_be_corrected(night):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Name", "Wits", "Strength", "Blood Potency"])
    book.active.append(["Ann", "#REF!", 7, 1])
    book.save(saved)
    file = saved.getvalue()
    staff = corrected(preview(night.narrator, file=file), **{"Wits": "3", "Blood Potency": "7"})
    assert "Wits is “#REF!” in the file" in staff.text
    ann = sheets(confirm(staff))["Ann"]
    assert (ann.attributes["Wits"], ann.attributes["Strength"], ann.blood_potency) == (3, 7, 7)


def test_an_undo_brings_back_the_correction_that_its_import_replaced(night):
    staff, file = night.narrator, "Name,Wits\nAnn,3?"
    confirm(corrected(preview(staff, file), Wits="3"))
    undo(confirm(corrected(preview(staff, file), Wits="5")))
    assert "1 unchanged. Nothing" in preview(staff, file).text


def test_a_column_of_large_numbers_is_not_taken_for_a_lost_skill(night):
    staff = preview(night.narrator, "Name,Wits,XP spent,Lore\nAnn,2,4,1\nBo,2,35,2")
    assert staff.text.count("To keep a Skill") == 1


def test_a_change_that_was_not_previewed_is_previewed_and_not_saved(night):
    staff = preview(night.narrator, "Name,Wits\nAnn,2")
    assert "check the preview again" in preview_again(staff, "Import 1", name_0="Anna").text
    assert not night.entries("import")
    assert "Anna" in sheets(confirm(staff))


def test_columns_are_staff_only_until_someone_says_and_the_game_remembers(night):
    headings = "Name,Wits,Virtue,Sire,Ocult,Phone\n"
    staff = imported(night.narrator, headings + "Mara Voss,3,Hope,Lucan,4,555")
    assert sheets(staff)[MARA].staff_fields.keys() == {"Virtue", "Sire", "Ocult", "Phone"}
    assert not night.mara.open("sheet").sees("Hope")
    preview(staff, headings + "Mara Voss,3,Hope,Lucan,4,555")
    confirm(preview_again(staff, use_0="public", use_2="trait:Occult", use_3="nothing"))
    assert night.mara.sees("Virtue Hope")
    cast = sheets(imported(night.storyteller, headings + "Ann,2,Faith,Odo,1,556"))
    assert (cast[MARA].fields, cast[MARA].skills["Occult"]) == ({"Virtue": "Hope"}, 4)
    ann = cast["Ann"]
    assert (ann.fields, ann.staff_fields) == ({"Virtue": "Faith"}, {"Sire": "Odo"})
    assert ann.skills == {"Occult": 1}


def test_the_preview_shows_what_was_not_used_beside_its_character(night):
    staff = preview(night.narrator, "Name: Ann\nWits 2\nSkills: Medicine, Occult 2\nDex + Brawl 5")
    assert "Skills Occult 2" in staff.text
    assert "Brawl 5" in staff.page.css_first("li.character .unused").text()


def test_only_what_changed_in_the_file_is_applied_and_a_clash_is_a_choice(night):
    staff = imported(night.narrator, "Name,Wits,Resolve,Occult,Brawl\nAnn,2,2,1,1")
    night.change("Ann", skills={"Occult": 3, "Brawl": 3}, humanity=5)
    preview(staff, "Name,Wits,Resolve,Occult,Brawl\nAnn,4,2,1,2")
    assert "Brawl has changed in both Keep the game’s 3 Take the file’s 2" in staff.text
    assert "Changes: Wits 2 → 4 " in staff.text
    clash = staff.page.css_first("input[value=file]").attributes["name"]
    ann = sheets(confirm(preview_again(staff, **{clash: "file"})))["Ann"]
    assert (ann.attributes["Wits"], ann.skills, ann.humanity) == (4, {"Occult": 3, "Brawl": 2}, 5)


def test_an_export_changes_nothing_whatever_has_happened_in_the_app_since(night):
    night.award(night.mara, 5)
    exported = cast_file(night.narrator)
    night.award(night.mara, 3)
    night.change(MARA, name="Mara Vesper", skills={"Brawl": 4}, staff_fields={"Sire": "Odo"})
    night.change("Tomas Reyl", merits={}, equipment={"Rope": 0}, notes="New")
    shown = preview(night.narrator, file=exported).text
    assert f" {len(night.cast())} unchanged. Nothing is saved" in shown
    assert not any(each in shown for each in ("Changes:", "changed in both", "stays 8"))


def test_experience_status_and_gear_go_to_their_own_places_and_come_back_out(night):
    before, rulebook = cast_file(night.narrator), night.narrator.open("rulebook").text
    file = "Name,Wits,XP,City Status,Weapons\nMara Voss,4,12,2,Boot knife 1L\nAnn,2,7,1,"
    staff = imported(night.storyteller, file)
    assert [night.cast()[name]["experience"] for name in (MARA, "Ann")] == [12, 7]
    assert read_cast(cast_file(staff)).status[MARA] == 2
    assert "Boot knife" in staff.get(f"/s/{staff.seat_id}/rulebook.csv").text
    assert "removed 1 character and put back 1 sheet" in undo(staff)
    assert sheets(staff) == {each.name: each for each in read_cast(before).characters}
    assert (night.cast()[MARA]["experience"], read_cast(cast_file(staff)).status[MARA]) == (0, 0)
    assert night.narrator.open("rulebook").text == rulebook
    assert "1 new, 1 changed" in preview(staff, file).text


def test_a_file_cannot_overwrite_experience_that_was_earned_in_the_app(night):
    night.award(night.mara, 5)
    staff = preview(night.narrator, "Name,Wits,XP\nMara Voss,4,40")
    assert "so it stays 5" in staff.text
    confirm(staff)
    assert night.cast()[MARA]["experience"] == 5


def test_undoing_leaves_what_play_has_built_on(night):
    staff = imported(night.narrator, "Name,Wits,Humanity\nMara Voss,4,4\nAnn,2,7\nBo,2,7")
    stale = staff.fill("Undo it")
    ann, gone = night.site.signed_in("Ann"), night.site.sign_in_path("Bo")
    night.change(MARA, humanity=3)
    said = undo(staff)
    assert "Already in play, and so kept: Ann" in said
    assert "What has changed since stays for Mara Voss" in said
    cast = sheets(staff)
    assert (cast[MARA].attributes["Wits"], cast[MARA].humanity, "Bo" in cast) == (3, 3, False)
    assert ann.open("sheet").status == 200
    assert night.site.phone().open(gone).status == 404
    assert staff.send(stale).status_code == 409
    assert len(night.entries("import_undone")) == 1


@pytest.mark.parametrize("sample", ["roster.xlsx", "merged-and-hidden.xlsx"])
def test_undoing_and_importing_again_gives_the_same_cast(night, sample):
    file = (SAMPLES / sample).read_bytes()
    first = sheets(imported(night.narrator, file=file))
    undo(night.narrator)
    assert sheets(imported(night.narrator, file=file)) == first


def test_own_fields_are_edited_searched_and_printed_and_secret_ones_reach_no_player(night):
    staff = imported(night.narrator, "Name,Wits,Sire,Virtue\nMara Voss,3,Lucan,Hope")
    editor = night.sheet_of(night.mara).follow("Edit")
    typed = {"field": ["Sire", "Virtue", "Vice", ""], "public:1": "on", "field:2": "Envy"}
    editor.tap("Save", **typed)
    mara = sheets(staff)[MARA]
    assert (mara.fields, mara.staff_fields) == (
        {"Virtue": "Hope"},
        {"Sire": "Lucan", "Vice": "Envy"},
    )
    assert staff.open("cast?search=lucan").sees("Sire: Lucan")
    night.mara.open("sheet").follow("Edit").tap("Save", notes="Mine")
    assert sheets(staff)[MARA].staff_fields == mara.staff_fields
    printed = night.sheet_of(night.mara).follow("Print").html
    assert night.mara.open("sheet").sees("Virtue Hope")
    for path in ("log", "offline"):
        night.mara.open(path)
    assert "Hope" in printed
    for secret in ("Lucan", "Sire", "Envy"):
        assert not any(secret in each for each in (printed, *night.mara.received))


def test_erasing_forgets_what_an_import_remembered(night):
    staff = preview(night.storyteller, "Name,Wits,Sire\nLady Vesper,5,Lucan")
    confirm(preview_again(staff, match_0=MARA))
    night.sheet_of(night.mara, staff).follow("Erase").tap("Erase", understood="on")
    stored = night.site.everything_stored()
    assert not [each for each in ("Vesper", MARA, "Lucan") if each.encode() in stored]
    assert "Undo it" not in staff.open("import").text


def test_a_duplicate_and_a_column_are_settled_in_one_pass(night):
    staff = preview(night.narrator, "Name,Wits,Ocult\nAnn,2,1\nBo,2,1\nAnn,3,1")
    confirm(preview_again(staff, use_0="trait:Occult", drop_0="on"))
    assert sheets(staff)["Ann"].attributes["Wits"] == 2


def test_a_refused_import_takes_up_what_someone_else_has_settled_meanwhile(night):
    slow, quick = (
        preview(each, "Name,Wits\nZed,2") for each in (night.narrator, night.storyteller)
    )
    confirm(preview_again(quick, name_0="Zed Uno"))
    assert "1 unchanged. Nothing" in preview_again(slow, "Import 1").text


def test_a_field_that_was_made_secret_in_the_app_stays_secret(night):
    staff = imported(night.narrator, "Name,Wits,Virtue (public field)\nAnn,2,Hope")
    night.change("Ann", fields={}, staff_fields={"Virtue": "Hope"})
    for wits in (3, 4):
        ann = sheets(imported(staff, f"Name,Wits,Virtue (public field)\nAnn,{wits},Faith"))["Ann"]
        assert (ann.fields, ann.staff_fields) == ({}, {"Virtue": "Faith"})


def test_a_weapon_that_has_left_the_file_goes_and_status_fills_no_players_log(night):
    staff = imported(night.narrator, "Name,Wits,Weapons,City Status\nAnn,2,Knife 1L,2")
    night.change("Ann", equipment={"Knife": 1, "Sword": 2, "Rope": 0})
    assert "so it stays" in preview(staff, "Name,Wits,Weapons,City Status\nAnn,2,,").text
    assert sheets(confirm(staff))["Ann"].equipment == {"Sword": 2, "Rope": 0}
    assert not night.mara.open("log").sees("City Status")


def test_undoing_does_not_let_the_next_import_publish_a_secret_field(night):
    staff = imported(night.narrator, "Name,Wits,Sire (public field)\nAnn,2,")
    imported(staff, file := "Name,Wits,Sire (public field)\nAnn,3,Prince")
    night.change("Ann", fields={}, staff_fields={"Sire": "Prince"})
    undo(staff)
    ann = sheets(imported(staff, file))["Ann"]
    assert (ann.fields, ann.staff_fields) == ({}, {"Sire": "Prince"})


def test_a_public_and_a_secret_field_of_one_name_survive_the_editor(night):
    imported(
        night.narrator, "Name,Wits,Sire (public field),Sire (staff field)\nMara Voss,3,Tom,Odo"
    )
    mara = sheets(night.sheet_of(night.mara).follow("Edit").tap("Save", notes="New"))[MARA]
    assert (mara.fields, mara.staff_fields) == ({"Sire": "Tom"}, {"Sire": "Odo"})


def test_an_import_cannot_be_undone_on_a_later_night(night):
    stale = imported(night.narrator, "Name,Wits\nAnn,2").fill("Undo it")
    night.new_night()
    assert "Undo it" not in night.narrator.open("import").text
    assert night.narrator.send(stale).status_code == 409
    assert "Ann" in night.cast()


def test_a_secret_in_a_notes_cell_goes_to_staff(night):
    rows = 'Ann,2,ST: kill her off\nBo,2,"Likes cats.\nA hunter (ST only)"\nCy,2,Haven: St Mary'
    found = sheets(imported(night.narrator, f"Name,Wits,Notes\n{rows}"))
    assert [(found[each].notes, found[each].staff_notes) for each in ("Ann", "Bo", "Cy")] == [
        ("", "ST: kill her off"),
        ("Likes cats.", "A hunter (ST only)"),
        ("Haven: St Mary", ""),
    ]


def test_a_notes_column_that_sounds_secret_can_be_kept_for_staff_whole(night):
    rows = "Ann,2,secretly VII\nBo,2,the killer"
    staff = preview(night.narrator, f"Name,Wits,Notes\n{rows}")
    found = sheets(confirm(preview_again(staff, use_0="trait:Staff notes")))
    assert [(found[each].notes, found[each].staff_notes) for each in ("Ann", "Bo")] == [
        ("", "secretly VII"),
        ("", "the killer"),
    ]


def test_a_player_cell_that_names_staff_makes_an_npc(night):
    imported(night.narrator, "Name,Wits,Player\nAnn,2,npc (Jo)\nBo,2,ST (Bob)\nCy,2,Stan")
    assert [night.cast()[each]["role"] for each in ("Ann", "Bo", "Cy")] == ["npc", "npc", "player"]


def test_making_a_gun_a_weapon_starts_from_a_firearm(night):
    page = night.storyteller.open("rulebook/row?kind=weapon&name=Glock+17").page
    chosen = [page.css_first(f"[name={each}] [selected]").text() for each in ("Weapon", "Wound")]
    assert chosen == ["firearm", "gunshot"]


def test_a_mortal_with_no_blood_potency_given_is_no_vampire(night):
    rows = "Ann,2,Mortal,-\nBo,2,Ghoul,\nCy,2,Daeva,\nDi,2,Mortal,2"
    rows += "\nEd,2,Ghoul (Ventrue),\nFay,2,Ventrue (ex-ghoul),"
    found = sheets(imported(night.narrator, f"Name,Wits,Clan,BP\n{rows}"))
    assert [found[each].blood_potency for each in ("Ann", "Bo", "Cy", "Di")] == [0, 0, 1, 2]
    assert [found[each].blood_potency for each in ("Ed", "Fay")] == [0, 1]


def test_a_column_matched_to_a_discipline_is_shown_as_that(night):
    staff = preview(night.narrator, "Name,Wits,Domniate\nAnn,2,1")
    preview_again(staff, use_0="trait:Dominate")
    assert staff.page.css_first('[name="use:0"] [selected]').text() == "Dominate"


def test_print_offers_the_sheets_that_have_changed_since_the_last_night_began(night):
    for _ in range(2):
        night.new_night()
    imported(night.narrator, "Name,Wits\nMara Voss,5")
    assert night.narrator.open("print").sees("Only the 1 new or changed")
    chosen = night.narrator.page.css("[type=hidden][name=character]")
    assert [each.attributes["value"] for each in chosen] == [night.mara.seat_id]
    imported(night.narrator, "Name,Wits\nNewcomer,2")
    assert night.narrator.open("print").sees("Only the 2 new or changed")
    assert not night.narrator.sees("rulebook has changed")
    night.storyteller.open("rulebook/row?kind=weapon").tap("Save", Name="Pike", Weapon="melee")
    assert night.narrator.open("print").sees("The rulebook has changed too")


def test_experience_that_cannot_be_read_is_shown_with_the_lost_numbers(night):
    page = preview(night.narrator, "Name,Wits,XP\nAnn,2,12 (3 spent)").page
    assert "12 (3 spent)" in page.css_first("section.urgent").text()

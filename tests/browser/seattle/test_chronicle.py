"""Two nights of one chronicle, by touch, and all of it after a backup and a restore."""

import json

from playwright.sync_api import expect

from larpapp.moves.seattle.characters import add_character
from larpapp.rules.seattle.sheet import Sheet
from tests.support.camera import picture_of, scan_photo
from tests.support.chromium import TABLET, assert_accessible
from tests.support.seattle import Night
from tests.support.site import Site
from tests.support.touch import named, notice, open_menu, spot, touch, visit

DESK, SABRE = "The Prince's desk", "Sheriff’s sabre"
NOOR, DARIO, TOMAS = "Noor Achterberg", "Dario Quill", "Tomas Reyl"
GUESTS = [f"Guest {number:02}" for number in range(35)]


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).filter(visible=True).first.tap()


def shows(page, words):
    expect(page.locator("main").get_by_text(words).filter(visible=True).first).to_be_visible()


def scan_prop(night, page, name):
    scan_photo(visit(page, "play"), picture_of(f"http://larp.test/prop/{night.prop(name).code}"))
    page.wait_for_url("**/prop/*")


def forty_come_in(night, door):
    visit(door, "door").evaluate("window.isSamePage = true")
    for phone, name in ((night.noor, NOOR), (night.dario, DARIO)):
        scan_photo(door, picture_of(f"http://larp.test/p/{night.code(phone)}"))
        expect(notice(door)).to_contain_text(f"{name} is in: Vitae 10 → 9.")
    open_menu(door, "Type a code")
    for phone in (night.tomas, night.ilse, night.mara):
        door.get_by_label("Their pairing code").fill(night.code(phone))
        door.keyboard.press("Enter")
        expect(door.get_by_label("Their pairing code")).to_have_value("")
    for name in GUESTS:
        named(door, name).tap()
        expect(named(door, name)).to_have_attribute("aria-pressed", "true")
    shows(door, "Night 1 · 40 of 41 in")
    assert door.evaluate("window.isSamePage")
    assert_accessible(door)


def a_clue_is_found_at_two_depths(night, noor, dario):
    for page, card, words in ((noor, 7, "ferry ticket"), (dario, 9, "fresh scratches")):
        night.stack(card)
        scan_prop(night, page, DESK)
        press(page, "Examine")
        page.wait_for_url("**/play")
        press(page, "Card 1")
        shows(page, words)
    assert "ferry ticket" not in dario.content()
    assert_accessible(noor)
    for page in (noor, dario):
        press(page, "Done")


def two_reach_for_an_item(night, noor, dario):
    for page in (noor, dario):
        scan_prop(night, page, SABRE)
    places = [spot(named(page, "Take it")) for page in (noor, dario)]
    touch(noor, places[0])
    shows(noor, "You hold it")
    touch(dario, places[1])
    expect(notice(dario)).to_contain_text("Someone else holds")


def the_item_changes_hands_and_is_used(night, noor, dario, tomas):
    open_menu(visit(noor, "sheet"), SABRE)
    press(noor, f"Give it to {DARIO}")
    shows(dario, f"{NOOR} offers you {SABRE}")
    assert_accessible(dario)
    press(dario, "Accept")
    expect(notice(dario)).to_have_text(f"{SABRE} is on your sheet.")
    night.pair(night.dario, night.tomas)
    night.fight(DARIO, TOMAS)
    for phone in (night.dario, night.tomas):
        phone.open("play").tap("Done")
    night.stack(7)
    press(visit(dario, "play"), SABRE)
    press(visit(tomas, "play"), "Defend")
    press(dario, "Card 1")
    shows(tomas, "You take 2 lethal.")


def a_boon_is_passed_on(night, noor, dario, tomas):
    night.pair(night.tomas, night.noor)
    visit(tomas, "boons").get_by_label("Major").tap()
    tomas.get_by_label("What it is for").fill("For your silence")
    press(tomas, "Offer the boon")
    press(visit(noor, "boons"), "Accept")
    open_menu(noor, f"{TOMAS} owes you a major boon")
    assert_accessible(noor)
    press(noor, f"Pass it to {DARIO}")
    press(visit(dario, "boons"), "Accept")
    shows(tomas, f"A major boon to {DARIO}")


def the_night_is_closed(staff):
    visit(staff, "nights").get_by_label("Points for each").fill("5")
    open_menu(staff, "Extras")
    staff.get_by_label(f"{NOOR}: extra points").fill("30")
    staff.get_by_label(f"{NOOR}: reason").fill("A year of minutes")
    assert_accessible(staff)
    press(staff, "Award experience")
    expect(notice(staff)).to_have_text("Awarded 5 to 40 players and 1 extra.")
    press(staff, "Start a new night")
    shows(staff, "Night 2 began")


def experience_is_spent(noor, staff):
    visit(noor, "sheet").get_by_role("link", name="Edit").tap()
    price = noor.locator("output[data-prices]")
    expect(price).to_have_text("You have 35 experience to spend")
    noor.get_by_label("Medicine 2").tap()
    for menu in ("Disciplines", "Specialties"):
        open_menu(noor, menu)
    noor.get_by_label("Obfuscate 4").tap()
    expect(price).to_have_text("Costs 41 of your 35 experience: 6 more than you have")
    noor.get_by_label("Obfuscate 3").tap()
    noor.get_by_label("Discipline 3: name").fill("Auspex")
    noor.get_by_label("Discipline 3 1", exact=True).tap()
    noor.get_by_label("Specialty 1: name").fill("Poisons")
    noor.get_by_label("Specialty 1: Skill").select_option("Medicine")
    expect(price).to_have_text("Costs 31 of your 35 experience: leaves 4")  # 6 + 15 + 7 + 3
    press(noor, "Save")
    press(visit(staff, "desk"), "Approve for 31")
    shows(noor, "4 to spend")


def test_two_nights_of_one_chronicle_survive_a_backup(night, device, larpapp, tmp_path):
    for name in GUESTS:
        night.as_storyteller(lambda move, name=name: add_character(move, Sheet(name)).id)
    night.add_prop("item", SABRE, Bonus="3", Weapon="melee", Wound="lethal")
    night.change(DARIO, skills={"Weaponry": 3, "Investigation": 1})
    night.set_rules(sheets_locked="on")
    night.storyteller.open("door").tap("Save the door’s rules", vitae="less 1")
    staff = device("Odile", TABLET, has_touch=True)
    noor, dario, tomas = (device(e, has_touch=True, is_mobile=True) for e in (NOOR, DARIO, TOMAS))

    forty_come_in(night, staff)
    for phone in (night.noor, night.dario, night.tomas):
        phone.open("play").tap("OK")
    a_clue_is_found_at_two_depths(night, noor, dario)
    two_reach_for_an_item(night, noor, dario)
    night.pair(night.noor, night.dario)
    a_boon_is_passed_on(night, noor, dario, tomas)
    the_night_is_closed(staff)

    press(visit(staff, "door"), NOOR)
    shows(staff, "Night 2 · 1 of 41 in")
    night.noor.open("play").tap("OK")
    the_item_changes_hands_and_is_used(night, noor, dario, tomas)
    experience_is_spent(noor, staff)

    before, file, folder = night.cast(), tmp_path / "saved.larpapp", tmp_path / "restored"
    larpapp("backup", file, "--instance", night.site.folder)
    larpapp("restore", file, "--instance", folder)
    restored = Night(Site(folder))
    cast = restored.cast()
    assert cast == before
    assert [
        (cast[e]["experience"], cast[e]["vitae"], cast[e]["present"]) for e in (NOOR, DARIO)
    ] == [
        (4, 8, True),
        (5, 9, False),
    ]
    assert cast["Old Petrov"]["experience"] == 0 and cast[TOMAS]["wounds"]["lethal"] == 2
    props = json.loads(larpapp("props", "--json", "--instance", folder))
    assert [each["held_by"] for each in props] == [DARIO, None, None]
    assert restored.noor.open("sheet").sees("ferry ticket")
    assert restored.dario.open("sheet").sees("scratches") and not restored.dario.sees("ticket")
    assert restored.dario.open("boons").sees(f"{TOMAS} owes you a major boon")
    restored.site.close()

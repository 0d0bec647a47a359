"""What is typed never vanishes, and never undoes what someone else has done."""

from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, button
from tests.support.field import kept_names
from tests.support.touch import catch_up, notice, open_menu, visit


def editor(page, night):
    return visit(page, f"cast/{night.mara.seat_id}/edit")


def dot(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def test_dots_outlast_a_test_that_is_drawn_meanwhile_and_a_reload(night, phone):
    mara = editor(phone("Mara Voss"), night)
    dot(mara, "Brawl 3").tap()
    open_menu(mara, "Clan, Humanity")
    mara.get_by_label("Notes").fill("Owes the Prince")
    night.narrator.open("call-for-test").tap("Call for the", character=night.mara.seat_id)
    mara.get_by_role("link", name="Your test is ready").tap()
    button(mara, "Card 1").tap()
    mara.go_back()
    mara.reload()
    expect(notice(mara)).to_contain_text("still here")
    expect(dot(mara, "Brawl 3")).to_be_checked()
    expect(mara.get_by_label("Notes")).to_have_value("Owes the Prince")
    button(mara, "Save").tap()
    expect(mara.get_by_text("Owes the Prince")).to_be_visible()
    assert night.mara.open("sheet").sees("Brawl ●●●○○")
    assert not [name for name in kept_names(mara) if "draft" in name]


def test_a_draft_can_be_discarded(night, phone):
    mara = editor(phone("Mara Voss"), night)
    dot(mara, "Brawl 3").tap()
    button(mara, "Discard my changes").tap()
    mara.reload()
    expect(dot(mara, "Brawl 0")).to_be_checked()
    expect(button(mara, "Discard my changes")).to_be_hidden()


def test_an_open_editor_takes_in_what_staff_change_and_keeps_its_own(night, phone):
    mara = editor(phone("Mara Voss"), night)
    dot(mara, "Wits 5").tap()
    open_menu(mara, "Merits")
    mara.get_by_label("Merit 2: name").fill("Herd")
    dot(mara, "Merit 2 1").tap()
    staffs = {"dots:Occult": "4", "dots:Wits": "4", "merit": ["Haven", "Allies"], "merit:1": "3"}
    night.sheet_of(night.mara).follow("Edit").tap("Save", **staffs)
    expect(dot(mara, "Occult 4")).to_be_checked()
    expect(notice(mara)).to_contain_text("Someone else has changed that to “Wits")
    button(mara, "Save").tap()
    expect(notice(mara)).to_have_text("Saved.")
    for rating in ("Wits ●●●●●", "Occult (Ghosts) ●●●●○", "Allies ●●●○○", "Herd ●○○○○"):
        assert night.mara.open("sheet").sees(rating)


def test_half_edited_rules_do_not_unlock_the_sheets(night, tablet):
    odile = visit(tablet("Odile"), "settings")
    odile.get_by_label("A scene’s length").fill("45")
    night.set_rules(sheets_locked="on")
    expect(odile.get_by_label("Lock sheets")).to_be_checked()
    expect(odile.get_by_label("A scene’s length")).to_be_focused()
    button(odile, "Save the rules").tap()
    expect(notice(odile)).to_have_text("Saved.")
    changed = [each["changed"] for each in night.entries("settings")]
    assert changed == [{"sheets_locked": True}, {"scene_minutes": 45}]


def correcting(page, night, label, value):
    page.goto(
        night.open_test(words="Mara Voss").url.replace(
            night.narrator.seat_id, page.url.split("/")[4]
        )
    )
    open_menu(page, "Correct the pool")
    page.get_by_label("New line", exact=True).fill(label)
    page.get_by_label("Value of the new line").fill(value)
    page.get_by_label("Reason for the correction").fill(label)
    return page


def test_two_corrections_to_one_pool_both_stand(night, tablet):
    night.draw(night.mara, 8)
    odile = correcting(tablet("Odile"), night, "Smoke", "-2")
    bram = correcting(tablet("Bram"), night, "Scope", "1")
    button(odile, "Read the card again").tap()
    expect(bram.get_by_label("Value of Smoke")).to_have_value("-2")
    expect(bram.get_by_label("New line", exact=True)).to_have_value("Scope")
    button(bram, "Read the card again").tap()
    expect(notice(bram)).to_contain_text("Someone ruled on this test")
    button(bram, "Read the card again").tap()
    expect(odile.locator(".pool")).to_contain_text("Firearms 2 + Scope 1 − Smoke 2")


def test_a_ruling_made_while_scrolled_down_its_history_is_confirmed(demo, night, phone):
    night.draw(night.mara, 10, 9, 8, 4)
    for count in range(4):
        night.open_test(words="Mara Voss").tap("Set it", successes=count + 1, reason="Because")
    bram = correcting(phone("Bram"), night, "Smoke", "-2")
    bram.get_by_label("Reason for the correction").focus()
    bram.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert bram.locator(".log").bounding_box()["y"] < -20
    bram.evaluate("document.querySelector('form[action$=correct]').requestSubmit()")
    expect(notice(bram)).to_contain_text("The result is now")
    expect(bram.locator(".log")).to_contain_text("Smoke")


def test_text_whose_form_is_taken_away_stays_on_screen_until_discarded(night, tablet):
    night.draw(night.mara, 1)
    bram = visit(tablet("Bram"), "desk")
    open_menu(bram, "Describe")
    bram.get_by_label("What goes wrong").fill("The gun <b>jams</b>")
    night.storyteller.open("desk").tap("Said aloud")
    for _ in range(2):
        expect(bram.locator("#strays")).to_contain_text("What goes wrongThe gun <b>jams</b>")
        bram.reload()
    assert_accessible(bram)
    button(bram, "Discard").tap()
    bram.reload()
    expect(bram.locator("#strays")).to_be_empty()


def test_what_is_typed_while_a_tap_is_on_its_way_is_kept(demo, night, tablet):
    bram, held = visit(tablet("Bram"), "scene"), []
    bram.route("**/announce", lambda route: held.append(route))
    bram.get_by_label("To every phone").fill("Dawn")
    button(bram, "Announce").tap()
    bram.get_by_label("To every phone").fill("And another thing")
    held[0].continue_()
    bram.unroute("**/announce")
    expect(notice(bram)).to_have_text("Announced on every phone.")
    catch_up(bram, demo, "Bram")
    expect(bram.get_by_label("To every phone")).to_have_value("And another thing")


def test_a_sign_in_code_is_never_kept(phone):
    stranger = phone()
    stranger.goto("/code")
    stranger.get_by_label("Your sign-in code").fill("AAAAA-AAAAA")
    assert kept_names(stranger) == []


def test_an_elders_six_dots_are_on_one_row(night, phone):
    petrov = visit(phone("Old Petrov"), f"cast/{night.petrov.seat_id}/edit")
    first, sixth = (dot(petrov, f"Brawl {count}").bounding_box() for count in (1, 6))
    assert first["y"] == sixth["y"]
    assert sixth["width"] >= 44

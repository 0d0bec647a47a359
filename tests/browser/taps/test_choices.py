"""A choice is known by its value, and only a player's own act changes their target."""

from playwright.sync_api import expect

from tests.support.chromium import button
from tests.support.field import logged_tests
from tests.support.touch import catch_up, moves_of, named, notice, open_menu, spot, visit


def building(page, *traits):
    button(page, "New test").tap()
    for trait in traits:
        page.get_by_role("radio", name=trait).tap()
    return page


def type_code(page, code):
    button(page, "Type a code").tap()
    page.get_by_label("Their pairing code").fill(code)
    button(page, "Pair").tap()


def test_a_test_goes_to_whoever_its_title_names(night, phone):
    night.pair(night.mara, night.tomas)
    mara = building(visit(phone("Mara Voss"), "play"), "Dexterity", "Firearms")
    named(mara, "Back").tap()
    type_code(mara, night.code(night.dario))
    building(mara)
    expect(mara.locator("#title")).to_have_text("Test vs Dario Quill")
    button(mara, "Request draw").tap()
    expect(mara.get_by_role("heading", name="Waiting for Dario Quill")).to_be_visible()
    assert night.dario.sees("Mara Voss asks to draw")
    assert not night.tomas.sees("asks to draw")


def test_pairing_afresh_outranks_a_target_chosen_earlier_in_the_builder(night, phone):
    for other in (night.ilse, night.tomas):
        night.pair(night.mara, other)
    mara = building(visit(phone("Mara Voss"), "play"), "Wits")
    mara.get_by_label("Against").select_option(label="Sister Ilse")
    named(mara, "Back").tap()
    type_code(mara, night.code(night.dario))
    expect(building(mara).locator("#title")).to_have_text("Test vs Dario Quill")


def test_someone_who_pairs_with_a_builder_takes_neither_target_nor_helper(demo, night, phone):
    for other in (night.ilse, night.tomas):
        night.pair(night.mara, other)
    mara = building(visit(phone("Mara Voss"), "play"), "Wits", "Occult")
    open_menu(mara, "Contested, lethal")
    mara.get_by_role("radio", name="Teamwork").tap()
    mara.get_by_role("checkbox", name="Sister Ilse").tap()
    night.pair(night.dario, night.mara)
    expect(mara.get_by_role("checkbox", name="Dario Quill")).not_to_be_checked()
    expect(mara.locator("#title")).to_have_text("Test vs Tomas Reyl")
    sent = moves_of(mara)
    button(mara, "Request draw").tap()
    expect(mara.get_by_role("heading", name="Waiting for the helpers")).to_be_visible()
    [(_, values)] = sent
    assert values["against"] == [night.code(night.tomas)]
    assert values["helper"] == [night.code(night.ilse)]


def test_aiming_gives_aiming_after_staff_remove_another_modifier(demo, night, phone):
    mara = building(visit(phone("Mara Voss"), "play"), "Dexterity", "Firearms")
    night.narrator.open("settings").tap("Remove Medium range")
    expect(mara.get_by_text("Medium range")).to_have_count(0)
    mara.get_by_role("checkbox", name="Aiming +1").tap()
    night.stack(5)
    button(mara, "Request draw").tap()
    button(mara, "Card 1").tap()
    expect(mara.get_by_role("heading", name="1 success")).to_be_visible()
    assert logged_tests(demo)[0]["lines"][-1][:2] == ["Aiming", 1]


def test_a_chosen_modifier_that_goes_or_changes_is_named(night, phone):
    mara = building(visit(phone("Mara Voss"), "play"), "Dexterity", "Firearms")
    for modifier in ("Medium range", "Aiming"):
        mara.get_by_role("checkbox", name=modifier).tap()
    night.narrator.open("settings").tap("Remove Medium range")
    expect(notice(mara)).to_contain_text("“Medium range −2” is no longer on offer; choose again.")
    night.narrator.tap("Add to the list", name="Aiming", value="2")
    expect(notice(mara)).to_contain_text("“Aiming +1” is now “Aiming +2”.")
    expect(mara.locator("#builder [data-total]")).to_have_text("Pool 7")


def pressing(page, control):
    x, y = spot(control)
    finger = page.context.new_cdp_session(page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    return lambda: finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_press_lands_although_the_test_changes_step_under_it(demo, night, phone):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    lend = night.tomas.look().fill("Show hand and shuffle")
    mara = visit(phone("Mara Voss"), "play")
    lift = pressing(mara, button(mara, "Call a Narrator"))
    night.tomas.send(lend)
    catch_up(mara, demo, "Mara Voss")
    lift()
    expect(notice(mara)).to_have_text("A Narrator has been called.")
    expect(button(mara, "Card 1")).to_be_enabled()


def test_a_press_held_until_its_button_has_gone_is_answered_in_words(night, phone):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    tomas = visit(phone("Tomas Reyl"), "play")
    sent, lift = moves_of(tomas), pressing(tomas, button(tomas, "Show hand and shuffle"))
    night.mara.tap("Call it off")
    expect(button(tomas, "New test")).to_be_visible()
    lift()
    expect(notice(tomas)).to_contain_text("The screen changed as you pressed")
    expect(button(tomas, "Request draw")).to_be_hidden()
    assert sent == []


def test_a_control_that_has_not_moved_stays_live_through_an_update(demo, night, phone):
    mara = building(visit(phone("Mara Voss"), "play"), "Dexterity")
    expect(mara.locator("[aria-disabled]")).to_have_count(0)
    mara.clock.pause_at(2e9)
    night.pair(night.dario, night.mara)
    expect(mara.locator("[name=against] option")).to_have_count(2)
    assert (
        mara.locator("[aria-disabled]").evaluate_all("all => all.map(each => each.outerHTML)") == []
    )


def test_someone_pairing_with_a_player_does_not_move_their_saved_tests(night, phone):
    mara = visit(phone("Mara Voss"), "play")
    place = named(mara, "Notice").bounding_box()
    night.pair(night.dario, night.mara)
    expect(named(mara, "Dario Quill")).to_be_visible()
    assert named(mara, "Notice").bounding_box() == place


def test_a_note_and_a_paper_result_reach_someone_who_is_building(night, phone):
    mara = building(visit(phone("Mara Voss"), "play"), "Wits")
    night.sheet_of(night.mara).tap("Send the note", text="Leave now")
    open_menu(mara, "Answer")
    mara.get_by_label("Your answer").fill("Going")
    button(mara, "OK").tap()
    expect(notice(mara)).to_have_text("Sent to staff.")
    night.pair(night.tomas, night.mara)
    night.tomas.tap("Log the paper result", attribute="Wits", cards="9")
    expect(button(mara, "Confirm these paper cards")).to_be_visible()


def test_a_test_that_was_given_up_does_not_lend_its_willpower_to_the_next(night, phone):
    mara = building(visit(phone("Mara Voss"), "play"), "Strength")
    mara.get_by_role("checkbox", name="Willpower").tap()
    named(mara, "Back").tap()
    building(mara)
    expect(notice(mara)).to_contain_text("Your earlier choices are still ticked")
    named(mara, "Back").tap()
    named(mara, "Pistol").tap()
    button(mara, "Call it off").tap()
    expect(building(mara, "Wits").locator("#builder [data-sum]")).to_have_text("Wits 3")
    button(mara, "Start afresh").tap()
    expect(mara.locator("#builder [data-sum]")).to_have_text("Choose your traits")


def test_picking_a_helper_who_is_the_target_makes_the_test_unopposed(night, phone):
    night.pair(night.mara, night.tomas)
    mara = building(visit(phone("Mara Voss"), "play"), "Wits")
    open_menu(mara, "Contested, lethal")
    mara.get_by_role("radio", name="Teamwork").tap()
    mara.get_by_role("checkbox", name="Tomas Reyl").tap()
    expect(mara.locator("#title")).to_have_text("New test")
    expect(notice(mara)).to_contain_text("Tomas Reyl is helping")

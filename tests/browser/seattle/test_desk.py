from playwright.sync_api import expect

from tests.support.chromium import TABLET, assert_accessible
from tests.support.seattle import PISTOL, Night


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_lethal_contest_with_a_staff_draw_a_correction_and_a_void(demo, device):
    mara, tomas = device("Mara Voss"), device("Tomas Reyl")
    odile, bram = device("Odile", TABLET), device("Bram", TABLET)
    tap(mara, "Type a code")
    mara.get_by_label("Their pairing code").fill(tomas.locator(".own-code .code").inner_text())
    mara.keyboard.press("Enter")
    expect(mara.get_by_text("Paired with Tomas Reyl", exact=True)).to_be_visible()
    tap(mara, "New test")
    for radio in ("Dexterity", "Firearms"):
        mara.get_by_role("radio", name=radio).click()
    mara.get_by_text("Contested, lethal and other kinds").click()
    mara.get_by_role("radio", name="Contested").click()
    mara.get_by_label("Needs staff?").select_option("lethal")
    assert_accessible(mara)
    tap(mara, "Request draw")
    expect(tomas.get_by_role("heading", name="Mara Voss challenges you")).to_be_visible()
    assert_accessible(tomas)
    demo.chance.stack(5, 8)
    tap(tomas, "Show hand and shuffle")
    for phone in (mara, tomas):
        expect(phone.get_by_role("heading", name="Waiting for staff")).to_be_visible()
    tap(bram, "Claim")
    expect(odile.get_by_text("Bram is on it")).to_be_visible()
    assert_accessible(odile)

    tap(bram, "Draw for them")
    expect(mara.get_by_role("heading", name="2 successes")).to_be_visible()
    expect(tomas.get_by_role("heading", name="Pick a card")).to_be_visible()
    assert_accessible(tomas)
    tap(tomas, "Card 1")
    expect(mara.get_by_text("You win", exact=True)).to_be_visible()
    expect(odile.get_by_text("Mara Voss beat Tomas Reyl, 2 to 1")).to_be_visible()
    assert_accessible(mara)

    for tablet in (odile, bram):
        tablet.get_by_role("link", name="Mara Voss → Tomas Reyl").click()
    odile.get_by_text("Void the test").click()
    odile.get_by_label("Reason for voiding").fill("Wrong room")
    bram.get_by_text("Correct the pool").click()
    bram.get_by_label("Value of the new line").fill("-2")
    bram.get_by_label("Reason for the correction").fill("It was dark")
    assert_accessible(bram)
    tap(bram, "Read the card again")
    expect(tomas.locator(".verdict")).to_contain_text("You win: a tie goes to the defender")
    expect(mara.locator("#play")).to_contain_text("reads 1 success: It was dark")

    expect(odile.get_by_role("heading", name="1 success")).to_be_visible()
    tap(odile, "Void it")
    expect(odile.get_by_role("alert")).to_contain_text("Someone ruled on this test")
    tap(odile, "Void it")
    for page in (mara, odile, bram):
        expect(page.get_by_role("heading", name="Voided")).to_be_visible()
    expect(tomas.locator("#play")).to_contain_text("voided Mara Voss’s test: Wrong room")


def test_the_log_is_searched_as_one_types_and_does_not_jump_while_being_read(demo, device):
    night = Night(demo)
    for _ in range(4):
        night.narrator.open("call-for-test").tap("Call for the", everyone="on", secrecy="silent")
    desk = device("Odile", TABLET)
    expect(desk.get_by_text("● Live")).to_be_visible()
    desk.evaluate("scrollTo(0, 600)")
    reading = desk.locator(".log li").nth(12)
    before = (reading.get_attribute("id"), reading.bounding_box())
    night.draw(night.mara, 8, **PISTOL)
    expect(desk.get_by_role("button", name="New entries")).to_be_visible()
    assert (reading.get_attribute("id"), reading.bounding_box()) == before
    tap(desk, "New entries")
    expect(desk.locator(".log li").first).to_contain_text("Firearms")
    desk.get_by_role("searchbox").fill("firearms")
    expect(desk.locator(".log li")).to_have_count(1)


def test_an_unanswered_blow_appears_on_the_desk_by_itself(demo, device):
    night = Night(demo)
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.skip(27)
    expect(device("Bram", TABLET).get_by_text("Target has not accepted")).to_be_visible()


def test_the_ticks_of_an_abandoned_call_can_be_cleared(night, device):
    desk, call = device("Odile"), f"/s/{night.storyteller.seat_id}/call-for-test"
    desk.goto(call)
    mara = desk.get_by_role("checkbox", name="Mara Voss")
    top = "(box) => box.getBoundingClientRect().top + scrollY"
    before = mara.evaluate(top)
    mara.check()
    expect(desk.get_by_role("button", name="Start afresh")).to_be_visible()
    assert mara.evaluate(top) == before
    desk.reload()
    expect(mara).to_be_checked()
    tap(desk, "Start afresh")
    expect(mara).not_to_be_checked()

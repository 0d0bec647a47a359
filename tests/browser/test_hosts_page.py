from playwright.sync_api import expect

from tests.support.chromium import TABLET, assert_accessible, read_qr


def test_the_step_ticks_itself_when_a_phone_scans_and_typing_is_left_alone(device):
    laptop, phone = device("host", TABLET), device(user_agent="iPhone Mobile")
    laptop.get_by_label("Name of the game").fill("Half a na")
    phone.goto(read_qr(laptop.get_by_role("img", name="A code to try")))
    expect(phone.get_by_role("heading", name="It works")).to_be_visible()
    expect(laptop.get_by_role("heading", name="Done Scan this")).to_be_visible()
    expect(laptop.get_by_label("Name of the game")).to_have_value("Half a na")
    expect(laptop.get_by_label("Name of the game")).to_be_focused()
    assert_accessible(laptop)

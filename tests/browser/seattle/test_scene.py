"""The main job, on two phones and a tablet."""

import re

from playwright.sync_api import expect

from tests.support.chromium import TABLET, read_qr, tap
from tests.support.seattle import Night


def pair(page, other):
    page.goto(read_qr(other.get_by_role("img", name="Your pairing code")))
    tap(page, "Pair")
    expect(page.get_by_text("Paired with")).to_be_visible()


def join(page, link, name, dots):
    page.goto(link)
    page.get_by_label("Your character’s name").fill(name)
    tap(page, "Join")
    page.get_by_role("link", name="Fill in your sheet").click()
    for each in dots:
        page.get_by_role("radio", name=each, exact=True).click()
    tap(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()


def test_two_phones_join_pair_by_qr_and_draw_and_the_desk_sees_it(site, device):
    desk, mara, tomas = device("host", TABLET), device(), device()
    desk.get_by_label("Name of the game").fill("Winter Court")
    tap(desk, "Create game")
    link = read_qr(desk.get_by_role("img", name="Join code"))
    desk.get_by_role("link", name="Desk").click()
    join(mara, link, "Mara Voss", ["Dexterity 3", "Firearms 2"])
    join(tomas, link, "Tomas Reyl", ["Wits 2"])
    assert mara.evaluate("isSecureContext") is False
    tomas.get_by_role("link", name="Play").click()
    pair(mara, tomas)
    tomas.get_by_role("link", name="Log").click()

    tap(mara, "New test")
    mara.get_by_role("radio", name="Dexterity").click()
    mara.get_by_role("radio", name="Firearms").click()
    mara.get_by_role("checkbox", name="Medium range").click()
    expect(mara.locator(".builder .dock")).to_contain_text(
        re.compile(
            r"Dexterity 3 \+ Firearms 2 − Medium range 2\s+40% to succeed · 10% botch\s*Pool 3"
        )
    )
    tap(mara, "Request draw")
    tap(tomas, "Show hand and shuffle")
    expect(mara.get_by_role("img", name="The cards 1 to 10, face up")).to_be_visible()
    tap(mara, "Ask to shuffle")
    site.chance.stack(10, 9, 4)
    tap(tomas, "Show hand and shuffle")
    tomas.get_by_role("link", name="Play", exact=True).click()
    tap(mara, "Call a Narrator")
    expect(desk.get_by_text("Call for a Narrator")).to_be_visible()

    for drawn in (1, 2):
        tap(mara, "Card 1")
        for phone in (mara, tomas):
            expect(phone.locator(".card")).to_have_count(drawn)
        expect(mara.get_by_role("heading", name="10 Again")).to_be_visible()
    tap(mara, "Card 1")
    for phone in (mara, tomas):
        expect(phone.get_by_role("heading", name="3 successes")).to_be_visible()
        expect(phone.get_by_text("✓ Seals match")).to_be_visible()
    expect(mara.locator("#announcer")).to_contain_text("3 successes")
    row = desk.locator(".log li").first
    for words in (
        "Mara Voss → Tomas Reyl",
        "Medium range 2 = 3",
        "10 · 9 · 4",
        "asked for a shuffle",
    ):
        expect(row).to_contain_text(words)


def test_a_double_tap_gives_one_card_even_when_the_first_was_a_10(demo, device):
    mara = device("Mara Voss")
    demo.chance.stack(10, 10)
    mara.get_by_role("button", name="Pistol").click()
    seal = mara.locator("[data-seal]").get_attribute("data-seal")
    mara.reload()
    expect(mara.locator("[data-seal]")).to_have_attribute("data-seal", seal)
    mara.get_by_role("button", name="Card 1", exact=True).dblclick(delay=60)
    tap(mara, "Stop here")
    expect(mara.get_by_text("Seals match · logged")).to_be_visible()
    expect(mara.locator(".card")).to_have_count(1)


def test_the_phone_notices_a_server_that_swaps_the_hand_after_the_seal(demo, device, monkeypatch):
    from larpapp.rules.seattle.seal import Hand

    mara = device("Mara Voss")
    mara.get_by_role("button", name="Pistol").click()
    honest_pick = Hand.pick
    rigged = Hand("0" * 32, list(range(1, 11)))
    monkeypatch.setattr(Hand, "pick", lambda hand, position: honest_pick(rigged, position))
    tap(mara, "Card 2")
    expect(mara.get_by_text("The seal does not match")).to_be_visible()


def test_an_update_or_a_refusal_never_wipes_what_is_being_chosen(demo, device):
    mara, tomas = device("Mara Voss"), demo.signed_in("Tomas Reyl")
    code = mara.locator(".own-code .code").inner_text()
    tap(mara, "New test")
    mara.get_by_role("radio", name="Wits").click()
    mara.get_by_text("Other traits and numbers").click()
    mara.get_by_label("A plain number").fill("lots")
    tomas.tap("Pair", code=code).tap("Punch")
    tap(mara, "Decline")
    tap(mara, "Request draw")
    expect(mara.get_by_role("alert")).to_contain_text("“lots” is not one")
    expect(mara.get_by_label("A plain number")).to_have_value("lots")
    expect(mara.get_by_role("radio", name="Wits")).to_be_checked()


def test_a_half_typed_answer_outlasts_the_steps_of_someone_elses_test(demo, device):
    night = Night(demo)
    night.pair(night.mara, night.tomas)
    night.sheet_of(night.tomas).tap("Send the note", text="You smell smoke")
    tomas = device("Tomas Reyl")
    tomas.locator("summary", has_text="Answer").click()
    answer = tomas.get_by_label("Your answer")
    answer.fill("I follow the")
    night.mara.tap("Pistol")
    expect(tomas.get_by_role("button", name="Show hand and shuffle")).to_be_visible()
    expect(answer).to_have_value("I follow the")
    expect(answer).to_be_focused()

from playwright.sync_api import expect

from tests.support.chromium import tap
from tests.support.touch import named


def test_one_person_sees_a_power_an_attack_a_clue_and_the_desk(night, device):
    page = device("host")
    tap(page, "Take the two-minute tour")
    for action, cards, result in (
        ("Command", (2, 9), "You win"),
        ("Stiletto", (9,), "The Doorman takes 2 lethal"),
        ("Examine", (9,), "fresh scratches"),
    ):
        expect(page.get_by_label("Tour", exact=True)).to_contain_text(f"Tap {action}")
        night.stack(*cards)
        named(page, action).click()
        tap(page, "Card 1")
        expect(page.get_by_role("button", name="Card 1")).to_have_count(0)
        expect(page.locator("main")).to_contain_text(result)
        page.get_by_role("link", name="Next").click()
    for words in ("Command", "Stiletto", "The Prince's desk"):
        expect(page.locator("#log")).to_contain_text(words)
    tap(page, "End the tour")
    expect(page.get_by_role("button", name="Take the two-minute tour")).to_be_visible()


def test_a_second_tour_starts_afresh_after_wandering_off_the_first(night):
    host = night.site.signed_in("host").tap("Take the two-minute tour")
    night.aim(night.ilse, "Dario Quill").tap("Command")
    night.examine(night.noor, "The Prince's desk", 7)
    host.open("/host").tap("Take the two-minute tour")
    assert any(each.startswith("Command") for each in host.buttons())
    assert any("Examine" in each for each in host.follow("Next").follow("Next").buttons())

"""Powers and a whole fight, by touch. Every tap is counted, and none may be added."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLET, assert_accessible
from tests.support.touch import open_menu, visit

DARIO, TOMAS, MARA = "Dario Quill", "Tomas Reyl", "Mara Voss"
FIRST, SECOND, THIRD = "The Doorman", "The Doorman (2)", "The Doorman (3)"


@pytest.fixture
def phone(demo, device):
    return lambda name, **size: device(name, has_touch=True, is_mobile=True, **size)


def taps(*steps):
    """Each is a page and the start of a button's name. Gives how many they were."""
    for page, words in steps:
        page.get_by_role("button", name=words).filter(visible=True).first.tap()
    return len(steps)


def shows(page, words):
    expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()


def aim(page, name):
    chip = page.get_by_role("button", name=f"{name}: aim at them")
    chip.tap()
    expect(chip).to_have_attribute("aria-pressed", "true")


def test_a_power_is_four_taps_an_attack_three_and_a_dodge_or_healing_at_most_two(night, phone):
    night.pair(night.ilse, night.tomas)
    night.pair(night.tomas, night.ilse)
    ilse, tomas = phone("Sister Ilse"), phone(TOMAS)
    night.stack(3, 8)
    assert taps((ilse, "Command"), (tomas, "Resist Show"), (ilse, "Card 1"), (tomas, "Card 1")) == 4
    shows(tomas, "The target obeys one word.")
    taps((ilse, "Done"), (tomas, "Done"))
    night.stack(9)
    open_menu(tomas, " actions")
    taps((tomas, "Dodge"), (tomas, "Done"))
    night.change(TOMAS, equipment={"Knife": 0}, skills={"Weaponry": 2})
    assert taps((tomas, "Knife"), (ilse, "Defend"), (tomas, "Card 1")) == 3
    shows(ilse, "You take 2 lethal.")
    assert_accessible(ilse)
    assert taps((ilse, "Heal lethal")) == 1
    shows(ilse, "You heal 1 lethal.")
    assert night.conditions(TOMAS) == ["Dodge"]


def test_a_defenders_sum_follows_their_choices_and_only_what_suits_is_offered(night, phone):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, attribute="Wits", kind="contested", answer=["Strength", "Brawl"])
    tomas = phone(TOMAS)
    total = tomas.locator("[data-answer] [data-total]")
    for choice, pool in (("Claws +1", "7"), ("Vitae +2", "9"), ("Willpower +3", "12")):
        tomas.locator("[data-answer]").get_by_label(choice).tap()
        expect(total).to_have_text(pool)
    assert_accessible(tomas)
    open_menu(tomas, "Something else")
    tomas.locator("[data-answer] select").nth(1).select_option("Weaponry")
    expect(tomas.locator("[data-answer]").get_by_label("Claws +1")).to_be_hidden()
    expect(total).to_have_text("7")
    taps((tomas, "Resist Show"))
    shows(tomas, "Pool 7")


def test_three_rounds_of_three_players_and_three_npcs_come_out_as_worked_by_hand(night, phone):
    """Each NPC is a mortal with an axe of 7, Health 8, Defense 1 and armour 2/3."""
    night.change(FIRST, skills={"Weaponry": 2}, equipment={"Small axe": 0, "Flak jacket": 0})
    night.narrator.open(f"cast/{night.doorman_id}").tap("Add copies", copies="2")
    night.change(MARA, equipment={"Revolver": 2, "Kevlar vest": 0})
    night.mara.open("sheet").tap("Take lethal", by=4)
    players = (night.dario, night.tomas, night.mara)
    night.fight(DARIO, FIRST, TOMAS, SECOND, MARA, THIRD)
    for each in players:
        each.open("play").tap("Done")
    dario, tomas, mara = map(phone, (DARIO, TOMAS, MARA))
    desk = visit(phone("Bram", size=TABLET), "combat")

    def ends_turn(page, then):
        taps((page, "Next turn" if page is desk else "End my turn"))
        shows(desk, f"· {then}’s turn")

    def strikes(page, weapon, *cards):
        night.stack(*cards)
        assert taps((page, weapon), (page, "Card 1")) == 2
        taps(*[(page, "Card 1")] * (len(cards) - 1))
        shows(page, f"{FIRST} takes")

    def axe(page, name, card, result):
        night.stack(card)
        aim(desk, name)
        assert 1 + taps((desk, "Small axe"), (page, "Defend"), (desk, "Card 1")) == 4
        shows(page, result)
        taps((page, "Done"))

    taps((dario, "Celerity"), (dario, "Done"))
    aim(dario, FIRST)
    strikes(dario, "Stiletto", 9)  # 7 − 1 − 2
    ends_turn(dario, FIRST)
    assert_accessible(desk)
    axe(dario, DARIO, 7, "You take 1 lethal.")  # 7 − 2 − Celerity 2
    ends_turn(desk, TOMAS)
    taps((tomas, "Dodge"))
    ends_turn(tomas, SECOND)
    axe(tomas, TOMAS, 6, "Failure")  # 7 − 4
    ends_turn(desk, MARA)
    aim(mara, FIRST)
    strikes(mara, "Revolver", 9)  # 7 − 3
    ends_turn(mara, THIRD)
    axe(tomas, TOMAS, 9, "You take 2 lethal.")  # 7 − 3, as the second blow

    ends_turn(desk, DARIO)
    taps((dario, "Heal lethal"))
    ends_turn(dario, FIRST)
    axe(mara, MARA, 7, "You take 1 lethal.")  # 7 − 3 − 1
    ends_turn(desk, TOMAS)
    night.stack(2)
    night.call_for("Resist frenzy", night.tomas, goal="3")
    taps((tomas, "Card 1"), (tomas, "Done"))
    aim(tomas, FIRST)
    strikes(tomas, "Unarmed", 6)  # 6 + Frenzy 1 − 1 − 2
    ends_turn(tomas, SECOND)
    axe(mara, MARA, 9, "You are in Torpor.")  # 7 − 2 − 1
    ends_turn(desk, THIRD)

    ends_turn(desk, DARIO)
    strikes(dario, "Stiletto", 10, 4)  # 7 − 0 − 2
    ends_turn(dario, FIRST)
    axe(dario, DARIO, 7, "You take 1 lethal.")  # 7 − Wounds 2 − 2
    for then in (TOMAS, SECOND, THIRD):
        ends_turn(desk, then)

    assert [each["pool"] for each in night.entries("test")] == [4, 3, 3, 4, 4, 3, 5, 4, 4, 5, 3]
    assert {
        name: (night.wounds(name), night.state(name)["vitae"], night.conditions(name))
        for name in (DARIO, TOMAS, MARA, FIRST, SECOND)
    } == {
        DARIO: ({"lethal": 1}, 8, []),
        TOMAS: ({"lethal": 2}, 10, ["Frenzy"]),
        MARA: ({"lethal": 7}, 10, ["Torpor"]),
        FIRST: ({"lethal": 6, "bashing": 1}, 0, []),
        SECOND: ({}, 0, []),
    }
    shows(desk, "Round 3")
    shows(mara, "Torpor: you cannot act")

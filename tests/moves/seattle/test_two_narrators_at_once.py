"""What two of the staff both reach for is done once, unless the second says that they mean it."""

import pytest

OCCULT, PISTOL = {"trait": ["Wits", "Occult"]}, {"trait": ["Dexterity", "Firearms"]}

DEEDS = {
    "Bram changed Mara Voss’s Health": lambda night, staff: staff.open(
        f"cast/{night.mara.seat_id}"
    ).fill("Take lethal"),
    "Bram changed Mara Voss’s Vitae": lambda night, staff: staff.open(
        f"cast/{night.mara.seat_id}"
    ).fill("Spend Vitae"),
    "Bram made an announcement": lambda _, staff: staff.open("scene").fill("Announce", text="Dawn"),
    "Bram called for Occult + Wits": lambda night, staff: staff.open("call-for-test").fill(
        "Call for the test", character=night.mara.seat_id, **OCCULT
    ),
    "Bram acted for The Doorman": lambda night, staff: staff.open(
        f"/s/{night.doorman_id}/play"
    ).fill("Pair", code=night.code(night.mara)),
}


@pytest.mark.parametrize("deed", DEEDS)
def test_the_second_is_asked_and_can_say_yes(night, deed):
    first, second = (DEEDS[deed](night, each) for each in (night.narrator, night.storyteller))
    assert night.narrator.send(first).status_code == 200
    asked = night.storyteller.send(second)
    assert night.storyteller.notice == f"{deed} a moment ago. Go ahead anyway?"
    second.values["anyway"] = asked.headers["Larp-Question"]
    assert night.storyteller.send(second).status_code == 200


@pytest.mark.parametrize("deed", DEEDS)
def test_nobody_is_asked_about_their_own_deed_or_an_old_one(night, deed):
    for staff, wait in ((night.narrator, 0), (night.narrator, 0), (night.storyteller, 11)):
        night.skip(wait)
        assert staff.send(DEEDS[deed](night, staff)).status_code == 200


def test_an_npc_does_not_attack_twice_for_two_narrators(night):
    night.fight("The Doorman", "Mara Voss").tap("Mara Voss: aim")
    late = night.storyteller.open("combat").fill("Unarmed")
    night.narrator.tap("Unarmed")
    night.stack(2)
    night.mara.open("play").tap("Defend")
    night.narrator.tap("Card 1")
    assert night.storyteller.send(late).status_code == 409
    assert night.storyteller.notice.startswith("Bram acted for The Doorman")


def test_each_of_two_called_tests_shows_its_result(night):
    for staff, pool in ((night.narrator, OCCULT), (night.storyteller, PISTOL)):
        night.stack(5)
        staff.open("call-for-test").tap("Call for the test", character=night.mara.seat_id, **pool)
    night.mara.open("play")
    for _ in range(2):
        assert "Card 1" not in night.mara.tap("Card 1").buttons()
        night.mara.tap("Done")
    assert len(night.entries("test")) == 2


def test_a_test_called_for_the_room_does_not_take_over_combat(night):
    night.storyteller.open("cast").tap("Add", name="Wick", role="player")
    night.fight("The Doorman", "Wick")
    called = {"character": night.site.seat("Wick").id, **OCCULT}
    night.storyteller.open("call-for-test").tap("Call for the test", **called)
    assert "Card 1" not in night.narrator.open("combat").buttons()


def test_staff_see_who_announced_and_players_do_not(night):
    night.narrator.open("scene").tap("Announce", text="Dawn")
    assert night.storyteller.open("desk").sees("Announcement: Dawn (by Bram)")
    assert not night.mara.open("play").sees("Bram")

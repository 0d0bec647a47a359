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
    "Bram chose a target for The Doorman": lambda night, staff: staff.open(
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


def test_next_turn_just_after_a_player_ends_theirs_skips_nobody(night):
    staff = night.fight("Mara Voss", "Tomas Reyl", "Dario Quill")
    night.mara.open("play").tap("End my turn")
    assert "Mara Voss ended a turn a moment ago" in staff.open("combat").refused("Next turn")
    assert staff.sees("Tomas Reyl’s turn")
    night.skip(3)
    assert staff.tap("Next turn").sees("Dario Quill’s turn")


def test_accepting_for_a_target_leaves_the_attacker_their_time_to_pick(night):
    night.aim(night.mara, "Dario Quill").tap("Revolver")
    night.dario.open("play").tap("Decline")
    reply = night.narrator.send(night.narrator.open("desk").fill("Accept for"))
    assert reply.status_code == 200 and "Mara Voss" in reply.text
    assert "Draw not made" not in reply.text
    night.skip(31)
    assert night.narrator.open("desk").sees("Draw not made")


def test_next_turn_just_after_another_draws_for_the_rest_skips_nobody(night):
    night.fight("Mara Voss", "Tomas Reyl")
    staff = night.storyteller.open("combat")
    assert "Bram has just drawn for the rest" in staff.refused("Next turn")
    assert staff.sees("Mara Voss’s turn")


def test_a_target_is_told_when_staff_answer_for_them(night):
    night.aim(night.mara, "Dario Quill").tap("Revolver")
    night.open_test().tap("Accept for")
    assert night.dario.open("play").sees("Staff answered for Dario Quill")


def test_choosing_an_npcs_target_reaches_the_other_narrators_screen(night):
    night.fight("The Doorman", "Mara Voss", "Tomas Reyl")
    before = night.site.seat("Odile").version
    night.narrator.tap("Tomas Reyl: aim")
    assert night.site.seat("Odile").version > before


def test_an_npcs_attack_names_the_target_that_another_has_just_chosen(night):
    night.fight("The Doorman", "Mara Voss", "Tomas Reyl").tap("Tomas Reyl: aim")
    asked = night.storyteller.open("combat").refused("Unarmed")
    assert asked == "Bram aimed The Doorman at Tomas Reyl a moment ago. Go ahead anyway?"


def test_two_who_start_a_combat_get_one_with_everyone_in_it_and_the_hidden_hidden(night):
    ids = [night.site.seat(name).id for name in ("Mara Voss", "Tomas Reyl", "The Doorman")]
    second = night.storyteller.open("combat").fill("Draw initiative")
    second.values.update(character=ids[1:], hidden=ids[2:])
    night.narrator.open("combat").tap("Draw initiative", character=ids[::2])
    night.storyteller.send(second)
    assert night.storyteller.notice == "Bram had just started the combat, so yours have joined it."
    night.narrator.tap("Draw for the rest")
    assert night.tomas.open("play").sees("Mara Voss:") and not night.tomas.sees("The Doorman")


def test_next_turn_asks_before_it_strips_a_guard_from_an_attack_that_waits(night):
    staff = night.fight("Tomas Reyl", "Dario Quill")
    night.dario.open("play").tap("Done").tap("Celerity")
    night.aim(night.tomas.open("play").tap("Done"), "Dario Quill").tap("Unarmed")
    assert "Dario Quill has still to answer Unarmed" in staff.open("combat").refused("Next turn")
    night.dario.open("play").tap("Defend")
    assert staff.tap("Next turn").sees("Dario Quill’s turn")

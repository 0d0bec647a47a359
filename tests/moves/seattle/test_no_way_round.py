"""No trick gets a player a quiet redraw, out of a decision, or a look at someone else."""

from tests.support.seattle import PISTOL

ACCEPT = "Defend"


def test_tests_held_open_together_are_still_numbered_as_tries(night):
    night.stack(2, 2)
    for _ in range(2):
        night.request(night.mara).tap("Ask staff to draw")
    for _ in range(2):
        night.narrator.tap("Draw for them")
    assert [each["try"] for each in night.entries("test")] == [1, 2]
    assert night.narrator.sees("quick repeat")


def test_a_new_extended_test_is_a_quick_repeat_but_the_next_draw_of_one_is_not(night):
    night.draw(night.mara, 5, **PISTOL, kind="extended", goal="2")
    night.stack(5, 5)
    night.mara.tap("Draw on").tap("Card 1")
    assert not night.narrator.sees("quick repeat")
    night.mara.tap("Same test again").tap("Card 1")
    assert night.narrator.sees("quick repeat")


def test_a_drawer_cannot_call_off_a_test_that_staff_have_changed_or_another_has_marked(night):
    night.ready_to_pick()
    night.open_test().tap("Set the pool", value=["1", "", ""])
    assert "Call it off" not in night.mara.buttons()
    night.request(night.ilse, **PISTOL, against=night.code(night.noor))
    night.noor.tap("Mark lethal")
    assert "Call it off" not in night.ilse.buttons()


def test_9_again_needs_approval_where_modifiers_do(night):
    night.set_rules(approve_modifiers="on")
    assert "Card 1" not in night.request(night.mara, **PISTOL, again="9").buttons()


def test_an_attacker_who_learns_a_resistance_and_does_not_draw_is_sent_to_staff(night):
    night.ready_to_pick(**PISTOL, kind="resisted")
    night.skip(31)
    assert night.narrator.sees("Draw not made")
    night.mara.tap("Ask staff to draw")
    night.narrator.tap("Draw for them")
    assert not night.narrator.sees("Draw not made")


def test_a_contest_that_waits_for_staff_is_one_item_on_the_desk(night):
    night.ready_to_pick(**PISTOL, kind="contested", stakes="lethal")
    night.skip(31)
    assert night.narrator.sees("Needs you · 1")


def test_a_drawer_who_never_picks_does_not_hold_the_other_phone(night):
    night.ready_to_pick()
    assert night.tomas.sees("Make another test meanwhile")
    night.skip(61)
    assert night.tomas.sees("Your pairing code")


def test_a_target_cannot_block_a_blow_by_editing_away_their_promised_willpower(night):
    night.tomas.open("sheet").tap("Spend Willpower", by="-4")
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.stack(9)
    night.tomas.tap(ACCEPT, willpower="on")
    night.tomas.open(f"cast/{night.tomas.seat_id}/edit").tap("Save", **{"dots:Resolve": "1"})
    assert night.mara.tap("Card 1").sees("1 success")
    assert night.tomas.tap("Regain Willpower").sees("Willpower 1 of 3")


def test_a_request_can_be_muted_and_the_muted_reach_that_phone_no_other_way(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    night.tomas.tap("Mute Mara Voss")
    night.stack(5)
    night.mara.tap("Use the Narrator’s hand")
    assert not night.tomas.sees("is picking")
    night.mara.tap("Card 1").tap("Log the paper result", **PISTOL, cards="7")
    assert not night.tomas.sees("1 success")


def test_accepting_in_disguise_does_not_also_lend_the_true_faces_hand(night):
    true_code = night.code(night.mara)
    night.sheet_of(night.mara).tap("Put it on", name="The Stranger")
    night.request(night.tomas, **PISTOL, kind="resisted", against=night.code(night.mara))
    night.tomas.tap("Ask them", code=true_code)
    night.mara.tap(ACCEPT)
    assert night.tomas.sees("Waiting for Mara Voss’s hand")


def test_someone_asked_to_help_under_two_faces_helps_once(night):
    codes = [night.code(night.noor)]
    night.sheet_of(night.noor).tap("Put it on", name="The Stranger")
    night.stack(5, 9, 9)
    night.request(
        night.mara, attribute="Wits", kind="teamwork", helper=[*codes, night.code(night.noor)]
    )
    night.noor.tap("Card 1").tap("Card 1")
    assert night.mara.sees("Wits 3 + Helper 1 teamwork Pool 4")


def test_a_helper_who_declines_gives_no_dots_away(night):
    night.request(night.mara, attribute="Wits", kind="teamwork", helper=night.code(night.noor))
    helping = night.noor.look().fill("Card 1").url.split("/")[-2]
    night.noor.tap("Decline to help")
    assert night.mara.open(f"tests/{helping}/receipt.json").status == 404
    assert "Pool" not in night.mara.open(f"tests/{helping}").text


def test_a_latecomer_does_not_hold_up_the_first_turn(night):
    night.narrator.open("combat").tap("Draw initiative", character=night.doorman_id)
    night.narrator.tap("Bring them in", character=night.mara.seat_id)
    assert night.narrator.sees("The Doorman’s turn")


def test_staff_playing_an_npc_still_see_that_they_are_needed(night):
    night.mara.open("narrator").tap("Call a Narrator")
    assert night.narrator.open(f"/s/{night.doorman_id}/play").sees("Needs you · 1")

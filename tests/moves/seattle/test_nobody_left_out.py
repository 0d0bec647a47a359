"""Everyone whom a test concerns is asked once, and is told the truth about it."""

from tests.support.seattle import OCCULT, PISTOL


def on_paper(night, cards):
    night.mara.open("play").tap("Log the paper result", **PISTOL, cards=cards)


def test_being_paired_with_changes_nobodys_target(night):
    night.pair(night.mara, night.tomas)
    assert night.tomas.open("play").sees("Unopposed")
    night.pair(night.dario, night.mara)
    night.dario.tap("Show my hand")
    assert night.mara.sees("Paired with Tomas Reyl")
    assert night.mara.sees("Dario Quill shows you their hand")
    night.mara.tap("Pistol")
    assert night.tomas.sees("Mara Voss asks to draw")
    assert night.tomas.tap("Decline").tap("Mara Voss: aim at them").sees("Paired with Mara Voss")


def test_a_crowd_that_pairs_with_a_player_does_not_push_their_target_out(night):
    night.pair(night.mara, night.tomas)
    code = night.site.seat("Odile").game.join_code
    for number in range(13):
        night.pair(night.site.phone().open(f"/join/{code}").tap("Join", name=number), night.mara)
    assert night.mara.sees("Paired with Tomas Reyl")


def test_every_paper_result_is_offered_to_an_opponent_who_has_a_result_on_screen(night):
    night.draw(night.tomas, 5, attribute="Wits")
    night.pair(night.mara, night.tomas)
    for cards in ("5", "8", "9"):
        on_paper(night, cards)
    assert night.tomas.buttons().count("Confirm") == 3
    night.tomas.tap("Confirm").tap("Confirm").tap("Done", near="Paper cards")
    assert "Confirm" not in night.tomas.buttons()
    assert len(night.entries("confirmed")) == 2
    assert night.narrator.open("desk").text.count("Paper result to confirm") == 1


def test_each_side_withdraws_its_own_request_for_staffs_cards(night):
    night.ready_to_pick(5).tap("Ask staff for cards")
    night.tomas.tap("Ask staff for cards")
    assert "still asking" in night.mara.tap("Withdraw my request").notice
    assert "Withdraw my request" not in night.mara.buttons()
    assert night.mara.sees("Waiting for staff")
    night.tomas.tap("Withdraw my request")
    assert night.mara.sees("Pick a card")
    assert not night.narrator.open("desk").sees("Cards wanted")


def test_a_request_that_staff_have_met_does_not_hold_up_a_later_one(night):
    night.ready_to_pick(5).tap("Ask staff for cards")
    night.narrator.open("desk").tap("Let it go ahead")
    night.tomas.tap("Ask staff for cards").tap("Withdraw my request")
    assert night.mara.sees("Pick a card")


def test_after_a_decline_both_phones_wait_for_staff(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.tomas.open("play").tap("Decline")
    for phone in (night.mara, night.tomas):
        assert phone.sees("Waiting for staff to decide")
        assert not phone.sees("to accept")


def test_a_third_player_whose_hand_is_given_up_is_shown_the_way_back(night):
    night.ready_to_pick(5).tap("Ask them", code=night.code(night.dario))
    page = night.dario.open("play").tap("Show hand and shuffle").url
    record = night.dario.open("sheet").fill("Spend Vitae").url.partition("/cast")[0]
    record += "/tests/" + night.mara.look().fill("Card 1").url.split("/")[-2]
    assert night.dario.open(record).sees("Mara Voss is picking")
    night.mara.tap("The Narrator’s hand")
    update = night.dario.get(record, headers={"Larp-Have": "-"})
    assert update.status_code == 200
    assert "moved to another hand" in update.text
    assert not night.dario.open(record).sees("sign-in code")
    assert night.dario.follow("Back to the game").url == page


def test_a_helper_is_never_the_opponent_and_is_asked_once(night):
    night.pair(night.mara, night.tomas)
    night.stack(5, 5)
    night.request(night.mara, **OCCULT, kind="teamwork", helper=night.code(night.tomas))
    assert "Show hand and shuffle" not in night.tomas.open("play").buttons()
    night.tomas.tap("Card 2")
    night.mara.tap("Card 2")
    assert [each["against"] for each in night.entries("test")] == [None, None]


def test_a_silent_botch_is_marked_and_nobody_is_said_to_have_been_told(night):
    night.stack(1)
    call = night.narrator.open("call-for-test")
    call.tap("Call for the", character=night.dario.seat_id, secrecy="silent")
    assert night.narrator.sees("A silent test: do not say it aloud")
    assert not {"Said aloud", "Send to the players"} & set(night.narrator.buttons())
    assert "no player has been told" in night.narrator.tap("Note it", reason="He trips").notice
    assert not night.dario.open("log").sees("trips")


def test_a_test_called_for_a_player_with_no_phone_waits_on_the_desk(night):
    called = [night.mara.seat_id, night.site.seat("Old Petrov").id]
    desk = night.narrator.open("call-for-test").tap("Call for the", character=called)
    assert desk.text.count("They have no phone") == 1
    night.stack(7)
    assert not desk.tap("Draw for them", near="Old Petrov").sees("Draw not made")


def test_every_player_and_a_ticked_npc_are_all_called(night):
    call = night.narrator.open("call-for-test")
    call.tap("Call for the", everyone="on", character=night.doorman_id, secrecy="silent")
    assert len({each["by"] for each in night.entries("test")}) == 7


def test_each_face_counts_its_own_tries(night):
    for _ in range(2):
        night.draw(night.mara, 5).tap("Done")
    night.sheet_of(night.mara).tap("Put it on", name="A stranger")
    night.ready_to_pick(5).tap("Card 1")
    assert night.tomas.sees("first try this scene")
    night.sheet_of(night.mara).tap("Take off")
    night.draw(night.mara, 5)
    assert [each["try"] for each in night.entries("test")] == [1, 2, 1, 3]


def test_the_order_parts_a_name_from_its_initiative(night):
    night.stack(8)
    night.narrator.open("combat").tap("Draw initiative", character=night.mara.seat_id)
    assert night.mara.open("play").tap("Card 1").sees("Mara Voss: 14")


def test_the_log_shows_how_far_an_extended_test_had_got(night):
    night.draw(night.mara, 8, **PISTOL, kind="extended", goal="3")
    night.stack(5)
    night.mara.tap("Draw on").tap("Card 1")
    for reader in (night.mara.open("log"), night.narrator.open("desk")):
        assert reader.sees("2 of 3 in all")
        assert reader.sees("3 of 3 in all: reached")


def test_a_ruling_cannot_be_both_successes_and_a_botch(night):
    night.draw(night.mara, 8)
    page = night.open_test(words="Mara Voss")
    assert "no successes" in page.refused("Set it", successes="3", botch="on", reason="So")
    page.tap("Set it", botch="on", reason="So")
    assert night.mara.sees("Staff ruled it a botch")
    assert not night.mara.sees("Card 1 at a pool")

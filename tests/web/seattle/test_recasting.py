"""A character goes from NPC to player, and back."""

TO_NPC, TO_PLAYER = "Make them an NPC", "Make them a player"


def doorman_as_a_player(night):
    night.narrator.open(f"cast/{night.doorman_id}").tap(TO_PLAYER)
    return night.site.signed_in("The Doorman")


def test_an_npc_made_a_player_signs_in_and_is_asked_for_their_hand(night):
    night.change("The Doorman", staff_notes="A spy for the Prince")
    doorman = doorman_as_a_player(night)
    assert night.narrator.open("people").sees("The Doorman")
    night.pair(night.mara, doorman)
    night.request(night.mara)
    assert doorman.sees("Mara Voss asks to draw")
    assert night.narrator.open("desk").sees("The Doorman was made a player’s character")
    doorman.open("sheet").open("log")
    assert not [page for page in doorman.received if "A spy" in page]


def test_a_player_made_an_npc_is_signed_out_and_their_old_code_never_returns(night):
    mara, old_link = night.mara, night.site.sign_in_path("Mara Voss")
    night.sheet_of(mara).tap(TO_NPC)
    assert mara.look().status == 401
    assert not night.narrator.open("people").sees("Mara Voss")
    assert night.narrator.open(f"people/{mara.seat_id}").sees("no sign-in code to show")
    night.sheet_of(mara).tap(TO_PLAYER)
    assert (mara.look().status, night.site.phone().open(old_link).status) == (401, 404)


def test_whoever_was_waiting_for_their_hand_gets_it(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    night.sheet_of(night.tomas).tap(TO_NPC)
    assert night.mara.sees("Pick a card")


def test_their_open_test_keeps_its_seal_and_staff_finish_it(night):
    seal = night.seal(night.ready_to_pick(7))
    staff = night.sheet_of(night.mara).tap(TO_NPC).follow("Play Mara Voss")
    assert night.seal(staff) == seal
    staff.tap("Card 1")
    assert night.entries("test", night.narrator)[-1]["cards"] == [7]


def test_a_fighter_keeps_their_place_and_a_hidden_npc_stays_hidden(night):
    night.narrator.open("cast").tap("Add an NPC", name="The Lurker")
    night.fight("The Doorman", "The Lurker", "Mara Voss", hidden=["The Lurker"])
    night.aim(night.narrator.open(f"/s/{night.doorman_id}/play"), "The Lurker")
    night.narrator.open("/")
    doorman = doorman_as_a_player(night)
    assert doorman.sees("Your turn")
    assert "The Lurker" not in doorman.html
    lurker = night.narrator.open(f"cast/{night.site.seat('The Lurker').id}")
    assert "hidden in the combat; show them" in lurker.refused(TO_PLAYER)


def test_a_suspension_is_not_escaped_and_a_stale_tap_changes_nothing_back(night):
    night.sheet_of(night.mara).tap("Suspend", reason="Peeking")
    assert "must reinstate them first" in night.sheet_of(night.mara, night.narrator).refused(TO_NPC)
    stale = night.sheet_of(night.tomas, night.narrator).fill(TO_NPC)
    night.sheet_of(night.tomas).tap(TO_NPC)
    night.narrator.send(stale)
    assert night.narrator.notice == "Tomas Reyl is already an NPC."

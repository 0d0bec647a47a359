import pytest

from tests.support.seattle import PISTOL


def test_source_a_hand_is_shown_before_drawing_to_prove_it_holds_1_to_10(night):
    night.pair(night.mara, night.tomas)
    assert "Card 1" not in night.request(night.mara).buttons()
    night.tomas.tap("Show hand and shuffle")
    assert night.mara.sees("Tomas Reyl showed 1 2 3 4 5 6 7 8 9 10 Shuffled and sealed")


def test_a_request_reaches_its_holder_on_whichever_page_they_are(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    night.tomas.open("log").tap("Show hand and shuffle")
    assert night.mara.sees("Pick a card")


def test_source_nobody_draws_from_their_own_hand(night):
    own = night.code(night.mara)
    assert "your own code" in night.mara.refused("Pair", code=own)
    assert "your own code" in night.mara.refused("Request draw", **PISTOL, against=own)
    night.ready_to_pick()
    assert "own hand" in night.mara.refused("Ask them", code=own)
    assert "own hand" in night.tomas.refused("Ask them", code=own)


@pytest.mark.parametrize("button", ["Ask to shuffle", "Ask to show"])
def test_source_a_player_may_ask_for_a_shuffle_or_to_see_the_hand_again(night, button):
    first = night.seal(night.ready_to_pick())
    assert "Card 1" not in night.mara.tap(button).buttons()
    night.tomas.tap("Show hand and shuffle")
    assert night.seal(night.mara) != first
    night.mara.tap("Card 2")
    assert night.narrator.sees("Mara Voss asked")


@pytest.mark.parametrize("wanted", ["another_hand", "new_cards"])
@pytest.mark.parametrize("side", ["mara", "tomas"])
def test_source_a_player_may_ask_for_another_players_hand_or_new_cards(night, side, wanted):
    ilse_code = night.code(night.ilse)
    night.ready_to_pick()
    getattr(night, side).tap("Ask them", code=ilse_code, **{"for": wanted})
    night.stack(5)
    night.ilse.tap("Show hand and shuffle")
    night.mara.tap("Card 1")
    assert night.ilse.sees("1 success")
    assert night.tomas.sees("1 success")
    assert night.narrator.sees("from Sister Ilse’s hand")


def test_a_sleeping_or_unwilling_holder_never_blocks_an_ordinary_test(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    night.tomas.tap("Decline")
    assert night.mara.sees("Tomas Reyl declined")
    assert night.tomas.sees("New test")
    assert night.mara.tap("Use the Narrator’s hand").sees("Pick a card")


@pytest.mark.parametrize("side", ["mara", "tomas"])
def test_source_a_player_may_ask_staff_to_supply_the_cards(night, side):
    night.ready_to_pick()
    getattr(night, side).tap("Ask staff for cards")
    assert "Card 1" not in night.mara.buttons()
    night.narrator.tap("Lend my hand")
    assert night.mara.sees("Bram showed")


@pytest.mark.parametrize("side", ["mara", "tomas"])
def test_source_a_player_may_ask_staff_to_make_the_draw_for_either_side(night, side):
    night.ready_to_pick(10, 8, 2)
    getattr(night, side).tap("Ask staff to draw")
    night.narrator.tap("Draw for them")
    assert night.mara.sees("3 successes")
    assert "staff drew" in night.mara.text


def test_only_the_side_that_asked_for_staff_can_withdraw_the_request(night):
    night.ready_to_pick()
    night.tomas.tap("Ask staff to draw")
    assert "Withdraw my request" not in night.mara.buttons()
    night.tomas.tap("Withdraw my request")
    assert night.mara.sees("Pick a card")
    assert night.narrator.sees("Needs you · 0")


@pytest.mark.parametrize("stakes", ["lethal", "key plot"])
@pytest.mark.parametrize("marker", ["mara", "tomas", "narrator"])
def test_source_staff_must_be_involved_when_a_test_could_kill_or_decide_a_plot(
    night, marker, stakes
):
    pick = night.ready_to_pick(8).fill("Card 1")
    (night.open_test() if marker == "narrator" else getattr(night, marker)).tap(f"Mark {stakes}")
    assert night.mara.send(pick).status_code == 409
    assert "Card 1" not in night.mara.tap("The Narrator’s hand").buttons()
    night.narrator.open("desk").tap("Let it go ahead")
    assert "Card 1" in night.mara.buttons()


def test_a_test_that_waits_for_staff_blocks_no_other(night):
    night.request(night.mara, **PISTOL, stakes="lethal")
    assert night.draw(night.mara, 5).sees("1 success")
    assert "Waiting for staff" in night.mara.text


def test_source_a_request_is_never_an_accusation_and_suspicion_goes_to_the_storyteller(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara)
    assert night.tomas.sees("never an accusation")
    night.mara.open("narrator").tap("Send to the Storyteller", text="He palms cards")
    assert night.storyteller.sees("Mara Voss: He palms cards")


def test_source_the_storyteller_disciplines_cheats(night):
    night.sheet_of(night.mara).tap("Warn", reason="Stalling")
    assert night.mara.sees("The Storyteller warned Mara Voss: Stalling")
    night.request(night.mara)
    night.storyteller.tap("Suspend", reason="Again")
    assert "suspended" in night.mara.refused("Request draw", **PISTOL)
    assert "Warn" not in night.sheet_of(night.tomas, night.narrator).buttons()
    night.storyteller.tap("Reinstate")
    assert night.draw(night.mara, 5).sees("1 success")


def test_more_than_five_requests_in_one_test_flag_it_as_stalling(night):
    mara = night.request(night.mara)
    for _ in range(5):
        mara.tap("Ask to shuffle")
    assert not night.narrator.sees("stalling")
    mara.tap("Ask to show")
    assert night.narrator.sees("Possible stalling")
    assert mara.sees("Pick a card")


@pytest.mark.parametrize("order", ["Order new cards", "Swap hands at random"])
def test_source_the_storyteller_may_order_new_cards_or_a_random_swap(night, order):
    first = night.seal(night.ready_to_pick())
    night.storyteller.open("scene").tap(order)
    assert night.seal(night.mara) != first
    assert night.ilse.sees("The Storyteller")
    assert order not in night.narrator.open("scene").buttons()


def test_source_the_storyteller_may_inspect_hands_but_never_learns_their_order(night):
    seal = night.seal(night.ready_to_pick())
    night.storyteller.open("scene").tap("Inspect hands")
    assert night.storyteller.notice == "You inspected 1 sealed hand: each the cards 1 to 10."
    assert night.seal(night.mara) == seal


def test_source_a_player_skilled_at_card_tricks_says_so_beforehand(night):
    night.tomas.open(f"cast/{night.tomas.seat_id}/edit").tap("Save", card_tricks="on")
    assert night.ready_to_pick().sees("Tomas Reyl’s player has said that they know card tricks")
    assert night.narrator.open("cast").sees("Tomas Reyl card tricks")


def test_a_phone_that_lends_without_asking_shows_and_shuffles_from_a_pocket(night):
    night.tomas.tap("Lend my hand without asking")
    night.pair(night.mara, night.tomas)
    first = night.seal(night.mara.tap("Pistol"))
    assert night.seal(night.mara.tap("Ask to shuffle")) != first
    assert night.tomas.sees("Your pairing code")


@pytest.mark.parametrize("kind", ["contested", "resisted"])
def test_lending_without_asking_never_accepts_a_test(night, kind):
    night.tomas.tap("Lend my hand without asking")
    night.pair(night.mara, night.tomas)
    assert night.request(night.mara, **PISTOL, kind=kind).sees("Waiting for Tomas Reyl to accept")


def test_a_hand_shown_unasked_is_seen_and_answers_the_next_request(night):
    night.pair(night.tomas, night.mara)
    night.tomas.tap("Show my hand")
    assert night.mara.sees("Tomas Reyl shows you their hand 1 2 3")
    assert night.mara.tap("Pistol").sees("Pick a card")


def test_a_muted_player_cannot_take_over_the_screen_but_a_blow_still_goes_to_staff(night):
    night.pair(night.mara, night.tomas)
    night.tomas.tap("Mara Voss: aim at them").tap("Mute Mara Voss")
    night.request(night.mara)
    assert "Show hand and shuffle" not in night.tomas.buttons()
    night.mara.tap("Call it off")
    night.request(night.mara, **PISTOL, kind="resisted")
    assert night.tomas.sees("Your pairing code")
    assert night.narrator.sees("Target has not accepted")
    night.mara.tap("Call it off")
    night.tomas.open("narrator").tap("Unmute")
    night.request(night.mara)
    assert "Show hand and shuffle" in night.tomas.buttons()

import re

import pytest

from tests.support.seattle import OCCULT, PISTOL

ACCEPT = "Show hand and shuffle"


def contest(night, attack_card, defence_card):
    """Mara's 5 against Tomas's Resolve 3 + Composure 2."""
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="contested")
    night.stack(defence_card, attack_card)
    night.tomas.tap(ACCEPT)


def willpower(phone):
    return int(re.search(r"Willpower (\d+) of", phone.open("sheet").text)[1])


def test_in_a_contest_each_draws_from_the_others_hand_and_more_successes_wins(night):
    contest(night, 8, 5)
    assert night.mara.sees("Tomas Reyl showed")
    assert night.tomas.sees("Mara Voss showed")
    assert night.mara.tap("Card 1").sees("Waiting for Tomas Reyl to draw")
    night.tomas.tap("Card 1")
    assert night.mara.sees("You win")
    assert night.tomas.sees("Mara Voss wins")
    assert night.narrator.sees("Mara Voss beat Tomas Reyl, 2 to 1")


def test_a_tie_goes_to_the_defender(night):
    contest(night, 6, 5)
    night.tomas.tap("Card 1")
    assert night.mara.tap("Card 1").sees("Tomas Reyl wins: a tie goes to the defender")


def test_a_game_can_have_ties_drawn_again(night):
    night.set_rules(ties_draw_again="on")
    contest(night, 6, 5)
    night.tomas.tap("Card 1")
    night.stack(2, 9)
    assert night.mara.tap("Card 1").sees("tied at 1, and draw again")
    night.mara.tap("Card 1")
    assert night.tomas.tap("Card 1").sees("You win")


def test_the_defender_chooses_what_to_answer_with(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="contested")
    night.tomas.tap(ACCEPT, trait=["Strength", "Brawl"], willpower="on")
    assert night.tomas.sees("Strength 3 + Brawl 3 + Willpower 3")
    assert night.mara.sees("Tomas Reyl pool 9")


def test_a_targets_trait_enters_the_pool_only_once_they_accept(night):
    night.pair(night.mara, night.tomas)
    assert night.request(night.mara, **PISTOL, kind="resisted", resistance="Stamina").sees("Pool 5")
    assert "Card 1" not in night.mara.tap("The Narrator’s hand").buttons()
    night.tomas.tap(ACCEPT)
    assert night.mara.sees("− Target’s Stamina 4")  # with his Resilience


def test_after_acceptance_only_staff_can_call_the_test_off(night):
    night.pair(night.mara, night.tomas)
    call_off = night.request(night.mara, **PISTOL, kind="resisted").look().fill("Call it off")
    night.tomas.tap(ACCEPT)
    assert night.mara.send(call_off).status_code == 409
    night.open_test().tap("Call it off")
    assert night.mara.sees("Called off")


@pytest.mark.parametrize("answer", ["declines", "ignores it"])
def test_nobody_escapes_a_blow_by_declining_or_ignoring_it(night, answer):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.skip(25)
    assert night.narrator.sees("Needs you · 0")
    if answer == "declines":
        night.tomas.tap("Decline")
    else:
        night.skip(6)
    night.narrator.follow("Decide").tap("Accept for Tomas Reyl")
    assert night.mara.sees("− Target’s Defense 2")
    assert "Card 1" in night.mara.buttons()


def test_a_defender_who_does_not_draw_is_sent_to_staff(night):
    contest(night, 8, 5)
    night.mara.tap("Card 1")
    night.skip(31)
    night.narrator.tap("Draw for them", near="Draw not made")
    assert night.mara.sees("You win")
    assert night.narrator.sees("Needs you · 0")


def test_an_extended_test_adds_successes_until_its_goal(night):
    assert night.draw(night.mara, 8, **OCCULT, kind="extended", goal="3").sees("2 of 3 in all")
    night.stack(5)
    night.mara.tap("Done").open("log").follow("2 successes").tap("Draw on").open("play")
    assert night.mara.tap("Card 1").sees("3 of 3 in all: reached")
    assert night.mara.tap("Same test again").sees("0 of 3 in all")


def test_each_helpers_success_adds_1_and_a_helpers_botch_takes_4(night):
    helpers = [night.code(night.noor), night.code(night.ilse), night.code(night.dario)]
    night.stack(5, 9, 1)
    night.request(night.mara, attribute="Wits", skill="Stealth", kind="teamwork", helper=helpers)
    assert "Noor Achterberg pool" not in night.mara.look().text
    night.noor.tap("Card 1")
    night.ilse.tap("Card 1")
    assert "Card 1" not in night.mara.buttons()
    assert "Call it off" not in night.mara.buttons()
    night.mara.tap("Go on without the rest")
    assert night.mara.sees("Wits 3 + Stealth 3 + Helper 2 − Helper 4")
    assert "Card 1" in night.mara.buttons()
    assert night.dario.sees("New test")


def test_a_point_is_spent_once_with_the_pick_and_comes_back_if_the_test_is_voided(night):
    night.ready_to_pick(10, 9, 2, **PISTOL, willpower="on", vitae="1")
    assert willpower(night.mara) == 5
    night.mara.open("play").tap("Card 1").tap("Card 1").tap("Card 1")
    assert willpower(night.mara) == 4
    assert "Vitae 9 of 10" in night.mara.text
    night.open_test().tap("Void it", reason="Wrong opponent")
    assert willpower(night.mara) == 5
    assert "Vitae 10 of 10" in night.mara.text


def test_a_target_may_spend_willpower_for_2_more_resistance(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.stack(5)
    night.tomas.tap(ACCEPT, willpower="on")
    assert night.mara.tap("Card 1").sees("Pool 1")
    assert willpower(night.tomas) == 4


def test_a_point_that_is_not_there_cannot_be_spent_or_promised_twice(night):
    night.mara.open("sheet").tap("Spend Willpower", by="-4")
    night.request(night.mara, **PISTOL, willpower="on", stakes="lethal")
    assert "already promised" in night.mara.refused("Request draw", **PISTOL, willpower="on")
    assert "already promised" in night.mara.open("sheet").refused("Spend Willpower")
    night.narrator.tap("Draw for them")
    assert "none left" in night.mara.open("play").refused("Request draw", **PISTOL, willpower="on")


def test_wounds_are_logged_and_come_off_the_pool(night):
    for _ in range(5):
        night.sheet_of(night.mara, night.narrator).tap("Take lethal")
    assert night.request(night.mara).sees("− Wounds 1")
    assert night.mara.open("log").sees("took a lethal wound (by Staff)")


def test_a_paper_result_is_read_by_the_app_and_unconfirmed_until_the_opponent_confirms(night):
    night.pair(night.mara, night.tomas)
    night.mara.tap("Log the paper result", **PISTOL, cards="10, 9 4")
    assert night.mara.sees("3 successes")
    assert night.narrator.sees("paper unconfirmed")
    assert "Confirm these paper cards" not in night.mara.buttons()
    night.tomas.tap("Confirm these paper cards")
    assert not night.narrator.sees("unconfirmed")
    assert night.narrator.open("fairness").sees("0 cards drawn")
    assert "3 cards drawn" in night.narrator.text


def test_a_lethal_paper_result_needs_staff(night):
    night.pair(night.mara, night.tomas)
    night.mara.tap("Log the paper result", **PISTOL, cards="7", stakes="lethal")
    assert "Confirm these paper cards" not in night.tomas.buttons()
    night.narrator.tap("Confirm")
    assert not night.mara.sees("unconfirmed")


@pytest.mark.parametrize(
    ("cards", "cause"), [("7 9", "ends the draw"), ("11", "1 to 10"), ("", "missing")]
)
def test_paper_cards_that_cannot_be_are_refused_and_nothing_is_logged(night, cards, cause):
    assert cause in night.mara.refused("Log the paper result", **PISTOL, cards=cards)
    assert night.entries("test") == []


def test_in_combat_everyone_draws_initiative_and_phones_show_the_order_and_the_turn(night):
    fighters = [night.mara.seat_id, night.tomas.seat_id, night.doorman_id]
    night.stack(10, 3, 1)
    night.narrator.open("combat").tap("Draw initiative", character=fighters)
    assert night.mara.tap("Card 1").sees("Initiative 16")
    assert "10 Again" not in night.mara.text
    night.narrator.tap("Draw for the rest")
    assert night.tomas.sees("Mara Voss’s turn Mara Voss: 16 The Doorman: 7 Tomas Reyl: 5")
    assert not night.narrator.sees("Botch")
    stale = night.narrator.fill("Next turn")
    night.mara.tap("End my turn")
    assert night.narrator.send(stale).status_code == 409
    night.skip(3)
    assert night.narrator.tap("Next turn").tap("Next turn").sees("Round 2")
    assert not night.ilse.sees("Round")
    night.narrator.tap("End the combat")
    assert not night.mara.sees("Round")


def test_equal_initiative_and_modifier_is_settled_by_a_new_card(night):
    night.stack(5, 5, 2, 9)
    fighters = [night.tomas.seat_id, night.doorman_id]
    night.narrator.open("combat").tap("Draw initiative", character=fighters)
    night.tomas.tap("Card 1")
    winner = max(night.entries("tiebreak"), key=lambda entry: entry["cards"])["by"]
    assert night.narrator.sees(f"{winner}’s turn")

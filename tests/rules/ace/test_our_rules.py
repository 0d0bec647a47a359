"""Decisions made where the author is silent."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpapp.rules.ace import company, deck, draws, fiction, narrations, outcome, scenes, tokens
from larpapp.rules.ace.narrative import DIRECTOR, Narrative, Progress, Step
from larpapp.rules.ace.prompts import OPENINGS, QUESTIONS
from larpapp.rules.refusal import Refusal
from tests.support.ace import balances, close, dealing, drawn, gathered, in_a_clip

hands = st.lists(st.sampled_from(list(deck.Suit)), min_size=1, max_size=12)


@pytest.mark.parametrize(
    ("suits", "expected"),
    [
        ("hearts diamonds", "diamonds"),
        ("spades clubs", "clubs"),
        ("hearts hearts diamonds", "hearts"),
        ("spades spades clubs", "spades"),
        ("hearts spades clubs", "clubs"),
        ("hearts clubs clubs clubs", "neutral"),
    ],
)
def test_the_average_is_the_nearest_suit_and_halfway_goes_to_the_milder(suits, expected):
    assert outcome.average(suits.split()) == expected


@given(hands)
def test_no_suit_is_nearer_the_mean_than_the_average_and_odd_hands_never_cancel(suits):
    mean, average = outcome.mean(suits), outcome.average(suits)
    if average == outcome.NEUTRAL:
        assert mean == 0 and len(suits) % 2 == 0
    else:
        assert abs(outcome.WORTH[average] - mean) <= 1


@given(hands, hands)
def test_a_comparison_does_not_depend_on_which_side_is_first(one, other):
    mirrored = {"A": "B", "B": "A", "neutral": "neutral"}
    assert outcome.suggest([one, other]) == mirrored[outcome.suggest([other, one])]


@pytest.mark.parametrize(("card", "winner"), [("diamonds", "A"), ("clubs", "B")])
def test_between_level_sides_a_red_tiebreaker_favours_the_first(card, winner):
    story = in_a_clip()
    draw = drawn(story, {"Ines": "hearts"}, {"Theo": "hearts"})
    draws.break_tie(story, draw.id, dealing(card))
    assert draws.suggestion(draw) == winner


def test_a_draw_has_one_tiebreaker_which_counts_only_while_the_cards_cancel():
    story = in_a_clip()
    draw = drawn(story, {"Ines": "spades", "Theo": "hearts"})
    draws.break_tie(story, draw.id, dealing("joker", "spades"))
    assert set(balances(story).values()) == {3}
    with pytest.raises(Refusal, match="one tiebreaker"):
        draws.break_tie(story, draw.id, dealing())
    draws.change_suit(story, "Ines", draw.id, "hearts")
    assert draws.suggestion(draw) == "hearts"


def test_every_card_left_is_as_likely_as_any_other():
    chance = Random(4)
    seen = Counter(deck.take_card({"spades": 3, "hearts": 1}, chance) for _ in range(4000))
    assert 900 < seen["hearts"] < 1100


def test_a_joker_as_the_last_card_is_replaced_from_a_full_new_deck():
    story = in_a_clip()
    story.decks[DIRECTOR] = {"joker": 1}
    draws.call(story)
    draws.turn_card(story, "Hazel", story.draw.id, dealing("joker", "clubs"))
    assert story.draw.cards == {"Hazel": "clubs"}
    assert story.decks[DIRECTOR] == deck.full_deck(2) | {"clubs": 12}
    assert set(balances(story).values()) == {3}


def test_two_jokers_in_a_row_pay_twice_and_stay_out_until_the_reshuffle():
    story = in_a_clip()
    draws.call(story)
    draws.turn_card(story, "Hazel", story.draw.id, dealing("joker", "joker", "clubs"))
    assert (story.draw.jokers, story.decks[DIRECTOR]["joker"]) == (2, 0)
    assert set(balances(story).values()) == {4}


def test_the_director_holds_no_tokens_unless_the_setting_gives_them_some():
    story = in_a_clip()
    draw = drawn(story, {"Hazel": "spades"})
    with pytest.raises(Refusal, match="holds no tokens"):
        draws.change_suit(story, "Hazel", draw.id, "hearts")
    tokens.set_director_tokens(story, True)
    draws.change_suit(story, "Hazel", draw.id, "hearts")
    assert tokens.balance(story, "Hazel") == 1


def test_big_spends_and_a_change_of_director_wait_for_an_open_draw():
    story = in_a_clip(Theo=15)
    draws.call(story)
    for reason in (tokens.Reason.END_SCENE, tokens.Reason.NEW_SETTING):
        with pytest.raises(Refusal, match="closes the draw"):
            scenes.buy_scene(story, "Theo", story.place, reason)
    with pytest.raises(Refusal, match="closes the draw"):
        company.hand_on(story, "Theo")


def test_the_directors_deck_goes_with_the_role_and_the_players_own_is_parked():
    story = in_a_clip(Ines=7)
    drawn(story, {"Ines": "hearts", "Hazel": "hearts"})
    close(story)
    company.hand_on(story, "Ines")
    assert story.narration.npc == ""
    draws.call(story)
    draws.turn_card(story, "Ines", story.draw.id, dealing("joker", "clubs"))
    close(story)
    company.hand_on(story, "Hazel")
    assert balances(story) == {"Ines": 7, "Theo": 3, "Wren": 3}
    assert [deck.cards_left(story.decks[each]) for each in ("Ines", DIRECTOR)] == [51, 51]


def test_a_grab_within_a_second_of_another_loses_and_costs_nothing():
    story = in_a_clip()
    narrations.take(story, "Theo", story.moment)
    with pytest.raises(Refusal, match="Theo got the story just before you"):
        narrations.take(story, "Wren", story.moment)
    story.now += 1
    narrations.take(story, "Wren", story.moment)
    assert balances(story) == {"Ines": 2, "Theo": 1, "Wren": 1}


@pytest.mark.parametrize(
    "cut_short",
    [
        lambda story: narrations.next_clip(story, story.place, "Wren"),
        lambda story: scenes.next_scene(story, story.place),
        lambda story: scenes.go_to_step(story, Step.QUESTIONS),
        lambda story: scenes.buy_scene(story, "Wren", story.place, tokens.Reason.END_SCENE),
    ],
)
@pytest.mark.parametrize(
    "pay, told",
    [
        (lambda story: narrations.take(story, "Theo", story.moment), "Theo has just paid to take"),
        (
            lambda story: narrations.pass_on(story, "Ines", story.moment, "Theo"),
            "Ines has just paid to pass",
        ),
    ],
)
def test_nothing_wipes_out_a_turn_that_was_just_paid_for(pay, told, cut_short):
    story = in_a_clip()
    tokens.adjust(story, "Wren", 3, "")
    pay(story)
    with pytest.raises(Refusal, match=told):
        cut_short(story)
    assert (story.narration.by, balances(story)["Wren"]) == ("Theo", 5)
    story.now += 1
    cut_short(story)
    assert story.narration is None or story.narration.by == "Wren"


def test_the_director_may_overrule_the_suggestion():
    story = in_a_clip()
    draw = drawn(story, {"Ines": "spades"})
    with pytest.raises(Refusal, match="not an outcome"):
        close(story, ruling="B")
    close(story, ruling="diamonds")
    assert draw.outcome == "diamonds"


def test_a_step_put_off_comes_round_again():
    story = gathered()
    scenes.go_to_step(story, Step.CHARACTERS)
    scenes.call_on(story, story.moment, "Wren")
    for name in ("Wren", "Ines", "Theo"):
        scenes.answer(story, name, story.moment)
    assert story.agenda == [Step.OPENING, Step.QUESTIONS]


def test_those_who_are_away_are_skipped_and_not_waited_for_but_jokers_pay_them():
    story = in_a_clip()
    company.step_away(story, "Wren")
    tokens.propose_acclaim(story, "Theo", "Ines")
    tokens.confirm_acclaim(story, story.acclaim.id)
    draws.call(story)
    assert story.draw.waiting_for == ["Ines", "Theo", "Hazel"]
    draws.turn_card(story, "Hazel", story.draw.id, dealing("joker", "clubs"))
    assert balances(story) == {"Ines": 4, "Theo": 3, "Wren": 3}


def test_a_question_stays_with_the_player_it_was_put_to():
    story = gathered()
    company.step_away(story, "Ines")
    scenes.finish_step(story, story.moment)
    scenes.ask(story, story.moment, "What is missing?")
    company.come_back(story, "Ines")
    assert (story.speaker, story.question) == ("Theo", "What is missing?")
    company.step_away(story, "Theo")
    assert (story.speaker, story.question) == ("Ines", "")


def test_resuming_keeps_an_open_draw_and_restarts_the_timer():
    story = in_a_clip()
    draw = drawn(story, {"Ines": "clubs"})
    scenes.set_progress(story, "Theo", Progress.PUT_DOWN)
    with pytest.raises(Refusal, match="resume it first"):
        close(story)
    story = Narrative.from_json(story.to_json(), now=3_000_000)
    scenes.set_progress(story, "Wren", Progress.PLAYING)
    assert (story.open_draw, story.narration.since) == (draw, 3_000_000)


def test_a_full_list_of_facts_makes_room_by_forgetting_a_struck_one():
    story = gathered()
    for number in range(fiction.MOST_NOTES):
        fiction.establish(story, "Ines", f"Fact {number}")
    with pytest.raises(Refusal, match="strike one"):
        fiction.establish(story, "Ines", "One more")
    fiction.strike(story, story.notes[5].id)
    fiction.establish(story, "Ines", "One more")
    assert story.notes[5].text == "Fact 6"


def test_a_stuck_director_has_a_dozen_openings_and_a_stock_of_questions():
    assert len(set(OPENINGS.values())) >= 12
    assert len(set(QUESTIONS)) >= 20


def test_a_narrative_stored_without_a_buyer_still_opens():
    stored = in_a_clip().to_json()
    del stored["buyer"]
    assert Narrative.from_json(stored).narration.by == "Ines"


def test_a_narrative_stored_without_missed_cues_or_paid_feats_still_opens():
    stored = in_a_clip().to_json()
    for name in ("missed_cues", "paid_feats", "last_narrator", "former_directors"):
        del stored[name]
    assert Narrative.from_json(stored).to_json() == in_a_clip().to_json()


def test_the_questions_wait_for_the_buyer_and_another_step_ends_their_turn():
    story = in_a_clip(Theo=10)
    scenes.buy_scene(story, "Theo", story.place, tokens.Reason.NEW_SETTING)
    with pytest.raises(Refusal, match="until Theo has finished"):
        scenes.call_on(story, story.moment, "Ines")
    scenes.go_to_step(story, Step.CHARACTERS)
    assert story.agenda == [Step.CHARACTERS, Step.QUESTIONS]

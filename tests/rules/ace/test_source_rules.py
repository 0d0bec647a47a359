"""One test for each rule that comes from the game's author."""

from collections import Counter
from random import Random

import pytest

from larpapp.rules.ace import deck, draws, fiction, narrations, outcome, scenes, tokens
from larpapp.rules.ace.narrative import DIRECTOR, Progress, Step
from larpapp.rules.ace.tokens import Reason
from larpapp.rules.refusal import Refusal
from tests.support.ace import PLAYERS, balances, close, dealing, drawn, gathered, in_a_clip


def go_round(story):
    spoke = []
    for _ in story.players_here:
        spoke.append((story.step, story.speaker))
        scenes.answer(story, story.speaker, story.moment)
    return spoke


def test_a_narrative_holds_scenes_which_hold_clips_which_hold_narrations():
    story = in_a_clip()
    narrations.give(story, story.moment, "Theo")
    assert (story.scene, story.clip, story.narrated) == (1, 1, ["Ines", "Theo"])
    narrations.next_clip(story, story.place, "Wren", "Get aboard", "The ladder")
    assert (story.scene, story.clip, story.narrated) == (1, 2, ["Wren"])
    assert (story.goal, story.obstacle) == ("Get aboard", "The ladder")
    scenes.next_scene(story, story.place)
    narrations.give(story, story.moment, "Ines")
    assert (story.scene, story.clip, story.goal) == (2, 1, "")


def test_it_opens_with_prose_then_a_question_each_and_only_then_main_characters():
    story = gathered()
    assert story.step == Step.OPENING
    scenes.finish_step(story, story.moment)
    with pytest.raises(Refusal, match="It is Ines’s turn"):
        scenes.answer(story, "Theo", story.moment)
    assert go_round(story) == [(Step.QUESTIONS, name) for name in PLAYERS]
    assert go_round(story) == [(Step.CHARACTERS, name) for name in PLAYERS]
    assert story.step == Step.PICK


def test_every_new_scene_opens_with_new_questions():
    story = in_a_clip()
    scenes.next_scene(story, story.place)
    assert go_round(story) == [(Step.QUESTIONS, name) for name in PLAYERS]
    assert story.step == Step.PICK


def test_the_director_picks_who_narrates_first():
    story = gathered()
    scenes.go_to_step(story, Step.PICK)
    with pytest.raises(Refusal, match="until someone is narrating"):
        narrations.take(story, "Ines", story.moment)
    narrations.give(story, story.moment, "Wren")
    assert story.narration.by == "Wren"


def test_a_narration_is_in_the_voice_of_the_players_character_or_of_an_npc():
    story = in_a_clip()
    assert story.narration.npc is None
    narrations.set_voice(story, "Ines", "The steward")
    assert story.narration.npc == "The steward"


def test_a_narration_passes_on_at_the_directors_word_or_by_a_token_and_not_by_the_clock():
    story = in_a_clip()
    story.now += 3600
    assert story.require_clip().by == "Ines"
    narrations.give(story, story.moment, "Theo")
    narrations.take(story, "Wren", story.moment)
    assert (story.narration.by, story.narration.since) == ("Wren", 3600)
    assert balances(story) == {"Ines": 2, "Theo": 2, "Wren": 1}


def test_the_director_may_narrate_at_any_time_only_through_npcs():
    story = gathered()
    narrations.give(story, story.moment, "Hazel")
    assert story.narration.npc == ""
    with pytest.raises(Refusal, match="only through NPCs"):
        narrations.set_voice(story, "Hazel", None)


@pytest.mark.parametrize("make", [gathered, in_a_clip])
def test_the_director_may_ask_a_seed_question_at_any_time(make):
    story = make()
    step = story.step
    scenes.ask_seed(story, "What is missing?")
    assert (story.seed, story.step) == ("What is missing?", step)


def test_everyone_should_get_a_chance_to_narrate_in_each_clip():
    story = in_a_clip()
    narrations.take(story, "Theo", story.moment)
    assert set(PLAYERS) - set(story.narrated) == {"Wren"}
    story.now += 60
    narrations.next_clip(story, story.place, "Wren")
    assert set(PLAYERS) - set(story.narrated) == {"Ines", "Theo"}


def test_a_narration_may_not_affect_another_players_character_without_consent():
    story = in_a_clip()
    fiction.ask_consent(story, "Ines", "Theo", "Push Pell off the ladder")
    request = story.consents[0]
    with pytest.raises(Refusal, match="for Theo to answer"):
        fiction.answer_consent(story, "Wren", request.id, True)
    fiction.answer_consent(story, "Theo", request.id, False)
    assert request.is_given is False


def test_what_is_established_stands_and_the_director_has_the_last_word():
    story = in_a_clip()
    fiction.establish(story, "Ines", "The ladder is silk.")
    scenes.next_scene(story, story.place)
    assert not story.notes[0].is_struck
    fiction.strike(story, story.notes[0].id)
    assert story.notes[0].is_struck


def test_a_player_may_write_their_character_out_for_a_while_or_for_good():
    story = in_a_clip()
    fiction.write_in(story, "Ines", "Rook")
    fiction.write_out(story, "Ines", for_good=False)
    assert story.narration.npc == ""
    fiction.write_in(story, "Ines")
    assert (story.person("Ines").character, story.narration.npc) == ("Rook", None)
    fiction.write_out(story, "Ines", for_good=True)
    fiction.write_in(story, "Ines")
    assert story.person("Ines").character == ""


def test_a_player_may_write_a_new_character_in_by_taking_over_an_npc_or_by_an_entrance():
    story = in_a_clip()
    fiction.establish(story, "Hazel", "The steward", is_npc=True)
    fiction.write_in(story, "Theo", npc_id=story.notes[0].id)
    fiction.write_in(story, "Wren", "Moth")
    assert [each.character for each in story.players] == ["", "The steward", "Moth"]
    assert not story.notes


def test_any_amount_of_story_time_may_pass_between_scenes():
    story = in_a_clip()
    scenes.next_scene(story, story.place, "A thousand years later")
    assert (story.scene, story.setting) == (2, "A thousand years later")


def test_the_narrative_ends_when_the_players_choose():
    story = in_a_clip()
    scenes.set_progress(story, "Theo", Progress.ENDED)
    with pytest.raises(Refusal, match="has ended"):
        draws.call(story)


def test_each_player_starts_with_2_tokens():
    assert balances(gathered()) == {"Ines": 2, "Theo": 2, "Wren": 2}


def test_gain_1_for_an_unresolved_complication_at_most_once_a_narration():
    story = in_a_clip()
    tokens.award_complication(story, "Ines")
    with pytest.raises(Refusal, match="already has a token"):
        tokens.award_complication(story, "Ines")
    narrations.give(story, story.moment, "Theo")
    narrations.give(story, story.moment, "Ines")
    tokens.award_complication(story, "Ines")
    assert balances(story) == {"Ines": 4, "Theo": 2, "Wren": 2}


def test_gain_1_when_all_the_other_players_agree_that_a_feat_deserves_it():
    story = in_a_clip()
    tokens.propose_acclaim(story, "Theo", "Ines")
    with pytest.raises(Refusal, match="Wren has not agreed"):
        tokens.confirm_acclaim(story, story.acclaim.id)
    tokens.agree_to_acclaim(story, "Wren", story.acclaim.id)
    tokens.confirm_acclaim(story, story.acclaim.id)
    assert balances(story) == {"Ines": 3, "Theo": 2, "Wren": 2}


def test_gain_1_for_every_player_when_the_director_draws_a_joker():
    story = in_a_clip()
    draws.call(story, [["Hazel"]])
    draws.turn_card(story, "Hazel", story.draw.id, dealing("joker", "clubs"))
    assert balances(story) == {"Ines": 3, "Theo": 3, "Wren": 3}


def test_spend_1_to_take_the_narration():
    story = in_a_clip()
    narrations.take(story, "Theo", story.moment)
    assert (story.narration.by, balances(story)["Theo"]) == ("Theo", 1)


@pytest.mark.parametrize("receiver", ["Wren", "Hazel"])
def test_spend_1_to_pass_the_narration_to_a_chosen_player_or_the_director(receiver):
    story = in_a_clip()
    narrations.pass_on(story, "Ines", story.moment, receiver)
    assert story.narration.by == receiver
    assert balances(story) == {"Ines": 1, "Theo": 2, "Wren": 2}


@pytest.mark.parametrize("suit", ["clubs", "diamonds", "hearts"])
def test_spend_1_to_change_the_suit_of_the_card_just_drawn_to_any_other(suit):
    story = in_a_clip()
    draw = drawn(story, {"Theo": "spades"})
    draws.change_suit(story, "Theo", draw.id, suit)
    assert (draws.suggestion(draw), balances(story)["Theo"]) == (suit, 1)


def test_spend_5_to_bring_the_scene_to_a_swift_end():
    story = in_a_clip(Theo=5, Wren=4)
    with pytest.raises(Refusal, match="takes 5 tokens, and Wren has 4"):
        scenes.buy_scene(story, "Wren", story.place, Reason.END_SCENE)
    scenes.buy_scene(story, "Theo", story.place, Reason.END_SCENE)
    assert (story.scene, story.step, balances(story)["Theo"]) == (2, Step.WRAP_UP, 0)
    scenes.answer(story, "Theo", story.moment)
    assert (story.step, story.speaker) == (Step.QUESTIONS, "Ines")


def test_spend_10_for_a_sweeping_change_of_scene_or_setting():
    story = in_a_clip(Theo=11, Wren=9)
    with pytest.raises(Refusal, match="takes 10 tokens, and Wren has 9"):
        scenes.buy_scene(story, "Wren", story.place, Reason.NEW_SETTING)
    scenes.buy_scene(story, "Theo", story.place, Reason.NEW_SETTING)
    assert (story.scene, balances(story)["Theo"]) == (2, 1)


def test_everyone_has_their_own_deck_and_each_person_involved_turns_their_top_card():
    story = in_a_clip()
    drawn(story, {"Ines": "hearts", "Hazel": "clubs"})
    left = {holder: deck.cards_left(cards) for holder, cards in story.decks.items()}
    assert left == {DIRECTOR: 53, "Ines": 51, "Theo": 52, "Wren": 52}


def test_an_empty_deck_is_shuffled_and_used_again():
    story, chance, seen = in_a_clip(), Random(1), []
    for _ in range(104):
        draws.call(story, [["Ines"]])
        draws.turn_card(story, "Ines", story.draw.id, chance)
        seen.append(story.draw.cards["Ines"])
        close(story)
    assert Counter(seen[:52]) == Counter(seen[52:]) == dict.fromkeys(deck.Suit, 13)
    assert seen[:52] != seen[52:]


def test_only_the_suit_counts_from_spades_failed_badly_to_hearts_succeeded_well():
    assert sorted(deck.Suit, key=outcome.WORTH.get) == ["spades", "clubs", "diamonds", "hearts"]
    assert [outcome.average([suit]) for suit in deck.Suit] == list(deck.Suit)
    assert outcome.WORTH["clubs"] < 0 < outcome.WORTH["diamonds"]


def test_cards_are_averaged_over_a_group_or_compared_directly():
    group = drawn(in_a_clip(), {"Ines": "clubs", "Theo": "hearts", "Hazel": "diamonds"})
    compared = drawn(in_a_clip(), {"Ines": "clubs"}, {"Theo": "hearts", "Hazel": "diamonds"})
    assert (draws.suggestion(group), draws.suggestion(compared)) == ("diamonds", "B")


@pytest.mark.parametrize("suits", [("hearts", "diamonds"), ("clubs", "spades")])
def test_every_side_may_succeed_or_fail(suits):
    draw = drawn(in_a_clip(), {"Ines": suits[0]}, {"Theo": suits[1]})
    assert tuple(map(outcome.average, draw.hands)) == suits
    assert draws.suggestion(draw) == "A"


def test_if_an_even_number_of_cards_cancels_out_the_director_may_draw_a_tiebreaker():
    story = in_a_clip()
    draw = drawn(story, {"Ines": "spades", "Theo": "hearts"})
    draws.break_tie(story, draw.id, dealing("clubs"))
    close(story)
    assert draw.outcome == "clubs"


def test_if_an_even_number_of_cards_cancels_out_the_director_may_call_it_neutral():
    story = in_a_clip()
    draw = drawn(story, {"Ines": "clubs", "Theo": "diamonds"})
    close(story)
    assert draw.outcome == "neutral"


def test_the_director_chooses_who_narrates_the_outcome():
    story = in_a_clip()
    drawn(story, {"Ines": "clubs"})
    close(story, narrator="Wren")
    assert (story.narration.by, story.draw.outcome) == ("Wren", "clubs")


def test_only_the_directors_deck_has_jokers_two_of_them():
    jokers = {holder: cards["joker"] for holder, cards in gathered().decks.items()}
    assert jokers == {DIRECTOR: 2, "Ines": 0, "Theo": 0, "Wren": 0}


def test_a_joker_pays_every_player_a_token_and_is_replaced_by_the_next_card():
    story = in_a_clip()
    draws.call(story)
    draws.turn_card(story, "Hazel", story.draw.id, dealing("joker", "hearts"))
    assert (story.draw.cards, story.draw.jokers) == ({"Hazel": "hearts"}, 1)
    assert deck.cards_left(story.decks[DIRECTOR]) == 52
    assert set(balances(story).values()) == {3}

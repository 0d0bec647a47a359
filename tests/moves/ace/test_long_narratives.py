"""A seeded table that taps at random, legal or not, through the real gate and database."""

import json
from collections import Counter, defaultdict
from random import Random

import pytest

from larpapp.moves.ace import demo, play, seating
from larpapp.moves.transaction import run
from larpapp.rules.ace import company, deck, draws, fiction, narrations, scenes, tokens
from larpapp.rules.ace.narrative import DIRECTOR, Progress, Step
from larpapp.rules.ace.tokens import Reason
from larpapp.rules.refusal import Refusal
from larpapp.screens.ace.export import export
from larpapp.screens.ace.stage import narrative_of
from larpapp.store import seats

TAPS = 1_800


def any_tap(story, chance):
    """Who taps, and the move with its arguments."""
    boss, moment, place = story.director, story.moment, story.place
    who, other = (chance.choice(story.people).id for _ in range(2))
    narrator = story.narration.by if story.narration else who
    draw_id = story.draw.id if story.draw else 0
    acclaim_id = story.acclaim.id if story.acclaim else 0
    consent = story.consents[0] if story.consents else None
    note_id = chance.choice(story.notes).id if story.notes else 0

    def own(rule, *args, by=who):
        return by, lambda move: play.act(move, by, lambda story: rule(story, by, *args))

    def directed(rule, *args, how=play.direct):
        return boss, lambda move: how(move, lambda story: rule(story, *args))

    def directors(action, *args):
        return boss, lambda move: action(move, *args)

    if chance.random() < 0.62:  # get on with the game, so that the decks run out
        if story.progress != Progress.PLAYING:
            return own(scenes.set_progress, Progress.PLAYING)
        if not story.narration:
            return directed(narrations.give, moment, who)
        if not story.open_draw:
            return directed(draws.call, chance.choice([None, [[boss], [story.people[1].id]]]))
        if story.draw.waiting_for:
            return directors(play.turn_card, story.draw.waiting_for[0], draw_id)
        if draws.may_break_tie(story.draw):
            return directors(play.break_tie, draw_id)
        return directed(draws.close, draw_id, draws.suggestion(story.draw), "", who)
    return chance.choice(
        [
            own(narrations.take, moment),
            own(narrations.pass_on, moment, other, by=narrator),
            own(narrations.set_voice, chance.choice([None, "", "The cook"]), by=narrator),
            own(draws.change_suit, draw_id, chance.choice(list(deck.Suit))),
            own(scenes.buy_scene, place, chance.choice([Reason.END_SCENE, Reason.NEW_SETTING])),
            own(scenes.answer, moment, "Fog", by=story.speaker or who),
            own(scenes.set_progress, chance.choice(list(Progress))),
            own(tokens.propose_acclaim, other),
            own(chance.choice([tokens.agree_to_acclaim, tokens.drop_acclaim]), acclaim_id),
            own(chance.choice([company.step_away, company.come_back, company.come_back])),
            own(fiction.write_out, chance.random() < 0.5),
            own(fiction.write_in, "Rook", "", note_id),
            own(fiction.establish, f"Note {chance.randrange(99)}", chance.random() < 0.5),
            own(fiction.ask_consent, other),
            own(fiction.answer_consent, consent.id, True, by=consent.of)
            if consent
            else own(fiction.add_line, "Rain"),
            (who, lambda move: play.turn_card(move, who, draw_id)),
            directed(tokens.confirm_acclaim, acclaim_id, True),
            directed(tokens.award_complication, narrator),
            directed(tokens.adjust, who, chance.randint(-4, 9)),
            directed(narrations.next_clip, place, who),
            directed(scenes.next_scene, place),
            directed(scenes.go_to_step, Step.QUESTIONS),
            directed(fiction.strike, note_id),
            directed(draws.close, draw_id, "", "neutral"),
            *[directors(play.undo_step, story.last_step_id)] * 4,
            chance.choice(
                [
                    directors(seating.hand_on, who),
                    directors(seating.remove, who),
                    directors(seating.let_back_in, who),
                    directors(seating.add_player, f"Late {chance.randrange(2)}"),
                    directed(
                        tokens.set_director_tokens,
                        not story.director_has_tokens,
                        how=play.direct_for_good,
                    ),
                ]
            ),
        ]
    )


def check_the_table(story):
    assert min(story.balances.values()) >= 0
    narrating = [
        each for each in story.members if story.narration and story.narration.by == each.id
    ]
    assert len(narrating) == (story.step == Step.CLIP)
    assert all(each.presence == "here" for each in narrating)
    assert not story.open_draw or story.step == Step.CLIP


def check_the_log(story, entries):
    holders = {each.name: each.id for each in story.people}
    ledger, cards = Counter(), defaultdict(list)
    for entry in entries:
        holder = DIRECTOR if entry.get("as_director") else holders.get(entry.get("by"))
        if entry["kind"] == "tokens":
            ledger[holder] += entry["change"]
            assert ledger[holder] == entry["balance"] >= 0
        if entry["kind"] == "card":
            cards[holder].append(entry["suit"])
    assert ledger == Counter(story.balances)
    for holder, turned in cards.items():
        full = Counter(deck.full_deck(2 if holder == DIRECTOR else 0))
        passes = [
            Counter(turned[at : at + full.total()]) for at in range(0, len(turned), full.total())
        ]
        passes[-1].update(story.decks[holder])
        assert all(each == full for each in passes)
    assert len(cards[DIRECTOR]) > 2 * 54
    assert max(len(turned) for holder, turned in cards.items() if holder != DIRECTOR) > 52


@pytest.mark.parametrize("seed", [1, 2])
def test_balances_decks_and_the_narration_hold_through_a_long_narrative(site, seed):
    chance = Random(seed)
    with site.app.app_context():
        run(demo.add_demo)
        game = seats.all_games()[0]
        for _ in range(TAPS):
            before = game.state
            seat_id, action = any_tap(narrative_of(game), chance)
            site.clock.skip(2)
            try:
                run(action, game_id=game.id, seat_id=seat_id)
            except Refusal:
                assert game.state == before
            check_the_table(narrative_of(game))
        entries = json.loads("".join(export(game, "json", with_reports=True)))["entries"]
        check_the_log(narrative_of(game), entries)
        assert f"## Scene {game.scene}\n" in "".join(export(game, "md", with_reports=True))
    assert {entry["reason"] for entry in entries if entry["kind"] == "tokens"} >= {
        "joker",
        "undo",
        "take",
        "suit",
    }

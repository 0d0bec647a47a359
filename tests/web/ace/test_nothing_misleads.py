"""The Table, the ledger and the Story say what really happened, and offer what can be done."""

import pytest

from larpapp.rules.ace import draws, narrations, scenes, tokens
from larpapp.rules.ace.narrative import Narrative
from larpapp.screens.ace.wording import told_apart
from tests.support.ace import dealing, demo_phones, drawn, in_a_clip, stored


@pytest.fixture
def phones(demo):
    return demo_phones(demo)


def call(demo, director, **sides):
    chosen = {
        f"side-{demo.seat(name, 'ace').id}": "Out" for name in ("Hazel", "Ines", "Theo", "Wren")
    }
    chosen |= {f"side-{demo.seat(name, 'ace').id}": side for name, side in sides.items()}
    director.open("table").tap("Call a draw", **chosen)


def turn(demo, phone, *cards):
    demo.chance.stack(*cards)
    phone.open("table").tap("Turn my card")


def test_one_shared_phone_follows_the_role_there_and_back(demo):
    phone = demo.signed_in("Hazel", "ace")
    for heir in ("Ines", "Hazel", "Ines"):
        phone.open("players").tap(f"Make {heir} the Director")
        assert phone.seat_id == demo.seat(heir, "ace").id
        assert "Call a draw" in phone.buttons()


def test_a_side_wins_nothing_against_a_side_that_turned_nothing():
    story = in_a_clip()
    draws.call(story, [["Ines"], ["Theo"]])
    draws.turn_card(story, "Ines", story.draw.id, dealing("spades"))
    assert draws.suggestion(story.draw) == "spades"


def test_sides_keep_their_letters_and_a_tiebreak_says_whom_it_favours(demo, phones):
    hazel, ines, theo, _ = phones
    call(demo, hazel, Ines="B", Theo="C")
    assert ines.sees("Side B")
    turn(demo, ines, "hearts")
    assert hazel.sees("So far only one side has turned: a clear success")
    turn(demo, theo, "hearts")
    assert hazel.sees("C: a clear success")
    assert ines.sees("A red tiebreaker favours Ines; a black one favours Theo.")


def test_a_narrative_stored_by_the_first_release_keeps_its_letters():
    story = in_a_clip()
    drawn(story, {"Ines": "clubs"}, {"Theo": "hearts"})
    old = story.to_json()
    del old["draw"]["letters"], old["acclaimed"], old["last_clips_narrator"]
    assert Narrative.from_json(old).draw.letters[:2] == "AB"


def test_the_directors_ledger_goes_with_the_role_and_they_can_spend_5(demo, phones):
    hazel, ines, *_ = phones
    hazel.open("players").tap("Give the Director tokens")
    hazel.open("ledger").tap("Adjust", to=hazel.seat_id, change="4")
    hazel.open("players").tap("Make Ines the Director")
    for phone, balance in ((ines, 6), (hazel, 2)):
        rows = phone.open(f"ledger?of={phone.seat_id}").page.css(".ledger tbody tr")
        assert sum(int(row.css("td")[2].text().replace("−", "-")) for row in rows) == balance
    ines.open("table").tap("End scene · 5")
    assert (stored(demo).scene, tokens.balance(stored(demo), ines.seat_id)) == (2, 1)
    assert ines.tap("That ends the scene").sees("Questions")


def test_the_story_says_who_drew_what_and_a_joker_breaks_no_tie(demo, phones):
    hazel, ines, theo, _ = phones
    call(demo, hazel, Ines="A", Theo="A")
    turn(demo, ines, "hearts")
    turn(demo, theo, "spades")
    demo.chance.stack("joker", "clubs")
    hazel.tap("Draw a tiebreaker").tap("Close the draw")
    assert ines.open("story").sees("(Ines Hearts, Theo Spades; the tiebreaker was Clubs).")


def test_the_story_keeps_paragraphs_and_credits_everyone(demo, phones):
    hazel, ines, *_ = phones
    ines.open("story").tap("Add the line", text="One.\r\n\r\nTwo.")
    assert "Undo: Ines added a line" in hazel.open("table").buttons()
    hazel.open("players").tap("Remove Wren").tap("Make Ines the Director")
    assert "One.\n\nTwo." in ines.look().html
    assert "- Ines: One.\n\n  Two." in ines.get(f"/s/{ines.seat_id}/story.md").text
    assert ines.sees("Directed by Hazel and Ines, with Theo and Wren.")


@pytest.mark.parametrize("stop", ["Put it down for now", "End the Narrative", "Step away"])
def test_the_ledger_and_the_players_can_always_be_reached(phones, stop):
    hazel, ines, *_ = phones
    ines.open("table").tap(stop)
    assert ines.follow("Ledger").sees("to start with")
    assert ines.open("table").follow("Players").sees("Theo")
    assert hazel.open("table").follow("Players and TV").sees("Table screen")


def test_a_saved_setting_is_shown(phones):
    phones[0].open("table").tap("Save the setting", text="The engine room")
    assert phones[1].sees("The engine room")


@pytest.mark.parametrize(
    "names",
    [
        ["Alexandria Montgomery-Smythe", "Alexandria Montgomery-Jones", "Al"],
        ["W" * 79 + "a", "W" * 79 + "b", "W" * 40],
    ],
)
def test_long_names_that_begin_alike_get_short_labels_that_differ(names):
    labels = {told_apart(name, names) for name in names}
    assert len(labels) == len(names)
    assert max(map(len, labels)) <= 20


@pytest.mark.parametrize("onward", ["clip", "scene"])
def test_the_last_narrator_can_still_earn_one_complication_once_their_clip_is_over(onward):
    story = in_a_clip()
    if onward == "clip":
        narrations.next_clip(story, story.place, "Theo")
    else:
        scenes.next_scene(story, story.place)
    tokens.award_complication(story, "Ines")
    assert tokens.balance(story, "Ines") == 3
    narrations.next_clip(story, story.place, "Wren")
    assert not tokens.may_earn_complication(story, "Ines")


def test_acclaim_can_be_withdrawn_and_a_second_for_one_feat_is_pointed_out(phones):
    hazel, ines, theo, _ = phones
    theo.open("table").tap("Acclaim Ines", text="The leap").tap("Withdraw it")
    assert ines.sees("No acclaim for Ines this time")
    theo.tap("Acclaim Ines", text="The leap")
    assert not hazel.sees("already been given")
    hazel.tap("They all said so aloud")
    theo.tap("Acclaim Ines")
    assert hazel.sees("acclaim has already been given to Ines for: The leap")

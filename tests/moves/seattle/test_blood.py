"""Healing, drinking, frenzy and Degeneration, worked by hand."""

import json

import pytest

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.verify import verify

MARA, TOMAS = "Mara Voss", "Tomas Reyl"


def test_one_vitae_mends_two_bashing_or_one_lethal(night):
    night.mara.open("sheet").tap("Take bashing", by=3).tap("Take lethal", by=2)
    night.mara.open("play").tap("Heal bashing").tap("Heal lethal")
    assert (night.wounds(MARA), night.state(MARA)["vitae"]) == ({"bashing": 1, "lethal": 1}, 8)


def test_an_aggravated_wound_costs_five_and_waits_for_staff(night):
    night.mara.open("sheet").tap("Take aggravated")
    assert night.mara.open("play").tap("Heal aggravated").sees("Waiting for staff")
    assert (night.wounds(MARA), night.state(MARA)["vitae"]) == ({"aggravated": 1}, 10)
    night.narrator.open("desk").tap("Let it go ahead")
    assert (night.wounds(MARA), night.state(MARA)["vitae"]) == ({}, 5)


def test_a_cost_that_cannot_be_paid_is_refused_and_nothing_is_done(night):
    night.set_points("Dario Quill", "Vitae", 0)
    assert night.dario.open("play").refused("Celerity") == (
        "That needs 1 Vitae, and there is none left to spend."
    )
    assert (night.conditions("Dario Quill"), night.entries("action")) == ([], [])


def test_in_a_combat_vitae_is_limited_each_turn_however_it_is_spent(night):
    night.mara.open("sheet").tap("Take lethal", by=3)
    staff = night.fight(MARA, TOMAS)
    night.mara.open("play").tap("Done").tap("Heal lethal")
    assert "allows 1 Vitae a turn" in night.mara.refused("Heal lethal")
    assert "a turn" in night.mara.refused("Request draw", attribute="Strength", vitae="1")
    assert "a turn" in night.mara.open("sheet").refused("Spend Vitae")
    staff.tap("Next turn").tap("Next turn")
    night.mara.open("play").tap("Heal lethal")
    assert night.state(MARA)["vitae"] == 8


def drink(night, points):
    night.set_points(MARA, "Vitae", 2)
    night.pair(night.mara, night.tomas)
    night.mara.tap("Drink")
    night.tomas.open("play").tap("Allow", gives=points)
    night.mara.tap("Done")


def test_vitae_passes_only_with_the_givers_consent_or_staffs(night):
    night.set_points(MARA, "Vitae", 2)
    night.pair(night.mara, night.tomas)
    night.mara.tap("Drink")
    night.tomas.open("play").tap("Decline")
    assert night.state(MARA)["vitae"] == 2
    night.narrator.open("desk").tap("Accept for Tomas Reyl")
    assert (night.state(MARA)["vitae"], night.state(TOMAS)["vitae"]) == (3, 9)


def test_a_mortal_takes_a_lethal_wound_for_each_point_and_binds_nobody(night):
    night.change(TOMAS, blood_potency=0)
    drink(night, 3)
    assert (night.state(MARA)["vitae"], night.wounds(TOMAS)) == (5, {"lethal": 3})
    assert night.conditions(MARA) == []


def test_drinks_on_separate_nights_are_the_three_stages_of_a_bond(night):
    stages = []
    for _ in range(4):
        drink(night, 1)
        drink(night, 1)
        stages += night.conditions(MARA)
        assert not night.tomas.sees("bond") and not night.tomas.open("log").sees("bond")
        night.new_night()
    assert stages == [f"Blood bond, stage {stage}" for stage in (1, 2, 3, 3)]
    assert not night.mara.open("play").sees("bond")
    assert night.mara.open("sheet").sees("from Tomas Reyl")


@pytest.mark.parametrize("vitae, pool", [(5, 5), (4, 4), (2, 4), (1, 3), (0, 3)])
def test_hunger_makes_frenzy_harder_to_resist(night, vitae, pool):
    night.set_points(MARA, "Vitae", vitae)
    assert night.pool_of(night.mara, "Resist frenzy") == pool


def test_frenzy_is_resisted_when_the_successes_reach_the_goal(night):
    night.stack(8, 5)
    night.call_for("Resist frenzy", night.mara, goal="3")
    assert night.mara.open("play").tap("Card 1").sees("Drew 8: 2 successes. 2 of 3 in all")
    assert "Call it off" not in night.mara.buttons()
    assert night.mara.tap("Card 1").sees("3 of 3 in all: reached")
    assert (night.conditions(MARA), night.sealed_hands()) == ([], [])


def test_any_failed_draw_ends_it_in_frenzy_for_the_scene(night):
    night.mara.open("sheet").tap("Take bashing", by=5)
    night.stack(9, 2)
    night.mara.open("play").tap("Resist frenzy").tap("Card 1").tap("Card 1")
    assert night.mara.sees("You have Frenzy (wound penalty eased by 3,")
    assert not night.mara.open("sheet").sees("from Mara Voss")
    assert [each["rules"]["goal"] for each in night.entries("test")] == [5, 5]
    assert (night.pool_of(night.mara, "Revolver"), night.pool_of(night.mara, "Notice")) == (8, 6)
    assert "End Frenzy" not in night.mara.open("sheet").buttons()
    night.narrator.open("scene").tap("End the scene")
    assert night.conditions(MARA) == []


@pytest.mark.parametrize(
    "sin, cards, humanity",
    [
        ("10 or 9", (10, 1, 9, 1, 7), 6),
        ("8 or 7", (1, 8, 8, 2), 7),
        ("6 to 4", (7, 7, 7), 6),
        ("3 to 1", (2, 10), 7),
    ],
)
def test_degeneration_is_bare_cards_and_needs_plus_one_in_all(night, sin, cards, humanity):
    night.stack(*cards)
    night.call_for(f"Degeneration, a sin of {sin}", night.mara)
    for _ in cards:
        assert "Stop here" not in night.mara.open("play").buttons()
        night.mara.tap("Card 1")
    assert night.state(MARA)["humanity"] == humanity
    entries = json.loads(night.export())["entries"]
    assert verify(entries).results == 1
    [drawn] = [each for each in entries if each["kind"] == "bare_cards"]
    drawn["total"] += 1
    with pytest.raises(Refusal, match="its total"):
        verify(entries)
    night.open_test(words="Degeneration").tap("Void it", reason="No sin")
    assert night.state(MARA)["humanity"] == 7


def test_a_call_to_every_player_leaves_out_those_who_lack_the_action_and_says_so(night):
    night.change(TOMAS, blood_potency=0)
    page = night.call_for("Resist frenzy", everyone="on", goal="3")
    assert "Called for 5 tests. Left out, as they cannot: Tomas Reyl." in page.text


def test_what_would_show_on_a_sheet_cannot_be_called_for_in_secret(night):
    page = night.narrator.open("call-for-test")
    asked = {"action_name": "Resist frenzy", "character": night.mara.seat_id}
    assert "cannot be silent" in page.refused("Call for the test", secrecy="silent", **asked)

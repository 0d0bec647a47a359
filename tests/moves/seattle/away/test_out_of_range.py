"""Honest play between two phones with no server, whichever comes back first."""

import pytest

from larpapp.rules.seattle.draw_code import HAND_NAMES, HANDS_IN_STOCK
from tests.support.away import Away, come_back, needs

MARA, TOMAS, DARIO, ILSE = "Mara Voss", "Tomas Reyl", "Dario Quill", "Sister Ilse"
RESOLVE = ["Resolve", "Blood Potency"]
either_order = pytest.mark.parametrize("order", [1, -1], ids=["drawer first", "holder first"])


@either_order
def test_a_draw_is_logged_once_with_its_seals_and_needs_no_staff(
    night, mara, tomas, order, larpapp, tmp_path
):
    mara.draw("Pistol", tomas, 10, 9, 4, pool=5)
    night.skip(300)
    come_back(*[mara, tomas][::order])
    (test,) = night.entries("test")
    assert (test["out_of_range"], test["paper"], test["hand"]) == (True, False, TOMAS)
    assert ([draw["card"] for draw in test["draws"]], test["successes"]) == ([10, 9, 4], 3)
    assert mara.notices == ["Pistol is logged, and is checked."]
    night.skip(3600)
    assert needs(night) == []
    (file := tmp_path / "log.json").write_text(night.export(), "utf-8")
    assert larpapp("verify", file).startswith("Consistent")


def test_a_stock_is_made_up_again_and_keeps_the_hands_that_were_not_used(mara, tomas):
    mara.draw("Notice", tomas, 10, 3, pool=6, against="")
    unused = dict(tomas.hands)
    come_back(mara, tomas)
    assert (len(unused), len(tomas.top_up().hands)) == (58, 60)
    assert unused.items() <= tomas.hands.items()
    assert len({tuple(order) for order in tomas.hands.values()}) > 55


def test_a_stock_lasts_after_every_name_has_been_used(night, tomas):
    for _ in range(10):
        tomas.hands = {}
        tomas.top_up()
    mara = Away(night, night.mara).draw("Pistol", tomas, 8, pool=5)
    come_back(mara, tomas)
    assert (len(tomas.hands), needs(night)) == (59, [])


@either_order
def test_a_contest_is_decided_and_its_effect_lands(night, ilse, tomas, order):
    ilse.draw("Mesmerize", tomas, 7, pool=9)
    tomas.draw(RESOLVE, ilse, 6, pool=4, kind="defence")
    come_back(*[ilse, tomas][::order])
    (contest,) = night.entries("contest")
    assert (contest["winner"], night.conditions(TOMAS)) == ("contested", ["Mesmerize"])
    night.skip(3600)
    assert needs(night) == []


@either_order
def test_a_tie_that_the_phones_drew_again_is_not_dealt_again(night, ilse, tomas, order):
    night.set_rules(ties_draw_again="on")
    for cards, more in (((2, 6), {}), ((2, 9), {"follows": "on"})):
        ilse.draw("Mesmerize", tomas, cards[0], pool=9, **more)
        tomas.draw(RESOLVE, ilse, cards[1], pool=4, kind="defence", **more)
    come_back(*[ilse, tomas][::order])
    assert [each["winner"] for each in night.entries("contest")] == [None, "defence"]
    assert (night.sealed_hands(), needs(night)) == ([], [])


def test_half_a_contest_reaches_the_desk_after_ten_minutes_and_leaves_with_the_other(
    night, ilse, tomas
):
    ilse.draw("Mesmerize", tomas, 7, pool=9).come_back()
    assert needs(night) == []
    tomas.draw(RESOLVE, ilse, 6, pool=4, kind="defence")
    night.skip(601)
    assert "The other side’s draw in this contest has not arrived" in needs(night)[0]
    come_back(tomas, ilse)
    assert (needs(night), night.conditions(TOMAS)) == ([], ["Mesmerize"])


@either_order
@pytest.mark.parametrize("tapped, taken", [(0, 2), (1, 2), (2, 2), (3, 3)])
def test_wounds_land_once_whether_or_not_the_target_tapped_them_in(
    night, dario, tomas, order, tapped, taken
):
    dario.draw("Stiletto", tomas, 8, pool=5, said=2)
    night.skip(20)
    if tapped:
        tomas.tap("lethal", tapped)
    night.skip(200)
    come_back(*[dario, tomas][::order])
    assert (night.wounds(TOMAS), needs(night)) == ({"lethal": taken}, [])
    night.open_test().tap("Void", reason="He was not there")
    assert night.wounds(TOMAS) == ({"lethal": taken - 2} if taken > 2 else {})


@either_order
def test_two_who_trade_blows_are_each_read_as_they_stood(night, dario, tomas, order):
    night.wound(TOMAS, "bashing", 5)
    tomas.top_up().draw("Unarmed", dario, 9, pool=4, said=2)
    dario.tap("bashing", 2).draw("Stiletto", tomas, 8, pool=5, said=2)
    tomas.tap("lethal", 2)
    night.skip(60)
    come_back(*[dario, tomas][::order])
    assert sorted(test["pool"] for test in night.entries("test")) == [4, 5]
    assert (night.wounds(TOMAS), night.wounds(DARIO)) == (
        {"lethal": 2, "bashing": 5},
        {"bashing": 2},
    )
    assert needs(night) == []


@pytest.mark.parametrize("seconds_before, taken", [(60, 4), (10, 2)])
def test_wounds_marked_in_range_well_before_an_attack_are_not_that_attacks(
    night, dario, tomas, seconds_before, taken
):
    night.tomas.open("sheet").tap("Take lethal").tap("Take lethal")
    night.skip(seconds_before)
    dario.draw("Stiletto", tomas, 8, pool=5, said=2)
    come_back(dario, tomas)
    assert night.wounds(TOMAS) == {"lethal": taken}


@either_order
@pytest.mark.parametrize(
    "heal", [lambda it: it.tap("bashing", -2), lambda it: it.use("Heal bashing")]
)
def test_staff_hear_if_a_track_overflowed_only_because_healing_came_late(
    night, dario, tomas, order, heal
):
    night.wound(TOMAS, "bashing", 8)
    heal(tomas.top_up())
    night.skip(30)
    dario.draw("Stiletto", tomas, 8, pool=5, said=2)
    night.skip(30)
    come_back(*[dario, tomas][::order])
    if order == 1:
        (need,) = needs(night)
        assert "a later attack arrived first" in need
    else:
        assert (night.wounds(TOMAS), needs(night)) == ({"lethal": 2, "bashing": 6}, [])


@either_order
def test_healing_never_mends_a_wound_that_came_after_it(night, mara, tomas, order):
    night.wound(TOMAS, "bashing", 3)
    tomas.top_up().use("Heal bashing").use("Heal bashing")
    night.skip(30)
    mara.draw("Revolver", tomas, 5, pool=7, said=0)
    tomas.tap("bashing", 1)
    night.skip(30)
    come_back(*[mara, tomas][::order])
    assert (night.wounds(TOMAS), needs(night)) == ({"bashing": 1}, [])


def test_points_powers_and_healing_land_once_and_in_order(night, dario, tomas):
    night.wound(DARIO, "lethal", 2)
    dario.top_up().use("Celerity").use("Heal lethal").tap("Willpower", -1)
    dario.draw("Notice", tomas, 5, pool=7, willpower="on", against="")
    dario.keep("away/ended", name="Celerity")
    come_back(dario, tomas)
    state = night.state(DARIO)
    assert (state["vitae"], state["willpower"], state["conditions"]) == (8, 2, [])
    assert (night.wounds(DARIO), needs(night)) == ({"lethal": 1}, [])


def test_an_extended_test_adds_up_and_the_server_deals_no_further_draw(night, mara, tomas):
    for card, more in ((7, {}), (4, {"follows": "on"})):
        mara.draw("Resist frenzy", tomas, card, pool=5, against="", **more)
    come_back(mara, tomas)
    assert (len(night.entries("test")), night.sealed_hands(), needs(night)) == (2, [], [])
    assert night.conditions(MARA) == ["Frenzy"]


def test_a_lethal_test_waits_for_staff_and_nothing_lands_until_they_confirm_it(night, dario, tomas):
    dario.draw("Stiletto", tomas, 8, pool=5, said=2, stakes="lethal")
    come_back(dario, tomas)
    assert "waits to be confirmed" in dario.notices[0]
    assert night.wounds(TOMAS) == {} and "Confirm" not in night.tomas.open("play").buttons()
    night.narrator.open("desk").tap("Confirm")
    assert night.wounds(TOMAS) == {"lethal": 2}


def test_a_blow_that_turns_out_fatal_waits_for_staff(night, dario, tomas):
    night.change(TOMAS, blood_potency=0)
    night.wound(TOMAS, "lethal", night.state(TOMAS)["health"] - 1)
    dario.draw("Stiletto", tomas.top_up(), 8, pool=5, said=2)
    come_back(dario, tomas)
    assert "Dying" not in night.conditions(TOMAS)
    assert len(needs(night)) == 1


def test_a_blow_drawn_from_a_bystanders_hand_waits_for_its_target(night, dario, tomas, mara):
    dario.draw("Stiletto", mara, 8, pool=5, said=2, against=tomas.face)
    come_back(dario, mara)
    assert night.wounds(TOMAS) == {}
    night.tomas.open("play").tap("Confirm")
    assert (night.wounds(TOMAS), needs(night)) == ({"lethal": 2}, [])


def test_a_disguise_has_hands_of_its_own_and_gives_nothing_away(night, mara, tomas):
    before = (tomas.face, dict(tomas.hands))
    night.sheet_of(night.tomas).tap("Put it on", name="The Stranger")
    tomas.top_up()
    assert tomas.face != before[0]
    assert not any(order in before[1].values() for order in tomas.hands.values())
    night.mara.received.clear()
    come_back(mara.draw("Pistol", tomas, 8, pool=5), tomas)
    assert night.mara.open("log").follow("The Stranger").follow("Save the receipt").status == 200
    night.mara.open(f"/s/{night.site.seat(MARA).id}/play").open("kit")
    seen = "".join(night.mara.received)
    assert [each for each in (TOMAS, night.tomas.seat_id, before[0]) if each in seen] == []
    assert needs(night) == []


def test_each_phone_of_a_seat_has_its_own_hands(night, mara, tomas):
    spare = Away(night, night.site.signed_in(TOMAS))
    assert not set(spare.hands) & set(tomas.top_up().hands)
    mara.draw("Pistol", tomas, 8, pool=5).draw("Notice", spare, 3, pool=6)
    come_back(spare, mara, tomas)
    assert (len(night.entries("test")), needs(night)) == (2, [])


def test_a_phone_is_not_sent_its_builder_again_for_hands_that_it_asked_for(night):
    def builder():
        return night.mara.open("play").page.css_first("#builder").attributes["data-panel"]

    before = builder()
    Away(night, night.mara)
    assert builder() == before


def test_a_phone_is_told_to_look_when_another_takes_the_names_of_its_hands(night, tomas):
    before = tomas.phone.open("play").page.css_first("#builder").attributes["data-panel"]
    for _ in range(len(HAND_NAMES) // HANDS_IN_STOCK):
        Away(night, night.site.signed_in(TOMAS))
    assert tomas.phone.open("play").page.css_first("#builder").attributes["data-panel"] != before


def test_staff_who_act_for_a_character_get_no_hands(night):
    address = f"/s/{night.tomas.seat_id}/away/hands"
    assert night.narrator.client.post(address).is_client_error
    assert night.mara.client.post(address).is_client_error


def test_an_answer_is_to_the_last_contest_and_not_to_one_that_was_left(night, ilse, tomas):
    ilse.draw("Mesmerize", tomas, 2, pool=9)
    night.skip(60)
    ilse.draw("Mesmerize", tomas, 9, pool=9)
    night.skip(20)
    tomas.draw(RESOLVE, ilse, 6, pool=4, kind="defence")
    come_back(ilse, tomas)
    assert [each["winner"] for each in night.entries("contest")] == ["contested"]

"""Whatever goes wrong out of range, the result is logged and the desk is told the facts."""

import pytest

from tests.support.away import Away, come_back, needs

MARA, TOMAS = "Mara Voss", "Tomas Reyl"
either_order = pytest.mark.parametrize("order", [1, -1], ids=["drawer first", "holder first"])


def told(night, words):
    assert any(words in each for each in needs(night)), needs(night)


def unchecked(night):
    return [test["cards"] for test in night.entries("test") if "unchecked" in test["flags"]]


def test_a_card_that_the_drawer_invents(night, mara, tomas, larpapp, tmp_path):
    invented = tomas.code(tomas.pick(2)._replace(card=9))
    mara.draw("Revolver", tomas, 9, pool=7, said=0, code=invented).come_back()
    told(night, "where the 2 was dealt")
    assert (unchecked(night), night.wounds(TOMAS)) == ([[9]], {})
    assert "Confirm" not in night.tomas.open("play").buttons()
    (file := tmp_path / "log.json").write_text(night.export(), "utf-8")
    assert "1 from out of range unchecked" in larpapp("verify", file)


def test_a_lucky_guess_at_a_hand_that_was_never_lent(night, mara, tomas):
    guessed = Away(night, night.tomas)  # as if she had known one
    tomas.hands = dict(guessed.hands)
    mara.draw("Pistol", tomas, 9, pool=5, code=guessed.code(guessed.pick(9))).come_back()
    tomas.top_up()
    told(night, "was claimed, and is still on its phone")


@pytest.mark.parametrize(
    "changed, words",
    [
        ({"cards": "9"}, "Its cards are not those in its Draw code"),
        ({"code": "AAAAA-AAA"}, "fails its own check"),
        ({"holder": "XXXXX"}, "Nobody in this game has the pairing code of the hand"),
    ],
)
def test_a_record_that_was_edited(night, mara, tomas, changed, words):
    mara.draw("Pistol", tomas, 3, pool=5)
    mara.waiting[0][1].update(changed)
    come_back(mara, tomas)
    told(night, words)
    assert len(unchecked(night)) == 1


def test_a_code_used_twice(night, mara, tomas):
    code = tomas.lend(9)
    mara.draw("Pistol", tomas, 9, pool=5, code=code).draw("Notice", tomas, 9, pool=6, code=code)
    come_back(mara, tomas)
    told(night, "has been claimed for another test")
    assert (len(night.entries("test")), unchecked(night)) == (2, [[9]])


@either_order
def test_a_card_from_later_in_a_run_passed_off_as_the_first(night, mara, tomas, order):
    picks = [tomas.pick(8), tomas.pick(9)]
    tomas.show(*picks)
    mara.draw("Pistol", tomas, 9, pool=5, code=tomas.code(picks[1]))
    come_back(*[mara, tomas][::order])
    told(night, "card 2 of its draw")


@either_order
def test_a_holder_who_shows_a_card_that_was_not_at_that_place(night, mara, tomas, order):
    mara.draw("Pistol", tomas, 1, pool=5, code=tomas.show(tomas.pick(9)._replace(card=1)))
    come_back(*[mara, tomas][::order])
    told(night, "where the 9 was dealt")
    assert unchecked(night) == [[1]]


def test_a_holder_whose_code_names_another_place_is_disputed(night, mara, tomas):
    come_back(mara.draw("Pistol", tomas, 1, pool=5, disputed="on"), tomas)
    told(night, "this is not the place or the card that they picked")


def test_a_hand_that_is_put_back_and_lent_again(night, mara, tomas):
    kept = dict(tomas.hands)
    mara.draw("Pistol", tomas, 4, pool=5)
    tomas.hands = kept
    tomas.lend(2)
    come_back(mara, tomas)
    told(night, "was lent twice")


def test_a_draw_from_another_phone_of_ones_own_seat(night, mara):
    spare = Away(night, night.site.signed_in(MARA))
    come_back(mara.draw("Pistol", spare, 9, pool=5, against=""), spare)
    told(night, "the drawer’s own hand")


def test_a_draw_from_another_seat_on_ones_own_phone(night, mara):
    both = night.site.signed_in(TOMAS)
    tomas = Away(night, both)
    code = tomas.lend(9)
    both.open(night.site.sign_in_path(MARA)).tap("Continue")
    Away(night, both).draw("Pistol", tomas, 9, pool=5, code=code).come_back()
    told(night, "lent by the drawer’s own phone")


def test_a_hand_that_nobody_claims(night, mara, tomas):
    code = tomas.lend(1)
    tomas.come_back()
    assert needs(night) == []
    night.skip(601)
    told(night, "No phone has claimed the 1 that was picked from hand")
    mara.draw("Pistol", tomas, 1, pool=5, code=code).come_back()
    assert [each for each in needs(night) if "Botch" not in each] == []


@either_order
def test_a_lower_resistance_than_the_target_was_shown(night, tomas, order):
    dario = Away(night, night.dario).draw("Stiletto", tomas, 6, pool=7, said=0)
    come_back(*[dario, tomas][::order])
    told(night, "as 2, and the drawer’s has 0. At 2, it would be: 1 success.")


def test_the_last_willpower_spent_on_two_phones(night, mara, tomas):
    night.set_points(MARA, "Willpower", 0)
    come_back(mara.draw("Pistol", tomas, 5, pool=8, willpower="on").tap("Willpower", -1), tomas)
    told(night, "It spends 1 Willpower, and 0 was left.")
    told(night, "Their phone spent 1 Willpower out of range, and 0 was left.")
    assert (night.entries("test")[0]["pool"], night.state(MARA)["willpower"]) == (8, 0)
    night.open_test().tap("Void", reason="No Willpower")
    assert night.state(MARA)["willpower"] == 0


@pytest.mark.parametrize("card, doubts", [(8, 1), (6, 0)])
def test_a_sheet_changed_meanwhile_needs_staff_only_if_the_result_changes(
    night, mara, tomas, card, doubts
):
    mara.draw("Pistol", tomas, card, pool=5)
    night.change(MARA, skills={"Firearms": 1})
    come_back(mara, tomas)
    (test,) = night.entries("test")
    assert (test["pool"], test["shown"]["pool"], len(needs(night))) == (4, 5, doubts)
    assert "the server reads 1 success at pool 4" in mara.notices[0]


def test_a_chart_changed_meanwhile(night, mara, tomas):
    mara.draw("Pistol", tomas, 6, pool=5)
    night.storyteller.open("settings/chart?chart=8/11/14").tap("Use this chart")
    come_back(mara, tomas)
    told(night, "The phone showed 1 success at pool 5, and the server reads 2 successes")


def test_an_action_taken_away_meanwhile(night, mara, tomas):
    mara.draw("Revolver", tomas, 8, pool=7, said=0)
    night.change(MARA, equipment={})
    come_back(mara, tomas)
    told(night, "Revolver is no longer one of their actions")
    assert [(test["pool"], test["successes"]) for test in night.entries("test")] == [(7, 2)]


def test_a_holder_whose_phone_was_signed_out(night, mara, tomas):
    mara.draw("Pistol", tomas, 8, pool=5)
    night.storyteller.open(f"people/{night.tomas.seat_id}").tap("Replace")
    mara.come_back()
    told(night, "The phone that lent the hand has been signed out")
    assert unchecked(night) == [[8]]


def test_a_backup_from_before_the_hands_were_dealt(night, larpapp, tmp_path):
    phones, folder = (night.mara, night.tomas, night.narrator), night.site.folder
    larpapp("backup", tmp_path / "early.larpapp", "--instance", folder)
    mara, tomas = (Away(night, each) for each in phones[:2])
    mara.draw("Pistol", tomas, 8, pool=5)
    night.site.close()
    larpapp("restore", tmp_path / "early.larpapp", "--instance", folder)
    night.site.start()
    come_back(tomas, mara)
    told(night, "A restored backup has that effect")
    lost = dict(tomas.hands)
    assert len(tomas.top_up().hands) == 60
    assert all(tomas.hands.get(name) != order for name, order in lost.items())


def test_a_test_that_was_under_way_with_sealed_cards(night, mara, tomas):
    night.mara.open("play").tap("Pistol")
    night.skip(30)
    come_back(mara.draw("Pistol", tomas, 9, pool=5, against=""), tomas)
    told(night, "The same test was under way with sealed cards")


@pytest.mark.parametrize("has_landed", [True, False])
def test_a_request_with_no_answer_that_is_drawn_out_of_range_is_one_test(
    night, mara, tomas, has_landed
):
    tap = night.mara.open("play").fill("Pistol")
    if has_landed:
        night.mara.send(tap)
    night.skip(30)
    mara.draw("Pistol", tomas, 9, pool=5, against="", instead_of=tap.values["key"][0])
    come_back(mara, tomas)
    night.mara.send(tap)
    assert "Card 1" not in night.mara.buttons()
    assert (len(night.entries("test")), needs(night)) == (1, [])

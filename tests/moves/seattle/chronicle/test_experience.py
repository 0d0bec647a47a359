"""Closing the night, and spending what it gave."""

import pytest

MARA, TOMAS = "Mara Voss", "Tomas Reyl"


def balances(night):
    return {name: each["experience"] for name, each in night.cast().items() if each["experience"]}


def editor(phone):
    return phone.open("sheet").follow("Edit")


@pytest.fixture
def locked(night):
    night.set_rules(sheets_locked="on")
    night.award(night.mara, 20)
    return night


def test_closing_awards_everyone_present_once_with_extras_and_a_latecomer_after(night):
    assert not night.mara.open("sheet").sees("Experience")
    night.check_in(night.mara, night.tomas)
    extra = {f"extra:{night.mara.seat_id}": "2", f"reason:{night.mara.seat_id}": "Costume"}
    twice = night.storyteller.open("more").follow("Close the night").fill("Award experience")
    night.storyteller.tap("Award experience", points="4", **extra).send(twice)
    assert "has had tonight’s experience" in night.storyteller.notice
    night.check_in(night.ilse)
    night.storyteller.tap("Award experience")
    assert balances(night) == {MARA: 6, TOMAS: 4, "Sister Ilse": 4}
    assert night.mara.open("sheet").follow("Experience").sees("Costume Night 1 · left 6 +2")
    assert night.tomas.open(f"cast/{night.mara.seat_id}/experience").status == 404
    assert "Costume" not in night.tomas.open("log").text


def test_closing_shows_what_is_open_and_what_carries_over_and_a_new_night_says_so(night):
    night.sheet_of(night.dario).tap("Put it on", name="The Stranger")
    night.storyteller.tap("Add the modifier", label="Cursed")
    night.request(night.mara)
    page = night.storyteller.open("nights")
    assert all(map(page.sees, ("1 test", "Disguised as The Stranger", "Cursed", "every player")))
    assert "Carried over: 1 condition and 1 disguise." in night.new_night().text
    assert page.url.endswith("/desk")
    assert (
        page.open("nights")
        .tap("Take it off")
        .tap("Lift Cursed")
        .sees("No conditions or disguises.")
    )


def test_the_players_recap_has_only_what_was_on_every_phone(night):
    night.check_in(night.mara, night.noor)
    night.examine(night.noor, "The Prince's desk", 7)
    night.boon(night.mara, night.noor, reason="The ferry")
    night.narrator.open("scene").tap("Announce", text="The *Prince* arrives")
    night.narrator.open("call-for-test").tap("Call for the", everyone="on", secrecy="silent")
    night.noor.open("narrator").tap("Send to the Storyteller", text="Marked cards")
    night.storyteller.open("nights").tap("Award experience")
    night.new_night()
    staff = night.narrator.open("recap/staff?night=1").text
    assert all(each in staff for each in ("Mara Voss, Noor", "examined", "The ferry", "earned 3"))
    assert "Marked cards" not in staff and "+3" not in staff
    posted = night.narrator.follow("The one for players").follow("Save it as text").html
    assert posted.splitlines()[2:] == [
        "2 players came. 1 test drawn. Everyone present earned 3 experience.",
        *("", "## Announced", ""),
        r"- The \*Prince\* arrives",
    ]


def test_a_raise_is_paid_for_when_staff_approve_it_and_only_once(locked):
    night = locked
    editor(night.mara).tap("Save", **{"dots:Occult": "3", "dots:Drive": "1"})
    assert night.narrator.open("desk").sees("It costs 12 of their 20 experience.")
    second = night.storyteller.open("desk").fill("Approve for 12")
    night.narrator.tap("Approve for 12")
    night.storyteller.send(second)
    assert "already dealt with" in night.storyteller.notice
    assert balances(night) == {MARA: 8}
    assert night.mara.open("sheet").follow("Experience").sees("Occult 2 → 3, Drive 0 → 1")


def test_experience_that_is_not_there_cannot_be_spent(locked):
    night = locked
    refusal = editor(night.mara).refused("Save", **{"dots:Strength": "4"})
    assert refusal.startswith("That costs 35 experience, and you have 20")
    editor(night.mara).tap("Save", **{"dots:Strength": "3"})
    ledger = night.narrator.open(f"cast/{night.mara.seat_id}/experience")
    assert "has 20" in ledger.refused("Take them off", points="21", reason="A slip")
    ledger.tap("Take them off", points="10", reason="A slip").open("desk")
    assert ledger.refused("Approve for 15") == "That takes 15 experience, and Mara Voss has 10."
    assert night.state(MARA)["experience"] == 10 and night.mara.open("sheet").sees("Waiting")
    ledger.tap("Approve at that", price="9")
    assert balances(night) == {MARA: 1} and not night.mara.sees("Waiting")


def test_prices_are_the_rulebooks(locked):
    row = locked.storyteller.open("rulebook/row?key=price:skill")
    assert "cannot be read" in row.refused("Save", Experience="lots")
    row.tap("Save", Experience="2")
    editor(locked.mara).tap("Save", **{"dots:Occult": "5"})
    assert "Approve for 6" in locked.narrator.open("desk").buttons()


def test_an_opening_balance_is_typed_or_imported_and_never_given_twice(night, larpapp, tmp_path):
    typed = {f"opening:{night.mara.seat_id}": "12", f"opening:{night.tomas.seat_id}": "5"}
    night.narrator.open("experience").tap("Save the opening balances", **typed)
    night.award(night.tomas, 3)
    (file := tmp_path / "cast.csv").write_text(
        "Name,Wits,XP\nMara Voss,3,14\nTomas Reyl,2,5\nNew Face,2,7\n"
    )
    for _ in range(2):
        larpapp("import", file, "--instance", night.site.folder)
        assert balances(night) == {MARA: 14, "New Face": 7, TOMAS: 8}


def test_a_wrong_award_is_taken_back_and_made_again_and_extras_stay(night):
    night.check_in(night.mara, night.tomas)
    extra = {f"extra:{night.mara.seat_id}": "2", f"reason:{night.mara.seat_id}": "night 1"}
    page = night.storyteller.open("nights").tap("Award experience", points="30", **extra)
    twice = page.look().fill("Take tonight’s award back")
    page.tap("Take tonight’s award back").send(twice)
    assert "has been taken back" in page.notice and balances(night) == {MARA: 2}
    assert "earned" not in night.narrator.open("recap/players").text
    page.tap("Award experience")
    assert balances(night) == {MARA: 5, TOMAS: 3}
    assert night.narrator.sees("Everyone present earned 3 experience.")


def test_an_award_can_lock_the_sheets_so_that_it_is_worth_something(night):
    night.storyteller.open("nights").tap("Award experience", lock="on")
    assert editor(night.mara).sees("You have 3 experience to spend")


def test_staff_who_raise_dots_choose_whether_to_charge(locked):
    def raise_to(dots):
        return locked.sheet_of(locked.mara).follow("Edit"), {"dots:Occult": dots}

    page, dots = raise_to("3")
    page.tap("Save and charge", **dots)
    assert balances(locked) == {MARA: 11} and locked.mara.open("play").sees("Occult 2 → 3")
    page, dots = raise_to("4")
    assert page.refused("Save and charge", **dots).startswith("That takes 12 experience")
    page.tap("Save free", **dots)
    assert balances(locked) == {MARA: 11}


def test_a_newcomer_finishes_their_character_for_nothing_but_only_tonight(locked):
    editor(locked.tomas).tap("Save", **{"dots:Drive": "3"})
    locked.narrator.open("desk").tap("Approve")
    locked.new_night()
    assert editor(locked.tomas).refused("Save", **{"dots:Drive": "4"}).startswith("That costs 12")


def test_a_latecomer_who_was_missed_is_not_said_to_have_been_paid(night):
    night.check_in(night.mara, night.tomas)
    night.storyteller.open("nights").tap("Award experience")
    night.check_in(night.ilse)
    assert "1 of the 3 who came has not had" in night.storyteller.open("nights").html
    assert night.narrator.open("recap/players").sees("drawn. 2 players earned 3 experience.")
    night.storyteller.tap("Award experience", points="1")
    assert night.narrator.open("recap/players").sees("3 experience. 1 player earned 1 experience.")


def test_closing_names_a_player_who_drew_and_missed_the_door(night):
    night.check_in(night.mara)
    night.examine(night.noor, "The Prince's desk", 7)
    assert night.storyteller.open("nights").sees("Played, but not checked in: Noor")
    assert night.narrator.open("recap/staff").sees("Mara Voss Played without checking in: Noor")
    assert not night.narrator.open("recap/players").sees("Noor")
    night.check_in(night.noor)
    assert not night.storyteller.open("nights").sees("not checked in")
    assert not night.narrator.open("recap/staff").sees("without checking in")

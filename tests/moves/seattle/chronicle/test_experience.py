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
    assert "Carried over: 1 condition and 1 disguise." in night.new_night().notice
    assert page.tap("Take it off").tap("Lift Cursed").sees("No conditions or disguises.")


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
    assert all(each in staff for each in ("Mara Voss, Noor", "examined", "The ferry", "+3"))
    assert "Marked cards" not in staff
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

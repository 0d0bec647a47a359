"""The sheet and its editor."""

import pytest

from tests.web.seattle.test_importing import imported


def edit(phone):
    return phone.open("sheet").follow("Edit")


def dots(**traits):
    return {f"dots:{name.replace('_', ' ')}": str(value) for name, value in traits.items()}


def test_every_field_is_saved_shown_and_logged(night):
    lists = {"specialty": "Boats", "specialty:0": "Drive", "discipline": "Vigor"}
    lists |= {"discipline:0": "3", "merit": "Herd", "merit:0": "4"}
    lists |= {"equipment": "Axe", "equipment:0": "+3"}
    texts = {"name": "Mara V", "player": "Sam", "clan": "Daeva", "covenant": "Unbound"}
    rated = dots(Wits=6, Drive=2, Blood_Potency=6, Humanity=5)
    mara = edit(night.mara).tap("Save", notes="<i>Owes", **lists, **texts, **rated)
    for shown in (
        *("Mara V Daeva · Unbound · played by Sam", "Wits ●●●●●●", "Drive (Boats) ●●○○○"),
        *("Vigor ●●●○○", "Herd ●●●●○", "Axe +3", "Blood Potency 6", "Humanity 5", "<i>Owes"),
    ):
        assert shown in mara.text
    (entry,) = night.entries("sheet")
    for logged in ("Sam", "Daeva", "Unbound", "Wits 3 → 6", "Boats", "Vigor", "Herd", "Axe"):
        assert logged in entry["text"]
    edit(mara).tap("Save")
    assert night.entries("sheet") == [entry]


def test_overrides_and_staff_notes_are_the_staffs(night):
    night.sheet_of(night.mara).follow("Edit").tap("Save", staff_notes="A spy", **dots(Size=6))
    mara = edit(night.mara).tap("Save", staff_notes="", **dots(Size=9))
    assert mara.sees("Size 6")
    assert "8 boxes" in mara.html
    mara.open("log")
    assert not [body for body in mara.received if "A spy" in body or "staff notes" in body]
    assert night.sheet_of(mara).sees("A spy")
    assert night.storyteller.follow("Edit").tap("Save", **dots(Size="")).sees("Size 5")


def test_a_saved_test_follows_the_sheet(night):
    assert night.mara.open("sheet").sees("Firearms 5")
    assert edit(night.mara).tap("Save", **dots(Firearms=4)).sees("Firearms 7")
    assert night.mara.open("play").tap("Pistol").tap("Card 1")
    assert night.entries("test")[0]["pool"] == 7


@pytest.mark.parametrize(("decision", "wits"), [("Approve", "●●●●●"), ("Refuse", "●●●○○")])
def test_an_edit_to_a_locked_sheet_waits_for_staff(night, decision, wits):
    night.set_rules(sheets_locked="on")
    mara = edit(night.mara).tap("Save", **dots(Wits=5))
    assert mara.sees("Waiting for staff to approve: Wits 3 → 5")
    assert mara.sees("Wits ●●●○○")
    night.narrator.open("desk").tap(decision)
    assert mara.sees(f"Wits {wits}")
    assert not mara.sees("Waiting")
    assert len(night.entries("sheet_decision")) == 1


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (dots(Wits=6), "Wits 6 is too high for Blood Potency 1"),
        (dots(Blood_Potency=11), "from 0 to 10"),
        ({"name": "tomas reyl"}, "already in this game"),
        ({"merit": "Herd", "merit:0": "0"}, "Herd has no dots"),
        ({"specialty": "Boats", "specialty:0": ""}, "Choose the Skill"),
        ({"equipment": "Axe", "equipment:0": "sharp"}, "whole number"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(night, typed, said):
    assert said in edit(night.mara).refused("Save", **typed)
    assert night.entries("sheet") == []


def test_an_imported_merit_with_no_dots_does_not_block_edits(night):
    imported(night.narrator, "Name,Wits,Merits\nMara Voss,3,Herd 0")
    assert edit(night.mara).tap("Save", clan="Daeva").sees("Herd ○○○○○")


def test_another_players_sheet_is_closed(night):
    assert night.tomas.open(f"cast/{night.mara.seat_id}").status == 404

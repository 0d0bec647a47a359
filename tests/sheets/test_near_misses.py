"""Misspelt headings and names."""

import pytest

from larpapp.rules.names import bare
from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import plan_import, read_cast


@pytest.mark.parametrize(
    "layout",
    ["Name,Wits,{}\nAnn,2,3", "Ann\nWits 2\nSkills: {} 3", "Ann\nWits 2\n{}: 3"],
    ids=["table", "list", "line"],
)
@pytest.mark.parametrize(
    ("typed", "meant"), [("Ocult", "Occult"), ("Persuade", "Persuasion"), ("Strenght", "Strength")]
)
def test_a_misspelt_trait_is_a_loss_with_a_guess(layout, typed, meant):
    cast = read_cast(layout.format(typed).encode())
    (loss,) = cast.losses
    assert f"Did you mean {meant}?" in loss.message
    assert "House Skills" not in loss.message
    assert loss in cast.remarks


def test_only_a_column_of_dots_is_a_loss():
    cast = read_cast(b"#,No.,Name,Wits,Age,Year,Seamanship,Barfly\n1,1,Ann,2,9,1920,3,2")
    assert [loss.where for loss in cast.losses] == ["column G", "column H"]
    assert [each for each in cast.remarks if "House Skills" in each.message] == cast.losses


@pytest.mark.parametrize("text", ["Wits,Name\nlots,Ann", "Wits,Name\n33,Ann", "Ann\nWits 33"])
def test_a_problem_names_its_character(text):
    (problem,) = read_cast(text.encode()).to_json()["problems"]
    assert problem["where"] in ("row 2, Wits", "line 2, Wits")
    assert problem["message"].startswith("Ann: Wits ")


def plan(names, existing):
    rows = "".join(f"{name};2\n" for name in names)
    return plan_import(f"Name;Wits\n{rows}".encode(), sheets=map(Sheet, existing))


@pytest.mark.parametrize(
    "typed", ["Mara Vos", "Mara Vosss", "Maar Voss", "Mira Voss", "Voss, Mara"]
)
def test_a_new_name_near_an_absent_one_is_remarked_on(typed):
    found = plan([typed, "Ann"], ["Mara Voss", "Ann", "Bo"])
    (double,) = found.doubles
    assert (double.where, found.absent) == (typed, ["Mara Voss", "Bo"])
    assert "Did you mean Mara Voss" in double.message
    assert double in found.cast.remarks


def test_numbered_and_short_names_and_both_twins_in_one_file_are_no_slips():
    assert plan(["Ghoul 2", "Jo", "Mara", "Mira"], ["Ghoul 1", "Bo", "Mara"]).doubles == []


def test_every_slip_in_the_largest_cast_is_found():
    numbers = range(2_000)
    found = plan([f"Gest {each}" for each in numbers], [f"Guest {each}" for each in numbers])
    assert len(found.doubles) == 2_000


def test_a_character_with_a_problem_is_not_called_absent():
    assert plan_import(b"Name,Wits\nAnn,lots", sheets=[Sheet("Ann")]).absent == []


@pytest.mark.parametrize(
    ("one", "other"), [("राम", "रमा"), ("カイ", "ガイ"), ("?", "!"), ("🦇", "🐺")]
)
def test_marks_that_make_another_name_are_kept(one, other):
    assert bare(one) != bare(other)

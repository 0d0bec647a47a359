"""What is saved, answered, corrected or drawn on paper keeps all that it was built with."""

import pytest

from larpapp.sheets import read_cast
from tests.support.seattle import OCCULT, PISTOL

MARA, TOMAS = "Mara Voss", "Tomas Reyl"
KILLING_BLOW = PISTOL | {
    **{"kind": "resisted", "stakes": "lethal", "again": "9", "willpower": "on", "vitae": "1"},
    **{"modifier": "Darkness", "other": "1", "other_label": "Luck, again", "equipment": "Revolver"},
}


def save(night, **pool):
    night.mara.open("play").tap("Save this test", purpose="Kill", **pool)


def test_a_saved_test_keeps_its_kind_stakes_costs_and_again_and_follows_the_games_modifiers(night):
    save(night, **KILLING_BLOW)
    night.narrator.open("settings").tap("Add to the list", name="Darkness", value="-3")
    night.pair(night.mara, night.tomas)
    night.mara.tap("Kill")
    night.stack(5)
    night.tomas.open("play").tap("Defend")
    assert night.mara.sees("Waiting for staff")
    night.narrator.open("desk").tap("Let it go ahead")
    night.mara.tap("Card 1")
    [entry] = night.entries("test")
    assert (entry["action"], entry["stakes"], entry["reading"]["again"]) == ("Kill", "lethal", 9)
    assert {line["label"]: line["value"] for line in entry["lines"]} == {
        **{"Dexterity": 3, "Firearms": 2, "Revolver": 2, "Luck, again": 1, "Willpower": 3},
        **{"Vitae": 2, "Darkness": -3, "Target’s Defense": -2},
    }
    assert (night.state(MARA)["vitae"], night.state(MARA)["willpower"]) == (9, 4)


@pytest.mark.parametrize(
    "pool",
    [
        KILLING_BLOW,
        {"plain": "7", "kind": "extended", "goal": "12", "stakes": "key plot"},
        OCCULT | {"trait": "Haven", "kind": "contested", "answer": ["Wits", "Empathy", "Humanity"]},
        OCCULT | {"kind": "teamwork", "specialty": "Ghosts"},
    ],
    ids=lambda pool: pool["kind"],
)
def test_a_saved_test_comes_back_whole_from_the_casts_spreadsheet(night, pool):
    save(night, helper=night.code(night.ilse), **pool)
    exported = night.storyteller.open("cast").follow("Export the cast").html
    [sheet] = [each for each in read_cast(exported.encode()).characters if each.name == MARA]
    [change] = night.entries("sheet")
    assert change["after"]["saved_tests"][-1] == {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in vars(sheet.saved_tests[-1]).items()
    }
    assert sheet.saved_tests[-1].kind == pool["kind"]


def paper(night, **pool):
    night.mara.open("play").tap("Log the paper result", **PISTOL, cards="8", **pool)
    return night.entries("test")[-1]


def test_a_paper_result_keeps_its_kind(night):
    night.pair(night.mara, night.tomas)
    assert "resistance" in night.mara.refused("Log the paper", **PISTOL, cards="8", kind="resisted")
    entry = paper(night, kind="resisted", said="4")
    assert (entry["form"], entry["pool"]) == ("resisted", 1)
    for _ in range(2):
        entry = paper(night, kind="extended", goal="6")
    assert entry["form"] == "extended" and night.mara.sees("4 of 6 in all")


def challenge(night, *answer):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, **OCCULT, kind="contested", answer=list(answer))
    return night.tomas.open("play")


def test_a_defender_may_add_vitae_a_specialty_and_an_item(night):
    night.change(TOMAS, equipment={"Gloves": 1})
    page = challenge(night, "Strength", "Brawl", "Blood Potency")
    assert all(page.sees(each) for each in ("Claws +1", "Gloves +1", "Vitae +2"))
    page.tap("Resist", specialty="Claws", equipment="Gloves", vitae="1").tap("Card 1")
    assert page.sees("Pool 11") and not page.sees("other traits")


def test_an_answer_with_other_traits_is_marked_and_waits_if_modifiers_need_approval(night):
    night.set_rules(approve_modifiers="on")
    challenge(night, "Resolve").tap("Resist", trait=["Strength", "Brawl"])
    assert night.tomas.sees("Staff must approve")
    night.narrator.open("desk").tap("Approve")
    night.tomas.tap("Card 1")
    assert night.mara.open("log").sees("other traits")


def correct(night, *values, label=""):
    page = night.open_test(words="Strength")
    tap = page.fill("Read the card again", value=list(values), reason="Why")
    tap.values["label"][-1] = label
    return page.send(tap)


def test_a_correction_returns_or_charges_the_points_of_the_lines_it_changes(night):
    night.draw(night.petrov, 5, attribute="Strength", vitae="2")
    correct(night, "6", "2", "")
    assert night.state("Old Petrov")["vitae"] == 14
    correct(night, "6", "2", "3", label="Willpower")
    assert night.state("Old Petrov")["willpower"] == 6
    correct(night, "6", "40", "3", "")
    assert "needs 19 Vitae" in night.narrator.notice


def test_a_call_takes_a_discipline_that_not_all_have_and_can_be_extended(night):
    night.narrator.open("call-for-test").tap(
        "Call for the test", everyone="on", trait=["Auspex", "Humanity", "Blood Potency"], goal="20"
    )
    assert night.tomas.open("play").sees("Auspex 0 + Humanity 7 + Blood Potency 1")
    night.stack(5, 5)
    night.mara.open("play").tap("Ask to shuffle").tap("Card 1").tap("Draw on").tap("Card 1")
    assert night.mara.sees("4 of 20 in all")


def test_a_house_skill_and_a_discipline_cannot_share_a_name(night):
    settings = night.storyteller.open("settings")
    for name in ("auspex", "Theban Sorcery", "Haven"):
        assert "already has a meaning" in settings.refused("Add the Skill", name=name)
    settings.tap("Add the Skill", name="Lore")
    editor = night.ilse.open("sheet").follow("Edit")
    assert "house Skill" in editor.refused("Save", discipline="Lore", **{"discipline:0": "1"})


def test_paper_with_a_chosen_modifier_needs_staff_if_modifiers_need_approval(night):
    night.set_rules(approve_modifiers="on")
    night.pair(night.mara, night.tomas)
    paper(night, other="10", other_label="Luck")
    assert not any(each.startswith("Confirm") for each in night.tomas.open("play").buttons())
    assert night.narrator.open("desk").sees("Its modifiers need your approval.")


def test_paper_is_not_confirmed_from_the_phone_that_entered_it(night):
    night.pair(night.mara, night.tomas)
    paper(night)
    tap = night.tomas.open("play").fill("Confirm")
    night.mara.open(night.site.sign_in_path(TOMAS)).tap("Continue").send(tap)
    assert "entered on this phone" in night.mara.notice
    assert night.narrator.open("desk").sees("Paper result to confirm")


def test_refills_on_a_locked_sheet_are_one_item_and_spending_or_undoing_is_none(night):
    night.set_rules(sheets_locked="on")
    night.mara.open("sheet").tap("Spend Vitae", by=-3).tap("Spend Willpower").tap("Undo")
    assert night.narrator.open("desk").sees("Needs you · 0")
    night.mara.tap("Regain Vitae").tap("Regain Vitae")
    assert night.narrator.sees("Needs you · 1") and night.narrator.sees("Vitae 8 → 9")


def test_dots_lowered_after_a_draw_with_them_reach_the_desk_and_other_edits_do_not(night):
    def edit(**dots):
        typed = {f"dots:{name}": value for name, value in dots.items()}
        night.mara.open("sheet").follow("Edit").tap("Save", **typed)

    edit(Firearms=5, Occult=4)
    night.draw(night.mara, 5)
    edit(Occult=2)
    assert night.narrator.open("desk").sees("Needs you · 0")
    edit(Firearms=2)
    assert night.narrator.sees("Lowered Firearms to 2, after a test tonight with it at 5.")


@pytest.mark.parametrize("third", ["Auspex", "Resolve"])
def test_another_third_trait_is_the_same_try(night, third):
    night.draw(night.mara, 2, **OCCULT, trait="Obfuscate")
    night.draw(night.mara, 2, **OCCULT, trait=third)
    assert night.narrator.open("desk").sees("try 2 quick repeat")

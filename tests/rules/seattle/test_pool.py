from dataclasses import replace

import pytest

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.pool import Recipe, Standing, build_pool, in_words, resistance, total
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import DERIVED, Sheet, faults
from larpapp.rules.seattle.wounds import healed, wound_penalty, wounded

MARA = Sheet(
    "Mara",
    attributes=Sheet("").attributes | {"Dexterity": 3, "Wits": 2, "Stamina": 2, "Composure": 3},
    skills={"Firearms": 2, "Occult": 1},
    specialties={"Occult": ("Ghosts",)},
    disciplines={"Auspex": 2},
    equipment={"Revolver": 2},
)
PISTOL = ("Dexterity", "Firearms")


def pool(*traits, sheet=MARA, settings=None, wounds="", standing=(), **chosen):
    return build_pool(Recipe(traits, **chosen), sheet, settings or Settings(), wounds, standing)


@pytest.mark.parametrize(
    ("potency", "highest"), [(0, 5), (1, 5), (5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10)]
)
def test_source_traits_go_to_5_dots_and_higher_from_blood_potency_6(potency, highest):
    def is_legal(dots):
        return not list(faults(replace(MARA, blood_potency=potency, skills={"Brawl": dots})))

    assert is_legal(highest)
    assert not is_legal(highest + 1)


def test_source_a_pool_is_attribute_skill_equipment_then_modifiers_with_bonuses_first():
    lines = pool(*PISTOL, equipment="Revolver", modifiers=["Darkness", "Aiming"])
    assert in_words(lines) == "Dexterity 3 + Firearms 2 + Revolver 2 + Aiming 1 − Darkness 2"


def test_source_dexterity_3_and_firearms_2_is_5_and_at_medium_range_3():
    assert total(pool(*PISTOL)) == 5
    assert total(pool(*PISTOL, modifiers=["Medium range"])) == 3


def test_the_whole_sum_is_taken_before_it_is_held_to_the_chart():
    lines = pool("Wits", modifiers=["Long range"], other=-3, willpower=True)
    assert total(lines) == -2
    assert Reading().result(total(lines), [10]) == Reading().result(0, [10])


@pytest.mark.parametrize(
    ("traits", "size"),
    [
        (("Wits", "Composure"), 5),
        (("Wits",), 2),
        (("Firearms",), 2),
        (("Wits", "Occult", "Auspex"), 5),
    ],
)
def test_a_pool_may_be_two_attributes_one_trait_or_hold_a_discipline(traits, size):
    assert total(pool(*traits)) == size


def test_a_plain_number_is_marked_as_one():
    assert in_words(pool(plain=7)) == "Plain number 7"


@pytest.mark.parametrize(("skill", "penalty"), [("Science", -3), ("Brawl", -1), ("Empathy", -1)])
def test_a_skill_at_0_dots_costs_3_if_mental_and_otherwise_1(skill, penalty):
    assert pool("Wits", skill)[-1][:2] == ("Unskilled", penalty)


def test_a_house_skill_is_unskilled_by_its_kind():
    assert total(pool("Wits", "Lore", settings=Settings(house_skills={"Lore": "Mental"}))) == -1


def test_a_specialty_is_1_willpower_3_and_vitae_2():
    assert total(pool("Wits", "Occult", specialty="Ghosts")) == 4
    assert total(pool(*PISTOL, willpower=True)) == 8
    assert total(pool(*PISTOL, vitae=1)) == 7


def test_each_automatic_adjustment_can_be_switched_off():
    off = Settings(switched_off=["unskilled", "specialty", "wounds", "willpower", "vitae"])
    assert total(pool("Wits", "Science", settings=off, wounds="///////")) == 2
    assert total(pool("Wits", "Occult", specialty="Ghosts", settings=off)) == 3
    for spent in ({"willpower": True}, {"vitae": 1}):
        with pytest.raises(Refusal, match="does not spend"):
            pool(*PISTOL, settings=off, **spent)


def test_a_standing_modifier_touches_only_the_pools_it_names():
    storm = [Standing("Thunderstorm", -2, "Firearms"), Standing("Din", -1, "Mental")]
    assert total(pool(*PISTOL, standing=storm)) == 3
    assert total(pool("Wits", "Occult", standing=storm)) == 2


@pytest.mark.parametrize(
    ("traits", "chosen", "cause"),
    [
        ((), {}, "Choose an Attribute"),
        (("Wits", "Wits"), {}, "each of them once"),
        (("Wits", "Dominate"), {}, "Dominate is not on this sheet"),
        (("Wits",), {"plain": 3}, "not both"),
        (PISTOL, {"specialty": "Ghosts"}, "not a specialty"),
        (PISTOL, {"equipment": "Cannon"}, "Cannon"),
        (PISTOL, {"vitae": 2}, "allows 1 Vitae a turn"),
        (("Wits",), {"vitae": 1}, "only to a Physical pool"),
    ],
)
def test_a_pool_that_the_sheet_cannot_give_is_refused(traits, chosen, cause):
    with pytest.raises(Refusal, match=cause):
        pool(*traits, **chosen)


def test_derived_traits_follow_the_dots_unless_staff_override_them():
    assert [MARA.derived(trait) for trait in DERIVED] == [5, 7, 4, 2, 6, 9, 10]
    assert replace(MARA, overrides={"Size": 6}).derived("Health") == 8


def test_resistance_subtracts_the_trait_and_2_more_for_willpower():
    assert total(resistance("Defense", MARA, willpower=False)) == -2
    assert total(resistance("Composure", MARA, willpower=True)) == -5


def test_the_last_three_health_boxes_give_minus_1_2_and_3():
    assert [wound_penalty("/" * n, 7) for n in range(8)] == [0, 0, 0, 0, 0, -1, -2, -3]


@pytest.mark.parametrize(
    ("before", "wound", "after"),
    [
        ("/", "*", "*/"),
        ("X//", "/", "XX/"),
        ("X//", "X", "XX/"),
        ("*XX", "/", "**X"),
        ("X//", "*", "*X/"),
    ],
)
def test_wounds_sit_worst_first_and_a_full_track_upgrades_the_mildest(before, wound, after):
    assert wounded(before, 3, wound) == after


def test_only_a_wound_that_is_there_can_be_healed():
    assert healed("X//", "/") == "X/"
    with pytest.raises(Refusal):
        healed("X//", "*")

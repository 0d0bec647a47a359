"""Each rule of a fight, worked by hand. Card plus pool of 10 is one success, and 13 is two."""

import pytest

MARA, TOMAS, DARIO, DOORMAN = "Mara Voss", "Tomas Reyl", "Dario Quill", "The Doorman"


def lines(entry):
    return {line["label"]: line["value"] for line in entry["lines"]}


@pytest.mark.parametrize(
    "item, pool, wounds",
    [
        ("Unarmed", 3 - 1 - 3, {}),
        ("Brass knuckles", 3 - 1 + 1 - 3, {}),
        ("Club", 6 + 2 - 3, {"bashing": 2}),
        ("Knife", 6 + 1 - 3, {"lethal": 1}),
        ("Stake", 6 + 1 - 3, {"lethal": 1}),
        ("Small axe", 6 + 2 - 3, {"lethal": 2}),
        ("Sword", 6 + 3 - 3, {"lethal": 2}),
        ("Light pistol", 3 - 1 + 2, {"bashing": 1}),
        ("Heavy pistol", 3 - 1 + 3, {"bashing": 2}),
        ("Shotgun", 3 - 1 + 4, {"bashing": 2}),
        ("Rifle", 3 - 1 + 5, {"bashing": 2}),
    ],
)
def test_each_success_is_a_wound_of_the_weapons_kind(night, item, pool, wounds):
    """Dario has Strength 3, Dexterity 3 and Weaponry 3. Mara is a vampire with Defense 3."""
    night.change(DARIO, equipment={} if item == "Unarmed" else {item: 0})
    entry = night.blow(night.dario, item, night.mara, 8)
    assert (entry["action"], entry["pool"], night.wounds(MARA)) == (item, pool, wounds)
    assert entry["reading"]["again"] == (9 if item == "Shotgun" else 10)


def test_both_sides_are_told_what_the_blow_did_and_the_wounded_is_offered_healing(night):
    night.blow(night.dario, "Stiletto", night.tomas, 8)
    assert night.dario.sees("Tomas Reyl takes 2 lethal.")
    assert night.tomas.sees("You take 2 lethal.")
    night.tomas.tap("Heal lethal")
    assert (night.wounds(TOMAS), night.state(TOMAS)["vitae"]) == ({"lethal": 1}, 9)


def test_a_thrown_weapon_is_dexterity_and_athletics(night):
    page = night.storyteller.open("rulebook/row?kind=weapon")
    page.tap("Save", Name="Hatchet", Weapon="thrown", Bonus="1", Wound="lethal")
    night.change(TOMAS, equipment={"Hatchet": 0})
    entry = night.blow(night.tomas, "Hatchet", night.mara, 8)
    assert lines(entry) == {"Dexterity": 2, "Athletics": 2, "Hatchet": 1, "Target’s Defense": -3}
    assert night.wounds(MARA) == {"lethal": 1}


def test_gunfire_is_lethal_to_a_mortal(night):
    night.change(TOMAS, blood_potency=0)
    night.blow(night.mara, "Revolver", night.tomas, 6)
    assert night.wounds(TOMAS) == {"lethal": 2}


@pytest.mark.parametrize(
    "armour, off_a_blade, off_a_gun",
    [
        ("Thick clothes", 3 + 1, 0),
        ("Kevlar vest", 3 + 1, 2),
        ("Flak jacket", 3 - 1 + 2, 3),
        ("Riot gear", 3 - 2 + 3, 4),
    ],
)
def test_armour_and_what_it_costs_in_defense(night, armour, off_a_blade, off_a_gun):
    night.change(MARA, equipment={armour: 0})
    night.change(DARIO, equipment={"Stiletto": 1, "Rifle": 5})
    assert night.blow(night.dario, "Stiletto", night.mara, 2)["pool"] == 7 - off_a_blade
    night.dario.tap("Done")
    assert night.blow(night.dario, "Rifle", night.mara, 2)["pool"] == 7 - off_a_gun


def test_only_the_best_armour_counts(night):
    night.change(MARA, equipment={"Thick clothes": 0, "Flak jacket": 0, "Kevlar vest": 0})
    night.change(DARIO, equipment={"Rifle": 5})
    assert night.blow(night.dario, "Rifle", night.mara, 2)["pool"] == 7 - 3


def test_an_item_that_is_only_a_name_and_a_bonus_is_no_weapon_until_someone_says_so(night):
    night.change(DARIO, equipment={"Crowbar": 2})
    assert not any(each.startswith("Crowbar") for each in night.dario.open("play").buttons())
    night.sheet_of(night.dario).follow("Make it a weapon").tap("Save", Weapon="melee")
    assert night.pool_of(night.dario, "Crowbar") == 8


def test_defense_falls_with_each_attack_and_armour_and_celerity_do_not(night):
    night.change(DARIO, equipment={"Thick clothes": 0})
    staff = night.fight(DARIO, "Old Petrov")
    night.dario.open("play").tap("Done").tap("Celerity")
    pools = []
    for _ in range(4):
        night.petrov.open("play").tap("Done")
        pools.append(night.blow(night.petrov, "Unarmed", night.dario, 2)["pool"])
    assert pools == [12 - defense - 1 - 2 for defense in (2, 1, 0, 0)]
    staff.open("combat").tap("Next turn")
    assert (night.state(DARIO)["defense"], night.conditions(DARIO)) == (0, ["Celerity"])
    staff.tap("Next turn")
    assert (night.state(DARIO)["defense"], night.conditions(DARIO)) == (2, [])


def test_a_turn_that_was_ended_too_soon_is_given_back_with_all_that_it_cleared(night):
    staff = night.fight(DARIO, "Old Petrov")
    night.dario.open("play").tap("Done").tap("Celerity")
    night.blow(night.petrov.open("play").tap("Done"), "Unarmed", night.dario, 2)
    staff.open("combat").tap("Next turn").tap("Next turn")
    assert staff.sees("Round 2") and night.conditions(DARIO) == []
    colleagues = night.storyteller.open("combat").fill("Back to Old Petrov’s turn")
    assert staff.tap("Back to Old Petrov’s turn").sees("Round 1 · Old Petrov’s turn")
    assert (night.state(DARIO)["defense"], night.conditions(DARIO)) == (1, ["Celerity"])
    assert staff.sees("This round Old Petrov → Dario Quill")
    assert "End my turn" in night.petrov.open("play").buttons()
    night.storyteller.send(colleagues)
    assert "nothing was taken back" in night.storyteller.notice
    assert not any(each.startswith("Back to") for each in staff.buttons())
    assert staff.tap("Next turn").sees("Round 2 · Dario Quill’s turn")


def test_a_turn_is_not_given_back_over_what_the_next_fighter_has_paid_for(night):
    staff = night.fight(MARA, DARIO).open("combat").tap("Next turn")
    night.dario.open("play").tap("Done").tap("Celerity")
    assert "Dario Quill’s turn is already under way" in staff.refused("Back to Mara Voss")


def test_a_power_that_was_voided_does_not_come_back_with_the_turn(night):
    staff = night.fight(MARA, DARIO)
    night.dario.open("play").tap("Done").tap("Celerity")
    staff.open("combat").tap("Next turn")
    night.open_test().tap("Void", reason="A slip")
    staff.open("combat").tap("Back to Mara Voss")
    assert (night.conditions(DARIO), night.state(DARIO)["vitae"]) == ([], 10)
    assert staff.open("desk").sees("gave the turn back to Mara Voss")


def test_a_colleagues_next_turn_does_not_at_once_undo_a_turn_given_back(night):
    staff = night.fight(MARA, DARIO).open("combat").tap("Next turn")
    night.site.clock.skip(5)
    staff.tap("Back to Mara Voss")
    other = night.storyteller if staff is night.narrator else night.narrator
    assert "has just given a turn back" in other.open("combat").refused("Next turn")


def test_celerity_counts_against_gunfire_and_outside_a_combat_lasts_one_blow(night):
    night.dario.open("play").tap("Celerity")
    assert night.blow(night.mara, "Revolver", night.dario, 2)["pool"] == 7 - 2
    assert (night.conditions(DARIO), night.state(DARIO)["vitae"]) == ([], 9)


def test_a_dodge_doubles_defense_and_can_be_made_while_the_blow_waits(night):
    night.pair(night.dario, night.mara)
    night.dario.tap("Stiletto")
    night.mara.open("play").tap("Dodge")
    assert night.mara.sees("Defense 6")
    night.mara.tap("Defend", willpower="on")
    assert night.dario.sees("Pool -1")


def test_a_dodge_is_not_offered_against_a_bullet_but_celerity_is(night):
    night.pair(night.mara, night.dario)
    night.mara.tap("Revolver")
    offered = [each.split()[0] for each in night.dario.open("play").buttons()]
    assert "Celerity" in offered
    assert "Dodge" not in offered


def test_an_action_with_no_draw_says_what_it_cost(night):
    assert night.dario.open("play").tap("Celerity").sees("It cost 1 Vitae.")


def test_an_all_out_attack_is_two_more_and_gives_up_defense(night):
    night.dario.open("play").tap("All-out attack")
    assert night.pool_of(night.dario, "Stiletto") == 9
    assert night.state(DARIO)["defense"] == 0


def test_the_surprised_have_no_defense(night):
    night.sheet_of(night.mara).tap("Put on the condition", condition="Surprised")
    assert night.blow(night.dario, "Stiletto", night.mara, 2)["pool"] == 7


def test_one_who_relents_subtracts_nothing(night):
    night.change(MARA, equipment={"Riot gear": 0})
    entry = night.blow(night.dario, "Stiletto", night.mara, 3, answer="Relent")
    assert (entry["pool"], night.wounds(MARA)) == (7, {"lethal": 1})


def test_claws_add_one_and_are_aggravated_and_resilience_makes_some_lethal(night):
    night.change("Old Petrov", disciplines={"Protean": 3})
    night.petrov.open("play").tap("Claws of the Wild").tap("Done")
    night.tomas.open("play").tap("Resilience")
    assert night.blow(night.petrov, "Unarmed", night.tomas, 5)["pool"] == 12 + 1 - 2
    assert night.wounds(TOMAS) == {"lethal": 1, "aggravated": 2}
    night.petrov.tap("Done")
    night.blow(night.petrov, "Unarmed", night.tomas, 2)
    assert night.wounds(TOMAS) == {"lethal": 1, "aggravated": 4}


def test_vigor_adds_its_dots_to_strength_for_the_scene(night):
    night.petrov.open("play").tap("Vigor")
    assert night.pool_of(night.petrov, "Unarmed") == 16
    assert "already on" in night.petrov.refused("Vigor")
    night.narrator.open("scene").tap("End the scene")
    assert night.pool_of(night.petrov, "Unarmed") == 12


def test_merits_count_by_themselves_and_an_override_still_wins(night):
    merits = {"Giant": 4, "Fast Reflexes": 2, "Fleet of Foot": 3, "Iron Stamina": 1}
    night.change(MARA, merits=merits)
    assert night.mara.open("sheet").sees("Initiative 8 Speed 13 Size 6")
    assert (night.state(MARA)["health"], night.state(TOMAS)["health"]) == (8, 9)
    night.wound(MARA, "bashing", 7)
    night.mara.open("play").tap("OK")
    assert night.pool_of(night.mara, "Revolver") == 7 - 2 + 1
    night.change(MARA, overrides={"Speed": 4})
    assert night.mara.open("sheet").sees("Speed 4")


def test_a_vampire_falls_into_torpor_and_takes_no_turn_until_staff_lift_it(night):
    night.wound(MARA, "lethal", 6)
    staff = night.fight(DARIO, MARA, TOMAS)
    night.dario.open("play").tap("Done")
    entry = night.blow(night.dario, "Stiletto", night.mara, 6)
    assert (entry["stakes"], night.conditions(MARA)) == (None, ["Torpor"])
    assert night.mara.sees("You are in Torpor.")
    assert staff.open("combat").sees("A character has fallen")
    assert staff.tap("Next turn").sees("Tomas Reyl’s turn")
    assert "cannot act" in night.mara.refused("Request draw", attribute="Wits")
    staff.tap("Lift Torpor from Mara Voss").tap("Next turn").tap("Next turn")
    assert staff.sees("Mara Voss’s turn")


def test_a_blow_that_could_kill_on_a_ten_is_lethal_by_itself_and_waits_for_staff(night):
    night.wound(DOORMAN, "lethal", 6)
    staff = night.fight(DARIO, DOORMAN)
    night.stack(8)
    night.aim(night.dario.open("play").tap("Done"), DOORMAN).tap("Stiletto")
    assert night.dario.sees("Waiting for staff")
    assert staff.open("combat").sees("Needs you · 1")
    staff.tap("Let it go ahead")
    night.dario.tap("Card 1")
    assert night.conditions(DOORMAN) == ["Dying"]


def test_wounds_that_a_run_of_10_again_makes_fatal_wait_for_staff(night):
    night.wound(DOORMAN, "lethal", 4)
    staff = night.fight(DARIO, DOORMAN)
    night.stack(10, 9, 9, 2)
    night.aim(night.dario.open("play").tap("Done"), DOORMAN).tap("Stiletto")
    for _ in range(4):
        night.dario.tap("Card 1")
    assert night.dario.sees("These wounds could kill, so they wait for staff.")
    assert (night.wounds(DOORMAN), night.conditions(DOORMAN)) == ({"lethal": 4}, [])
    staff.open("combat").tap("Let the wounds land")
    assert (night.wounds(DOORMAN), night.conditions(DOORMAN)) == ({"lethal": 8}, ["Dying"])


def test_of_two_blows_at_once_the_second_waits_if_it_has_become_fatal(night):
    night.wound(DOORMAN, "lethal", 3)
    night.fight(DARIO, MARA, DOORMAN)
    night.stack(9, 9)
    for phone, weapon in ((night.dario, "Stiletto"), (night.mara, "Revolver")):
        night.aim(phone.open("play").tap("Done"), DOORMAN).tap(weapon)
    night.dario.tap("Card 1")
    night.mara.tap("Card 1")
    assert night.wounds(DOORMAN) == {"lethal": 5}
    assert night.mara.sees("wait for staff")


def test_an_aggravated_last_box_is_death_but_never_by_a_players_own_tap(night):
    night.mara.open("sheet").tap("Take aggravated", by=7)
    assert night.conditions(MARA) == ["Torpor"]
    night.mara.tap("Undo")
    assert night.conditions(MARA) == []
    night.wound(MARA, "aggravated", 7)
    assert night.conditions(MARA) == ["Dead"]
    night.pair(night.dario, night.mara)
    assert night.dario.refused("Stiletto") == "Mara Voss is already dead."


def test_a_blow_at_one_who_dies_before_it_lands_changes_nothing(night):
    night.pair(night.dario, night.mara)
    night.dario.tap("Stiletto")
    night.stack(9)
    night.mara.open("play").tap("Defend")
    night.sheet_of(night.mara).tap("Put on the condition", condition="Dead")
    assert night.dario.tap("Card 1").sees("Mara Voss was already dead, so nothing changes.")
    assert night.wounds(MARA) == {}


def test_outside_a_combat_an_npc_waits_for_staff_and_a_lethal_blow_is_one_item(night):
    night.wound(DOORMAN, "lethal", 6)
    night.aim(night.dario, DOORMAN).tap("Stiletto")
    assert "Target’s" not in night.dario.look().text
    night.dario.tap("Mark lethal")
    desk = night.narrator.open("desk")
    assert desk.sees("Needs you · 1") and desk.sees("Lethal test")
    desk.tap("Accept for The Doorman")
    assert desk.sees("Needs you · 0") and night.dario.sees("Pick a card")


def test_staff_run_an_npcs_attack_from_combat(night):
    night.mara.open("play")
    staff = night.fight(DOORMAN, MARA).open("combat")
    staff.tap("Mara Voss: aim at them").tap("Unarmed")
    night.stack(8)
    night.mara.open("play").tap("Defend")
    staff.tap("Card 1")
    assert staff.sees("The Doorman → Mara Voss Unarmed · card 8 · 1 success · Mara Voss takes 1")
    assert "Mara Voss takes 1" in staff.page.css_first(".turn .just-did").text()
    staff.tap("Next turn").tap("Next turn")
    assert not staff.sees("This round") and not staff.sees("Mara Voss takes 1")


def test_an_npc_is_copied_into_the_fight(night):
    night.wound(DOORMAN, "bashing", 2)
    night.fight(MARA, DOORMAN).tap("Add copies of The Doorman", copies="3")
    names = [f"{DOORMAN} ({number})" for number in (2, 3, 4)]
    assert [night.wounds(name) for name in names] == [{}] * 3
    assert all(night.mara.open("play").sees(name) for name in names)


def test_a_disguise_put_on_in_a_fight_changes_the_order(night):
    night.fight(DARIO, MARA)
    night.sheet_of(night.dario).tap("Put it on", name="The Stranger")
    order = night.mara.open("play").page.css_first(".turns").text()
    assert "The Stranger" in order and "Dario" not in order


def test_a_player_is_told_of_a_wound_from_staff(night):
    night.wound(MARA, "lethal", 2)
    assert night.mara.open("play").sees("took 2 lethal wounds")


@pytest.mark.parametrize("cards", [(), (7,)])
def test_a_frenzy_that_staff_call_off_cannot_be_drawn_on(night, cards):
    night.stack(*cards)
    night.call_for("Resist frenzy", night.mara, goal="9")
    for _ in cards:
        night.mara.open("play").tap("Card 1")
    night.open_test(words="Mara Voss").tap("Call it off")
    assert night.mara.open("play").sees("Called off")
    assert not {"Draw on", "Same test again"} & set(night.mara.buttons())
    assert not night.mara.sees("draw on later")
    for receipt in [each.attributes["href"] for each in night.mara.open("log").page.css(".log a")]:
        assert "Draw on" not in night.mara.open(receipt).buttons()

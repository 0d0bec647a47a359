import pytest

from tests.support.seattle import OCCULT, PISTOL, STEALTH


def test_a_call_shows_where_the_caller_is_and_only_one_narrator_can_claim_it(night):
    night.mara.open("narrator").tap("Call a Narrator", where="cellar")
    late = night.storyteller.look().fill("Claim")
    assert night.narrator.tap("Claim").sees("cellar")
    assert night.storyteller.send(late).status_code == 409
    assert night.storyteller.notice == "Bram is already on it."
    assert night.mara.sees("Bram is on the way")
    assert night.narrator.tap("Done").sees("Needs you · 0")


def test_a_correction_reads_the_same_card_again_and_the_original_stays(night):
    night.ready_to_pick(8, **STEALTH).tap("Card 1")
    night.open_test().tap("Read the card again", value=["3", "3", "-2"], reason="It was dark")
    for phone in (night.mara, night.tomas):
        assert phone.sees("pool to 4, which reads 1 success: It was dark")
    assert night.entries("test")[0]["successes"] == 2
    assert night.entries("ruling")[0]["about"] == night.entries("test")[0]["id"]


def test_a_ruling_on_one_side_of_a_contest_changes_its_winner(night):
    night.ready_to_pick(2, 8, **PISTOL, kind="contested").tap("Card 1")
    night.tomas.tap("Card 1")
    night.open_test(words="Tomas Reyl →").tap("Set it", successes="4", reason="Fortitude")
    assert night.tomas.sees("You win")


def test_a_ruling_needs_a_reason(night):
    night.ready_to_pick(8).tap("Card 1")
    assert night.open_test().refused("Void it") == "The reason is missing."


def test_of_two_narrators_ruling_on_one_test_the_second_is_told_and_changes_nothing(night):
    night.ready_to_pick(8).tap("Card 1")
    stale = night.open_test(night.storyteller).fill("Void it", reason="No")
    night.open_test().tap("Set it", successes="1", reason="Yes")
    assert night.storyteller.send(stale).status_code == 409
    assert "Someone ruled on this test" in night.storyteller.notice
    assert [each["ruling"] for each in night.entries("ruling")] == ["set"]


def test_source_staff_decide_which_modifiers_apply_and_how_large_they_are(night):
    night.narrator.open("settings").tap("Add to the list", name="Fog", value="-3")
    pick = night.ready_to_pick(**PISTOL, modifier="Fog").fill("Card 1")
    night.open_test().tap("Set the pool", value=["3", "2", "-1", "2"])
    assert night.mara.sees("Dexterity 3 + Firearms 2 + Modifier 2 − Fog 1")
    assert night.mara.send(pick).status_code == 409


def test_standing_modifiers_last_for_the_scene_or_until_lifted_from_the_character(night):
    scene = night.narrator.open("scene")
    scene.tap("Add the modifier", label="Thunderstorm", value="-2", applies_to="Firearms")
    night.sheet_of(night.mara).tap("Add the modifier", label="Blessed", value="1")
    assert night.draw(night.mara, 5).sees("Firearms 2 + Blessed 1 − Thunderstorm 2")
    scene.tap("End the scene")
    assert night.draw(night.mara, 5).sees("Firearms 2 + Blessed 1 Pool 6")
    night.storyteller.tap("Lift Blessed")
    assert night.draw(night.mara, 5).sees("Pool 5")


def test_a_game_can_make_players_own_modifiers_wait_for_approval(night):
    night.set_rules(approve_modifiers="on")
    assert night.draw(night.mara, 5).sees("1 success")
    assert "Card 1" not in night.request(night.mara, **PISTOL, other="5").buttons()
    night.narrator.tap("Approve")
    assert "Card 1" in night.mara.buttons()


def test_staff_can_call_for_a_test_from_some_or_all_and_it_cannot_be_dodged(night):
    night.narrator.open("call-for-test").tap("Call for the test", character=night.mara.seat_id)
    assert night.mara.sees("Wits 3 + Composure 3")
    assert "Call it off" not in night.mara.buttons()
    assert night.mara.tap("Spend Willpower").sees("Pool 9")
    assert not night.tomas.sees("Pick a card")
    night.narrator.open("call-for-test").tap("Call for the test", everyone="on")
    assert night.tomas.sees("Pick a card")


def test_an_announcement_reaches_everyone_and_a_note_can_be_answered(night):
    night.narrator.open("scene").tap("Announce", text="The Prince arrives")
    assert night.tomas.sees("The Prince arrives")
    assert not night.tomas.tap("OK").sees("The Prince arrives")
    night.sheet_of(night.mara).tap("Send the note", text="You smell smoke")
    night.mara.tap("Send", text="From where?")
    night.narrator.open("desk").tap("Send", near="From where?", text="Below")
    assert night.mara.sees("Note from Bram: Below")


def test_staff_play_npcs_and_act_for_players_with_no_phone(night):
    petrov = night.site.seat("Old Petrov").id
    night.stack(5, 5)
    for seat_id, saved in ((night.doorman_id, "Shove"), (petrov, "Seize")):
        acting = night.site.signed_in("Bram").open(f"/s/{seat_id}/play")
        assert acting.tap(saved).tap("Card 1").sees("success")
    assert [(each["by"], each["entered_by"]) for each in night.entries("test")] == [
        ("The Doorman", "Bram"),
        ("Old Petrov", "Bram"),
    ]


def test_a_test_against_an_npc_reaches_the_desk_at_once(night):
    code = night.narrator.open(f"cast/{night.doorman_id}").page.css_first(".code").text()
    night.request(night.mara, **PISTOL, kind="resisted", against=code)
    assert night.narrator.open("desk").sees("Target has not accepted")


def test_a_scan_of_a_players_code_opens_their_sheet_for_staff(night):
    assert night.narrator.open(f"/p/{night.code(night.mara)}").sees("Ordo Dracul")


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("search=occult", ["Mara"]),
        ("search=ILSE", ["Ilse"]),
        ("search=%25", []),
        ("outcome=botch", ["Ilse"]),
        ("outcome=success", ["Mara"]),
        ("scene=2&kind=Tests", ["Ilse"]),
        ("kind=Rulings", []),
        ("scene=x&before=99999999999999999999999", ["Mara", "Ilse"]),
    ],
)
def test_the_log_can_be_searched_and_filtered(night, query, shown):
    night.draw(night.mara, 8, **OCCULT)
    night.narrator.open("scene").tap("End the scene")
    night.draw(night.ilse, 1)
    rows = " ".join(row.text() for row in night.narrator.open(f"desk?{query}").page.css(".who"))
    assert [name for name in ("Mara", "Ilse") if name in rows] == shown


def test_the_log_pages_and_keeps_its_filter(night):
    for _ in range(6):
        night.narrator.open("call-for-test").tap(
            "Call for the test", everyone="on", secrecy="silent"
        )
    assert len(night.narrator.open("desk?kind=Tests").page.css(".log li")) == 30
    assert len(night.narrator.follow("Older").page.css(".log li")) == 6


def test_a_new_night_keeps_the_characters_and_files_the_old_log(night):
    night.draw(night.mara, 8, **OCCULT)
    night.stack(10)
    night.request(night.tomas).tap("Card 1")
    night.new_night()
    assert night.mara.sees("Pistol")
    assert not night.narrator.sees("Occult")
    assert night.narrator.open("desk?night=1").sees("Occult")
    assert [each["cards"] for each in night.entries("test")] == [[8], [10]]


def test_a_new_night_keeps_wounds_and_spent_points_unless_asked_to_refill(night):
    night.mara.open("sheet").tap("Spend Vitae").tap("Take lethal")
    night.new_night()
    assert night.mara.sees("X Take or heal a wound")
    assert "Vitae 9 of 10" in night.mara.text
    night.new_night(refill="on")
    assert night.mara.sees("Vitae 10 of 10")
    assert "0 lethal" in night.mara.html


def test_the_cast_is_sorted_and_searched_without_regard_to_accents(night):
    night.narrator.open("cast").tap("Add a player", name="Élodie")
    names = [each.text().split()[0] for each in night.narrator.open("cast").page.css(".cast a")]
    assert names[:3] == ["Dario", "Élodie", "Mara"]
    assert night.narrator.open("cast?search=elod").sees("Players · 1")


def test_fighters_can_target_each_other_and_staff_run_the_fight_from_one_page(night):
    combat = night.narrator.open("combat")
    combat.tap("Draw initiative", character=[night.mara.seat_id, night.doorman_id])
    night.mara.tap("Card 1").tap("Done").tap("The Doorman")
    night.stack(9)
    night.request(night.mara, **PISTOL, kind="resisted")
    night.mara.tap("Card 1")
    assert combat.tap("+ lethal to The Doorman").sees("Lethal X 1")
    assert "1 success" in combat.text


def test_staff_who_make_a_lethal_test_do_not_wait_for_themselves_and_the_log_names_them(night):
    acting = night.site.signed_in("Bram").open(f"/s/{night.doorman_id}/play")
    night.draw(acting, 5, attribute="Strength", stakes="lethal")
    assert night.storyteller.sees("by Bram")


def test_a_blow_at_a_player_with_no_phone_reaches_the_desk_at_once(night):
    code = night.narrator.open("cast").follow("Old Petrov").page.css_first(".code").text()
    night.request(night.mara, **PISTOL, kind="resisted", against=code)
    assert night.narrator.open("desk").sees("Target has not accepted")


def test_a_house_skill_joins_the_sheet_and_the_builder(night):
    night.storyteller.open("settings").tap("Add the Skill", name="Lore", category="Mental")
    assert "already has a meaning" in night.storyteller.refused("Add the Skill", name="wits")
    assert night.request(night.mara, attribute="Wits", skill="Lore").sees("Lore 0 − Unskilled 3")


def test_a_broken_grid_is_refused_and_a_whole_one_is_previewed_before_it_is_used(night):
    settings = night.storyteller.open("settings")
    assert settings.sees("Card 1 2 3 4 5 6 7 8 9 10 0: 0 0 0 0 0 0 0 0 0 1 1: 0")
    assert settings.tap("Preview the grid").follow("Change it").sees("15: 3 3 3 4")
    assert "16 rows" in settings.refused("Preview the grid", chart="1 2\n3 4")
    settings.tap("Preview the grid", chart="\r\n".join(["2 " * 10] * 16)).tap("Use this chart")
    assert night.draw(night.mara, 2).sees("2 successes")


def test_fairness_counts_every_sealed_card_and_a_player_sees_their_own(night):
    night.draw(night.mara, 10, 3)
    night.draw(night.tomas, 3)
    assert "Card 3: 2. " in night.narrator.open("fairness").html
    assert "Too few draws" in night.narrator.text
    assert "Card 3: 1. " in night.mara.open("log").follow("Feeling unlucky").html

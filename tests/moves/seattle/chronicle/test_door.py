"""Checking players in."""

import pytest

MARA, TOMAS = "Mara Voss", "Tomas Reyl"


def set_door(night, **chosen):
    night.storyteller.open("door").tap("Save the door’s rules", **chosen)


def points(night, name):
    return night.state(name)["vitae"], night.state(name)["willpower"]


@pytest.fixture
def spent(night):
    night.set_points(MARA, "Vitae", 4)
    night.set_points(MARA, "Willpower", 2)
    return night


def test_a_badge_a_strip_or_a_name_checks_a_player_in_once(night):
    assert night.check_in(night.mara) == "Mara Voss is in."
    night.narrator.tap("Check in", code=night.site.sign_in_path(TOMAS)).tap("Sister Ilse")
    assert night.narrator.sees("Night 1 · 3 of 6 in")
    assert "already checked in tonight" in night.narrator.refused("Mara Voss")
    assert "is an NPC" in night.narrator.refused("Mara Voss", character=night.doorman_id)
    assert "has the pairing code" in night.narrator.refused("Check in", code="QQQQQ")
    assert "No player" in night.narrator.refused("Check in", code=night.site.sign_in_path("Odile"))
    present = [name for name, each in night.cast().items() if each["present"]]
    assert present == [MARA, "Sister Ilse", TOMAS]
    assert len(night.entries("check_in")) == 3
    night.new_night()
    assert not night.state(MARA)["present"]


@pytest.mark.parametrize(
    ("vitae", "willpower", "expected"),
    [("as left", "as left", (4, 2)), ("less 1", "plus 1", (3, 3)), ("full", "full", (10, 5))],
)
def test_the_door_sets_vitae_and_willpower_by_the_games_rule(spent, vitae, willpower, expected):
    set_door(spent, vitae=vitae, willpower=willpower)
    spent.check_in(spent.mara)
    assert points(spent, MARA) == expected


def test_feeding_is_a_base_plus_one_draw_a_night_which_a_ruling_corrects(spent):
    night = spent
    set_door(night, vitae="feeding", feeding_base="3", feeding_action="Dexterity + Stealth")
    night.stack(8)
    assert "feeding draw is on their phone" in night.check_in(night.mara)
    assert night.mara.open("play").tap("Card 1").sees("You gain 2 Vitae.")
    assert points(night, MARA) == (5, 2)
    assert not any(each.startswith("Same test") for each in night.mara.buttons())
    night.narrator.tap("Not here").tap("Mara Voss")
    assert points(night, MARA) == (5, 2) and len(night.entries("test")) == 1
    night.open_test(words="Feeding").tap("Void", reason="Wrong pool")
    assert points(night, MARA) == (3, 2)
    night.stack(9)
    night.narrator.open("door").tap("Noor Achterberg")
    assert "Feeding: 2 successes, so Vitae 5." in night.narrator.notice


def test_a_feeding_draw_that_is_no_pool_is_refused(night):
    door = night.storyteller.open("door")
    for written, words in (("Wits + Stealht", "Did you mean Stealth?"), ("Command", "unopposed")):
        assert words in door.refused("Save the door’s", vitae="feeding", feeding_action=written)


def test_a_wrong_name_can_be_taken_back_with_its_points_and_its_draw(spent):
    set_door(spent, vitae="feeding", willpower="full")
    spent.check_in(spent.mara)
    spent.narrator.tap("Not here")
    assert points(spent, MARA) == (4, 2) and not spent.state(MARA)["present"]
    assert not spent.mara.open("play").sees("Pick a card")
    assert not spent.mara.sees("checked in")


def test_notes_wait_unseen_until_the_door(night):
    for text in ("Your sire is in town", "Never mind"):
        night.sheet_of(night.mara).tap("Keep it for the door", text=text)
    night.storyteller.tap("Remove the note 2")
    for path in ("play", "sheet", "log", "kit"):
        assert "sire is in town" not in night.mara.open(path).html
    assert "1 note delivered." in night.check_in(night.mara)
    assert night.mara.open("play").sees("Your sire is in town")
    assert not night.mara.sees("Never mind")


def test_players_check_themselves_in_only_if_the_game_allows(night):
    assert "Check in" not in night.mara.open("play").buttons()
    set_door(night, self_check_in="on")
    late = night.tomas.open("play").fill("Check in")
    assert "Check in" not in night.mara.tap("Check in").buttons()
    set_door(night, self_check_in=[])
    night.tomas.send(late)
    assert "staff check players in" in night.tomas.notice
    assert night.state(MARA)["present"] and not night.state(TOMAS)["present"]


def test_every_player_means_those_present_once_anyone_is(night):
    def called():
        page = night.narrator.open("call-for-test")
        return page.tap("Call for the test", everyone="on", secrecy="silent").text

    assert "Drew 6 tests." in called()
    night.check_in(night.mara, night.tomas)
    assert "Drew 2 tests." in called()

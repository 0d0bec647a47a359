"""Items: taking, giving and leaving them, and what they do."""

import json

KEY, MARA, TOMAS = "Silver key", "Mara Voss", "Tomas Reyl"


def holders(night, item=KEY):
    return [name for name, each in night.cast().items() if item in each["items"]]


def test_of_two_who_reach_for_one_item_the_first_has_it(night):
    late = night.scan(night.tomas, KEY).fill("Take it")
    assert night.scan(night.mara, KEY).tap("Take it").sees("You hold it")
    night.tomas.send(late)
    assert night.tomas.notice.startswith("Someone else holds Silver key")
    assert MARA not in "".join(night.tomas.received)
    assert "Take it" not in night.scan(night.ilse, KEY).buttons()
    assert holders(night) == [MARA]
    assert night.narrator.open("props").sees("Held by Mara Voss")


def test_an_item_is_given_only_when_the_other_accepts(night):
    night.scan(night.mara, KEY).tap("Take it")
    night.pair(night.mara, night.tomas)
    night.mara.open("sheet").tap("Give it to Tomas Reyl")
    assert holders(night) == [MARA] and night.mara.sees("Waiting for Tomas Reyl")
    night.tomas.open("log").tap("Refuse")
    assert night.mara.sees("Tomas Reyl refused Silver key")
    night.mara.tap("Give it to Tomas Reyl")
    assert night.tomas.sees("Mara Voss offers you Silver key")
    night.tomas.tap("Accept")
    assert holders(night) == [TOMAS] and not night.mara.sees("Waiting for")


def test_an_offer_lapses_when_its_item_is_put_down_and_anyone_can_then_take_it(night):
    night.scan(night.mara, KEY).tap("Take it")
    night.pair(night.mara, night.tomas)
    unpaired = night.mara.open("sheet").fill("Give it to", to=night.code(night.ilse))
    night.mara.send(unpaired)
    assert night.mara.notice == "Pair with Sister Ilse first."
    night.mara.tap("Give it to Tomas Reyl")
    late = night.tomas.open("play").fill("Accept")
    night.mara.tap("Put it down")
    night.ilse.open("play").tap("Pair", code=night.prop(KEY).code.lower()).tap("Take it")
    night.tomas.send(late)
    assert "no longer open" in night.tomas.notice
    assert holders(night) == ["Sister Ilse"]


def test_a_weapon_and_armour_count_while_they_are_held_and_follow_an_edit(night):
    night.add_prop("item", "Sabre", Bonus="3", Weapon="melee", Wound="aggravated")
    night.add_prop("item", "Old mail", Armour="2", Defense="-1")
    night.scan(night.dario, "Sabre").tap("Take it")
    night.scan(night.tomas, "Old mail").tap("Take it")
    assert night.blow(night.dario, "Sabre", night.tomas, 8)["pool"] == 3 + 3 + 3 - 1 - 2
    assert night.wounds(TOMAS) == {"aggravated": 2}
    night.scan(night.narrator, "Sabre").tap("Save", Bonus="1")
    assert night.pool_of(night.dario, "Sabre") == 7
    night.scan(night.narrator, "Sabre").tap("Move it", holder="")
    assert 'value="Sabre"' not in night.dario.look().html
    assert night.dario.sees("Staff took Sabre from Dario Quill")


def test_a_prop_hides_none_of_a_sheets_own_equipment_and_is_not_edited_with_it(night):
    night.add_prop("item", "Stiletto", Bonus="4")
    night.scan(night.dario, "Stiletto").tap("Take it")
    assert [night.pool_of(night.dario, e) for e in ("Stiletto", "Stiletto (prop)")] == [7, 10]
    night.dario.open("sheet").follow("Edit").tap("Save", equipment=[""])
    assert night.state("Dario Quill")["items"] == ["Stiletto"]
    assert night.pool_of(night.dario, "Stiletto") == 10


def test_staff_cannot_move_an_item_that_has_changed_hands_since_they_looked(night):
    stale = night.scan(night.narrator, KEY).fill("Move it", holder=night.ilse.seat_id)
    night.scan(night.mara, KEY).tap("Take it")
    night.narrator.send(stale)
    assert "just changed hands" in night.narrator.notice
    night.narrator.tap("Move it", holder=night.ilse.seat_id)
    assert holders(night) == ["Sister Ilse"]
    night.narrator.tap("Remove it")
    assert holders(night) == [] and night.prop(KEY) is None


def test_a_stranger_and_a_player_of_another_game_get_nothing_from_a_card(night):
    host = night.site.signed_in("host").tap("Create game", name="Elsewhere", leader="Rival")
    assert "Props" not in host.page.css_first(".tabs").text()
    host.open("cast").tap("Add a player", name="Outsider")
    assert night.scan(night.site.signed_in("Outsider"), KEY).sees("belongs to another game")
    stranger = night.scan(night.site.phone(), KEY)
    assert stranger.sees("not signed in") and KEY not in stranger.html
    stranger.tap("Continue", code=night.site.seat(MARA).sign_in_code)
    assert "Take it" in stranger.buttons()
    assert night.mara.open("/prop/QQQQQQ").sees("No prop has the code QQQQQQ")


def test_the_command_lists_every_prop_with_its_link(night, larpapp):
    night.scan(night.mara, KEY).tap("Take it")
    options = ("--public-url", "http://larp.test", "--instance", night.site.folder)
    listed = json.loads(larpapp("props", "--json", *options))
    assert [(e["name"], e["kind"], e["held_by"]) for e in listed] == [
        (KEY, "item", MARA),
        ("The Prince's desk", "clue", None),
    ]
    assert "Examine" in night.tomas.open(listed[1]["link"]).buttons()
    assert "Silver key (item, held by Mara Voss): http://larp.test/prop/" in larpapp(
        "props", *options
    )

"""Clues: each player reads what they have earned, and no byte more."""

import pytest

DESK = "The Prince's desk"
SCRATCHES, TICKET, SALT = "fresh scratches", "ferry ticket", "salt water"


def ever_sent(phone):
    for path in ("play", "sheet", "log", "kit"):
        phone.open(path)
    return {each for each in (SCRATCHES, TICKET, SALT) if each in "".join(phone.received)}


def test_a_clue_gives_more_for_more_successes_and_for_a_trait(night):
    assert night.scan(night.noor, DESK).sees("Walnut") and ever_sent(night.noor) == set()
    assert night.examine(night.noor, DESK, 4).sees(SCRATCHES)
    assert ever_sent(night.noor) == {SCRATCHES}
    night.new_scene()
    assert night.examine(night.noor, DESK, 7).sees(TICKET)
    assert night.examine(night.tomas, DESK, 3).sees("You find nothing more.")
    night.examine(night.mara, DESK, 3)
    assert (ever_sent(night.tomas), ever_sent(night.mara)) == (set(), {SALT})
    assert night.noor.open("sheet").sees(TICKET)
    desk = night.narrator.open("desk")
    assert desk.sees(
        f"Noor Achterberg examined {DESK}, and found the text for 1 success, 2 successes"
    )
    assert desk.open("props").sees("Mara Voss: Auspex 1")
    assert night.entries("test")[0]["action"] == DESK


def test_a_clue_is_examined_once_a_scene_and_a_worse_draw_loses_nothing(night):
    again = night.scan(night.noor, DESK).fill("Examine")
    night.examine(night.noor, DESK, 7)
    assert not any(each.startswith("Same test") for each in night.noor.buttons())
    night.noor.send(again)
    assert "in this scene" in night.noor.notice
    night.new_scene()
    assert night.examine(night.noor, DESK, 2).open("sheet").sees(TICKET)


def test_a_rewritten_clue_has_to_be_examined_afresh(night):
    night.examine(night.noor, DESK, 7)
    night.scan(night.narrator, DESK).tap("Save", Text="Mopped", **{"Reveals 2": "It was Edda"})
    assert night.noor.open("sheet").sees(TICKET)
    assert not night.noor.sees("Edda") and not night.noor.sees("Mopped")
    night.new_scene()
    assert night.examine(night.noor, DESK, 7).sees("It was Edda")


def test_a_draw_that_staff_called_for_comes_before_a_clues(night):
    night.call_for("Resist frenzy", night.noor)
    assert "card to pick on Play" in night.scan(night.noor, DESK).refused("Examine")


def test_a_draw_that_is_called_off_or_voided_earns_nothing_and_can_be_made_again(night):
    night.examine(night.noor, DESK).tap("Call it off")
    night.examine(night.noor, DESK, 7)
    night.open_test(words="Wits").tap("Void", reason="Not in the room")
    assert not night.noor.open("sheet").sees(SCRATCHES)
    night.examine(night.noor, DESK, 2)
    night.open_test(words="Wits").tap("Set it", successes="2", reason="A lamp")
    assert night.noor.open("sheet").sees(TICKET)


def test_whoever_lends_the_hand_reads_nothing(night):
    night.pair(night.noor, night.tomas)
    night.examine(night.noor, DESK).tap("Tomas Reyl")
    night.stack(7)
    night.tomas.open("play").tap("Show hand")
    assert night.noor.tap("Card 1").sees(TICKET)
    night.tomas.open(
        night.noor.follow("Receipt").url.replace(night.noor.seat_id, night.tomas.seat_id)
    )
    assert ever_sent(night.tomas) == set()


def test_the_item_in_a_clue_is_for_the_first_who_earns_it_and_takes_it(night):
    night.scan(night.narrator, DESK).tap("Save", Holds="Silver key")
    assert night.scan(night.mara, "Silver key").sees("has to be examined first")
    assert not night.examine(night.tomas, DESK, 3).sees("Silver key")
    night.examine(night.noor, DESK, 7)
    night.new_scene()
    assert "Take it" not in night.noor.open("sheet").buttons()
    assert "Take it" not in night.examine(night.noor, DESK, 2).buttons()
    night.new_scene()
    late = night.examine(night.noor, DESK, 7).look().fill("Take it")
    night.change("Sister Ilse", skills={"Investigation": 5})
    night.examine(night.ilse, DESK, 7).tap("Take it").open("sheet").tap("Put it down")
    night.noor.send(late)
    assert "nothing in The Prince's desk" in night.noor.notice
    assert "Take it" in night.scan(night.mara, "Silver key").buttons()


def test_a_clue_may_have_no_draw_or_one_that_only_some_can_make(night):
    night.add_prop("clue", "Ashes", Needs_1="Occult ••", Reveals_1="A ritual")
    night.add_prop("clue", "Ring", Action="Touch of Shadow", Needs_1="1", Reveals_1="Palmed")
    assert night.examine(night.mara, "Ashes").sees("A ritual")
    assert night.examine(night.tomas, "Ashes").sees("nothing more")
    assert night.examine(night.tomas, "Ring").sees("nothing more")
    assert night.examine(night.mara, "Ring", 9).sees("Palmed")


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"Name": "silver  KEY"}, "already a prop called Silver key"),
        ({"Action": "Wits + Investigaton"}, "Did you mean Investigation?"),
        ({"Action": "no draw"}, "Write a pool"),
        ({"Needs 1": "2 successes", "Reveals 1": "x"}, "give the clue an Action"),
        ({"Needs 1": "Auspx 1", "Reveals 1": "x"}, "Did you mean Auspex?"),
        ({"Reveals 1": "x"}, "Needs 1: It is empty"),
        ({"Needs 2": "Auspex 1"}, "Reveals 2: It is empty"),
        ({"Holds": "Gold key"}, "No item is called"),
        ({"Text": "x" * 2001}, "the most is 2,000"),
    ],
)
def test_a_clue_that_could_not_be_played_is_refused_with_its_cause(night, cells, words):
    page = night.narrator.open("props/new?kind=clue")
    assert words in page.refused("Save", **{"Name": "Ashes"} | cells)

"""Health, Willpower and Vitae move by several points at once, and can be put back."""

from tests.support.seattle import PISTOL


def boxes(phone):
    return "".join(each.text() for each in phone.look().page.css(".health span")).strip()


def test_several_wounds_are_one_move_and_one_line(night):
    night.mara.open("sheet").tap("Take lethal", by="3").tap("Heal lethal", by="-2")
    assert boxes(night.mara) == "X"
    lines = [each["text"] for each in night.entries("track")]
    assert lines == ["took 3 lethal wounds", "healed 2 lethal wounds"]


def test_undo_puts_back_wounds_that_a_full_track_had_upgraded(night):
    night.mara.open("sheet").tap("Take bashing", by="7").tap("Take bashing", by="2")
    assert boxes(night.mara) == "XX/////"
    assert boxes(night.mara.tap("Undo: Took 2 bashing wounds")) == "///////"
    assert not [name for name in night.mara.buttons() if "Undo" in name]
    assert night.entries("track")[-1]["text"] == "undid “took 2 bashing wounds”"


def test_undo_gives_back_several_points(night):
    night.mara.open("sheet").tap("Spend Vitae", by="-4")
    assert night.mara.sees("Vitae 6 of 10")
    assert night.mara.tap("Undo: Vitae 10 → 6").sees("Vitae 10 of 10")


def test_undo_never_takes_back_what_has_happened_since(night):
    undo = night.mara.open("sheet").tap("Spend Willpower", by="-2").look().fill("Undo")
    night.draw(night.mara, 5, **PISTOL, willpower="on")
    assert night.mara.send(undo).status_code == 409
    assert night.mara.open("sheet").sees("Willpower 2 of 5")


def test_undo_is_for_whoever_made_the_change_and_only_for_a_while(night):
    staff = night.sheet_of(night.mara).tap("Take lethal", by="2")
    assert staff.sees("Undo")
    assert not night.mara.open("sheet").sees("Undo")
    night.skip(121)
    assert not staff.sees("Undo")


def test_a_count_that_does_not_fit_is_named(night):
    mara = night.mara.open("sheet").tap("Take lethal", by="2").tap("Spend Vitae")
    assert "2 lethal wounds" in mara.refused("Heal lethal", by="-3")
    assert mara.refused("Regain Vitae", by="2") == "Vitae is 9, and its most is 10."
    assert "nothing was changed" in mara.refused("Take lethal", by="0")
    assert "Only 7 of those 9 fitted" in mara.tap("Take aggravated", by="9").notice
    assert boxes(mara) == "*******"


def test_a_page_from_the_first_release_still_takes_and_heals_one_wound(night):
    mara = night.mara.open("sheet").tap("Take lethal", by=[]).tap("Take lethal", by=[])
    assert boxes(mara.tap("Take lethal", by=[], heal="on")) == "X"

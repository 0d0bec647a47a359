"""An edit changes only what its person changed, and an approval only what it shows."""

from hypothesis import given
from hypothesis import strategies as st

from larpapp.rules.edits import clashes, merged

DOTS = st.dictionaries(st.sampled_from("abcd"), st.integers(1, 3))


def editing(phone):
    return phone.open("sheet").follow("Edit")


def staff_set(night, **dots):
    typed = {f"dots:{trait}": value for trait, value in dots.items()}
    night.sheet_of(night.mara).follow("Edit").tap("Save", **typed)


@given(DOTS, DOTS, DOTS)
def test_each_trait_is_mine_if_i_changed_it_and_otherwise_as_stored(was, typed, now):
    found = merged(was, typed, now)
    for trait in "abcd":
        is_mine = typed.get(trait) != was.get(trait)
        assert found.get(trait) == (typed if is_mine else now).get(trait)
        all_differ = len({each.get(trait) for each in (was, typed, now)}) == 3
        assert (trait in clashes(was, typed, now)) == all_differ


def test_an_edit_keeps_what_someone_else_changed_meanwhile(night):
    stale = editing(night.mara).fill("Save", **{"dots:Firearms": "4"})
    staff_set(night, Occult=4, Wits=4)
    assert night.mara.send(stale).status_code == 200
    for rating in ("Firearms ●●●●○", "(Ghosts) ●●●●○", "Wits ●●●●○"):
        assert night.mara.sees(rating)


def test_two_edits_of_one_trait_are_not_settled_in_silence(night):
    stale = editing(night.mara).fill("Save", **{"dots:Wits": "5"})
    staff_set(night, Wits=4)
    assert night.mara.send(stale).status_code == 409
    assert "Someone else changed Wits" in night.mara.notice


def test_a_stale_edit_from_the_first_releases_page_is_refused(night):
    stale = editing(night.mara).fill("Save", was=[], revision="0")
    staff_set(night, Wits=4)
    assert night.mara.send(stale).status_code == 409
    assert editing(night.mara).tap("Save", was=[], revision="1", clan="Daeva").sees("Daeva")


def test_a_damaged_form_is_refused_and_cannot_reach_staffs_fields(night):
    assert "incomplete" in editing(night.mara).refused("Save", was="[" * 5000)
    night.sheet_of(night.mara).follow("Edit").tap("Save", staff_notes="A spy")
    editing(night.mara).tap("Save", was='{"staff_notes": "A spy", "skills": {"Occult": 2}}')
    assert night.sheet_of(night.mara).sees("A spy")


def test_approving_firearms_leaves_the_occult_that_staff_gave_meanwhile(night):
    night.set_rules(sheets_locked="on")
    editing(night.mara).tap("Save", **{"dots:Firearms": "5"})
    staff_set(night, Occult=4)
    item = night.narrator.open("desk").page.css_first(".need .about").text(strip=True)
    assert item == "Mara Voss: Firearms 2 → 5"
    night.narrator.tap("Approve")
    assert night.mara.sees("Firearms ●●●●●")
    assert night.mara.sees("(Ghosts) ●●●●○")


def test_an_approval_shows_the_notes_that_it_would_write(night):
    night.set_rules(sheets_locked="on")
    editing(night.mara).tap("Save", notes="I own the city")
    assert night.narrator.open("desk").sees("Notes now None Notes if approved I own the city")


def test_an_approval_that_would_now_do_something_else_is_shown_again(night):
    night.set_rules(sheets_locked="on")
    editing(night.mara).tap("Save", **{"dots:Firearms": "3"})
    approve = night.narrator.open("desk").fill("Approve")
    staff_set(night, Firearms=4)
    assert night.narrator.send(approve).status_code == 409
    assert night.narrator.sees("Firearms 4 → 3")
    staff_set(night, Firearms=3)
    assert not night.narrator.sees("Sheet change to approve")


def test_saving_old_rules_keeps_the_lock_and_the_log_tells_locking_from_unlocking(night):
    stale = night.storyteller.open("settings").fill("Save the rules", ties_draw_again="on")
    night.set_rules(sheets_locked="on", adjustment=["wounds"])
    night.storyteller.send(stale)
    assert night.entries("settings")[-1]["changed"] == {"ties_draw_again": True}
    night.set_rules(sheets_locked=[])
    assert night.narrator.open("desk").sees("changed the settings: sheets unlocked")

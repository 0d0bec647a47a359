"""Invite, and each seat's page of codes and devices."""

import time

from tests.support.phone import words_of


def seats_listed(phone):
    return [words_of(each) for each in phone.open("people").page.css("a.row > span")]


def test_invite_marks_the_suspended_and_lists_the_retired_last(night):
    night.sheet_of(night.dario).tap("Retire")
    night.sheet_of(night.mara).tap("Suspend", reason="Peeking")
    listed = seats_listed(night.storyteller)
    assert listed[-1] == "Dario Quill retired"
    assert {"Mara Voss suspended", "Tomas Reyl"} < set(listed)


def test_invite_marks_a_player_who_was_removed_from_the_table(demo):
    hazel = demo.signed_in("Hazel").open("players").tap("Remove Ines")
    assert seats_listed(hazel)[-1] == "Ines removed"


def test_a_device_shows_the_day_on_which_it_signed_in(night):
    page = night.storyteller.open(f"people/{night.mara.seat_id}")
    signed_in = time.localtime(int(page.page.css_first("[data-on]").attributes["data-on"]))
    assert (
        f"Signed in {signed_in.tm_mday} {time.strftime('%b %Y at %H:%M', signed_in)}" in page.text
    )


def test_back_after_removing_a_narrator_says_so_and_shows_no_code(night):
    page = night.storyteller.open("people").follow("Bram").url
    night.storyteller.tap("Remove this Narrator")
    assert night.storyteller.open(page).status == 200
    assert "Bram No longer a Narrator" in night.storyteller.text
    assert "/in/" not in night.storyteller.html


def test_back_after_erasing_a_player_is_no_error(night):
    mara = night.mara.seat_id
    night.storyteller.open(f"cast/{mara}/erase").tap("Erase", understood="on")
    for page in (f"cast/{mara}/erase", f"cast/{mara}", f"cast/{mara}/copy", f"people/{mara}"):
        assert night.storyteller.open(page).status == 200
        assert "Erased player 1" in night.storyteller.text

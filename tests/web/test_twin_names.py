"""A name that only looks different is refused wherever one is given."""

import pytest

from larpapp.rules.text import fold
from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of
from larpapp.store.tables import Seat

TWINS = ["Mára Voss", "Mara Voss\u2060", "Mara\u3164Voss", "Mara Voss\u2800", "M\u0430ra Voss"]
BLANK = "\u3164\u2060"


def join_page(site, leader="Odile"):
    return site.phone().open(f"/join/{site.seat(leader).game.join_code}")


def editor(phone, character):
    return phone.open(f"cast/{character.seat_id}/edit")


def test_no_seat_of_dark_seattle_gets_a_twins_name_or_a_blank_one(night):
    night.set_rules(sheets_locked="on")
    site = night.site
    for phone, button in (
        (join_page(site), "Join"),
        (site.signed_in("Bram").open("cast"), "Add a player"),
        (site.signed_in("Bram").open("cast"), "Add an NPC"),
        (night.storyteller.open("people"), "Show their code"),
        (editor(night.narrator, night.tomas), "Save"),
        (editor(night.ilse, night.ilse), "Save"),
    ):
        for twin in TWINS:
            assert "Mara Voss is already in this game" in phone.refused(button, name=twin)
        assert "nothing in it that can be seen" in phone.refused(button, name=BLANK)
    assert "can be seen" in night.sheet_of(night.tomas).refused("Put it on", name=BLANK)


def test_no_seat_of_ace_of_spades_gets_a_twins_name_or_a_blank_one(demo):
    director = demo.signed_in("Hazel").open("players")
    for phone, button in (
        (join_page(demo, "Hazel"), "Join"),
        (director, "Add"),
        (director, "Rename"),
    ):
        assert "Table screen is already" in phone.refused(button, name="T\u0430ble screen")
        assert "can be seen" in phone.refused(button, name=BLANK)


def test_no_game_and_no_copy_gets_a_twins_name(demo):
    host = demo.signed_in("host")
    assert "a game called Winter Court" in host.refused("Create game", name="Wint\u0435r Court")
    assert "can be seen" in host.refused("Create game", name=BLANK)
    assert "can be seen" in host.refused("Create game", name="Spring", leader=BLANK)
    host.tap("Create game", name="Spring", leader="Mára Voss")
    host.open(f"/s/{demo.seat('Odile').id}/cast/{demo.seat('Mara Voss').id}/copy")
    assert "Mára Voss is already in Spring" in host.refused("Copy")


def test_numbered_copies_and_placeholders_step_over_their_twins(night):
    for name in ("The Doorman 2", "Erased player 1."):
        join_page(night.site).tap("Join", name=name)
    night.storyteller.open(f"cast/{night.doorman_id}").tap("Add copies", copies=1)
    assert night.storyteller.notice == "Added The Doorman (3)."
    night.sheet_of(night.tomas).follow("Erase for good").tap("Erase", understood="on")
    assert "calls them Erased player 2" in night.storyteller.text


def test_a_name_is_shown_with_the_joiners_that_it_needs(demo):
    for name in ("گل\u200cرخ", "🧛\u200d♀\ufe0f"):
        assert f">{name}</h1>" in join_page(demo).tap("Join", name=name).html


@pytest.mark.parametrize("name", [TWINS[1], TWINS[4], BLANK], ids=ascii)
def test_a_twin_that_an_earlier_release_let_in_can_save_a_sheet_and_be_renamed(night, name):
    tomas = night.tomas

    def store(_move):
        seat, character = db.session.get(Seat, tomas.seat_id), character_of(tomas.seat_id)
        seat.name, seat.name_key, character.face.name = name, fold(name), name
        character.stored_sheet = {**character.stored_sheet, "name": name}

    night.as_storyteller(store)
    for phone in (tomas, night.mara):
        assert editor(phone, phone).tap("Save", clan="Lasombra").open("sheet").sees("Lasombra")
    assert editor(tomas, tomas).tap("Save", name="Tomás").open("sheet").sees("Tomás")

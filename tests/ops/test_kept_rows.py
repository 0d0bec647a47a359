"""Rows stay loaded between requests, and no phone may ever be able to tell.

Besides these, every tap of every test is followed by tests/support/kept_rows.py's comparison.
"""

import pytest

from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.store.database import db
from larpapp.store.kept_rows import KeptSession
from larpapp.store.seats import find_seat
from larpapp.store.seattle.tables import Challenge
from tests.support.kept_rows import write_from_outside, wrongly_remembered


def in_a_request(site, work):
    with site.app.app_context():
        site.app.extensions["kept_rows"].lend()
        assert isinstance(db.session(), KeptSession)
        return work()


def test_the_next_page_shows_what_another_program_wrote(night):
    assert night.mara.sees("Your pairing code")
    write_from_outside(
        night.site, "UPDATE face SET pairing_code = 'ZZZZ2' WHERE name = 'Mara Voss'"
    )
    assert night.mara.sees("ZZZZ2")


def test_a_device_that_another_program_signs_out_is_refused_at_once(night):
    assert night.mara.look().status == 200
    write_from_outside(night.site, "DELETE FROM sign_in WHERE seat_id = ?", night.mara.seat_id)
    assert night.mara.look().status == 401


def test_a_move_sees_what_was_written_between_the_access_check_and_its_lock(night):
    seat_id = night.mara.seat_id

    def check_then_move():
        assert find_seat(seat_id).status == "active"
        write_from_outside(night.site, "UPDATE seat SET status = 'suspended' WHERE id = ?", seat_id)
        return run(lambda move: move.seat.status, seat_id=seat_id)

    assert in_a_request(night.site, check_then_move) == "suspended"


@pytest.mark.parametrize("is_flushed", [False, True])
@pytest.mark.parametrize("how", ["by a refused move", "outside any move", "just before a move"])
def test_a_change_that_no_move_saved_is_neither_shown_nor_stored(night, how, is_flushed):
    seat_id = night.mara.seat_id

    def rename(move=None):
        find_seat(seat_id).name = "Nobody Saved"
        if is_flushed:
            db.session.flush()
        if move:
            raise Refusal("No.")

    def change():
        if how == "by a refused move":
            with pytest.raises(Refusal):
                run(rename, seat_id=seat_id)
        else:
            rename()
        if how == "just before a move":
            run(lambda _move: None, seat_id=seat_id)

    in_a_request(night.site, change)
    assert "Nobody Saved" not in night.mara.look().html
    night.mara.tap("Pistol")
    assert b"Nobody Saved" not in night.site.everything_stored()


def test_a_tap_lands_while_a_long_request_has_the_rows_and_that_request_is_not_disturbed(night):
    mara = night.mara

    def long_request():
        before = find_seat(mara.seat_id).version
        with night.site.app.app_context():
            mara.tap("Pistol")
        return find_seat(mara.seat_id).version - before

    assert in_a_request(night.site, long_request) == 0
    assert mara.sees("Pick a card")


def test_old_tests_do_not_stay_loaded_all_night(night, monkeypatch):
    monkeypatch.setattr(Challenge, "most_kept_loaded", 2)
    for words in ["Pistol", *["Same test again"] * 5]:
        night.stack(7)
        night.mara.tap(words).tap("Card 1")
    rows = in_a_request(night.site, lambda: list(db.session.identity_map.values()))
    assert sum(isinstance(row, Challenge) for row in rows) == 2


def test_the_comparison_notices_a_write_that_loaded_rows_were_not_told_of(night):
    seat_id = night.mara.seat_id

    def write_past_them(_move):
        db.session.connection().exec_driver_sql("UPDATE seat SET name = name || '!'")

    in_a_request(night.site, lambda: run(write_past_them, seat_id=seat_id))
    wrong = ("Seat", (seat_id,), ("name", "Mara Voss", "Mara Voss!"))
    assert wrong in wrongly_remembered(night.site.app)


def test_stored_json_cannot_be_changed_in_place_whether_it_was_read_or_just_written(night):
    def change(move):
        move.game.state = {**move.game.state, "new": [{"inner": []}]}
        with pytest.raises(TypeError, match="frozen"):
            move.game.state["new"][0]["inner"].append(1)
        with pytest.raises(TypeError, match="frozen"):
            move.game.settings["modifiers"]["Fog"] = -1

    with night.site.app.app_context():
        run(change, seat_id=night.mara.seat_id)

import io
import re
from datetime import datetime

import pytest
from PIL import Image

from tests.support.field import logged_tests
from tests.support.phone import Tap


def queued(phone, waited=0, **changes):
    values = {
        "key": "queued-result",
        "attribute": "Dexterity",
        "skill": "Firearms",
        "cards": "8",
        "shown_pool": "5",
        "shown_result": "2 successes",
    }
    return Tap(f"/s/{phone.seat_id}/paper?waited={waited}", values | changes)


def test_the_manifests_icons_are_the_size_that_it_says(site):
    phone = site.phone()
    icons = phone.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        size = Image.open(io.BytesIO(phone.get(icon["src"]).content)).size
        assert "{}x{}".format(*size) == icon["sizes"]


@pytest.mark.parametrize("path", ["/offline", "play"])
def test_a_page_names_every_script_that_its_scripts_import(demo, path):
    """So that they load side by side, and the service worker finds them all."""
    phone = demo.signed_in("Mara Voss").open(path)
    named = [script.attributes["src"] for script in phone.page.css("script[type=module]")]
    for source in named:
        for name in re.findall(r'from "\./(.+?)"', phone.get(source).text):
            assert f"{source.rpartition('/')[0]}/{name}" in named


def test_the_offline_page_holds_nothing_of_a_seat(demo):
    mara = demo.signed_in("Mara Voss")
    seat_id = mara.seat_id
    assert seat_id not in mara.open("/offline").html
    assert "Mara" not in mara.html


def test_the_kit_is_sent_again_only_when_it_has_changed(demo):
    mara = demo.signed_in("Mara Voss")
    digest = mara.open("kit").page.css_first("[data-kit]").attributes["data-kit"]
    assert demo.seat("Mara Voss").sign_in_code not in mara.html
    assert mara.open(f"kit?have={digest}").status == 204
    mara.open("sheet").tap("Spend Willpower")
    assert '["Willpower", 4, 5]' in mara.open(f"kit?have={digest}").html


def test_staff_who_act_for_a_character_keep_no_kit(demo):
    play = f"/s/{demo.seat('Mara Voss').id}/play"
    assert "data-kit=" in demo.signed_in("Mara Voss").open(play).html
    assert "data-kit=" not in demo.signed_in("Bram").open(play).html


def test_a_queued_result_is_logged_once_with_when_it_was_drawn(demo):
    mara = demo.signed_in("Mara Voss")
    for waited in (600, 630):
        assert mara.send(queued(mara, waited)).status_code == 200
    (test,) = logged_tests(demo)
    drawn_at = datetime.fromisoformat(test["drawn_at"]).timestamp()
    assert demo.clock() - drawn_at == pytest.approx(600, abs=20)
    assert demo.signed_in("Bram").sees("Drawn 10 minutes before it was logged")


def test_results_that_arrive_together_are_not_quick_repeats(demo):
    mara = demo.signed_in("Mara Voss")
    for waited in (900, 300):
        mara.send(queued(mara, waited, key=f"queued-{waited}"))
    second = logged_tests(demo)[1]
    assert second["try"] == 2
    assert "quick repeat" not in second["flags"]


def test_staff_and_the_player_see_where_the_phone_read_it_differently(demo):
    mara = demo.signed_in("Mara Voss")
    mara.send(queued(mara, shown_pool="8", shown_result="3 successes"))
    note = "The phone showed 3 successes at pool 8, and the server reads 2 successes at pool 5."
    assert note in mara.notice
    assert demo.signed_in("Bram").sees(note)
    assert logged_tests(demo)[0]["successes"] == 2


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"cards": "7 8"}, "The 7 ends the draw"),
        ({"cards": ""}, "The cards drawn"),
        ({"shown_pool": "x"}, "The pool shown"),
    ],
)
def test_a_bad_queued_result_is_refused_with_a_reason(demo, changes, reason):
    mara = demo.signed_in("Mara Voss")
    assert mara.send(queued(mara, **changes)).is_client_error
    assert reason in mara.notice
    assert logged_tests(demo) == []


def test_a_queued_result_against_nobody_known_is_logged_for_staff(demo):
    mara = demo.signed_in("Mara Voss")
    assert mara.send(queued(mara, against="ZZZZZ")).is_success
    assert demo.signed_in("Bram").sees("Nobody else in this game has the pairing code")

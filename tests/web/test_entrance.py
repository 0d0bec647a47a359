import re
import sys

import pytest

from larpapp.web.wrong_codes import MOST_WRONG_CODES_A_MINUTE
from tests.support.seattle import Night

NAMES = ["Zoë O'Brien-Núñez", "Dr. J. Doe", "林 美玲", "<b>x</b>", '"{{ 7*7 }}" {who} %s']


@pytest.fixture
def host(site):
    return site.signed_in("host").tap("Create game", name="Winter Court")


def join_path(host):
    return "/join/" + host.open("people").page.css_first(".code").text()


def join(site, host, name):
    return site.phone().open(join_path(host)).tap("Join", name=name)


def pairing_code(phone):
    return phone.open("play").page.css_first(".code").text()


def test_only_the_host_makes_games_and_loopback_proves_nothing(site):
    assert site.phone().open("/host/").status == 401
    assert "Storyteller" in site.signed_in("host").tap("Create game", name="Court").html


def test_opening_a_sign_in_link_signs_nobody_in_until_continue(demo):
    phone = demo.phone().open(demo.sign_in_path("Mara Voss"))
    assert phone.open("/").sees("Come in")


@pytest.mark.parametrize("name", NAMES)
def test_any_name_joins_pairs_and_draws_and_stays_text(site, host, name):
    player, other = join(site, host, name), join(site, host, "Other")
    other.tap("Pair", code=pairing_code(player))
    player.tap("Other: aim at them").tap("Request draw", plain="5")
    assert other.sees(f"{name} asks to draw")
    other.tap("Show hand and shuffle")
    player.tap("Call it off")
    assert host.open("desk").sees(f"{name} → Other")
    assert f"{name} joined the game" in host.text
    assert not [page for page in (host.html, other.html, player.html) if "<b>x</b>" in page]


def test_a_taken_name_lets_nobody_else_in_and_never_locks_its_owner_out(site, host):
    owner = join(site, host, "Zoë O'Brien")
    seat_id, other = owner.seat_id, site.phone().open(join_path(host))
    assert "ask the Storyteller for your seat back" in other.refused("Join", name=" ZOË  o’brien")
    assert owner.open(join_path(host)).tap("Join", name="zoë o'brien").seat_id == seat_id
    code = host.open("people").follow("Zoë").page.css_first(".code").text()
    assert other.open("/").tap("Continue", code=code.lower().replace("-", " ")).seat_id == seat_id


@pytest.mark.parametrize("typed", ["Zoe OBrien", "zoë o brien", "Zoe O’Brien.", "ZoeO-Brien"])
def test_a_name_that_differs_only_in_accents_punctuation_or_spacing_is_taken(site, host, typed):
    join(site, host, "Zoë O'Brien")
    other = site.phone().open(join_path(host))
    assert "Zoë O'Brien is already in this game" in other.refused("Join", name=typed)


def test_the_join_page_leads_with_the_strip_while_a_sheet_is_unclaimed(site, host):
    def heading():
        return site.phone().open(join_path(host)).page.css_first("main h2").text()

    join(site, host, "Mara")
    assert heading() == "Join the game"
    host.open("people").follow("Mara").tap("Sign out")
    assert heading() == "Have a sheet? Scan its strip"
    phone = site.phone().open(join_path(host)).tap("Continue", code=site.seat("Mara").sign_in_code)
    assert phone.url.endswith("/play")


def test_a_removed_narrator_is_out_but_stays_in_the_log(site, host, larpapp):
    host.open("people").tap("Show their code", name="Bram")
    bram, old = site.signed_in("Bram"), site.sign_in_path("Bram")
    tap = host.fill("Remove this Narrator")
    assert [host.send(tap).status_code for _ in range(2)] == [200, 200]
    assert bram.look().status == 401
    assert site.phone().open(old).status == 404
    assert "Bram" not in [each.text() for each in host.open("people").page.css("a.row span")]
    assert "Bram" not in larpapp("links", "--instance", site.folder)
    assert host.open("desk").sees("Bram was removed as a Narrator")
    assert host.open("people").tap("Show their code", name="Bram").sees("signed in as Bram")


def test_only_the_storyteller_removes_and_only_narrators(demo):
    night = Night(demo)

    def remove(phone, other):
        tap = night.storyteller.open("people").follow("Bram").fill("Remove this Narrator")
        url = f"/s/{phone.seat_id}/people/{other.seat_id}/remove"
        return phone.client.post(url, data=tap.values).status_code

    assert remove(night.narrator, night.narrator) == 403
    assert remove(night.storyteller, night.storyteller) == 409
    assert remove(night.storyteller, night.mara) == 409


def test_a_call_that_a_removed_narrator_had_claimed_is_free_again(demo):
    night = Night(demo)
    night.mara.open("narrator").tap("Call a Narrator")
    night.narrator.open("desk").tap("Claim")
    night.storyteller.open("people").follow("Bram").tap("Remove this Narrator")
    night.storyteller.open("desk").tap("Claim")
    assert night.mara.open("narrator").sees("Odile")


def test_the_hosts_page_has_real_games_first_and_a_backup(demo):
    host = demo.signed_in("host").tap("Create game", name="Real").open("/host/")
    assert host.page.css_first("main h2").text() == "Real"
    assert host.get(host.page.css_first("a[download]").attributes["href"]).content[:2] == b"PK"


def test_the_table_screen_says_what_to_open_and_type(demo):
    hazel = demo.signed_in("Hazel").open("people").follow("Table")
    assert "In the browser of the TV or laptop, open http://" in hazel.text
    tv = demo.phone().open("/").tap("Continue", code=hazel.page.css_first(".code").text())
    assert tv.seat_id in hazel.url


def test_a_resent_join_makes_one_seat(site, host):
    phone = site.phone().open(join_path(host))
    tap = phone.fill("Join", name="Mara")
    assert [phone.send(tap).status_code for _ in range(2)] == [200, 200]
    assert host.open("cast").sees("Players · 1")


def test_the_storyteller_can_close_joining_and_invite_a_narrator(site, host):
    late = site.phone().open(join_path(host))
    tap = late.fill("Join", name="Late")
    host.tap("Close joining")
    assert late.send(tap).status_code == 409
    assert "Joining is closed" in late.notice
    link = re.search(r"/in/\w+", host.tap("Show their code", name="Bram").text)[0]
    assert site.phone().open(link).tap("Continue").sees("Needs you")


def test_replacing_a_code_signs_its_devices_out_and_the_old_code_is_dead(site, host):
    player, old = join(site, host, "Mara"), site.sign_in_path("Mara")
    host.open("people").follow("Mara").tap("Replace this code")
    assert player.look().status == 401
    assert "replaced" in player.open(old).text


def test_one_device_can_be_signed_out_and_the_others_stay(site, host):
    lost, kept = join(site, host, "Mara"), site.signed_in("Mara")
    host.open("people").follow("Mara").tap("Sign out")
    assert (lost.look().status, kept.look().status) == (401, 200)


def test_a_bad_pairing_code_is_refused_by_its_cause(demo):
    mara, host = demo.signed_in("Mara Voss"), demo.signed_in("host").tap("Create game", name="Two")
    foreign = pairing_code(join(demo, host, "Far Away"))
    assert "Nobody in this game has" in mara.refused("Pair", code="00000")
    assert "belongs to another game" in mara.refused("Pair", code=foreign)
    assert "your own code" in mara.refused("Pair", code=pairing_code(mara))
    assert "has 5 characters" in mara.refused("Pair", code="ABC")
    assert "signs nobody in" in demo.phone().refused("Continue", code=foreign)


def test_a_pairing_link_opened_signed_out_offers_sign_in_and_carries_on(demo):
    code = pairing_code(demo.signed_in("Tomas Reyl"))
    phone = demo.phone().open(f"/p/{code}")
    assert code in phone.text
    assert "Scan the strip at its foot" in phone.text
    phone.tap("Continue", code=demo.seat("Mara Voss").sign_in_code).tap("Pair")
    assert phone.sees("Paired with Tomas Reyl")


def test_recent_opponents_stay_one_tap_away(demo):
    mara = demo.signed_in("Mara Voss")
    for name in ("Tomas Reyl", "Sister Ilse"):
        mara.tap("Pair", code=" ".join(pairing_code(demo.signed_in(name)).lower()))
    assert mara.tap("Tomas Reyl").sees("Paired with Tomas Reyl")


@pytest.mark.parametrize("onward", ["//elsewhere.test", "http://elsewhere.test/p/AAAAA", "/\\x"])
def test_signing_in_never_leads_off_the_site(demo, onward):
    phone = demo.phone().tap("Continue", code=demo.seat("Mara Voss").sign_in_code, next=onward)
    assert phone.url.endswith("/play")


def test_one_devices_wrong_codes_slow_it_down_and_lock_nobody_else_out(demo):
    demo.clock.now = lambda: 1_800_000_000
    guesser = demo.phone().open("/in/WRONG")
    statuses = [guesser.open("/in/WRONG").status for _ in range(MOST_WRONG_CODES_A_MINUTE)]
    assert statuses == [404] * (MOST_WRONG_CODES_A_MINUTE - 1) + [429]
    assert all(demo.signed_in("Mara Voss").status == 200 for _ in range(60))
    demo.clock.skip(60)
    assert guesser.open(demo.sign_in_path("Tomas Reyl")).status == 200


def test_text_past_its_limit_is_refused_by_its_length(site, host):
    phone = site.phone().open(join_path(host))
    assert "81 characters long; the most is 80" in phone.refused("Join", name="x" * 81)


def test_a_full_game_says_so(site, host, monkeypatch):
    monkeypatch.setattr("larpapp.moves.seats.MOST_SEATS", 1)
    assert "at most 1 seats" in site.phone().open(join_path(host)).refused("Join", name="Mara")


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_pages_and_cookies_carry_their_protections(demo, scheme):
    response = demo.phone().client.post(f"{scheme}://larp.test{demo.sign_in_path('Mara Voss')}")
    cookie = response.headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert ("Secure" in cookie) == (scheme == "https")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["Referrer-Policy"] == "strict-origin"


def test_a_crash_does_not_put_a_sign_in_code_in_the_log(demo, monkeypatch, caplog):
    path = demo.sign_in_path("Mara Voss")
    demo.app.testing = False
    monkeypatch.setattr("larpapp.store.seats.seat_by_sign_in_code", lambda code: 1 / 0)
    assert demo.phone().open(path).status == 500
    assert "ZeroDivisionError" in caplog.text
    assert path.removeprefix("/in/") not in caplog.text


def test_the_secret_key_is_made_once_and_only_its_owner_can_read_it(site):
    site.restart()  # the shared app still has the key of an earlier test's folder
    key = site.app.secret_key
    site.restart()
    assert site.app.secret_key == key
    for path in site.folder.glob("secret_key"):
        assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600

"""The Print page: who gets on paper, the address it holds, and a lost sheet."""

from dataclasses import replace

import pytest

from larpapp.moves.seattle.characters import store_sheet
from larpapp.moves.seattle.disguises import wear_disguise
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.paper_cards import paper_cards
from larpapp.rules.seattle.paper_links import read_address, wifi_link
from larpapp.store.seattle.characters import character_of, faces_of
from larpapp.web.qr import qr_svg
from tests.support.phone import Tap, words_of

MOVED = "The QR codes on paper hold http://larp.test, but the server is at http://10.0.0.9:8000"


@pytest.fixture
def desk(demo):
    return demo.signed_in("Odile", "seattle").open("print")


@pytest.fixture
def host(demo):
    return demo.signed_in("host").open(f"/s/{demo.seat('Odile', 'seattle').id}/print")


def change(site, name, action):
    seat = site.seat(name, "seattle")
    with site.app.app_context():
        run(lambda move: action(move, character_of(seat.id)), game_id=seat.game_id)


def pairing_codes(site, name):
    seat = site.seat(name, "seattle")
    with site.app.app_context():
        return [face.pairing_code for face in faces_of(seat.id)]


def names(phone):
    return [words_of(each) for each in phone.page.css(".paper .name")]


def holds_qr(phone, text):
    return qr_svg(text, "").partition("viewBox")[2] in phone.html


def send_to_printer(phone):
    form = phone.page.css_first("#printed")
    values = {each.attributes["name"]: each.attributes["value"] for each in form.css("input")}
    assert phone.send(Tap(form.attributes["action"], values)).status_code == 204


def test_one_tap_gives_every_sheet_and_only_players_get_a_strip(desk):
    desk.follow("Character sheets")
    strips = {
        words_of(each.css_first(".name")): bool(each.css_first(".strip"))
        for each in desk.page.css("article")
    }
    assert len(strips) == 7
    assert [name for name, has_strip in strips.items() if not has_strip] == ["The Doorman"]


def test_some_sheets_print_with_or_without_the_strip(demo, desk):
    mara, tomas = demo.seat("Mara Voss"), demo.seat("Tomas Reyl")
    desk.open(f"print/sheets?character={tomas.id}&character={mara.id}")
    assert holds_qr(desk, f"http://larp.test/in/{mara.sign_in_code}")
    desk.follow("Leave out the sign-in strip")
    assert names(desk) == ["Mara Voss", "Tomas Reyl"]
    assert not desk.page.css(".strip")
    assert len(desk.follow("Put back the sign-in strip").page.css(".strip")) == 2


@pytest.mark.parametrize("product", ["sheets", "badges"])
def test_ticking_nobody_or_a_seat_with_no_character_prints_nobody(desk, product):
    for query in ("some=on", f"character={desk.seat_id}"):
        assert "nobody to print" in desk.open(f"print/{product}?{query}").text
        assert not names(desk)


def test_the_retired_print_only_by_name_and_the_erased_never(demo, desk):
    change(demo, "Mara Voss", lambda _, each: setattr(each.seat, "status", "retired"))
    change(demo, "Tomas Reyl", lambda _, each: setattr(each.seat, "status", "erased"))
    assert not {"Mara Voss", "Tomas Reyl"} & set(names(desk.open("print/sheets")))
    both = "&".join(f"character={demo.seat(name).id}" for name in ("Mara Voss", "Tomas Reyl"))
    assert names(desk.open(f"print/sheets?{both}")) == ["Mara Voss"]


def test_a_sheet_leaves_out_staff_notes_and_tonights_wounds(demo, desk):
    def wound_and_annotate(move, mara):
        mara.wounds = "XXXXXXX"
        store_sheet(move, mara, replace(mara.sheet, notes="<b>Owes</b>", staff_notes="A traitor"))

    change(demo, "Mara Voss", wound_and_annotate)
    desk.open(f"print/sheets?character={demo.seat('Mara Voss').id}")
    assert "<b>Owes</b>" in desk.text
    assert "traitor" not in desk.html
    assert "Pistol Dexterity + Firearms 5" in desk.text


def test_no_paper_links_a_disguise_to_its_wearer(demo, desk):
    change(demo, "Mara Voss", lambda move, mara: wear_disguise(move, mara.seat_id, "Zed"))
    own, false = (f"http://larp.test/p/{code}" for code in pairing_codes(demo, "Mara Voss"))
    desk.open("print/badges")
    assert names(desk)[-1] == "Zed"
    assert "Mara" not in desk.text
    assert holds_qr(desk, false) and not holds_qr(desk, own)
    desk.open("print/sheets")
    assert "Zed" not in desk.text
    assert holds_qr(desk, own) and not holds_qr(desk, false)


def test_a_player_can_print_nothing(demo):
    mara = demo.signed_in("Mara Voss")
    for product in ("", "/sheets", "/badges", "/poster", "/cards", "/slips"):
        assert mara.open(f"print{product}").status == 403


def test_a_lost_sheet_gets_new_codes_and_its_finder_is_signed_out(demo, desk):
    finder, tomas = demo.signed_in("Mara Voss"), demo.signed_in("Tomas Reyl")
    old_link, [old_code] = demo.sign_in_path("Mara Voss"), pairing_codes(demo, "Mara Voss")
    desk.open(f"cast/{finder.seat_id}").tap("Replace the codes")
    assert finder.look().status == 401
    assert finder.open(old_link).status == 404
    assert "Nobody in this game" in tomas.open(f"/p/{old_code}").text
    [new_code] = pairing_codes(demo, "Mara Voss")
    assert "Pair with Mara Voss?" in tomas.open(f"/p/{new_code}").text
    desk.follow("Print this sheet")
    assert names(desk) == ["Mara Voss"]
    assert holds_qr(desk, "http://larp.test" + demo.sign_in_path("Mara Voss"))
    assert desk.open("desk").sees("Mara Voss was given new codes")


def test_the_host_sets_the_address_and_can_go_back_to_the_servers(demo, host, desk):
    assert "must look like" in host.refused("Use this address", address="the hall")
    host.tap("Use this address", address=" Larp.local:8000/ ")
    link = "http://larp.local:8000" + demo.sign_in_path("Mara Voss")
    assert holds_qr(desk.follow("Character sheets"), link)
    host.tap("Follow the server")
    assert "larp.local" not in desk.look().html


def test_a_storyteller_who_is_not_the_host_sees_the_address_but_cannot_set_it(desk):
    assert "http://larp.test" in desk.text and "only the host can change it" in desk.text
    tap = Tap(f"{desk.url}/address", {"key": "a-fresh-key", "address": "http://10.0.0.9"})
    assert desk.send(tap).status_code == 403


@pytest.mark.parametrize("address", ["localhost:8000", "127.0.0.1:8000", "http://[::1]:8000"])
def test_a_loopback_address_is_warned_of(host, address):
    assert not host.sees("loopback")
    assert host.tap("Use this address", address=address).sees("loopback")
    assert host.follow("Character sheets").sees("loopback")


def move_server(site, phone, address="http://10.0.0.9:8000"):
    site.app.config["PUBLIC_URL"] = address
    phone.client.headers["Host"] = address.removeprefix("http://")
    phone.client.headers["Cookie"] = "; ".join(map("=".join, phone.client.cookies.items()))


def test_looking_at_sheets_is_not_printing_them(demo, desk):
    desk.follow("Character sheets")
    move_server(demo, desk)
    assert "on paper hold" not in desk.open("print").text


def test_the_warning_outlasts_a_reprint_until_the_storyteller_ends_it(demo, desk):
    send_to_printer(desk.follow("Character sheets"))
    assert "on paper hold" not in desk.open("print").text
    move_server(demo, desk)
    assert MOVED in desk.open("desk").text
    send_to_printer(desk.open("print/poster"))
    assert MOVED in desk.open("print").text
    assert not desk.tap("Dealt with").sees("on paper hold")
    move_server(demo, desk, "http://10.0.0.7:8000")
    assert desk.sees("on paper hold http://10.0.0.9:8000, but")


def test_the_hosts_address_is_excused_only_until_the_server_moves(demo, host):
    assert host.tap("Use this address", address="larp.local").sees("are set to hold")
    assert not host.tap("Dealt with").sees("but the server is at")
    move_server(demo, host)
    assert host.sees("are set to hold http://larp.local, but")


@pytest.mark.parametrize(
    "typed", ["ftp://a", "a/b", "a:0", "a:99999", "a?b", "me@a", "http://", "[::", "0.0.0.0:80"]
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(Refusal, match="must look like"):
        read_address(typed)


def test_an_address_is_written_as_a_browser_would():
    assert read_address("HTTPS://Larp.Example.org:443/") == "https://larp.example.org"
    assert read_address("10.0.0.9:8080") == "http://10.0.0.9:8080"


def test_the_wifis_password_is_printed_and_not_kept(demo, desk):
    poster = desk.follow("Poster").url
    reply = desk.client.post(poster, data={"network": "Hall", "password": "swordfish"})
    assert "swordfish" in reply.text
    assert reply.headers["Cache-Control"] == "no-store"
    assert "swordfish" not in desk.look().html
    assert not any(b"swordfish" in file.read_bytes() for file in demo.folder.glob("*.*"))


def test_a_password_with_no_network_is_refused_and_stays_in_the_form(desk):
    reply = desk.client.post(desk.follow("Poster").url, data={"password": "swordfish"})
    assert reply.status_code == 409
    assert "name is missing" in reply.text and 'value="swordfish"' in reply.text


def test_an_open_wifi_asks_for_no_password():
    assert wifi_link("Hall: east", "") == r"WIFI:T:nopass;S:Hall\: east;;"


def test_the_cards_read_as_the_app_does():
    cards = paper_cards(Reading())
    assert cards[7].column[6] == "2"
    assert cards[0].column[5:10] == ("Botch", "–", "–", "–", "1")
    assert set(paper_cards(Reading(one_always_fails=True))[0].column) == {"Botch", "–"}
    assert [card.number for card in cards if "botches" in card.heading] == [2, 3, 4]


def test_the_cards_carry_this_games_chart(demo, desk):
    change(demo, "Mara Voss", lambda move, _: setattr(move.game, "settings", {"chart": "8/11/14"}))
    eight = desk.follow("Paper cards").page.css(".face")[7]
    assert "".join(map(words_of, eight.css("td"))) == "1112223334445556"

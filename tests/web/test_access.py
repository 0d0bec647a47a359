"""A walk of the URL map: no route is open to the wrong role or to another game."""

import re

import pytest

from larpapp.web.access import DOORS
from tests.support.seattle import Night

# Written out by hand, so that opening a route to more people takes a change here too.
PUBLIC = re.compile(
    r"/|/code|/hello|/(in|join|p|prop)/<code>"
    r"|/static/.*|/manifest\.webmanifest|/worker\.js|/offline|/ping"
)
FOR_STAFF_ALONE = re.compile(
    r"/(desk|cast$|combat$|combat/(?!next)|fairness|print|settings|scene|announce|standing"
    r"|(?<!away/)hands|needs|people|joining|narrators|nights|call-for-test|import|door|props|recap|more|log\.)"
    r"|/(void|correct|overrule|botch|pool|go-ahead|draw-for-them|lend-staff-hand|note|disguise)$"
    r"|^/experience"
    r"|/cast/.*/role$"
)
FOR_THE_STORYTELLER_ALONE = re.compile(
    r"(?<!away)/hands$"
    r"|/(narrators|nights.*|joining|settings/(chart|skills).*|cast/.*/(sanction|erase))$"
    r"|/(door/rules|settings/(boons|harpy))$"
)


def requests(app, seat_id, **known):
    for rule in app.url_map.iter_rules():
        values = dict.fromkeys(rule.arguments, "1") | {"seat_id": seat_id} | known
        url = re.sub(r"<(?:.*?:)?(\w+)>", lambda found, v=values: v[found[1]], rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule, method, url


def send(phone, method, url):
    return phone.client.request(method, url, data={"key": url[-90:] + "x" * 8}).status_code


def in_seat(rule):
    return rule.rule.removeprefix("/s/<seat_id>")


def door(rule):
    return DOORS[rule.endpoint.split(".")[0]]


@pytest.fixture
def other_game(demo):
    """The Storyteller of another game, who is not the host."""
    host = demo.signed_in("host").tap("Create game", name="Elsewhere", leader="Rival")
    host.open("cast").tap("Add a player", name="Outsider")
    return demo.signed_in("Rival")


def test_a_stranger_gets_into_nothing_but_the_entrance(demo):
    stranger = demo.phone()
    for name in ("Odile", "Mara Voss", "Ines"):
        for rule, method, url in requests(demo.app, demo.seat(name).id):
            if not PUBLIC.fullmatch(rule.rule):
                assert send(stranger, method, url) == 401, url


def test_no_seat_opens_the_hosts_pages_another_players_or_another_games(demo, other_game):
    visits = [(other_game, "Odile"), (other_game, "Mara Voss"), (other_game, "Ines")]
    mara, narrator = demo.signed_in("Mara Voss"), demo.signed_in("Bram")
    visits += [(mara, "Tomas Reyl"), (mara, "The Doorman"), (mara, "Bram"), (narrator, "Odile")]
    for phone, name in visits:
        for rule, method, url in requests(demo.app, demo.seat(name).id):
            if not PUBLIC.fullmatch(rule.rule):
                assert send(phone, method, url) == 401, url


@pytest.mark.parametrize(
    ("name", "closed"), [("Mara Voss", FOR_STAFF_ALONE), ("Bram", FOR_THE_STORYTELLER_ALONE)]
)
def test_a_seat_is_refused_what_belongs_to_a_higher_role(demo, name, closed):
    phone = demo.signed_in(name)
    tried = [
        (url, send(phone, method, url))
        for rule, method, url in requests(demo.app, phone.seat_id)
        if "seat_id" in rule.arguments and closed.search(in_seat(rule))
    ]
    assert len(tried) > 8
    assert [url for url, status in tried if status != 403] == []


@pytest.mark.parametrize(("name", "mode"), [("Odile", "seattle"), ("Ines", "ace")])
def test_a_seat_is_refused_the_other_modes_pages(demo, name, mode):
    phone = demo.signed_in(name)
    own = {(in_seat(r), m) for r, m, _ in requests(demo.app, "") if door(r).mode in (None, mode)}
    for rule, method, url in requests(demo.app, phone.seat_id):
        if (in_seat(rule), method) not in own:
            assert send(phone, method, url) in (403, 404), url


def test_ids_from_another_game_or_another_players_test_lead_nowhere(demo, other_game):
    night = Night(demo)
    night.ready_to_pick()
    night.mara.tap("Call a Narrator")
    ids = {
        "challenge_id": night.open_test().url.split("/")[-1],
        "need_id": night.narrator.open("desk").page.css_first(".need").id.removeprefix("need-"),
        "character_id": night.mara.seat_id,
        "person_id": night.mara.seat_id,
    }
    before = night.export(), night.mara.look().text
    for phone in (other_game, demo.signed_in("Outsider"), night.ilse):
        for rule, method, url in requests(demo.app, phone.seat_id, **ids):
            if rule.arguments & ids.keys():
                assert send(phone, method, url) in (403, 404, 409), url
    assert (night.export(), night.mara.look().text) == before


def test_a_form_sent_from_another_site_does_nothing(demo):
    mara = demo.signed_in("Mara Voss")
    tap = mara.fill("Pistol")
    for origin in ("http://elsewhere.test", "http://larp.test:81", "null"):
        assert (
            mara.client.post(tap.url, data=tap.values, headers={"Origin": origin}).status_code
            == 403
        )
    assert not mara.sees("Pick a card")


def test_the_host_can_try_any_demo_seat_but_no_real_one(demo, other_game):
    host = demo.signed_in("host")
    assert host.follow("Mara Voss").sees("Your pairing code")
    assert host.open(f"/s/{demo.seat('Outsider').id}/play").status == 401

"""The host's page, from an empty folder to a night, on a laptop with made-up networks."""

from functools import partial

import httpx
import pytest
from ifaddr import IP, Adapter

from larpapp.moves.hosting import note_addresses
from larpapp.moves.transaction import run
from larpapp.store import machine, routes
from tests.support.phone import Phone

WIFI, CABLE = "http://192.168.8.2:8000", "http://10.4.0.7:8000"


def with_adapters(monkeypatch, default, **ips):
    adapters = [
        Adapter(name, name, [IP(ip, 24, name)], index)
        for index, (name, ip) in enumerate(ips.items(), 1)
    ]
    monkeypatch.setattr(machine.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(routes, "default_adapter", lambda: default)


def device(site, address, ip):
    transport = httpx.WSGITransport(site.app, remote_addr=ip)
    return Phone(httpx.Client(transport=transport, base_url=address))


@pytest.fixture
def host(site, monkeypatch):
    with_adapters(monkeypatch, "wifi", wifi="192.168.8.2", cable="10.4.0.7")
    site.app.config["ON_EVERY_NETWORK"] = True
    with site.app.app_context():
        run(partial(note_addresses, for_phones=WIFI, own=""))
    laptop = device(site, "http://127.0.0.1:8000", "127.0.0.1")
    return laptop.open(site.sign_in_path("host")).tap("Continue")


def steps_done(host):
    return [each.id for each in host.open("/host/").page.css(".step") if each.css(".done")]


def test_each_step_ticks_itself_and_then_they_all_go(site, host):
    assert steps_done(host) == []
    assert host.sees("firewall")
    host.tap("Create game", name="Court").follow("Next step")
    assert device(site, WIFI, "192.168.8.2").open("/hello").sees("the computer itself")
    assert steps_done(host) == ["step-1"]
    assert device(site, WIFI, "192.168.8.77").open("/hello").sees("It works")
    assert host.tap("Import a file").url.endswith("/import")
    host.open("/host/").tap("Type them in").tap("Add a player", name="Ann")
    assert steps_done(host) == ["step-1", "step-2", "step-3"]
    host.tap("Go to Print")
    host.client.post(f"{host.url}/printed", data={"key": "printed-once", "address": WIFI})
    assert "Your first night" not in host.look().html + host.open("/host/").html
    assert host.sees("Address for phones")


def test_the_steps_go_once_two_players_are_in_or_the_host_hides_them(site, host):
    assert not host.tap("Create game", mode="ace", name="Tide").sees("Next step")
    host.open("/host/").tap("Show the join code")
    join = f"/join/{host.page.css_first('.code').text()}"
    for name in ("Ann", "Bo"):
        assert host.open("/host/").sees("Your first night")
        site.phone().open(join).tap("Join", name=name)
    assert not host.sees("Your first night")
    host.follow("Rename or delete").tap("Back up and delete", typed_name="Tide")
    assert not host.tap("Hide these steps").sees("Your first night")
    assert {"Create game", "Try the demo"} <= set(host.buttons())


def test_the_demo_needs_no_terminal_and_a_second_tap_adds_nothing(host):
    tap = host.fill("Try the demo")
    host.send(tap)
    host.send(tap)
    assert host.text.count("Winter Court") == 1
    assert "Try the demo" not in host.buttons()
    assert host.follow("Mara Voss").sees("Your pairing code")


def test_a_chosen_address_is_in_every_link_and_needs_a_phone_of_its_own(site, host, larpapp):
    device(site, WIFI, "192.168.8.77").open("/hello")
    assert steps_done(host.tap("10.4.0.7 (cable)")) == []
    assert f"{CABLE}/in/" in larpapp("links", "--instance", site.folder)
    by_the_link = device(site, WIFI, "192.168.8.2").open(site.sign_in_path("host")).tap("Continue")
    assert by_the_link.sees(CABLE)
    assert "no longer has" in host.refused("192.168.8.2", ip="10.9.9.9")
    tap = host.fill("192.168.8.2")
    site.app.config["ON_EVERY_NETWORK"] = False
    assert host.send(tap).status_code == 409
    assert not host.sees("Use another address")


def test_the_link_that_larpapp_opens_asks_only_once(site, host):
    link = site.sign_in_path("host") + "?opened"
    assert host.open(link).url == "/host/"
    assert site.phone().open(link).buttons() == ["Continue"]


@pytest.mark.parametrize(
    ("default", "adapters"),
    [
        ("en0", {"bridge100": "192.168.64.1", "en0": "10.1.1.5"}),
        (None, {"bridge100": "192.168.64.1", "en0": "10.1.1.5"}),
        (2, {"Unplugged Ethernet": "192.168.1.9", "Wi-Fi": "10.1.1.5"}),
        ("utun4", {"utun4": "192.168.200.2", "en0": "10.1.1.5"}),
    ],
)
def test_the_default_route_wins_unless_it_is_a_vpn_or_the_host_chose(
    monkeypatch, default, adapters
):
    with_adapters(monkeypatch, default, **adapters)
    best, other = machine.lan_addresses()
    assert best == "10.1.1.5"
    assert machine.address_for("0.0.0.0", 1, chosen=other) == f"http://{other}:1"
    assert machine.address_for("0.0.0.0", 1, chosen="10.9.9.9") == f"http://{best}:1"


def test_the_default_route_is_read_from_each_systems_words():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
    wlan0 00000000 0108A8C0 0003 0 0 600 00000000 0 0 0
    tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
    eth0 00000000 0100040A 0003 0 0 100 00000000 0 0 0"""
    assert routes.in_linux_table(table) == "eth0"
    assert routes.in_mac_route(b"    gateway: 10.1.1.1\n  interface: en0\n") == "en0"
    assert routes.in_mac_route(b"") is routes.in_linux_table("") is None

import threading
from functools import partial

from larpapp.moves.seats import note_site_value
from larpapp.moves.transaction import run
from larpapp.server import background
from larpapp.store import machine
from larpapp.store import site as values
from tests.support.phone import Phone


def test_the_host_sees_when_another_device_has_reached_the_server(site, larpapp, monkeypatch):
    monkeypatch.setattr(machine, "lan_addresses", lambda: ["192.168.8.2"])
    host = site.signed_in("host").follow("Check-up")
    Phone.on(site.app, remote_addr="192.168.8.2").open("/")
    assert host.sees("No other device has reached")
    Phone.on(site.app, remote_addr="192.168.8.77").open("/")
    assert host.sees("Another device reached http://larp.test less than a minute ago")
    said = larpapp("doctor", "--instance", site.folder)
    assert "Another device reached" in said
    assert "Phones should open http://192.168.8.2:8000" in said


def test_doctor_fails_for_a_low_disk_and_for_paper_with_another_address(demo, larpapp, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(machine, "free_bytes", lambda _: 9_000_000)
        assert "Only 9 MB is free" in larpapp.refused("doctor", "--instance", demo.folder)
    with demo.app.app_context():
        run(partial(note_site_value, name=values.PRINTED_ADDRESS, value="http://old.test"))
    assert "hold http://old.test" in larpapp.refused("doctor", "--instance", demo.folder)
    larpapp("doctor", "--instance", demo.folder, "--public-url", "http://old.test")


def test_links_follow_the_laptop_to_a_new_address(site, larpapp, monkeypatch):
    monkeypatch.setattr(background, "SECONDS_BETWEEN_ADDRESS_CHECKS", 0)
    addresses, stop = ["http://new.test", "http://old.test"], threading.Event()

    def find():
        if len(addresses) == 1:
            stop.set()
        return addresses.pop()

    background.follow_address(site.app, stop, find)
    assert "http://new.test/in/" in larpapp("links", "--instance", site.folder)


def test_the_check_up_tells_an_address_that_is_set_from_one_that_is_printed(demo):
    host = demo.signed_in("host").tap("Create game", name="Spring Court").open("print")
    print_page = host.tap("Use this address", address="larp.test").url
    assert host.open("/host/check-up").sees("No other address is on paper")
    host.open(print_page).tap("Use this address", address="old.test")
    said = host.open("/host/check-up").text
    assert "“Winter Court” and “Spring Court” are set to hold http://old.test" in said
    assert "printed" not in said.lower()
    printed = {"key": "printed-once", "address": "http://old.test"}
    host.client.post(f"{print_page}/printed", data=printed)
    assert host.sees("QR codes printed for “Spring Court” hold http://old.test, not")

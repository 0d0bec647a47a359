import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from larpapp.server import hub
from larpapp.server.asgi import LiveApp
from larpapp.server.listen import LiveServer, take_port
from larpapp.web.limits import LARGEST_FILE, LARGEST_FORM
from tests.support.processes import Stream, phone_at

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture
def phone(demo, port):
    return lambda name: phone_at(port, demo.sign_in_path(name))


def submit(staff, ending):
    form = staff.look().page.css_first(f"form[action$='{ending}']")
    staff.tap(form.css_first("button").attributes.get("aria-label") or form.text().strip())


@pytest.mark.parametrize("what", ["/code", "/device"])
def test_revoking_a_code_or_a_device_closes_its_stream(phone, what):
    mara = phone("Mara Voss")
    stream = Stream(mara)
    submit(phone("Odile").open(f"people/{mara.seat_id}"), what)
    assert stream.ends()
    assert Stream(mara).response.status_code == 401


def test_replacing_the_hosts_link_closes_another_host_devices_stream(demo, phone):
    stream = Stream(phone("host").open(f"/s/{demo.seat('Mara Voss').id}/play"))
    phone("host").tap("Replace it")
    assert stream.ends()


def test_replacing_the_hosts_link_closes_its_stream_in_a_real_game_too(phone):
    stream = Stream(phone("host").tap("Create game", name="Real"), "desk")
    phone("host").tap("Replace it")
    assert stream.ends()


def test_deleting_a_game_closes_its_streams(phone):
    streams = [Stream(phone(name), "menu") for name in ("Mara Voss", "Odile")]
    phone("host").follow("Rename or delete Winter").tap("Back up", typed_name="Winter Court")
    assert all(stream.ends() for stream in streams)


def test_a_stream_notices_what_a_command_writes(demo, phone, larpapp, tmp_path):
    stream = Stream(phone("Odile"), "people")
    (tmp_path / "cast.csv").write_text("Name,Wits,Strength\nNew Arrival,3,2\n")
    larpapp("import", tmp_path / "cast.csv", "--instance", demo.folder)
    assert stream.hears("New Arrival")


def test_streams_beyond_the_limits_are_refused_and_the_pages_still_work(phone, monkeypatch):
    monkeypatch.setattr(hub, "MOST_STREAMS_OF_A_SEAT", 1)
    monkeypatch.setattr(hub, "MOST_STREAMS", 2)
    streams = [Stream(phone(name)) for name in ("Mara Voss", "Mara Voss", "Tomas Reyl")]
    streams.append(Stream(last := phone("Sister Ilse")))
    assert [each.response.status_code for each in streams] == [200, 429, 200, 429]
    assert last.look().status == 200


@pytest.mark.parametrize("as_sent", [lambda body: body, lambda body: iter([body[:9], body[9:]])])
def test_a_body_is_taken_up_to_its_limit_whether_or_not_it_is_chunked(phone, as_sent):
    staff = phone("Odile")

    def post(path, size):
        body = b"pad=".ljust(size - 11, b"x") + b"&code=ABCDE"
        return staff.client.post(path, content=as_sent(body), headers=FORM)

    assert "That is a pairing code" in post("/code", LARGEST_FORM).text
    assert "more than the 256 KB" in post("/code", LARGEST_FORM + 1).text
    assert post(f"/s/{staff.seat_id}/import", LARGEST_FILE).status_code != 413
    assert "more than the 8 MB" in post(f"/s/{staff.seat_id}/import", LARGEST_FILE + 1).text


def test_phones_that_stall_mid_form_hold_nobody_up_and_a_huge_form_is_not_waited_for(port):
    with ExitStack() as held:
        for length in [99] * 12 + [10**9]:
            stalled = held.enter_context(socket.create_connection(("127.0.0.1", port), 25))
            stalled.sendall(
                b"POST /code HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\nc" % length
            )
        assert stalled.recv(12) == b"HTTP/1.1 413"


def test_the_server_listens_again_when_its_socket_is_closed_under_it(site):
    async def lose_the_socket_as_windows_does():
        listening = take_port("127.0.0.1", 0)
        port, server = listening.getsockname()[1], LiveServer(LiveApp(site.app))
        serving = asyncio.create_task(server.serve([listening]))
        async with asyncio.timeout(60):
            while not server.started:
                await asyncio.sleep(0.02)
            lost = server.servers[0]
            asyncio.get_running_loop().remove_reader(listening)
            listening.close()
            while server.servers[0] is lost:
                await asyncio.sleep(0.02)
        status = await asyncio.to_thread(lambda: phone_at(port).open("/").status)
        server.should_exit = True
        await serving
        return status

    # In a thread, because Playwright may have a loop running in this one.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, lose_the_socket_as_windows_does()).result() == 200

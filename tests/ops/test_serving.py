import signal

import pytest

from larpapp.app import create_app
from larpapp.store import backups
from tests.support import tls
from tests.support.phone import Phone
from tests.support.processes import LOOPBACK, Stream, gunicorn, phone_at, serving, until

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "forwarded.test"}


def test_a_server_backs_up_keeps_others_off_its_folder_and_ends_on_sigterm(demo, larpapp, tmp_path):
    with serving(demo.folder) as server:
        stream = Stream(phone_at(server.port, demo.sign_in_path("Mara Voss")))
        larpapp("backup", tmp_path / "file", "--instance", demo.folder)
        for command in (["serve", *LOOPBACK], ["restore", tmp_path / "file"]):
            assert "already using" in larpapp.refused(*command, "--instance", demo.folder)
        assert "It is running" in larpapp("doctor", "--instance", demo.folder)
        until(lambda: backups.automatic(demo.folder))
        server.terminate()
        assert stream.ends()
        assert server.wait(30) == 0
        assert "Traceback" not in server.said()


def test_https_has_secure_cookies_and_ends_on_ctrl_c(demo, tmp_path):
    trusting = tls.issue(tmp_path)
    files = "--cert", tmp_path / "fullchain.pem", "--key", tmp_path / "privkey.pem"
    with serving(demo.folder, *files) as server:
        assert "phones: https://127.0.0.1" in server.said()
        mara = phone_at(server.port, demo.sign_in_path("Mara Voss"), "https", verify=trusting)
        assert {cookie.secure for cookie in mara.client.cookies.jar} == {True}
        stream = Stream(mara)
        server.send_signal(signal.SIGINT)
        assert stream.ends()
        assert server.wait(30) == 0
        assert server.said().endswith("Ctrl-C stops the server.\n")


@pytest.mark.parametrize("is_told", [False, True])
def test_forwarded_headers_count_only_when_told(site, is_told):
    phone = Phone.on(create_app(site.folder, behind_proxy=is_told))
    phone.open(site.sign_in_path("host")).tap("Continue")
    assert (
        "https://forwarded.test" in phone.get("/host/check-up", headers=FORWARDED).text
    ) is is_told


def test_a_form_from_the_public_url_passes_though_a_proxy_rewrote_its_host(site):
    client = Phone.on(create_app(site.folder, public_url="https://public.test")).client
    reply = client.post(site.sign_in_path("host"), headers={"Origin": "https://public.test"})
    assert (reply.status_code, "Secure" in reply.headers["Set-Cookie"]) == (303, True)
    assert client.post("/code", headers={"Origin": "https://other.test"}).status_code == 403


def test_wsgi_workers_start_together_on_a_new_folder_and_limit_chunked_bodies(larpapp, tmp_path):
    with gunicorn(folder := tmp_path / "new", "--workers", 2) as server:
        phone = phone_at(server.port)
        assert phone.open("/").status == 200
        assert phone.client.post("/code", content=iter([b"x" * 262_145])).status_code == 413
        assert "already using" in larpapp.refused("serve", *LOOPBACK, "--instance", folder)
        assert all("[INFO]" in line for line in server.said().splitlines()), server.said()

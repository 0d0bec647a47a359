import re

import pytest

from larpapp.app import create_app
from tests.support import tls
from tests.support.processes import ROOT, Stream, free_port, is_listening, phone_at, running, until
from tests.support.seattle import Night


def manuals_configuration(folder, port, upstream):
    """Only its ports and the certificate's folder differ."""
    server = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}")
    server = server.replace(":8000", f":{upstream}").replace("/etc/ssl/larp", str(folder))
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    return f"{main} http {{ {scratch} {server} }}"


@pytest.mark.parametrize("has_public_url", [False, True])
def test_a_draw_streams_through_the_manuals_nginx(demo, tmp_path, has_public_url):
    trusting, port, night = tls.issue(tmp_path), free_port(), Night(demo)
    address = f"https://127.0.0.1:{port}"
    demo.close()
    demo.app = create_app(
        demo.folder, behind_proxy=True, public_url=address if has_public_url else ""
    )
    with demo.serving() as upstream:
        (file := tmp_path / "nginx.conf").write_text(
            manuals_configuration(tmp_path, port, upstream)
        )
        with running("nginx", "-e", "stderr", "-c", file):
            until(lambda: is_listening(port))
            night.mara, night.tomas, staff = (
                phone_at(port, demo.sign_in_path(name), "https", verify=trusting)
                for name in ("Mara Voss", "Tomas Reyl", "Odile")
            )
            assert {cookie.secure for cookie in staff.client.cookies.jar} == {True}
            assert address in Stream(staff, "people").first
            stream = Stream(night.tomas)
            night.pair(night.mara, night.tomas)
            night.request(night.mara)
            assert stream.hears("Show hand and shuffle")
            assert (
                "8 MB"
                in staff.client.post(f"/s/{staff.seat_id}/import", content=b"x" * 9_000_000).text
            )
            assert (
                staff.client.post("/code", headers={"Origin": "https://other.test"}).status_code
                == 403
            )

"""On plain HTTP only the browser's own cache can open a page with no server."""

from tests.engines.browsers import plain_webkit
from tests.support.processes import until

MARA = "Mara Voss"
IS_KEPT = """Object.keys(localStorage).some((name) => name.endsWith(":stock")) &&
  !document.querySelector("iframe")"""


def test_in_webkit_the_bookmark_opens(demo, handsets, tmp_path):
    phone, mara = handsets["webkit"], demo.signed_in(MARA)
    with plain_webkit(phone, mara, tmp_path) as ask:
        ask("open", phone.origin + mara.url)
        until(lambda: ask("holds", IS_KEPT))
        ask("open", "about:blank")
        phone.proxy.cut()
        ask("open", f"{phone.origin}/offline")
        until(lambda: ask("holds", "document.body.innerText.includes('Lend my hand')"))


def test_in_firefox_the_bookmark_opens_even_after_a_reload_has_failed(demo, handsets):
    mara = handsets["firefox"].sign_in(demo, MARA).is_ready_for_an_outage().leave()
    mara.proxy.cut()
    mara.open("/offline").sees("Lend my hand")
    mara.run("setTimeout(() => location.reload())")  # the driver's own would bypass the cache
    mara.until("failed to reload", lambda: mara.run("return /^about:/.test(document.documentURI)"))
    mara.leave().open("/offline").sees("Lend my hand")

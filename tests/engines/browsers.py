"""Starting WebKitGTK and Firefox, as wide as a small phone, each behind its own proxy."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from selenium import webdriver

from larpapp.web.access import DEVICE_COOKIE
from tests.support.chromium import PHONE

# Selenium would otherwise look for drivers on the internet, and report that it was used.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def _program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on PATH; run these tests through .ci/engines"
    return found


def _environment(home):
    """Nothing of the desktop or the settings of whoever runs the tests."""
    kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
    return kept | {"HOME": str(home), "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def _prepared(options, proxy):
    address = f"127.0.0.1:{proxy.port}"
    options.proxy = webdriver.Proxy({"httpProxy": address, "sslProxy": address})
    options.page_load_strategy = "none"  # so that a test can look at a page that is being left
    return options


def start_webkit(proxy, home):
    # Its toolbar would keep the window wider than a phone.
    style = home / ".config/gtk-3.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; padding: 0; margin: 0; }")
    options = _prepared(webdriver.WebKitGTKOptions(), proxy)
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=_environment(home))
    driver = webdriver.WebKitGTK(options, service)
    toolbar = driver.execute_script("return outerHeight - innerHeight")
    driver.set_window_rect(0, 0, PHONE["width"], PHONE["height"] + toolbar)
    return driver


def start_firefox(proxy, home):
    options = _prepared(webdriver.FirefoxOptions(), proxy)
    options.binary_location = _program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name in ("allow_bypass", "failover_direct"):
        options.set_preference(f"network.proxy.{name}", False)
    options.set_preference("ui.useOverlayScrollbars", 1)  # as on a phone, they take no width
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    driver = webdriver.Firefox(options, service)
    driver.browsing_context.set_viewport(driver.current_window_handle, viewport=PHONE)
    return driver


@contextmanager
def plain_webkit(handset, signed_in, home):
    """Gives a function that has plain_webkit.py do one thing, in the seat of `signed_in`."""
    script = Path(__file__).with_name("plain_webkit.py")
    cookie = DEVICE_COOKIE, signed_in.client.cookies[DEVICE_COOKIE]
    host = urlsplit(handset.origin).hostname
    with subprocess.Popen(
        ["/usr/bin/python3", "-I", script, str(handset.proxy.port), *cookie, host],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=_environment(home) | {"GTK_PRINT_BACKENDS": "file"},
    ) as browser:

        def ask(*order):
            print(json.dumps(order), file=browser.stdin, flush=True)
            return json.loads(browser.stdout.readline())

        yield ask

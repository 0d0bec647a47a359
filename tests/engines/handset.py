"""A person's hands and eyes on a browser that Selenium drives. Every step waits for a condition."""

import time
from itertools import count
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver.remote.webelement import WebElement

from tests.support.chromium import PHONE

_PATIENCE_SECONDS = 60
_PAGE = Path(__file__).with_name("page.js").read_text("utf-8")
_taps = count()


class Handset:
    def __init__(self, engine, driver, proxy, album):
        self.engine, self.driver, self.proxy, self.album = engine, driver, proxy, album
        self.origin = ""

    def run(self, script, *arguments):
        """The script may use what page.js defines."""
        return self.driver.execute_script(f"{_PAGE}\n{script}", *arguments)

    def until(self, what, attempt):
        deadline, failure = time.monotonic() + _PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            try:
                if found := attempt():
                    return found
            except WebDriverException as error:  # the page changed under it
                failure = error
            time.sleep(0.05)
        shown = self.run("return `${location}\\n${document.body.innerText}`")
        raise AssertionError(f"{self.engine} never {what}. It shows {shown}") from failure

    def waits_for(self, expression, *arguments):
        script = f"return isLoaded() && ({expression})"
        return self.until(f"had {expression} {arguments}", lambda: self.run(script, *arguments))

    def open(self, path):
        self.run("window.isLeft = true")
        self.driver.get(self.origin + path)
        self.waits_for("!window.isLeft")
        return self

    def leave(self):
        self.driver.get("about:blank")
        self.waits_for("location.href === 'about:blank'")
        return self

    def sign_in(self, site, name):
        return self.open(site.sign_in_path(name)).tap("Continue").is_live()

    def is_live(self):
        self.waits_for("document.querySelector('[data-state=live]') !== null")
        return self

    def is_ready_for_an_outage(self):
        self.waits_for("stored(':stock').length && hasStyles('away.css')")
        return self

    def is_at(self, page):
        self.waits_for("location.pathname.endsWith(arguments[0])", f"/{page}")
        return self

    def sees(self, words):
        self.waits_for("document.body.innerText.includes(arguments[0])", words)
        return self

    def text_of(self, selector):
        return self.waits_for("document.querySelector(arguments[0])?.innerText", selector)

    def tap(self, words):
        """The control whose name starts so. As a person would, it tries again if that was inert."""
        mark = str(next(_taps))

        def attempt():
            control = self.run("return aimAt(...arguments)", words, mark)
            if isinstance(control, WebElement):
                control.click()
            return control is True

        self.until(f"took a tap on {words}", attempt)
        return self

    def type(self, label, text):
        field = self.waits_for("named(arguments[0])?.control", label)
        field.send_keys(text)
        return self

    def scan(self, photo):
        """The system's camera is outside the page, so the photo is handed to its field."""
        picker = self.waits_for("document.querySelector('input[capture]')")
        self.run("arguments[0].onclick = () => false", picker)
        self.tap("Scan")
        picker.send_keys(str(photo))
        return self

    def looks_right(self, name):
        """Fits the screen, has no field that iOS would zoom to, and is kept as a picture."""
        self.waits_for("document.getAnimations().length === 0")
        self.run("return painted()")
        self.driver.save_screenshot(self.album / f"{name}-{self.engine}.png")
        assert self.run("return [isSecureContext, innerWidth]") == [False, PHONE["width"]]
        assert self.run("return document.documentElement.scrollWidth") <= PHONE["width"], name
        assert self.run("return smallFields()") == [], name
        return self

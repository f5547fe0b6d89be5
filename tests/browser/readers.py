"""The same few actions in Chromium, through Playwright; in Firefox, through Marionette; and in WebKit."""

import os
import re
import shutil
import socket
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from marionette_driver.marionette import Marionette
from selenium.common import NoSuchFrameException
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.person import expect
from tools.browser import PATIENCE

IS_DRAWN = "image => image.decode().then(() => image.naturalWidth > 0)"


class InChromium:
    def __init__(self, page):
        self.page = page

    def open(self, address):
        self.page.goto(address)
        self.page.wait_for_selector(".explorer[data-state=awake]", state="attached", timeout=PATIENCE)
        expect(self.page.locator(".explorer:not([data-state=awake], aside *)")).to_have_count(0)

    def attribute(self, place, name):
        return self.page.get_attribute(place, name)

    def text(self, place):
        return self.page.text_content(place)

    def press(self, place, keys):
        for key in keys:
            self.page.press(place, key)

    def type(self, place, text):
        self.page.press(place, "ControlOrMeta+a")
        self.page.keyboard.type(text + "\n")

    def see(self, place, text):
        expect(self.page.locator(place)).to_have_text(text)

    def see_picture(self, place):
        assert self.page.locator(place).evaluate(IS_DRAWN)


class ByWebDriver:
    """Marionette and Selenium speak nearly the same language."""

    def __init__(self, driver, visit, run):
        self.driver, self.go_to, self.run = driver, visit, run

    def visit(self, address):
        """WebKit's driver may come back while the last page is still there."""
        self.run("document.documentElement.dataset.left = true")
        self.go_to(address)
        deadline = time.monotonic() + PATIENCE / 1000
        while time.monotonic() < deadline:
            with suppress(NoSuchFrameException):
                if self.run("return document.readyState == 'complete' && !document.documentElement.dataset.left"):
                    return
            time.sleep(0.05)
        raise TimeoutError(address)

    def find(self, place):
        return self.driver.find_element("css selector", place)

    def wait_for(self, expected, script, *arguments):
        deadline = time.monotonic() + PATIENCE / 1000
        while (found := self.run(script, *arguments)) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == expected, f"{script} {arguments}: {found!r}, and not {expected!r}"

    def open(self, address):
        self.visit(address)
        states = "[...document.querySelectorAll('.explorer:not(aside *)')].map(each => each.dataset.state)"
        self.wait_for(["awake"], f"return [...new Set({states})]")

    def attribute(self, place, name):
        return self.find(place).get_attribute(name)

    def text(self, place):
        return self.find(place).get_property("textContent")

    def press(self, place, keys):
        for key in keys:
            self.find(place).send_keys(getattr(Keys, re.sub("(?<=.)([A-Z])", r"_\1", key).upper()))

    def type(self, place, text):
        self.find(place).send_keys(Keys.CONTROL, "a", Keys.NULL)
        self.find(place).send_keys(text, Keys.RETURN)

    def see(self, place, text):
        self.wait_for(text, "return document.querySelector(arguments[0]).textContent", place)

    def see_picture(self, place):
        assert self.run(f"return ({IS_DRAWN})(arguments[0])", self.find(place))


@contextmanager
def webkit():
    """Debian's WebKitGTK has no headless mode, so it gets a screen of its own."""
    program = shutil.which("WebKitWebDriver")
    assert program and shutil.which("Xvfb"), "These tests need Debian's webkit2gtk-driver and xvfb."
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    with Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=PIPE, stderr=DEVNULL) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            with WebKitGTK(options=options, service=WebKitGTKService(program, env=os.environ | display)) as driver:
                driver.set_page_load_timeout(PATIENCE / 1000)
                driver.set_window_size(1300, 900)
                yield ByWebDriver(driver, driver.get, driver.execute_script)
        finally:
            screen.terminate()


@contextmanager
def firefox(folder):
    """Its proxy, which it uses for every other computer, is a port of ours that takes no calls."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox."
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": nowhere.getsockname()[1]}
        preferences = {f"network.proxy.{name}": value for name, value in proxy.items()}
        marionette = Marionette(
            bin=program, headless=True, port=0, prefs=preferences, gecko_log=str(folder / "log.txt")
        )
        try:
            marionette.start_session()
            yield ByWebDriver(marionette, marionette.navigate, lambda js, *given: marionette.execute_script(js, given))
        finally:
            marionette.cleanup()

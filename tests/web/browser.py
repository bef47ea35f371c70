"""Headless Chromium, which can reach loopback and nothing else."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

from tests.web.serving import until

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
DRIVER = shutil.which("chromedriver")
TV, PHONE = (1920, 1080), (390, 844)

_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--hide-scrollbars",
]
_BOXES = """
return [...document.querySelectorAll(arguments[0])].filter((each) => each.offsetParent).map(
    (each) => ({...each.getBoundingClientRect().toJSON(), text: each.textContent}))
"""


class Browser:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, address, size=TV, motion=False):
        """Without motion, everything is in its place as soon as it is drawn."""
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        wish = {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [wish]})
        self.driver.get("about:blank")  # The last page is still calling for its server.
        self.errors()
        self.driver.get(address)
        until(
            lambda: self.run(
                "return document.querySelector('body > :not([hidden], #confetti, noscript)')"
            )
        )

    def text(self, selector="body"):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def until(self, words, selector="body"):
        until(lambda: words in self.text(selector))

    def boxes(self, selector):
        """Where each of these that is shown is, with its text."""
        return self.run(_BOXES, selector)

    def style(self, selector, name):
        code = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
        return self.run(code, selector, name)

    def errors(self):
        """Those since it was last asked, breaches of the content security policy included."""
        return [each["message"] for each in self.driver.get_log("browser")]


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    for flag in (*_FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It won't start as root otherwise.
    # Naming the driver keeps Selenium from downloading one.
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as driver:
        yield Browser(driver)

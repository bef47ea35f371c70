"""Headless Chromium, which can reach loopback and nothing else."""

import os
import shutil
from contextlib import closing, contextmanager
from itertools import combinations

from selenium import webdriver

from hotfoot.session import Session
from tests.table import Chase
from tests.tui.seat import saved
from tests.web.serving import served, until

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
DRIVER = shutil.which("chromedriver")
TV, PHONE, SIDEWAYS = (1920, 1080), (390, 844), (844, 390)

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
# Each piece of text that is drawn, with its size, and whether a box around it cuts any of it off.
_TEXTS = """
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
while (walker.nextNode()) {
    const node = walker.currentNode, range = new Range();
    range.selectNode(node);
    const box = range.getBoundingClientRect(), size = getComputedStyle(node.parentNode).fontSize;
    if (!box.width || !node.data.trim()) continue;
    const slack = parseFloat(size) / 4;
    let is_cut = box.left < 0 || box.right > innerWidth;
    for (let each = node.parentNode; each !== document.body; each = each.parentNode) {
        const {left, right, top, bottom} = each.getBoundingClientRect();
        const {overflow, display} = getComputedStyle(each);
        is_cut ||= overflow !== "visible" && display !== "contents" && Math.max(
            left - box.left, box.right - right, top - box.top, box.bottom - bottom) > slack;
    }
    const is_prose = Boolean(node.parentNode.closest("#story, .words, .how, .card .note"));
    found.push({text: node.data, size: parseFloat(size), is_cut, is_prose});
}
return found;
"""


class Browser:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, address, size=TV, motion=False):
        """Without motion, everything is in its place as soon as it is drawn."""
        wish = {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}
        self._set_size(size)
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [wish]})
        self.driver.get("about:blank")  # The last page is still calling for its server.
        self.errors()
        self.driver.get(address)
        until(
            lambda: self.run(
                "return document.querySelector('body > :not([hidden], #confetti, noscript)')"
            )
        )

    def _set_size(self, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def each_screen(self):
        """Gives the open page the size of a TV, and then of a phone held either way."""
        for size in (TV, PHONE, SIDEWAYS):
            self._set_size(size)
            self.run("dispatchEvent(new Event('resize'))")  # Its own waits for the next frame.
            yield size

    def each_view(self):
        """As `each_screen`, and then opens the overlay on a TV."""
        yield from self.each_screen()
        self.open(self.driver.current_url + "?overlay")
        yield TV

    def text(self, selector="body"):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def until(self, words, selector="body"):
        until(lambda: words in self.text(selector))

    def boxes(self, selector):
        """Where each of these that is shown is, with its text."""
        return self.run(_BOXES, selector)

    def texts(self):
        return self.run(_TEXTS)

    def tap(self, words, selector):
        """With a real click, on the first of these elements that has the words."""
        found = self.driver.find_elements("css selector", selector)
        next(each for each in found if words in each.text).click()

    @contextmanager
    def first_running(self, script):
        """Each page that is opened meanwhile runs this script before its own."""
        command = self.driver.execute_cdp_cmd
        added = command("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        try:
            yield
        finally:
            command("Page.removeScriptToEvaluateOnNewDocument", added)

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


@contextmanager
def showing(browser, script, query="", **how):
    """Yields the GM's end of a chase that is on the page. The page must report no error."""
    path = saved(script)
    with closing(Session.open(path)) as session, served(path) as address:
        browser.open(address + query, **how)
        try:
            yield Chase(session=session)
            assert browser.errors() == []
        finally:
            browser.run("localStorage.clear()")


def middle(box):
    return box["left"] + box["width"] / 2


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


def assert_tidy(browser, size):
    """All text can be read, no token covers another or leaves the lane, and a TV doesn't scroll."""
    texts = browser.texts()
    assert [each for each in texts if each["size"] < (20 if size == TV else 11)] == []
    assert [each["text"] for each in texts if each["is_cut"] and not each["is_prose"]] == []
    (lane,), discs = browser.boxes("#lane"), browser.boxes(".token .disc")
    assert not [pair for pair in combinations(discs, 2) if overlap(*pair)]
    assert not [pair for pair in combinations(browser.boxes(".sign"), 2) if overlap(*pair)]
    for box in (*discs, *browser.boxes(".badges b")):
        assert lane["left"] <= box["left"] < box["right"] <= lane["right"]
        assert lane["top"] <= box["top"] < box["bottom"] <= lane["bottom"]
    assert browser.run("return document.documentElement.scrollWidth") <= size[0]
    assert size != TV or browser.run("return document.documentElement.scrollHeight") <= size[1]

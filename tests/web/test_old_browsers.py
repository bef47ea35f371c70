"""The page draws in Chromium 76, which televisions of 2021 have, and an older browser says so.

All that is listed here is in that version, by MDN's browser-compat-data. Look a feature up there
before you add it.
"""

import re

import pytest

from hotfoot.web.server import PAGE
from tests.web.browser import showing
from tests.web.scenes import under_way


def source(pattern):
    text = "".join(path.read_text("utf-8") for path in PAGE.glob(pattern))
    return re.sub(r"//.*|/\*(?s:.*?)\*/", "", text)


CSS, JS = source("*.css"), source("*.js")
FEATURES = {
    "CSS properties": (
        CSS,
        r"[{;]\s*(?!--)([a-z-]+):\s",
        """
        -webkit-box-orient -webkit-line-clamp -webkit-mask-image align-items align-self animation
        background border border-color border-left border-radius border-style border-top bottom
        box-shadow box-sizing color content cursor display fill filter flex flex-basis
        flex-direction flex-grow flex-wrap font font-family font-size font-style font-weight gap
        grid-area grid-auto-rows grid-column grid-template grid-template-columns height
        justify-content justify-items left letter-spacing line-height list-style margin
        margin-bottom margin-left margin-right margin-top max-height max-width min-height min-width
        opacity order overflow overflow-wrap padding padding-bottom padding-left padding-right
        padding-top place-content place-self pointer-events position right stroke stroke-linejoin
        stroke-width text-align text-decoration text-overflow text-shadow text-transform top
        transform transform-origin transition white-space width z-index
        """,
    ),
    "CSS functions": (
        CSS,
        r"(?<![\w:-])([a-z][\w-]*)\(",
        """
        calc cubic-bezier grayscale linear-gradient minmax radial-gradient repeat
        repeating-conic-gradient repeating-linear-gradient rgb rotate3d scale scaleX translate
        translateX translateY var
        """,
    ),
    "CSS selectors": (
        CSS,
        r":([a-z-]+)",
        "after before empty last-child not nth-child only-child only-of-type root",
    ),
    "CSS units": (
        CSS,
        r"(?<![\w#.])[\d.]*\d([a-z]+)\b",
        "deg em fr px rem s vh vw",
    ),
    "methods": (
        JS,
        r"(?<!\.)\.(\w+)\(",
        """
        abs add addEventListener append appendChild assign ceil charAt close contains cos
        createElement createElementNS delete emsOf endsWith entries every exec filter find findIndex
        flat flatMap floor forEach from get getBoundingClientRect getContext getElementById getItem
        getPropertyValue has includes indexOf insertBefore join keys map match matches max
        measureText min parse pop push querySelector random reduce remove removeAttribute reverse
        round set setAttribute setItem setProperty shift sin slice some sort split stringify test
        toLowerCase toUpperCase toggle trim values
        """,
    ),
}


@pytest.mark.parametrize("kind", FEATURES)
def test_it_uses_only_what_has_been_looked_up(kind):
    text, pattern, known = FEATURES[kind]
    used = set(re.findall(pattern, text))
    assert used
    assert used - set(known.split()) == set()


def test_it_uses_no_later_syntax():
    assert re.findall(r"\?\.|\?\?|\|\|=|&&=|\bawait\b|\bclass \w|\bIntl\b", JS) == []
    assert re.findall(r":not\([^)]*[, >][^)]*\)|\bsafe\b|@(?!media|keyframes)\w+|&", CSS) == []


def test_no_flex_box_has_a_gap(browser):
    gapped = """return [...document.querySelectorAll("*")].filter((each) => {
        const { display, gap } = getComputedStyle(each);
        return display.endsWith("flex") && gap !== "normal";
    }).map((each) => each.outerHTML)"""
    with showing(browser, under_way("hurdles") + " ; clock Tide 4 ; clock Dawn 4"):
        for _ in browser.each_screen():
            assert browser.run(gapped) == []
        browser.open(browser.driver.current_url + "?overlay")
        assert browser.run(gapped) == []


def test_an_older_browser_is_told_so_in_a_script_that_any_can_run(browser):
    assert not re.search(r"=>|`|\b(let|const|import)\b", source("too-old.js"))
    with browser.first_running("delete Promise.allSettled"), showing(browser, under_way("steps")):
        on_top = browser.run("return document.elementFromPoint(960, 540).innerText")
        assert on_top.startswith("This browser is too old")
    with showing(browser, under_way("steps")):
        assert "too old" not in browser.text()

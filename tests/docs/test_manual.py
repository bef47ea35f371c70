"""The manual's examples are run, page by page and in order."""

import re

import pytest

from tests.docs.examples import follow, has_calls, key_sequences
from tests.docs.reference import PAGES, ROOT, up_to_date
from tests.tui.seat import sitting

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


@pytest.mark.parametrize("page", list(filter(has_calls, PAGES)), ids=lambda path: path.name)
def test_every_script_and_call_works(page, home, monkeypatch):
    follow(page, home, monkeypatch)


async def test_the_first_chase_goes_as_it_is_told():
    one, two, own = key_sequences(ROOT / "docs" / "first-chase.md")
    async with sitting() as gm:
        await gm.type("⏎" + one)
        assert (gm.data["title"], gm.data["round"]) == ("Out of the watch house", 2)
        await gm.type(two)
        assert (gm["Ash"]["position"], gm["Ash"]["exhaustion"]) == (5, 1)
        assert [gm[name]["acted"] for name in ("Bo", "Cinder", "Dara")] == [True, True, False]
        await gm.type(own)
        assert (gm["Wren"]["speed"], gm["Guard 3"]["side"], gm.data["round"]) == (35, "hunter", 1)


@each_page
def test_the_tables_of_keys_and_commands_are_the_apps_own(page):
    text = page.read_text("utf-8")
    assert text == up_to_date(text), "run: python -m tests.docs.reference"


@each_page
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

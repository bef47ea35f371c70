"""The manual's examples are run, page by page and in order."""

import re
import shlex

import pytest

from hotfoot.cli import main
from hotfoot.library import scenes
from hotfoot.tui import themes
from tests.docs.reference import PAGES, ROOT, up_to_date
from tests.tui.seat import sitting

_FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def fences(page):
    return _FENCE.findall(page.read_text("utf-8"))


def calls_in(kind, name, text):
    if kind == "text" and name:
        return [["run", name]]
    lines = (line for line in text.splitlines() if kind == "sh" and line.startswith("hotfoot "))
    return [shlex.split(line)[1:] for line in lines]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(calls_in(*fence) for fence in fences(page))],
    ids=lambda path: path.name,
)
def test_every_script_and_call_works(page, home, monkeypatch, capsys):
    home.mkdir()
    monkeypatch.chdir(home)
    for kind, name, text in fences(page):
        if name:
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text, "utf-8")
        for call in calls_in(kind, name, text):
            assert (main(call), capsys.readouterr().err) == (0, ""), call
    assert scenes.faults() == []
    assert all(themes.read(name).title for name in themes.paths())


async def test_the_first_chase_goes_as_it_is_told():
    one, two, own = (text.strip("\n") for _, _, text in fences(ROOT / "docs" / "first-chase.md"))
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

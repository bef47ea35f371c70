"""The manual's examples are run, page by page and in order."""

import re
import tomllib
from importlib.metadata import version

import pytest

from tests.cli.program import hotfoot
from tests.docs.examples import fences, follow, has_calls, key_sequences
from tests.docs.reference import PAGES, ROOT, up_to_date
from tests.examples import EXAMPLES, save_of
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
        gained = gm["Ash"]["position"] - gm.data["settings"]["lead"]
        assert (gained, gm["Ash"]["exhaustion"]) == (2, 1)
        assert [gm[name]["acted"] for name in ("Bo", "Cinder", "Dara")] == [True, True, False]
        await gm.type(own)
        assert (gm["Wren"]["speed"], gm["Guard 3"]["side"], gm.data["round"]) == (35, "hunter", 1)


@each_page
def test_the_tables_of_keys_and_commands_are_the_apps_own(page):
    text = page.read_text("utf-8")
    assert text == up_to_date(text), "run: python -m tests.docs.reference"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@each_page
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [each.name for each in PAGES[1:] if f"{each.name})" not in readme] == []


@each_page
def test_every_source_file_that_is_named_exists(page):
    sources = [each.as_posix() for top in ("app", "tests") for each in (ROOT / top).rglob("*.*")]
    named = re.findall(r"`([\w/]+\.(?:py|js))`", page.read_text("utf-8"))
    assert [name for name in named if not any(e.endswith(f"/{name}") for e in sources)] == []


def fields_in(data):
    """At any depth, but for the tables whose keys are names or numbers."""
    if isinstance(data, list):
        return set().union(*map(fields_in, data))
    if not isinstance(data, dict):
        return set()
    inner = [value for key, value in data.items() if key not in ("settings", "goals", "histogram")]
    return set(data) | fields_in(inner)


def test_every_field_of_a_chase_and_a_forecast_is_listed():
    saves = list(map(save_of, EXAMPLES))
    printed = [hotfoot("show", each, "--json").json for each in saves]
    printed.append(hotfoot("odds", saves[0], "--json", "--runs", "1").json)
    listed = (ROOT / "docs" / "commands.md").read_text("utf-8").partition("### A chase")[2]
    assert fields_in(printed) - set(re.findall(r"`(\w+)`", listed)) == set()


@each_page
def test_no_command_needs_what_windows_powershell_lacks(page):
    commands = "".join(text for kind, _, text in fences(page) if kind == "sh")
    assert not re.search(r"&&|\|\||[<>]", commands)


def test_the_textual_that_is_required_is_the_one_that_is_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"textual=={version('textual')}" in project["dependencies"]


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-16", "\r\n"), ("windows-1252", "\r\n"), ("mac-roman", "\r")],
)
def test_each_encoding_that_it_promises_is_read(tmp_path, encoding, newline):
    (sheet := tmp_path / "party.csv").write_text("name,speed\nZoë,30\n", encoding, newline=newline)
    assert hotfoot("import", sheet, "--json").json[0]["name"] == "Zoë"

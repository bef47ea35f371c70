"""The manual's examples are run, page by page and in order."""

import re
import tomllib
from importlib.metadata import version

import pytest

from hotfoot.dnd.abilities import SAVES, SKILLS
from hotfoot.dnd.effects import NATURES
from hotfoot.dnd.stats import STATS, SWITCHES
from hotfoot.library.chase_files import ChaseEntry
from hotfoot.library.entries import ComplicationEntry, IncidentEntry, RouteEntry
from hotfoot.library.moves import MoveEntry
from tests.cli.program import hotfoot
from tests.docs.examples import fences, follow, has_calls
from tests.docs.reference import DOCS, PAGES, ROOT, up_to_date
from tests.examples import EXAMPLES, save_of

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


@pytest.mark.parametrize("page", list(filter(has_calls, PAGES)), ids=lambda path: path.name)
def test_every_script_and_call_works(page, home, monkeypatch):
    follow(page, home, monkeypatch)


@each_page
def test_the_tables_and_the_labelled_screen_are_the_apps_own(page):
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


def sources(pattern):
    return [each for top in ("app", "tests") for each in (ROOT / top).rglob(pattern)]


@each_page
def test_every_source_file_and_folder_that_is_named_exists(page):
    paths = [*ROOT.iterdir(), *sources("*")]
    listing = "".join(f"{each.as_posix()}{'/' * each.is_dir()}\n" for each in paths)
    named = re.findall(r"`([\w/]+(?:\.py|\.js|/))`", page.read_text("utf-8"))
    assert [name for name in named if f"/{name}\n" not in listing] == []


def test_the_reference_names_every_stat_and_every_effect_that_a_gm_can_give():
    listed = set(re.findall(r"`([a-z_]+)", (DOCS / "reference.md").read_text("utf-8")))
    stats = {*STATS, *SWITCHES} - {*SKILLS, *SAVES}
    effects = {kind.rstrip(":*/") for kind, its in NATURES.items() if not its.only_for_moves}
    assert (stats | effects) - listed <= {"modifier", "condition", "label"}  # These have no name.


@pytest.mark.parametrize(
    ("entry", "page"),
    [
        (MoveEntry, "development/formats.md"),
        (IncidentEntry, "customising.md"),
        (ComplicationEntry, "customising.md"),
        (RouteEntry, "customising.md"),
        (ChaseEntry, "preparing.md"),
    ],
)
def test_every_key_of_a_file_that_a_gm_writes_is_named(entry, page):
    code = re.findall(r"```.*?```|`.*?`", (DOCS / page).read_text("utf-8"), re.DOTALL)
    keys = {field.alias or name for name, field in entry.model_fields.items()}
    assert keys - set(re.findall(r"\w+", "".join(code))) == set()


def test_the_architecture_names_only_what_the_code_has():
    code = "".join(each.read_text("utf-8") for each in sources("*.py"))
    page = (DOCS / "development" / "architecture.md").read_text("utf-8")
    names = ".".join(re.findall(r"`([\w.]+)(?:\(\w*\))?`", page)).split(".")
    assert set(names) - set(re.findall(r"\w+", code)) == set()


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
    listed = (DOCS / "development" / "formats.md").read_text("utf-8").partition("### A chase")[2]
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

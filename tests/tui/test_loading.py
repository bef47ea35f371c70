"""What is left out of the start, and what is made only as it is needed."""

import subprocess
import sys

from hotfoot.saving.journal import as_save
from hotfoot.storage import chases, files, saves
from hotfoot.storage.preferences import Preferences
from hotfoot.tui.prompts.search import search
from hotfoot.tui.shell.app import gm_app
from tests.table import Chase
from tests.tui.seat import STEPS, saved, sitting

_OPEN_AND_LIST_MODULES = """
import pathlib, sys
from hotfoot.tui.shell.app import gm_app
gm_app(pathlib.Path(sys.argv[1]))
print(*sys.modules)
"""


def chase_of_notes(count, padding=""):
    notes = " ; ".join(f'note "Entry {number}.{padding}"' for number in range(count))
    return saves.add("long", as_save(Chase(f"{STEPS}\n{notes}").session.history))


def test_a_resumed_chase_opens_without_other_rule_sets_pydantic_or_the_importers():
    Preferences(theme="dim", odds=False).save()
    command = [sys.executable, "-c", _OPEN_AND_LIST_MODULES, saved(STEPS)]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "hotfoot.rules.steps" in loaded
    unwanted = {"hotfoot.rules.bands", "hotfoot.importers", "pydantic", "ftfy", "rapidfuzz"}
    assert not loaded & unwanted


def test_the_home_screen_lists_and_previews_chase_files_without_checking_them():
    files.write_whole(chases.folder() / "mine.toml", chases.examples()[0].read_bytes())
    script = _OPEN_AND_LIST_MODULES.replace(
        "pathlib.Path(sys.argv[1]))", ").controller.page.preview()"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"pydantic", "ftfy", "hotfoot.session.chase_files", "hotfoot.rules.steps"}


async def test_paging_ahead_of_a_long_recap_reaches_its_end():
    async with sitting(app=gm_app(chase_of_notes(200))) as gm:
        await gm.type("S")
        assert "Entry 0." in gm.screen
        await gm.type(" " * 12)
        assert gm.says("Entry 199.") and gm.says("Where things stand")


async def test_a_long_chase_is_previewed_once_the_cursor_rests_on_it():
    chase_of_notes(60, " On and on." * 100)
    async with sitting() as gm:
        await gm.until("Round 1")
        assert "Guard 1–3" in gm.pane("preview")


async def test_a_covered_page_comes_back_in_the_unit_chosen_meanwhile():
    async with sitting(STEPS) as gm:
        assert " ft" in gm.screen
        await gm.type("?")
        await gm.type("<ctrl+t>")
        await gm.type("<escape>")
        assert "Ash" in gm.pane("roster")
        assert " ft" not in gm.screen


def test_a_search_ranks_whole_names_then_starts_words_insides_keywords_and_scatterings():
    names = ["Wild Goblin of Leaf", "Pack", "Werewolf", "Dire Wolf", "Wolfhound", "Bat", "Wolf"]
    keywords = ["", "a wolf or two", "", "", "", "", ""]
    best_first = ["Wolf", "Wolfhound", "Dire Wolf", "Werewolf", "Pack", "Wild Goblin of Leaf"]
    assert search("WOLF", names, names, keywords) == best_first
    assert search("wlof", names[1:], names[1:]) == ["Wolf"]


def test_a_command_imports_no_other_rule_set():
    script = "import sys; from hotfoot.language import grammar; grammar.find_verb('act', 'steps')"
    loaded = subprocess.check_output([sys.executable, "-c", f"{script}; print(*sys.modules)"])
    assert b"hotfoot.rules.steps" in loaded and b"hotfoot.rules.bands" not in loaded

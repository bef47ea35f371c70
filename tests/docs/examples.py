"""The examples in a page of a manual, and running them."""

import re
import shlex

from hotfoot import notices
from hotfoot.library import moves, presets, scenes
from hotfoot.storage import themes
from tests.cli.program import hotfoot

_FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.DOTALL | re.MULTILINE)
_TABLE_OF_KEYS = re.compile(r"^\|[^|]+\| You press \|.*\n(?:\|.*\n)+", re.MULTILINE)
_NAMED_KEYS = str.maketrans({"␣": " ", "↑": "<up>", "↓": "<down>", "⎋": "<escape>"})


def fences(page):
    return _FENCE.findall(page.read_text("utf-8"))


def key_sequences(page):
    return [text.strip("\n") for kind, _, text in fences(page) if kind == "keys"]


def keys_in_tables(page):
    """What each row has in a column headed "You press"."""
    rows = "".join(_TABLE_OF_KEYS.findall(page.read_text("utf-8")))
    return re.findall(r"^\|[^|]+\| `([^`]+)` \|", rows, re.MULTILINE)


def as_typed(keys):
    return keys.translate(_NAMED_KEYS)


def has_calls(page):
    return any(_calls_in(*fence) for fence in fences(page))


def _calls_in(kind, name, text):
    if kind == "text" and name:
        return [["run", name]]
    lines = (line for line in text.splitlines() if kind == "sh" and line.startswith("hotfoot "))
    return [shlex.split(line)[1:] for line in lines]


def follow(page, home, monkeypatch):
    """Write the page's files and make its calls, in order. None may fail or warn."""
    home.mkdir()
    monkeypatch.chdir(home)
    for kind, name, text in fences(page):
        if name:
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text, "utf-8")
        for call in _calls_in(kind, name, text):
            status, _, warnings = hotfoot(*call)
            assert (status, warnings) == (0, ""), f"{call}: {warnings}"
    assert scenes.faults() == []
    assert presets.read_all()[1] == []
    assert moves.by_name("2024") and not notices.take()
    assert all(themes.read(name).title for name in themes.paths())

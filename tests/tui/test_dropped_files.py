"""A dropped file is found, however the terminal spells its path."""

import os
import platform
import re
import shlex
from pathlib import Path

import pytest

from hotfoot.tui.prompts.paths import path_in
from tests.tui.seat import sitting

posix = pytest.mark.skipif(os.name != "posix", reason="a POSIX shell's quoting")

SPELLINGS = [
    pytest.param(str, id="plain"),
    pytest.param(lambda path: f'"{path}"', id="double quotes"),
    pytest.param(lambda path: "& '" + str(path).replace("'", "''") + "'", id="PowerShell"),
    pytest.param(lambda path: path.as_uri() + "\r\n", id="address"),
    pytest.param(lambda path: path.as_uri().replace("//", "//localhost", 1), id="localhost"),
    pytest.param(lambda path: shlex.quote(str(path)) + " ", id="single quotes", marks=posix),
    pytest.param(
        lambda path: re.sub(r"[^\w/.-]", r"\\\g<0>", str(path)) + " ", id="escaped", marks=posix
    ),
]


def party_sheet(path):
    path.write_text("name,speed\nWren,35\n")
    return path


@pytest.mark.parametrize("spell", SPELLINGS)
@pytest.mark.parametrize("name", ["Bo's spy (1).csv", "Zoë  & #2 [100%].csv"])
async def test_its_preview_opens(tmp_path, name, spell):
    async with sitting() as gm:
        await gm.type("i")
        await gm.paste(spell(party_sheet(tmp_path / name)))
        await gm.type("⏎")
        assert "Wren" in gm.screen


@pytest.mark.parametrize(
    ("address", "path"),
    [
        ("file://nas/share/a%20b.json", "//nas/share/a b.json"),
        ("file:////nas/share/a.json", "//nas/share/a.json"),
        ("file://///nas/share/a.json", "//nas/share/a.json"),
        ("file:///C:/Games/a.json", "C:/Games/a.json"),
        ("file://C:/Games/a.json", "C:/Games/a.json"),
        ("FILE:/games/a.json", "/games/a.json"),
        (f"file://{platform.node()}/games/a.json", "/games/a.json"),
    ],
    ids=lambda text: text.replace(platform.node(), "here"),
)
def test_an_address_keeps_its_host_unless_that_is_this_machine(address, path):
    assert path_in(address) == Path(path)


@posix
async def test_several_at_once_are_refused_as_such(tmp_path):
    dropped = shlex.join(str(party_sheet(tmp_path / name)) for name in ("a b.csv", "c.csv"))
    async with sitting() as gm:
        await gm.type("i")
        await gm.paste(dropped)
        await gm.type("⏎")
        assert gm.says("one file at a time")


@pytest.mark.parametrize("text", ["'", "\\", "file://[", "file:///a%00b", "& '", "x" * 5000])
async def test_a_path_that_makes_no_sense_is_only_refused(text):
    async with sitting() as gm:
        await gm.type("i")
        await gm.paste(text)
        await gm.type("<tab>⏎")
        assert gm.app.controller.page.message.text.startswith("Can't read")

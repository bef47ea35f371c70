"""Whatever a user writes stays text: shown or dropped, never obeyed."""

import json
import re

import pytest

from hotfoot.storage import saves
from hotfoot.text.quoting import in_quotes
from tests.cli.program import hotfoot, run, save, snapshot

SHOWN = [
    "[bold]x[/]",
    "[/]",
    "{who} {0} %s {a|b}",
    "../../x",
    "..\\x",
    "CON",
    "a|b",
    'say "hi" # now',
    ',"now":{}',
    "Иван 李 نور 🐉",
]
DROPPED = {
    "a\x1b[2Jb": "a[2Jb",
    "a\x1b]0;x\x07": "a]0;x",
    "a\x9b\x00\x7fb": "ab",
    "a\u202eb\u2066": "ab",
    "a\u2028b\x85c\x0bd": "a b c d",
}
TEXTS = [*((text, text) for text in SHOWN), *DROPPED.items()]
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

EVERYWHERE = """
new bands @ scene=none seed=@
add quarry @ pc
add hunter Gil
side @ hunts=hunter goal=@
add @ Cy
clock @ 4
tick @
note @
hook @
condition @ @
complicate @ @
act @ @
party save @
add quarry party=@
undo
redo
"""


@pytest.mark.parametrize(("text", "kept"), TEXTS, ids=range(len(TEXTS)))
def test_text_stays_text_in_every_command_and_output(tmp_path, home, text, kept):
    script = EVERYWHERE.replace("@", in_quotes(text))
    path = save(script)
    state = hotfoot("show", path, "--json").json
    first = state["participants"][0]
    assert {state["title"], first["name"], *first["conditions"]} == {kept}
    assert {first["complication"]["text"], state["clocks"][0]["name"]} == {kept}
    assert state["goals"] == {kept: kept}
    assert hotfoot("list", "--json").json[0]["title"] == kept

    outputs = [run(script), hotfoot("show", path), hotfoot("list")]
    outputs.append(hotfoot("odds", path, "--runs", 1))
    assert all(kept in result.out for result in outputs)
    outputs += [hotfoot("recap", path, "--gm"), run(f"new steps ; run {in_quotes(text)}")]
    assert not any(CONTROL.search(result.out + result.err) for result in outputs)
    assert all(home in each.parents for each in snapshot(tmp_path))


@pytest.mark.parametrize("text", [text for text, _ in TEXTS], ids=range(len(TEXTS)))
def test_imported_text_stays_text(tmp_path, home, text):
    table, sheet = tmp_path / "table.json", tmp_path / "party.csv"
    table.write_text(
        json.dumps({"name": text, "formula": "1d1", "results": [{"text": f"A {text}"}]})
    )
    sheet.write_text(f"name,speed\n{in_quotes(text.replace(chr(0), ''))},30\n", "utf-8")
    result = hotfoot("import", table, sheet, f"--party={text}")
    assert result.status == 0, result.err
    assert not CONTROL.search(result.out + result.err)
    assert {each.parent for each in snapshot(tmp_path)} == {tmp_path, home, home / "scenes"}
    scene = re.search(r"scene=\S+", result.out)[0]
    assert run(f"new steps {scene} ; add quarry party={in_quotes(text)}").status == 0


@pytest.mark.parametrize("title", [*SHOWN, *DROPPED, "nul", "COM1", ".", "🐉", "𠮷" * 60], ids=len)
def test_any_title_makes_a_safe_file_name(title):
    path = saves.add(title, b"")
    assert path.parent == saves.folder()
    assert re.fullmatch(r"\w[\w-]*\.jsonl", path.name)
    assert path.stem not in ("con", "nul", "com1")

import re
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

import hotfoot.tui
from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.tui.keys import keymap
from tests.docs.reference import ROOT, tables
from tests.tui.seat import STEPS, saved, sitting

SOURCE = "".join(
    path.read_text("utf-8") for path in Path(hotfoot.tui.__file__).parent.rglob("*.py")
)


@pytest.fixture
def rebind(home):
    def write(text, encoding="utf-8"):
        home.mkdir(exist_ok=True)
        (home / "keys.toml").write_text(text, encoding)

    return write


async def test_a_rebound_action_answers_to_its_new_key_and_not_its_old(rebind):
    rebind('[chase]\nundo = "z"\n[steps]\ndash = "ctrl+d"')
    async with sitting(STEPS) as gm:
        await gm.type("<ctrl+d>17⏎15⏎")
        assert gm["Ash"]["position"] == 5
        await gm.type("u")
        assert "The key u does nothing here" in gm.screen
        await gm.type("z")
        assert gm["Ash"]["position"] == 3


async def test_footer_help_palette_and_messages_follow_the_keymap(rebind):
    rebind('chase.undo = "z"\nchase.auto = "y"\nchase.new_clock = "f2"\neverywhere.help = "!"')
    async with sitting(STEPS + "skip") as gm:
        for words in ("z Undo", "! Help", "y moves the non-players"):
            assert words in gm.screen
        await gm.type("?")
        assert "Press ! for the keys" in gm.screen
        await gm.type("!")
        assert "Keys and rules" in gm.lines[1]
        assert "z Take back a command" in gm.screen
        await gm.type("!.undo")
        assert re.search(r"Undo +z ", gm.screen)


async def test_messages_follow_the_keymap_on_the_home_screen_too(rebind):
    rebind('home.undelete = "enter"\nhome.open = "o"')
    path = saved(STEPS)
    async with sitting() as gm:
        await gm.type("x")
        assert "Press Enter to bring it back" in gm.screen
        await gm.type("⏎")
        assert path.exists()


async def test_an_action_without_keys_is_still_in_the_palette(rebind):
    rebind("chase.act = []")
    async with sitting(STEPS) as gm:
        assert " Act " not in gm.lines[-1]
        await gm.type(".skip⏎")
        assert gm["Ash"]["acted"]
        await gm.type(".act")
        assert "A spell, an item" in gm.screen


async def test_a_fault_is_shown_as_the_app_starts(rebind):
    rebind('chase.auto = "f2"\nchase.undo = "f2"')
    async with sitting(STEPS) as gm:
        assert gm.says("keys.toml: f2 is the key of both chase.auto and chase.undo.")


@pytest.mark.parametrize(
    ("key", "loser", "left"),
    [("@", "everywhere.address", ()), ("d", "steps.dash", ()), ("j", "chase.next", ("down",))],
)
def test_a_key_that_the_gm_binds_wins_over_a_default(rebind, key, loser, left):
    rebind(f'chase.undo = "{key}"')
    keys = keymap.load().keys
    assert (keys("chase.undo"), keys(loser), notices.take()) == ((key,), left, [])


def test_two_actions_can_swap_keys_in_a_file_saved_by_notepad(rebind):
    rebind('[Chase]\r\nundo = "U"\r\nredo = ["u", "Ctrl+R"]\r\n', "utf-8-sig")
    keys = keymap.load().keys
    assert (keys("chase.undo"), keys("chase.redo"), notices.take()) == (("U",), ("u", "ctrl+r"), [])


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ('chase.udno = "z"', "no action .chase.udno.*Is it chase.undo"),
        ('undo = "z"', "no action .undo"),
        ('chase.undo = "alt+z"', "chase.undo: .alt\\+z. is no key"),
        ('chase.undo = "ctrl+m"', "is no key"),
        ("chase.undo = 4", "in quotes"),
        ('chase.undo = "7"', "7 is the key of both typing a roll and chase.undo"),
        ('chase.undo = "ctrl+q"', "everywhere.quit and chase.undo"),
    ],
)
def test_a_wrong_entry_is_named_and_costs_only_itself(rebind, entry, reason):
    rebind(f'chase.note = "f5"\n{entry}')
    assert keymap.load().bindings == {**keymap.default_bindings(), "chase.note": ("f5",)}
    (notice,) = notices.take()
    assert re.search(f"^keys.toml: .*{reason}", notice)


def test_a_file_that_is_not_toml_is_named_and_leaves_the_usual_keys(rebind):
    rebind("[chase\nundo = z")
    usual = keymap.default_bindings()
    assert dict(zip(usual, map(keymap.load().keys, usual), strict=True)) == usual
    assert "keys.toml isn't valid TOML" in notices.take()[0]


def test_a_rule_set_may_not_take_a_shared_key(monkeypatch):
    steps = RULE_SETS["steps"]
    greedy = tuple(
        structs.replace(verb, key="u") if verb.name == "dash" else verb for verb in steps.verbs
    )
    monkeypatch.setattr(keymap, "RULE_SETS", {"steps": replace(steps, verbs=greedy)})
    with pytest.raises(Refusal, match=r"u is the key of both chase\.undo and steps\.dash"):
        keymap.load().keys("steps.dash")


def test_the_manuals_example_has_no_fault(rebind):
    manual = (ROOT / "docs" / "customising.md").read_text("utf-8")
    rebind(manual.partition("file=keys.toml")[2].partition("```")[0])
    assert (keymap.load().name("chase.undo"), notices.take()) == ("z", [])


def test_the_manual_has_every_id_and_messages_name_no_other():
    known = set(keymap.default_bindings())
    assert known <= set(re.findall(r"`(\w+\.\w+)`", "".join(tables().values())))
    sections = "|".join({action.partition(".")[0] for action in known})
    assert set(re.findall(rf"""["']((?:{sections})\.\w+)["']""", SOURCE)) <= known


def test_no_message_of_the_app_spells_a_key_out():
    assert not re.findall(r"Press (?:\S|Enter|Esc|space) (?:to|for)\b.*", SOURCE)

import pytest
from rich.color import Color

from hotfoot.storage import folders
from tests.tui.seat import STEPS, sitting

EMBER = (folders.bundled("themes") / "ember.toml").read_text("utf-8")


def style_of(gm, words):
    y, line = next((y, line) for y, line in enumerate(gm.lines) if words in line)
    return gm.app.screen.get_style_at(line.index(words), y)


def write_theme(home, accent, background="#17151c"):
    path = home / "themes" / "mine.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(EMBER.replace("#ffab5c", accent).replace("#17151c", background), "utf-8")


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("#102030", "#102030"),
        ("rgb(1,2,3)", "#010203"),
        ("color(99)", "#875fff"),
        ("grey50", "#808080"),
    ],
)
async def test_a_theme_file_may_spell_a_colour_in_any_of_richs_ways(home, written, drawn):
    write_theme(home, written)
    async with sitting(STEPS) as gm:
        await gm.type("Tmine⏎")
        assert style_of(gm, "Watch house").color.triplet.hex == drawn


async def test_the_terminals_own_colours_stay_its_own(home):
    write_theme(home, "bright_red", background="default")
    async with sitting(STEPS) as gm:
        await gm.type("Tmine⏎")
        assert style_of(gm, "Watch house").color.number == Color.parse("bright_red").number
        assert style_of(gm, "Guard 1").bgcolor.is_default


async def test_a_theme_that_was_edited_shows_its_changes_when_it_is_chosen_again(home):
    async with sitting(STEPS) as gm:
        for colour in ("#111111", "#222222"):
            write_theme(home, colour, background=colour)
            await gm.type("Tmine⏎")
            assert style_of(gm, "Watch house").color.triplet.hex == colour
            assert style_of(gm, "Guard 1").bgcolor.triplet.hex == colour


async def test_without_colour_the_selection_is_still_marked_out(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with sitting(STEPS) as gm:
        assert style_of(gm, "Ash").reverse
        assert not style_of(gm, "Bo").reverse
        assert style_of(gm, "Watch house").color.is_default


async def test_a_title_in_a_border_is_never_read_as_markup():
    async with sitting(STEPS + 'set title="[red]Run[/]"') as gm:
        await gm.type("H")
        assert "[red]Run[/]" in gm.pane("preview")


async def test_the_list_of_themes_starts_at_the_one_in_use():
    async with sitting(STEPS) as gm:
        await gm.type("Tlight⏎T")
        assert "▸ light" in gm.screen

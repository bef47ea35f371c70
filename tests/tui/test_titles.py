import pytest

from hotfoot.storage import saves
from tests.cli.program import hotfoot
from tests.tui.seat import sitting


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ("pAsh,Bo,Cy⏎aguard x3⏎", "Guard 1–3 after the party"),
        ("pAsh,Bo,Cy⏎waspy⏎", "The party after Spy"),
        ("pAsh,Bo⏎awolf⏎aboar⏎aogre⏎", "Wolf and 2 more after Ash and Bo"),
        ("aspy⏎jaassassin⏎cwatch⏎aguard⏎", "Guard after Assassin after Spy"),
        ("pAsh,Bo⏎awolf⏎kkk ", "Wolf after Ash"),
        ("pAsh⏎a!wolf⏎", "Someone after Ash"),
        ("pAsh⏎wa!spy⏎", "Ash after someone"),
        ("pAsh⏎awolf⏎cwatch⏎a!guard⏎", "Wolf after Ash"),
        ("p!Ash⏎a!wolf⏎", "City streets"),
        (f"p{'Z' * 60}⏎awolf⏎", f"Wolf after {'Z' * 25}…"),
        ("pAsh⏎<tab>⏎Dusk⏎awolf⏎", "Dusk"),
    ],
)
async def test_the_title_says_who_is_after_whom_but_for_the_secret_and_the_absent(keys, title):
    async with sitting() as gm:
        await gm.type(f"n{keys}s")
        assert gm.data["round"] == 1
    assert [each.title for each in saves.saved()] == [title]


@pytest.mark.parametrize(
    ("foes", "secret", "seen"), [("wolf", "Wolf", "Someone"), ("wolf x3", '"Wolf 3"', "Wolf 1–2")]
)
async def test_the_players_never_see_a_title_that_names_someone_hidden_since(foes, secret, seen):
    async with sitting() as gm:
        await gm.type(f"npAsh⏎a{foes}⏎s:hide {secret}⏎")
        assert "after Ash" in gm.lines[0]
        assert hotfoot("recap", gm.path).out.startswith(f"# {seen} after Ash\n")
        await gm.type("u")
        assert hotfoot("recap", gm.path).out.startswith("# Wolf")

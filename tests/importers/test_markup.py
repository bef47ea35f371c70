import pytest

from hotfoot.importers.markup import plain
from tests.importers.examples import read


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("A [**mad** dog](dogs.md) barks", "A mad dog barks"),
        ('[Mud](https://example.org/Mud_(wet) "Wet earth")!', "Mud!"),
        ("[Mud [deep]](<my notes/mud.md>)", "Mud [deep]"),
        ("[![A map](map.png)](big.png)Mud", "Mud"),
        ("[Athletics](DC 12) or [fall]", "[Athletics](DC 12) or [fall]"),
        (r"\[Mud](here)", "[Mud](here)"),
    ],
)
def test_a_link_is_its_words_and_an_image_is_nothing(written, words):
    assert plain(written) == words


@pytest.mark.parametrize("opener", ["[[", "![", "[a]("])
def test_brackets_that_never_close_stay_as_text(opener):
    row = opener * (1_900 // len(opener))
    (table,) = read("".join(f"{number}. {row}\n" for number in range(1, 201))).tables
    assert [each.text for each in table.rows] == [row] * 200

import pytest

from hotfoot.library import scenes
from hotfoot.storage import files

GORGE = """
[[route]]
text = "A rope bridge."
test = ["acrobatics", "arcana"]
dc = 15
fail = ["ground-", "feet-30", "poisoned", "damage:3"]
success = ["ground+", "advantage"]

[[route]]
text = "A landslide."
test = "dex_save"
dc = 11
points = 5

[[route]]
text = "A long straight."

[[incidents]]
text = "A lark sings."

[[incidents]]
text = "A goat."
test = "animal_handling"
dc = 13
"""


@pytest.fixture
def gorge():
    """A scene of the GM's own: a route of three, and one incident that has a test."""
    files.write_whole(scenes.own_folder() / "gorge.toml", GORGE.encode())

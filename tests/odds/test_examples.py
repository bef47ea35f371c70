import pytest

from hotfoot.saving.journal import Reader
from hotfoot.storage import saves
from tests.examples import SCRIPTS, forecast_of, save_of


def test_every_example_has_its_script():
    assert sorted(each.path.stem for each in saves.examples()) == sorted(s.stem for s in SCRIPTS)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_every_example_is_even(script):
    """If a change of rules has tipped one, `python -m tests.examples` balances it again."""
    reader = Reader(save_of(script))
    reader.read()
    forecast = forecast_of(reader.state)
    assert 0.4 <= forecast.party_chance <= 0.6
    assert 3 <= forecast.rounds <= 6
    assert forecast.lengths[1] < forecast.runs / 10
